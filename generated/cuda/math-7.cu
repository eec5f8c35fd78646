// @generated cuda/math-7.cu from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_exp_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, exp(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(exp_dea5469bc9569250_f8e4m3, 16, op_exp_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(exp_dea5469bc9569250_f8e5m2, 16, op_exp_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(exp_dea5469bc9569250_f16, 8, op_exp_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(exp_dea5469bc9569250_bf16, 8, op_exp_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(exp_dea5469bc9569250_f32, 4, op_exp_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(exp_dea5469bc9569250_f64, 2, op_exp_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_tanh_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, tanh(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(tanh_8056ecf1981a1952_f8e4m3, 16, op_tanh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(tanh_8056ecf1981a1952_f8e5m2, 16, op_tanh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(tanh_8056ecf1981a1952_f16, 8, op_tanh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(tanh_8056ecf1981a1952_bf16, 8, op_tanh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(tanh_8056ecf1981a1952_f32, 4, op_tanh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(tanh_8056ecf1981a1952_f64, 2, op_tanh_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_erf_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, erf(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(erf_4cb8d64614b378e5_f8e4m3, 16, op_erf_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(erf_4cb8d64614b378e5_f8e5m2, 16, op_erf_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(erf_4cb8d64614b378e5_f16, 8, op_erf_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(erf_4cb8d64614b378e5_bf16, 8, op_erf_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(erf_4cb8d64614b378e5_f32, 4, op_erf_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(erf_4cb8d64614b378e5_f64, 2, op_erf_0<f64>)  // cell T = f64

}  // namespace kg
