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

KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_u8, 16, op_abs_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_u16, 8, op_abs_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_u32, 4, op_abs_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_u64, 2, op_abs_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_i8, 16, op_abs_1<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_i16, 8, op_abs_1<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_i32, 4, op_abs_1<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_i64, 2, op_abs_1<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_f8e4m3, 16, op_abs_2)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_f8e5m2, 16, op_abs_2)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_f16, 8, op_abs_3)  // cell T = f16
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_bf16, 8, op_abs_3)  // cell T = bf16
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_f32, 4, op_abs_4<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(abs_6dd135c57da0f1dc_f64, 2, op_abs_4<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_u8, 16, op_floor_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_u16, 8, op_floor_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_u32, 4, op_floor_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_u64, 2, op_floor_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_i8, 16, op_floor_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_i16, 8, op_floor_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_i32, 4, op_floor_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_i64, 2, op_floor_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_f8e4m3, 16, op_floor_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_f8e5m2, 16, op_floor_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_f16, 8, op_floor_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_bf16, 8, op_floor_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_f32, 4, op_floor_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(floor_d5f42035f9189d54_f64, 2, op_floor_1<f64>)  // cell T = f64

}  // namespace kg
