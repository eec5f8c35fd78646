// @generated cuda/compare-14.cu from compare.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_gt_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, less(b_[lane], a_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_bool, 16, 1, op_gt_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_u8, 16, 1, op_gt_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_u16, 8, 1, op_gt_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_u32, 4, 1, op_gt_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_u64, 2, 1, op_gt_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_i8, 16, 1, op_gt_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_i16, 8, 1, op_gt_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_i32, 4, 1, op_gt_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_i64, 2, 1, op_gt_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_f8e4m3, 16, 1, op_gt_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_f8e5m2, 16, 1, op_gt_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_f16, 8, 1, op_gt_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_bf16, 8, 1, op_gt_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_f32, 4, 1, op_gt_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(gt_7ee9e7e246e7be05_f64, 2, 1, op_gt_0<f64>)  // cell T = f64

namespace {

struct op_is_finite_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<bool, At::lanes> out{};
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, true);
        }
        at.store(1, out);
    }
};

template <class T>
struct op_is_finite_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, is_finite(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_u8, 16, 1, op_is_finite_0)  // cell T = u8
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_u16, 8, 2, op_is_finite_0)  // cell T = u16
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_u32, 4, 2, op_is_finite_0)  // cell T = u32
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_u64, 2, 2, op_is_finite_0)  // cell T = u64
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_i8, 16, 1, op_is_finite_0)  // cell T = i8
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_i16, 8, 2, op_is_finite_0)  // cell T = i16
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_i32, 4, 2, op_is_finite_0)  // cell T = i32
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_i64, 2, 2, op_is_finite_0)  // cell T = i64
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_f8e4m3, 16, 1, op_is_finite_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_f8e5m2, 16, 1, op_is_finite_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_f16, 8, 2, op_is_finite_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_bf16, 8, 2, op_is_finite_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_f32, 4, 2, op_is_finite_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(is_finite_107a605c2d6bd1f1_f64, 2, 2, op_is_finite_1<f64>)  // cell T = f64

}  // namespace kg
