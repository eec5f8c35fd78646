// @generated cuda/arithmetic-27.cu from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_div_0 {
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
            out.set(lane, div(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

template <class T>
struct op_div_1 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, div(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(div_55874473f83643e1_u8, 16, 1, op_div_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(div_55874473f83643e1_u16, 8, 1, op_div_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(div_55874473f83643e1_u32, 4, 1, op_div_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(div_55874473f83643e1_u64, 2, 1, op_div_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(div_55874473f83643e1_i8, 16, 1, op_div_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(div_55874473f83643e1_i16, 8, 1, op_div_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(div_55874473f83643e1_i32, 4, 1, op_div_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(div_55874473f83643e1_i64, 2, 1, op_div_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(div_55874473f83643e1_f8e4m3, 16, 1, op_div_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(div_55874473f83643e1_f8e5m2, 16, 1, op_div_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(div_55874473f83643e1_f16, 8, 1, op_div_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(div_55874473f83643e1_bf16, 8, 1, op_div_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(div_55874473f83643e1_f32, 4, 1, op_div_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(div_55874473f83643e1_f64, 2, 1, op_div_1<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(div_55874473f83643e1_c64, 2, 1, op_div_1<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(div_55874473f83643e1_c128, 1, 1, op_div_1<c128>)  // cell T = c128

namespace {

template <class T>
struct op_sign_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, minimum(x_[lane], cast<T>(i64(1))));
        }
        at.store(1, out);
    }
};

template <class T>
struct op_sign_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const T v4 = select(less(x_[lane], cast<T>(i64(-1))), cast<T>(i64(-1)), x_[lane]);
            out.set(lane, select(less(cast<T>(i64(1)), v4), cast<T>(i64(1)), v4));
        }
        at.store(1, out);
    }
};

template <class T, class TCompute>
struct op_sign_2 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v1 = abs(x_[lane]);
            const TCompute v6 = select(less(cast<TCompute>(i64(0)), v1), copysign(cast<TCompute>(1.0), x_[lane]), v1);
            out.set(lane, v6);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_u8, 16, 1, op_sign_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_u16, 8, 1, op_sign_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_u32, 4, 1, op_sign_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_u64, 2, 1, op_sign_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_i8, 16, 1, op_sign_1<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_i16, 8, 1, op_sign_1<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_i32, 4, 1, op_sign_1<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_i64, 2, 1, op_sign_1<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_f8e4m3, 16, 1, op_sign_2<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_f8e5m2, 16, 1, op_sign_2<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_f16, 8, 1, op_sign_2<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_bf16, 8, 1, op_sign_2<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_f32, 4, 1, op_sign_2<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(sign_2b7af8ce04168226_f64, 2, 1, op_sign_2<f64, f64>)  // cell T = f64

}  // namespace kg
