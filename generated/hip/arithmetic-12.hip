// @generated hip/arithmetic-12.hip from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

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

KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_u8, 16, 1, op_relu_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_u16, 8, 1, op_relu_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_u32, 4, 1, op_relu_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_u64, 2, 1, op_relu_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_i8, 16, 1, op_relu_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_i16, 8, 1, op_relu_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_i32, 4, 1, op_relu_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_i64, 2, 1, op_relu_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_f32, 4, 1, op_relu_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_f64, 2, 1, op_relu_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_f8e4m3, 16, 1, op_relu_1)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_f8e5m2, 16, 1, op_relu_2)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_f16, 8, 1, op_relu_3)  // cell T = f16
KERNGEN_ELEMENTWISE(relu_a543b686f05c2cbd_bf16, 8, 1, op_relu_4)  // cell T = bf16

}  // namespace kg
