// @generated hip/arithmetic-9.hip from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_affine_0 {
    static constexpr int operands = 2, scalars = 2;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute mul_ = scalar<TCompute>(at, 0);
            const TCompute add_ = scalar<TCompute>(at, 1);
            out.set(lane, add(mul(x_[lane], mul_), add_));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_u8, 16, 1, op_affine_0<u8, u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_u16, 8, 1, op_affine_0<u16, u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_u32, 4, 1, op_affine_0<u32, u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_u64, 2, 1, op_affine_0<u64, u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_i8, 16, 1, op_affine_0<i8, i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_i16, 8, 1, op_affine_0<i16, i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_i32, 4, 1, op_affine_0<i32, i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_i64, 2, 1, op_affine_0<i64, i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_f8e4m3, 16, 1, op_affine_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_f8e5m2, 16, 1, op_affine_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_f16, 8, 1, op_affine_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_bf16, 8, 1, op_affine_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_f32, 4, 1, op_affine_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_f64, 2, 1, op_affine_0<f64, f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_c64, 2, 1, op_affine_0<c64, c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(affine_6ede2f3d209b228d_c128, 1, 1, op_affine_0<c128, c128>)  // cell T = c128

namespace {

template <class T>
struct op_floor_div_0 {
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
            const bool is_above_ = bit_and(unequal(rest_, cast<T>(i64(0))), v9);
            out.set(lane, sub(div(a_[lane], b_[lane]), cast<T>(is_above_)));
        }
        at.store(2, out);
    }
};

template <class T>
struct op_floor_div_1 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const f32 rest_ = fmod(a_[lane], b_[lane]);
            const bool is_above_ = bit_and(unequal(rest_, 0.0f), unequal(less(rest_, 0.0f), less(b_[lane], 0.0f)));
            const f32 near_ = sub(div(sub(a_[lane], rest_), b_[lane]), cast<f32>(is_above_));
            const f32 floor_ = floor(near_);
            const f32 whole_ = select(less(0.5f, sub(near_, floor_)), add(floor_, 1.0f), floor_);
            const f32 v21 = div(a_[lane], b_[lane]);
            const f32 v27 = select(equal(b_[lane], 0.0f), v21, select(equal(near_, 0.0f), copysign(0.0f, v21), whole_));
            out.set(lane, v27);
        }
        at.store(2, out);
    }
};

template <class T>
struct op_floor_div_2 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const T rest_ = fmod(a_[lane], b_[lane]);
            const bool v7 = unequal(less(rest_, cast<T>(i64(0))), less(b_[lane], cast<T>(i64(0))));
            const bool is_above_ = bit_and(unequal(rest_, cast<T>(i64(0))), v7);
            const T near_ = sub(div(sub(a_[lane], rest_), b_[lane]), cast<T>(is_above_));
            const T floor_ = floor(near_);
            const T whole_ = select(less(cast<T>(0.5), sub(near_, floor_)), add(floor_, cast<T>(i64(1))), floor_);
            const T v21 = div(a_[lane], b_[lane]);
            const T v25 = select(equal(near_, cast<T>(i64(0))), copysign(cast<T>(0.0), v21), whole_);
            out.set(lane, select(equal(b_[lane], cast<T>(i64(0))), v21, v25));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_u8, 16, 1, op_floor_div_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_u16, 8, 1, op_floor_div_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_u32, 4, 1, op_floor_div_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_u64, 2, 1, op_floor_div_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_i8, 16, 1, op_floor_div_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_i16, 8, 1, op_floor_div_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_i32, 4, 1, op_floor_div_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_i64, 2, 1, op_floor_div_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_f8e4m3, 16, 1, op_floor_div_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_f8e5m2, 16, 1, op_floor_div_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_f16, 8, 1, op_floor_div_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_bf16, 8, 1, op_floor_div_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_f32, 4, 1, op_floor_div_2<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(floor_div_be5441455b4b28a5_f64, 2, 1, op_floor_div_2<f64>)  // cell T = f64

}  // namespace kg
