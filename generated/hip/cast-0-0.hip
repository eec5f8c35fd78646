// @generated hip/cast-0-0.hip from cast.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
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

KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_bool, 16, 1, op_cast_0<bool>)  // cell S = bool, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_u64, 2, 1, op_cast_0<u64>)  // cell S = u64, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_i64, 2, 1, op_cast_0<u64>)  // cell S = i64, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_f64, 2, 1, op_cast_0<u64>)  // cell S = f64, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_u64, 2, 2, op_cast_1<bool, u64>)  // cell S = bool, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_i64, 2, 2, op_cast_1<bool, u64>)  // cell S = bool, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_bf16, 8, 2, op_cast_1<bool, bf16>)  // cell S = bool, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_c128, 1, 2, op_cast_1<bool, c128>)  // cell S = bool, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_u64, 2, 2, op_cast_1<u8, u64>)  // cell S = u8, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_i64, 2, 2, op_cast_1<u8, u64>)  // cell S = u8, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_f16, 8, 2, op_cast_1<u8, f16>)  // cell S = u8, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_c64, 2, 2, op_cast_1<u8, c64>)  // cell S = u8, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_u32, 4, 2, op_cast_1<u16, u32>)  // cell S = u16, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_i32, 4, 2, op_cast_1<u16, u32>)  // cell S = u16, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_f8e5m2, 8, 2, op_cast_1<u16, f8e5m2>)  // cell S = u16, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_f64, 2, 2, op_cast_1<u16, f64>)  // cell S = u16, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_u8, 4, 2, op_cast_1<u32, u8>)  // cell S = u32, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_i8, 4, 2, op_cast_1<u32, u8>)  // cell S = u32, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_f8e4m3, 4, 2, op_cast_1<u32, f8e4m3>)  // cell S = u32, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_f32, 4, 1, op_cast_1<u32, f32>)  // cell S = u32, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_bool, 2, 2, op_cast_1<u64, bool>)  // cell S = u64, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_i64, 2, 1, op_cast_1<u64, u64>)  // cell S = u64, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_bf16, 2, 2, op_cast_1<u64, bf16>)  // cell S = u64, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_c128, 1, 2, op_cast_1<u64, c128>)  // cell S = u64, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_u32, 4, 2, op_cast_1<i8, u32>)  // cell S = i8, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_i32, 4, 2, op_cast_1<i8, u32>)  // cell S = i8, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_f16, 8, 2, op_cast_1<i8, f16>)  // cell S = i8, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_c64, 2, 2, op_cast_1<i8, c64>)  // cell S = i8, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_u16, 8, 1, op_cast_1<i16, u16>)  // cell S = i16, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_f8e5m2, 8, 2, op_cast_1<i16, f8e5m2>)  // cell S = i16, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_f64, 2, 2, op_cast_1<i16, f64>)  // cell S = i16, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_u8, 4, 2, op_cast_1<i32, u8>)  // cell S = i32, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_i8, 4, 2, op_cast_1<i32, u8>)  // cell S = i32, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_f8e4m3, 4, 2, op_cast_1<i32, f8e4m3>)  // cell S = i32, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_f32, 4, 1, op_cast_1<i32, f32>)  // cell S = i32, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_bool, 2, 2, op_cast_1<i64, bool>)  // cell S = i64, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_u64, 2, 1, op_cast_1<i64, u64>)  // cell S = i64, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_bf16, 2, 2, op_cast_1<i64, bf16>)  // cell S = i64, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_c128, 1, 2, op_cast_1<i64, c128>)  // cell S = i64, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_u32, 4, 2, op_cast_1<f8e4m3, u32>)  // cell S = f8e4m3, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_i32, 4, 2, op_cast_1<f8e4m3, i32>)  // cell S = f8e4m3, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_bf16, 8, 2, op_cast_1<f8e4m3, bf16>)  // cell S = f8e4m3, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_c128, 1, 2, op_cast_1<f8e4m3, c128>)  // cell S = f8e4m3, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_u32, 4, 2, op_cast_1<f8e5m2, u32>)  // cell S = f8e5m2, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_i32, 4, 2, op_cast_1<f8e5m2, i32>)  // cell S = f8e5m2, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_bf16, 8, 2, op_cast_1<f8e5m2, bf16>)  // cell S = f8e5m2, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_c128, 1, 2, op_cast_1<f8e5m2, c128>)  // cell S = f8e5m2, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_u32, 4, 2, op_cast_1<f16, u32>)  // cell S = f16, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_i32, 4, 2, op_cast_1<f16, i32>)  // cell S = f16, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_bf16, 8, 1, op_cast_1<f16, bf16>)  // cell S = f16, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_c128, 1, 2, op_cast_1<f16, c128>)  // cell S = f16, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_u32, 4, 2, op_cast_1<bf16, u32>)  // cell S = bf16, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_i32, 4, 2, op_cast_1<bf16, i32>)  // cell S = bf16, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_f16, 8, 1, op_cast_1<bf16, f16>)  // cell S = bf16, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_c128, 1, 2, op_cast_1<bf16, c128>)  // cell S = bf16, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_u32, 4, 1, op_cast_1<f32, u32>)  // cell S = f32, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_i32, 4, 1, op_cast_1<f32, i32>)  // cell S = f32, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_f16, 4, 2, op_cast_1<f32, f16>)  // cell S = f32, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_c128, 1, 2, op_cast_1<f32, c128>)  // cell S = f32, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_u32, 2, 2, op_cast_1<f64, u32>)  // cell S = f64, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_i32, 2, 2, op_cast_1<f64, i32>)  // cell S = f64, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_f16, 2, 2, op_cast_1<f64, f16>)  // cell S = f64, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_c128, 1, 2, op_cast_1<f64, c128>)  // cell S = f64, D = c128

}  // namespace kg
