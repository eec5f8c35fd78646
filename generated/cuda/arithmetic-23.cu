// @generated cuda/arithmetic-23.cu from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_mul_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, mul(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(mul_f4755360408d42de_u8, 16, 1, op_mul_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_u16, 8, 1, op_mul_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_u32, 4, 1, op_mul_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_u64, 2, 1, op_mul_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_i8, 16, 1, op_mul_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_i16, 8, 1, op_mul_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_i32, 4, 1, op_mul_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_i64, 2, 1, op_mul_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_f8e4m3, 16, 1, op_mul_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_f8e5m2, 16, 1, op_mul_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_f16, 8, 1, op_mul_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_bf16, 8, 1, op_mul_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_f32, 4, 1, op_mul_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_f64, 2, 1, op_mul_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_c64, 2, 1, op_mul_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(mul_f4755360408d42de_c128, 1, 1, op_mul_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_remainder_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const T rest_ = rem(a_[lane], b_[lane]);
            at.raise(lane, zero_divisor, equal(b_[lane], cast<T>(i64(0))));
            const bool v9 = unequal(less(rest_, cast<T>(i64(0))), less(b_[lane], cast<T>(i64(0))));
            const T moved_ = select(bit_and(unequal(rest_, cast<T>(i64(0))), v9), add(rest_, b_[lane]), rest_);
            out.set(lane, moved_);
        }
        at.store(2, out);
    }
};

template <class T, class TCompute>
struct op_remainder_1 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute rest_ = fmod(a_[lane], b_[lane]);
            const bool v7 = unequal(less(rest_, cast<TCompute>(i64(0))), less(b_[lane], cast<TCompute>(i64(0))));
            const TCompute moved_ = select(bit_and(unequal(rest_, cast<TCompute>(i64(0))), v7), add(rest_, b_[lane]), rest_);
            out.set(lane, copysign(moved_, b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_u8, 16, 1, op_remainder_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_u16, 8, 1, op_remainder_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_u32, 4, 1, op_remainder_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_u64, 2, 1, op_remainder_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_i8, 16, 1, op_remainder_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_i16, 8, 1, op_remainder_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_i32, 4, 1, op_remainder_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_i64, 2, 1, op_remainder_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_f8e4m3, 16, 1, op_remainder_1<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_f8e5m2, 16, 1, op_remainder_1<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_f16, 8, 1, op_remainder_1<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_bf16, 8, 1, op_remainder_1<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_f32, 4, 1, op_remainder_1<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(remainder_4ba21919cea370d1_f64, 2, 1, op_remainder_1<f64, f64>)  // cell T = f64

}  // namespace kg
