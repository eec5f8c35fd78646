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

KERNGEN_ELEMENTWISE(exp_d067905b896d66d6_f8e4m3, 16, 1, op_exp_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(exp_d067905b896d66d6_f8e5m2, 16, 1, op_exp_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(exp_d067905b896d66d6_f16, 8, 1, op_exp_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(exp_d067905b896d66d6_bf16, 8, 1, op_exp_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(exp_d067905b896d66d6_f32, 4, 1, op_exp_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(exp_d067905b896d66d6_f64, 2, 1, op_exp_0<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(tanh_4592a72867ca1195_f8e4m3, 16, 1, op_tanh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(tanh_4592a72867ca1195_f8e5m2, 16, 1, op_tanh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(tanh_4592a72867ca1195_f16, 8, 1, op_tanh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(tanh_4592a72867ca1195_bf16, 8, 1, op_tanh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(tanh_4592a72867ca1195_f32, 4, 1, op_tanh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(tanh_4592a72867ca1195_f64, 2, 1, op_tanh_0<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(erf_f7b1cd29d8ff5cec_f8e4m3, 16, 1, op_erf_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(erf_f7b1cd29d8ff5cec_f8e5m2, 16, 1, op_erf_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(erf_f7b1cd29d8ff5cec_f16, 8, 1, op_erf_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(erf_f7b1cd29d8ff5cec_bf16, 8, 1, op_erf_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(erf_f7b1cd29d8ff5cec_f32, 4, 1, op_erf_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(erf_f7b1cd29d8ff5cec_f64, 2, 1, op_erf_0<f64>)  // cell T = f64

}  // namespace kg
