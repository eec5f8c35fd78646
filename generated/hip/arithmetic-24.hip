// @generated hip/arithmetic-24.hip from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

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

KERNGEN_ELEMENTWISE(neg_472a99821df845e0_u8, 16, 1, op_neg_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_u16, 8, 1, op_neg_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_u32, 4, 1, op_neg_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_u64, 2, 1, op_neg_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_i8, 16, 1, op_neg_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_i16, 8, 1, op_neg_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_i32, 4, 1, op_neg_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_i64, 2, 1, op_neg_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_f32, 4, 1, op_neg_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_f64, 2, 1, op_neg_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_c64, 2, 1, op_neg_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_c128, 1, 1, op_neg_0<c128>)  // cell T = c128
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_f8e4m3, 16, 1, op_neg_1)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_f8e5m2, 16, 1, op_neg_1)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_f16, 8, 1, op_neg_2)  // cell T = f16
KERNGEN_ELEMENTWISE(neg_472a99821df845e0_bf16, 8, 1, op_neg_2)  // cell T = bf16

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

KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_u8, 16, 1, op_fmod_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_u16, 8, 1, op_fmod_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_u32, 4, 1, op_fmod_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_u64, 2, 1, op_fmod_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_i8, 16, 1, op_fmod_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_i16, 8, 1, op_fmod_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_i32, 4, 1, op_fmod_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_i64, 2, 1, op_fmod_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_f8e4m3, 16, 1, op_fmod_1<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_f8e5m2, 16, 1, op_fmod_1<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_f16, 8, 1, op_fmod_1<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_bf16, 8, 1, op_fmod_1<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_f32, 4, 1, op_fmod_1<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(fmod_443028feb4c9e414_f64, 2, 1, op_fmod_1<f64, f64>)  // cell T = f64

}  // namespace kg
