// @generated cuda/activation-6.cu from activation.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_softplus_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, softplus(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(softplus_fadf05ab15b973b2_f8e4m3, 16, 1, op_softplus_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(softplus_fadf05ab15b973b2_f8e5m2, 16, 1, op_softplus_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(softplus_fadf05ab15b973b2_f16, 8, 1, op_softplus_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(softplus_fadf05ab15b973b2_bf16, 8, 1, op_softplus_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(softplus_fadf05ab15b973b2_f32, 4, 1, op_softplus_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(softplus_fadf05ab15b973b2_f64, 2, 1, op_softplus_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_silu_mul_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> gate_{};
        Lanes<T, At::lanes> up_{};
        Lanes<T, At::lanes> out{};
        at.load(0, gate_);
        at.load(1, up_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, mul(mul(gate_[lane], sigmoid(gate_[lane])), up_[lane]));
        }
        at.store(2, out);
    }
};

template <class T>
struct op_silu_mul_1 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> gate_{};
        Lanes<T, At::lanes> up_{};
        Lanes<T, At::lanes> out{};
        at.load(0, gate_);
        at.load(1, up_);
        KERNGEN_EACH(lane, At::lanes) {
            const bool is_far_ = less(gate_[lane], cast<T>(-80.0));
            const T v8 = select(is_far_, add(gate_[lane], cast<T>(32.0)), neg(abs(gate_[lane])));
            const T small_ = exp(v8);
            const T divisor_ = select(is_far_, cast<T>(78962960182680.69), add(cast<T>(1.0), small_));
            const T v17 = select(less(gate_[lane], cast<T>(0.0)), mul(gate_[lane], small_), gate_[lane]);
            out.set(lane, mul(div(v17, divisor_), up_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(silu_mul_3f14fb52ad4b4847_f8e4m3, 16, 1, op_silu_mul_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(silu_mul_3f14fb52ad4b4847_f8e5m2, 16, 1, op_silu_mul_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(silu_mul_3f14fb52ad4b4847_f16, 8, 1, op_silu_mul_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(silu_mul_3f14fb52ad4b4847_bf16, 8, 1, op_silu_mul_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(silu_mul_3f14fb52ad4b4847_f32, 4, 1, op_silu_mul_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(silu_mul_3f14fb52ad4b4847_f64, 2, 1, op_silu_mul_1<f64>)  // cell T = f64

}  // namespace kg
