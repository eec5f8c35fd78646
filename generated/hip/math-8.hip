// @generated hip/math-8.hip from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_log10_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v1 = log10(x_[lane]);
            out.set(lane, v1);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(log10_f5bd1db677b2de13_f8e4m3, 16, 1, op_log10_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(log10_f5bd1db677b2de13_f8e5m2, 16, 1, op_log10_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(log10_f5bd1db677b2de13_f16, 8, 1, op_log10_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(log10_f5bd1db677b2de13_bf16, 8, 1, op_log10_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(log10_f5bd1db677b2de13_f32, 4, 1, op_log10_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(log10_f5bd1db677b2de13_f64, 2, 1, op_log10_0<f64, f64>)  // cell T = f64

namespace {

template <class T>
struct op_log1p_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, ln_1p(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(log1p_4d137dff7002dd74_f8e4m3, 16, 1, op_log1p_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(log1p_4d137dff7002dd74_f8e5m2, 16, 1, op_log1p_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(log1p_4d137dff7002dd74_f16, 8, 1, op_log1p_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(log1p_4d137dff7002dd74_bf16, 8, 1, op_log1p_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(log1p_4d137dff7002dd74_f32, 4, 1, op_log1p_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(log1p_4d137dff7002dd74_f64, 2, 1, op_log1p_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_cosh_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, cosh(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(cosh_30c7929160b40b14_f8e4m3, 16, 1, op_cosh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(cosh_30c7929160b40b14_f8e5m2, 16, 1, op_cosh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(cosh_30c7929160b40b14_f16, 8, 1, op_cosh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(cosh_30c7929160b40b14_bf16, 8, 1, op_cosh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(cosh_30c7929160b40b14_f32, 4, 1, op_cosh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(cosh_30c7929160b40b14_f64, 2, 1, op_cosh_0<f64>)  // cell T = f64

}  // namespace kg
