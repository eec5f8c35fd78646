// @generated hip/math-10.hip from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_expm1_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, exp_m1(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(expm1_13b76443be8cb2e2_f8e4m3, 16, 1, op_expm1_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(expm1_13b76443be8cb2e2_f8e5m2, 16, 1, op_expm1_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(expm1_13b76443be8cb2e2_f16, 8, 1, op_expm1_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(expm1_13b76443be8cb2e2_bf16, 8, 1, op_expm1_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(expm1_13b76443be8cb2e2_f32, 4, 1, op_expm1_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(expm1_13b76443be8cb2e2_f64, 2, 1, op_expm1_0<f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_tan_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v1 = tan(x_[lane]);
            out.set(lane, v1);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(tan_3e612607f62ff01a_f8e4m3, 16, 1, op_tan_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(tan_3e612607f62ff01a_f8e5m2, 16, 1, op_tan_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(tan_3e612607f62ff01a_f16, 8, 1, op_tan_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(tan_3e612607f62ff01a_bf16, 8, 1, op_tan_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(tan_3e612607f62ff01a_f32, 4, 1, op_tan_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(tan_3e612607f62ff01a_f64, 2, 1, op_tan_0<f64, f64>)  // cell T = f64

namespace {

template <class T>
struct op_sinh_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, sinh(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(sinh_93eb34415a63e63c_f8e4m3, 16, 1, op_sinh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(sinh_93eb34415a63e63c_f8e5m2, 16, 1, op_sinh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(sinh_93eb34415a63e63c_f16, 8, 1, op_sinh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(sinh_93eb34415a63e63c_bf16, 8, 1, op_sinh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(sinh_93eb34415a63e63c_f32, 4, 1, op_sinh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(sinh_93eb34415a63e63c_f64, 2, 1, op_sinh_0<f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_pow_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> y_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        at.load(1, y_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v2 = powf(x_[lane], y_[lane]);
            out.set(lane, v2);
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(pow_905c0ca338cbe273_f8e4m3, 16, 1, op_pow_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(pow_905c0ca338cbe273_f8e5m2, 16, 1, op_pow_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(pow_905c0ca338cbe273_f16, 8, 1, op_pow_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(pow_905c0ca338cbe273_bf16, 8, 1, op_pow_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(pow_905c0ca338cbe273_f32, 4, 1, op_pow_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(pow_905c0ca338cbe273_f64, 2, 1, op_pow_0<f64, f64>)  // cell T = f64

}  // namespace kg
