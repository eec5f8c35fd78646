// @generated cuda/arithmetic-10.cu from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_abs_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, x_[lane]);
        }
        at.store(1, out);
    }
};

template <class T>
struct op_abs_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const T v4 = select(less(x_[lane], cast<T>(i64(0))), neg(x_[lane]), x_[lane]);
            out.set(lane, v4);
        }
        at.store(1, out);
    }
};

struct op_abs_2 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> x_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_and(x_[lane], i8(127)));
        }
        at.store(1, out);
    }
};

struct op_abs_3 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> x_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_and(x_[lane], i16(32767)));
        }
        at.store(1, out);
    }
};

template <class T>
struct op_abs_4 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, abs(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_u8, 16, 1, op_abs_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_u16, 8, 1, op_abs_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_u32, 4, 1, op_abs_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_u64, 2, 1, op_abs_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_i8, 16, 1, op_abs_1<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_i16, 8, 1, op_abs_1<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_i32, 4, 1, op_abs_1<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_i64, 2, 1, op_abs_1<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_f8e4m3, 16, 1, op_abs_2)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_f8e5m2, 16, 1, op_abs_2)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_f16, 8, 1, op_abs_3)  // cell T = f16
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_bf16, 8, 1, op_abs_3)  // cell T = bf16
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_f32, 4, 1, op_abs_4<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(abs_0c778e672b0d4036_f64, 2, 1, op_abs_4<f64>)  // cell T = f64

namespace {

template <class T>
struct op_floor_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, x_[lane]);
        }
        at.store(1, out);
    }
};

template <class T>
struct op_floor_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, floor(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(floor_758f53f19577696c_u8, 16, 1, op_floor_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_u16, 8, 1, op_floor_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_u32, 4, 1, op_floor_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_u64, 2, 1, op_floor_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_i8, 16, 1, op_floor_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_i16, 8, 1, op_floor_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_i32, 4, 1, op_floor_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_i64, 2, 1, op_floor_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_f8e4m3, 16, 1, op_floor_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_f8e5m2, 16, 1, op_floor_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_f16, 8, 1, op_floor_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_bf16, 8, 1, op_floor_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_f32, 4, 1, op_floor_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(floor_758f53f19577696c_f64, 2, 1, op_floor_1<f64>)  // cell T = f64

}  // namespace kg
