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

KERNGEN_ELEMENTWISE(sqrt_29098cdc7c16b0e1_f8e4m3, 16, 1, op_sqrt_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(sqrt_29098cdc7c16b0e1_f8e5m2, 16, 1, op_sqrt_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(sqrt_29098cdc7c16b0e1_f16, 8, 1, op_sqrt_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(sqrt_29098cdc7c16b0e1_bf16, 8, 1, op_sqrt_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(sqrt_29098cdc7c16b0e1_f32, 4, 1, op_sqrt_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(sqrt_29098cdc7c16b0e1_f64, 2, 1, op_sqrt_0<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(rsqrt_6349386317d35094_f8e4m3, 16, 1, op_rsqrt_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(rsqrt_6349386317d35094_f8e5m2, 16, 1, op_rsqrt_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(rsqrt_6349386317d35094_f16, 8, 1, op_rsqrt_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(rsqrt_6349386317d35094_bf16, 8, 1, op_rsqrt_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(rsqrt_6349386317d35094_f32, 4, 1, op_rsqrt_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(rsqrt_6349386317d35094_f64, 2, 1, op_rsqrt_0<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(atan_809d96fd61233234_f8e4m3, 16, 1, op_atan_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(atan_809d96fd61233234_f8e5m2, 16, 1, op_atan_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(atan_809d96fd61233234_f16, 8, 1, op_atan_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(atan_809d96fd61233234_bf16, 8, 1, op_atan_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(atan_809d96fd61233234_f32, 4, 1, op_atan_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(atan_809d96fd61233234_f64, 2, 1, op_atan_0<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(asinh_b8387186a6c87a5f_f8e4m3, 16, 1, op_asinh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(asinh_b8387186a6c87a5f_f8e5m2, 16, 1, op_asinh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(asinh_b8387186a6c87a5f_f16, 8, 1, op_asinh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(asinh_b8387186a6c87a5f_bf16, 8, 1, op_asinh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(asinh_b8387186a6c87a5f_f32, 4, 1, op_asinh_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(asinh_b8387186a6c87a5f_f64, 2, 1, op_asinh_0<f64>)  // cell T = f64

}  // namespace kg
