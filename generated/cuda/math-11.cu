// @generated cuda/math-11.cu from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_exp2_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, exp2(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(exp2_6c7055f76f8a3640_f8e4m3, 16, op_exp2_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(exp2_6c7055f76f8a3640_f8e5m2, 16, op_exp2_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(exp2_6c7055f76f8a3640_f16, 8, op_exp2_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(exp2_6c7055f76f8a3640_bf16, 8, op_exp2_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(exp2_6c7055f76f8a3640_f32, 4, op_exp2_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(exp2_6c7055f76f8a3640_f64, 2, op_exp2_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_log2_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, log2(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(log2_f035f202b3394849_f8e4m3, 16, op_log2_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(log2_f035f202b3394849_f8e5m2, 16, op_log2_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(log2_f035f202b3394849_f16, 8, op_log2_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(log2_f035f202b3394849_bf16, 8, op_log2_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(log2_f035f202b3394849_f32, 4, op_log2_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(log2_f035f202b3394849_f64, 2, op_log2_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_acos_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, acos(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(acos_3cbfc4e1398db7ba_f8e4m3, 16, op_acos_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(acos_3cbfc4e1398db7ba_f8e5m2, 16, op_acos_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(acos_3cbfc4e1398db7ba_f16, 8, op_acos_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(acos_3cbfc4e1398db7ba_bf16, 8, op_acos_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(acos_3cbfc4e1398db7ba_f32, 4, op_acos_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(acos_3cbfc4e1398db7ba_f64, 2, op_acos_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_atan2_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> y_{};
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, y_);
        at.load(1, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, atan2(y_[lane], x_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(atan2_70ed4cd7780533df_f8e4m3, 16, op_atan2_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(atan2_70ed4cd7780533df_f8e5m2, 16, op_atan2_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(atan2_70ed4cd7780533df_f16, 8, op_atan2_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(atan2_70ed4cd7780533df_bf16, 8, op_atan2_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(atan2_70ed4cd7780533df_f32, 4, op_atan2_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(atan2_70ed4cd7780533df_f64, 2, op_atan2_0<f64>)  // cell T = f64

}  // namespace kg
