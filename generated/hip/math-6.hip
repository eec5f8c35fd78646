// @generated hip/math-6.hip from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_log_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v1 = ln(x_[lane]);
            out.set(lane, v1);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(log_cd172269d56a0218_f8e4m3, 16, 1, op_log_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(log_cd172269d56a0218_f8e5m2, 16, 1, op_log_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(log_cd172269d56a0218_f16, 8, 1, op_log_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(log_cd172269d56a0218_bf16, 8, 1, op_log_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(log_cd172269d56a0218_f32, 4, 1, op_log_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(log_cd172269d56a0218_f64, 2, 1, op_log_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_sin_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v1 = sin(x_[lane]);
            out.set(lane, v1);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(sin_1f16b407230309f0_f8e4m3, 16, 1, op_sin_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(sin_1f16b407230309f0_f8e5m2, 16, 1, op_sin_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(sin_1f16b407230309f0_f16, 8, 1, op_sin_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(sin_1f16b407230309f0_bf16, 8, 1, op_sin_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(sin_1f16b407230309f0_f32, 4, 1, op_sin_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(sin_1f16b407230309f0_f64, 2, 1, op_sin_0<f64, f64>)  // cell T = f64

namespace {

template <class T>
struct op_acosh_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, acosh(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(acosh_21800dc13a28694a_f8e4m3, 16, 1, op_acosh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(acosh_21800dc13a28694a_f8e5m2, 16, 1, op_acosh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(acosh_21800dc13a28694a_f16, 8, 1, op_acosh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(acosh_21800dc13a28694a_bf16, 8, 1, op_acosh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(acosh_21800dc13a28694a_f32, 4, 1, op_acosh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(acosh_21800dc13a28694a_f64, 2, 1, op_acosh_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_atanh_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, atanh(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(atanh_27cd898c4b2af00b_f8e4m3, 16, 1, op_atanh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(atanh_27cd898c4b2af00b_f8e5m2, 16, 1, op_atanh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(atanh_27cd898c4b2af00b_f16, 8, 1, op_atanh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(atanh_27cd898c4b2af00b_bf16, 8, 1, op_atanh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(atanh_27cd898c4b2af00b_f32, 4, 1, op_atanh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(atanh_27cd898c4b2af00b_f64, 2, 1, op_atanh_0<f64>)  // cell T = f64

}  // namespace kg
