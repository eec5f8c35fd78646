// @generated hip/arithmetic-1.hip from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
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

KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_u8, 16, op_mul_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_u16, 8, op_mul_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_u32, 4, op_mul_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_u64, 2, op_mul_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_i8, 16, op_mul_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_i16, 8, op_mul_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_i32, 4, op_mul_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_i64, 2, op_mul_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_f8e4m3, 16, op_mul_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_f8e5m2, 16, op_mul_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_f16, 8, op_mul_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_bf16, 8, op_mul_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_f32, 4, op_mul_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_f64, 2, op_mul_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_c64, 2, op_mul_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(mul_14e63f98d09eb092_c128, 1, op_mul_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_neg_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, neg(x_[lane]));
        }
        at.store(1, out);
    }
};

struct op_neg_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> x_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_xor(x_[lane], i8(-128)));
        }
        at.store(1, out);
    }
};

struct op_neg_2 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> x_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_xor(x_[lane], i16(-32768)));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_u8, 16, op_neg_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_u16, 8, op_neg_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_u32, 4, op_neg_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_u64, 2, op_neg_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_i8, 16, op_neg_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_i16, 8, op_neg_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_i32, 4, op_neg_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_i64, 2, op_neg_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_f32, 4, op_neg_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_f64, 2, op_neg_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_c64, 2, op_neg_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_c128, 1, op_neg_0<c128>)  // cell T = c128
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_f8e4m3, 16, op_neg_1)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_f8e5m2, 16, op_neg_1)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_f16, 8, op_neg_2)  // cell T = f16
KERNGEN_ELEMENTWISE(neg_120231b5a14b4f7f_bf16, 8, op_neg_2)  // cell T = bf16

namespace {

template <class T>
struct op_relu_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, maximum(x_[lane], cast<T>(i64(0))));
        }
        at.store(1, out);
    }
};

struct op_relu_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> x_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v8 = sub(bit_xor(x_[lane], bit_and(shr(x_[lane], i8(7)), i8(127))), i8(1));
            const i8 v15 = sub(bit_xor(i8(0), bit_and(shr(i8(0), i8(7)), i8(127))), i8(1));
            out.set(lane, select(less(v8, v15), i8(0), x_[lane]));
        }
        at.store(1, out);
    }
};

struct op_relu_2 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> x_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v8 = sub(bit_xor(x_[lane], bit_and(shr(x_[lane], i8(7)), i8(127))), i8(3));
            const i8 v15 = sub(bit_xor(i8(0), bit_and(shr(i8(0), i8(7)), i8(127))), i8(3));
            out.set(lane, select(less(v8, v15), i8(0), x_[lane]));
        }
        at.store(1, out);
    }
};

struct op_relu_3 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> x_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v6 = bit_xor(x_[lane], bit_and(shr(x_[lane], i16(15)), i16(32767)));
            const i16 v15 = sub(bit_xor(i16(0), bit_and(shr(i16(0), i16(15)), i16(32767))), i16(1023));
            out.set(lane, select(less(sub(v6, i16(1023)), v15), i16(0), x_[lane]));
        }
        at.store(1, out);
    }
};

struct op_relu_4 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> x_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v6 = bit_xor(x_[lane], bit_and(shr(x_[lane], i16(15)), i16(32767)));
            const i16 v15 = sub(bit_xor(i16(0), bit_and(shr(i16(0), i16(15)), i16(32767))), i16(127));
            out.set(lane, select(less(sub(v6, i16(127)), v15), i16(0), x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_u8, 16, op_relu_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_u16, 8, op_relu_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_u32, 4, op_relu_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_u64, 2, op_relu_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_i8, 16, op_relu_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_i16, 8, op_relu_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_i32, 4, op_relu_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_i64, 2, op_relu_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_f32, 4, op_relu_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_f64, 2, op_relu_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_f8e4m3, 16, op_relu_1)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_f8e5m2, 16, op_relu_2)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_f16, 8, op_relu_3)  // cell T = f16
KERNGEN_ELEMENTWISE(relu_0a1a46dc830cb4ad_bf16, 8, op_relu_4)  // cell T = bf16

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

KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_u8, 16, op_remainder_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_u16, 8, op_remainder_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_u32, 4, op_remainder_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_u64, 2, op_remainder_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_i8, 16, op_remainder_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_i16, 8, op_remainder_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_i32, 4, op_remainder_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_i64, 2, op_remainder_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_f8e4m3, 16, op_remainder_1<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_f8e5m2, 16, op_remainder_1<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_f16, 8, op_remainder_1<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_bf16, 8, op_remainder_1<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_f32, 4, op_remainder_1<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(remainder_9af2cefabd169f24_f64, 2, op_remainder_1<f64, f64>)  // cell T = f64

namespace {

template <class T>
struct op_fmod_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            at.raise(lane, zero_divisor, equal(b_[lane], cast<T>(i64(0))));
            out.set(lane, rem(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

template <class T, class TCompute>
struct op_fmod_1 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v2 = fmod(a_[lane], b_[lane]);
            out.set(lane, v2);
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_u8, 16, op_fmod_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_u16, 8, op_fmod_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_u32, 4, op_fmod_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_u64, 2, op_fmod_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_i8, 16, op_fmod_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_i16, 8, op_fmod_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_i32, 4, op_fmod_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_i64, 2, op_fmod_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_f8e4m3, 16, op_fmod_1<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_f8e5m2, 16, op_fmod_1<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_f16, 8, op_fmod_1<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_bf16, 8, op_fmod_1<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_f32, 4, op_fmod_1<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(fmod_8f580f15f23d6bfd_f64, 2, op_fmod_1<f64, f64>)  // cell T = f64

}  // namespace kg
