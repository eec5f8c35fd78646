// @generated hip/math-11.hip from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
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

KERNGEN_ELEMENTWISE(exp2_0dc9e11b0b520a9a_f8e4m3, 16, 1, op_exp2_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(exp2_0dc9e11b0b520a9a_f8e5m2, 16, 1, op_exp2_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(exp2_0dc9e11b0b520a9a_f16, 8, 1, op_exp2_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(exp2_0dc9e11b0b520a9a_bf16, 8, 1, op_exp2_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(exp2_0dc9e11b0b520a9a_f32, 4, 1, op_exp2_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(exp2_0dc9e11b0b520a9a_f64, 2, 1, op_exp2_0<f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_log2_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v1 = log2(x_[lane]);
            out.set(lane, v1);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(log2_3f3d6a6be96fa3d6_f8e4m3, 16, 1, op_log2_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(log2_3f3d6a6be96fa3d6_f8e5m2, 16, 1, op_log2_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(log2_3f3d6a6be96fa3d6_f16, 8, 1, op_log2_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(log2_3f3d6a6be96fa3d6_bf16, 8, 1, op_log2_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(log2_3f3d6a6be96fa3d6_f32, 4, 1, op_log2_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(log2_3f3d6a6be96fa3d6_f64, 2, 1, op_log2_0<f64, f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(acos_0cf03e433d311186_f8e4m3, 16, 1, op_acos_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(acos_0cf03e433d311186_f8e5m2, 16, 1, op_acos_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(acos_0cf03e433d311186_f16, 8, 1, op_acos_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(acos_0cf03e433d311186_bf16, 8, 1, op_acos_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(acos_0cf03e433d311186_f32, 4, 1, op_acos_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(acos_0cf03e433d311186_f64, 2, 1, op_acos_0<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(atan2_42f1b644b18050c4_f8e4m3, 16, 1, op_atan2_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(atan2_42f1b644b18050c4_f8e5m2, 16, 1, op_atan2_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(atan2_42f1b644b18050c4_f16, 8, 1, op_atan2_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(atan2_42f1b644b18050c4_bf16, 8, 1, op_atan2_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(atan2_42f1b644b18050c4_f32, 4, 1, op_atan2_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(atan2_42f1b644b18050c4_f64, 2, 1, op_atan2_0<f64>)  // cell T = f64

}  // namespace kg
