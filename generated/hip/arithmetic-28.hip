// @generated hip/arithmetic-28.hip from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_maximum_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, maximum(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

struct op_maximum_1 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> a_{};
        Lanes<i8, At::lanes> b_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v8 = sub(bit_xor(a_[lane], bit_and(shr(a_[lane], i8(7)), i8(127))), i8(1));
            const i8 v15 = sub(bit_xor(b_[lane], bit_and(shr(b_[lane], i8(7)), i8(127))), i8(1));
            out.set(lane, select(less(v8, v15), b_[lane], a_[lane]));
        }
        at.store(2, out);
    }
};

struct op_maximum_2 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> a_{};
        Lanes<i8, At::lanes> b_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v8 = sub(bit_xor(a_[lane], bit_and(shr(a_[lane], i8(7)), i8(127))), i8(3));
            const i8 v15 = sub(bit_xor(b_[lane], bit_and(shr(b_[lane], i8(7)), i8(127))), i8(3));
            out.set(lane, select(less(v8, v15), b_[lane], a_[lane]));
        }
        at.store(2, out);
    }
};

struct op_maximum_3 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> a_{};
        Lanes<i16, At::lanes> b_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v6 = bit_xor(a_[lane], bit_and(shr(a_[lane], i16(15)), i16(32767)));
            const i16 v13 = bit_xor(b_[lane], bit_and(shr(b_[lane], i16(15)), i16(32767)));
            const i16 v17 = select(less(sub(v6, i16(1023)), sub(v13, i16(1023))), b_[lane], a_[lane]);
            out.set(lane, v17);
        }
        at.store(2, out);
    }
};

struct op_maximum_4 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> a_{};
        Lanes<i16, At::lanes> b_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v6 = bit_xor(a_[lane], bit_and(shr(a_[lane], i16(15)), i16(32767)));
            const i16 v13 = bit_xor(b_[lane], bit_and(shr(b_[lane], i16(15)), i16(32767)));
            const i16 v17 = select(less(sub(v6, i16(127)), sub(v13, i16(127))), b_[lane], a_[lane]);
            out.set(lane, v17);
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_bool, 16, 1, op_maximum_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_u8, 16, 1, op_maximum_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_u16, 8, 1, op_maximum_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_u32, 4, 1, op_maximum_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_u64, 2, 1, op_maximum_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_i8, 16, 1, op_maximum_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_i16, 8, 1, op_maximum_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_i32, 4, 1, op_maximum_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_i64, 2, 1, op_maximum_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_f32, 4, 1, op_maximum_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_f64, 2, 1, op_maximum_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_f8e4m3, 16, 1, op_maximum_1)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_f8e5m2, 16, 1, op_maximum_2)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_f16, 8, 1, op_maximum_3)  // cell T = f16
KERNGEN_ELEMENTWISE(maximum_47e958514ddc49ca_bf16, 8, 1, op_maximum_4)  // cell T = bf16

}  // namespace kg
