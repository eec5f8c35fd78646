// @generated cuda/cast-0-1.cu from cast.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class S>
struct op_cast_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<S, At::lanes> x_{};
        Lanes<S, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, x_[lane]);
        }
        at.store(1, out);
    }
};

template <class S, class T>
struct op_cast_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<S, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, convert<T>(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_u8, 16, 1, op_cast_0<u8>)  // cell S = u8, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_i8, 16, 1, op_cast_0<u8>)  // cell S = i8, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_f8e4m3, 16, 1, op_cast_0<u8>)  // cell S = f8e4m3, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_f8e5m2, 16, 1, op_cast_0<u8>)  // cell S = f8e5m2, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_c64_c64, 2, 1, op_cast_0<c64>)  // cell S = c64, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_u8, 16, 1, op_cast_1<bool, u8>)  // cell S = bool, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_i8, 16, 1, op_cast_1<bool, u8>)  // cell S = bool, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_f8e4m3, 16, 1, op_cast_1<bool, f8e4m3>)  // cell S = bool, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_f32, 4, 2, op_cast_1<bool, f32>)  // cell S = bool, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_bool, 16, 1, op_cast_1<u8, bool>)  // cell S = u8, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_i8, 16, 1, op_cast_1<u8, u8>)  // cell S = u8, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_bf16, 8, 2, op_cast_1<u8, bf16>)  // cell S = u8, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_c128, 1, 2, op_cast_1<u8, c128>)  // cell S = u8, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_u64, 2, 2, op_cast_1<u16, u64>)  // cell S = u16, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_i64, 2, 2, op_cast_1<u16, u64>)  // cell S = u16, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_f16, 8, 1, op_cast_1<u16, f16>)  // cell S = u16, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_c64, 2, 2, op_cast_1<u16, c64>)  // cell S = u16, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_u16, 4, 2, op_cast_1<u32, u16>)  // cell S = u32, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_i16, 4, 2, op_cast_1<u32, u16>)  // cell S = u32, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_f8e5m2, 4, 2, op_cast_1<u32, f8e5m2>)  // cell S = u32, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_f64, 2, 2, op_cast_1<u32, f64>)  // cell S = u32, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_u8, 2, 2, op_cast_1<u64, u8>)  // cell S = u64, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_i8, 2, 2, op_cast_1<u64, u8>)  // cell S = u64, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_f8e4m3, 2, 2, op_cast_1<u64, f8e4m3>)  // cell S = u64, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_f32, 2, 2, op_cast_1<u64, f32>)  // cell S = u64, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_bool, 16, 1, op_cast_1<i8, bool>)  // cell S = i8, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_u64, 2, 2, op_cast_1<i8, u64>)  // cell S = i8, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_i64, 2, 2, op_cast_1<i8, u64>)  // cell S = i8, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_bf16, 8, 2, op_cast_1<i8, bf16>)  // cell S = i8, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_c128, 1, 2, op_cast_1<i8, c128>)  // cell S = i8, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_u32, 4, 2, op_cast_1<i16, u32>)  // cell S = i16, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_i32, 4, 2, op_cast_1<i16, u32>)  // cell S = i16, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_f16, 8, 1, op_cast_1<i16, f16>)  // cell S = i16, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_c64, 2, 2, op_cast_1<i16, c64>)  // cell S = i16, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_u16, 4, 2, op_cast_1<i32, u16>)  // cell S = i32, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_i16, 4, 2, op_cast_1<i32, u16>)  // cell S = i32, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_f8e5m2, 4, 2, op_cast_1<i32, f8e5m2>)  // cell S = i32, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_f64, 2, 2, op_cast_1<i32, f64>)  // cell S = i32, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_u8, 2, 2, op_cast_1<i64, u8>)  // cell S = i64, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_i8, 2, 2, op_cast_1<i64, u8>)  // cell S = i64, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_f8e4m3, 2, 2, op_cast_1<i64, f8e4m3>)  // cell S = i64, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_f32, 2, 2, op_cast_1<i64, f32>)  // cell S = i64, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_bool, 16, 1, op_cast_1<f8e4m3, bool>)  // cell S = f8e4m3, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_u64, 2, 2, op_cast_1<f8e4m3, u64>)  // cell S = f8e4m3, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_i64, 2, 2, op_cast_1<f8e4m3, i64>)  // cell S = f8e4m3, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_f32, 4, 2, op_cast_1<f8e4m3, f32>)  // cell S = f8e4m3, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_bool, 16, 1, op_cast_1<f8e5m2, bool>)  // cell S = f8e5m2, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_u64, 2, 2, op_cast_1<f8e5m2, u64>)  // cell S = f8e5m2, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_i64, 2, 2, op_cast_1<f8e5m2, i64>)  // cell S = f8e5m2, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_f32, 4, 2, op_cast_1<f8e5m2, f32>)  // cell S = f8e5m2, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_bool, 8, 2, op_cast_1<f16, bool>)  // cell S = f16, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_u64, 2, 2, op_cast_1<f16, u64>)  // cell S = f16, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_i64, 2, 2, op_cast_1<f16, i64>)  // cell S = f16, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_f32, 4, 2, op_cast_1<f16, f32>)  // cell S = f16, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_bool, 8, 2, op_cast_1<bf16, bool>)  // cell S = bf16, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_u64, 2, 2, op_cast_1<bf16, u64>)  // cell S = bf16, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_i64, 2, 2, op_cast_1<bf16, i64>)  // cell S = bf16, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_f32, 4, 2, op_cast_1<bf16, f32>)  // cell S = bf16, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_bool, 4, 2, op_cast_1<f32, bool>)  // cell S = f32, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_u64, 2, 2, op_cast_1<f32, u64>)  // cell S = f32, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_i64, 2, 2, op_cast_1<f32, i64>)  // cell S = f32, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_bf16, 4, 2, op_cast_1<f32, bf16>)  // cell S = f32, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_bool, 2, 2, op_cast_1<f64, bool>)  // cell S = f64, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_u64, 2, 1, op_cast_1<f64, u64>)  // cell S = f64, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_i64, 2, 1, op_cast_1<f64, i64>)  // cell S = f64, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_bf16, 2, 2, op_cast_1<f64, bf16>)  // cell S = f64, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_c64_c128, 1, 2, op_cast_1<c64, c128>)  // cell S = c64, D = c128

}  // namespace kg
