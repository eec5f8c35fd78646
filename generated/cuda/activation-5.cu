// @generated cuda/activation-5.cu from activation.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_silu_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, mul(x_[lane], sigmoid(x_[lane])));
        }
        at.store(1, out);
    }
};

template <class T>
struct op_silu_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const bool is_far_ = less(x_[lane], cast<T>(-80.0));
            const T v7 = select(is_far_, add(x_[lane], cast<T>(32.0)), neg(abs(x_[lane])));
            const T small_ = exp(v7);
            const T divisor_ = select(is_far_, cast<T>(78962960182680.69), add(cast<T>(1.0), small_));
            const T v16 = select(less(x_[lane], cast<T>(0.0)), mul(x_[lane], small_), x_[lane]);
            out.set(lane, div(v16, divisor_));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(silu_7603e53d0ecf52de_f8e4m3, 16, 1, op_silu_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(silu_7603e53d0ecf52de_f8e5m2, 16, 1, op_silu_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(silu_7603e53d0ecf52de_f16, 8, 1, op_silu_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(silu_7603e53d0ecf52de_bf16, 8, 1, op_silu_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(silu_7603e53d0ecf52de_f32, 4, 1, op_silu_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(silu_7603e53d0ecf52de_f64, 2, 1, op_silu_1<f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_elu_0 {
    static constexpr int operands = 2, scalars = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute alpha_ = scalar<TCompute>(at, 0);
            const TCompute v6 = select(less(cast<TCompute>(0.0), x_[lane]), x_[lane], mul(alpha_, exp_m1(x_[lane])));
            out.set(lane, v6);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(elu_453d7a7cb7e4e0ac_f8e4m3, 16, 1, op_elu_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(elu_453d7a7cb7e4e0ac_f8e5m2, 16, 1, op_elu_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(elu_453d7a7cb7e4e0ac_f16, 8, 1, op_elu_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(elu_453d7a7cb7e4e0ac_bf16, 8, 1, op_elu_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(elu_453d7a7cb7e4e0ac_f32, 4, 1, op_elu_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(elu_453d7a7cb7e4e0ac_f64, 2, 1, op_elu_0<f64, f64>)  // cell T = f64

namespace {

template <class T>
struct op_gelu_mul_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> gate_{};
        Lanes<T, At::lanes> up_{};
        Lanes<T, At::lanes> out{};
        at.load(0, gate_);
        at.load(1, up_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, mul(gelu(gate_[lane]), up_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(gelu_mul_92eb909066fe00c7_f8e4m3, 16, 1, op_gelu_mul_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(gelu_mul_92eb909066fe00c7_f8e5m2, 16, 1, op_gelu_mul_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(gelu_mul_92eb909066fe00c7_f16, 8, 1, op_gelu_mul_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(gelu_mul_92eb909066fe00c7_bf16, 8, 1, op_gelu_mul_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(gelu_mul_92eb909066fe00c7_f32, 4, 1, op_gelu_mul_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(gelu_mul_92eb909066fe00c7_f64, 2, 1, op_gelu_mul_0<f64>)  // cell T = f64

}  // namespace kg
