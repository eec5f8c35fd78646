// @generated cuda/bits-0.cu from bits.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_bit_and_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_and(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_bool, 16, op_bit_and_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_u8, 16, op_bit_and_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_u16, 8, op_bit_and_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_u32, 4, op_bit_and_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_u64, 2, op_bit_and_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_i8, 16, op_bit_and_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_i16, 8, op_bit_and_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_i32, 4, op_bit_and_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_and_966859cdfb8d6202_i64, 2, op_bit_and_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_bit_or_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_or(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_bool, 16, op_bit_or_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_u8, 16, op_bit_or_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_u16, 8, op_bit_or_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_u32, 4, op_bit_or_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_u64, 2, op_bit_or_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_i8, 16, op_bit_or_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_i16, 8, op_bit_or_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_i32, 4, op_bit_or_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_or_8ecb1cf8a1c9a459_i64, 2, op_bit_or_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_bit_xor_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_xor(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_bool, 16, op_bit_xor_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_u8, 16, op_bit_xor_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_u16, 8, op_bit_xor_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_u32, 4, op_bit_xor_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_u64, 2, op_bit_xor_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_i8, 16, op_bit_xor_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_i16, 8, op_bit_xor_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_i32, 4, op_bit_xor_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_xor_e0b367e4cf09e653_i64, 2, op_bit_xor_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_bit_not_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_not(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_bool, 16, op_bit_not_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_u8, 16, op_bit_not_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_u16, 8, op_bit_not_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_u32, 4, op_bit_not_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_u64, 2, op_bit_not_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_i8, 16, op_bit_not_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_i16, 8, op_bit_not_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_i32, 4, op_bit_not_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_not_0afd2ea596c87b5c_i64, 2, op_bit_not_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_shl_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, shl(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(shl_27071815058edb5e_u8, 16, op_shl_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(shl_27071815058edb5e_u16, 8, op_shl_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(shl_27071815058edb5e_u32, 4, op_shl_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(shl_27071815058edb5e_u64, 2, op_shl_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(shl_27071815058edb5e_i8, 16, op_shl_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(shl_27071815058edb5e_i16, 8, op_shl_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(shl_27071815058edb5e_i32, 4, op_shl_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(shl_27071815058edb5e_i64, 2, op_shl_0<i64>)  // cell T = i64

namespace {

template <class T>
struct op_shr_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, shr(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_u8, 16, op_shr_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_u16, 8, op_shr_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_u32, 4, op_shr_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_u64, 2, op_shr_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_i8, 16, op_shr_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_i16, 8, op_shr_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_i32, 4, op_shr_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(shr_bc87969fb2068294_i64, 2, op_shr_0<i64>)  // cell T = i64

}  // namespace kg
