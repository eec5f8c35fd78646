// @generated cuda/math-51.cu from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_sqrt_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, sqrt(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(sqrt_c5da4a05198e414e_f8e4m3, 16, op_sqrt_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(sqrt_c5da4a05198e414e_f8e5m2, 16, op_sqrt_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(sqrt_c5da4a05198e414e_f16, 8, op_sqrt_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(sqrt_c5da4a05198e414e_bf16, 8, op_sqrt_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(sqrt_c5da4a05198e414e_f32, 4, op_sqrt_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(sqrt_c5da4a05198e414e_f64, 2, op_sqrt_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_rsqrt_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, rsqrt(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(rsqrt_5f9ef7289869c715_f8e4m3, 16, op_rsqrt_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(rsqrt_5f9ef7289869c715_f8e5m2, 16, op_rsqrt_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(rsqrt_5f9ef7289869c715_f16, 8, op_rsqrt_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(rsqrt_5f9ef7289869c715_bf16, 8, op_rsqrt_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(rsqrt_5f9ef7289869c715_f32, 4, op_rsqrt_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(rsqrt_5f9ef7289869c715_f64, 2, op_rsqrt_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_atan_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, atan(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(atan_f79f088c2d5faae3_f8e4m3, 16, op_atan_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(atan_f79f088c2d5faae3_f8e5m2, 16, op_atan_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(atan_f79f088c2d5faae3_f16, 8, op_atan_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(atan_f79f088c2d5faae3_bf16, 8, op_atan_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(atan_f79f088c2d5faae3_f32, 4, op_atan_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(atan_f79f088c2d5faae3_f64, 2, op_atan_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_asinh_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, asinh(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(asinh_ee0e82a6b0975129_f8e4m3, 16, op_asinh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(asinh_ee0e82a6b0975129_f8e5m2, 16, op_asinh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(asinh_ee0e82a6b0975129_f16, 8, op_asinh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(asinh_ee0e82a6b0975129_bf16, 8, op_asinh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(asinh_ee0e82a6b0975129_f32, 4, op_asinh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(asinh_ee0e82a6b0975129_f64, 2, op_asinh_0<f64>)  // cell T = f64

}  // namespace kg
