// @generated hip/cast-0-3.hip from cast.rs. Do not edit: `cargo xtask codegen` rewrites it.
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

KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_u32, 4, 1, op_cast_0<u32>)  // cell S = u32, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_i32, 4, 1, op_cast_0<u32>)  // cell S = i32, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_f32, 4, 1, op_cast_0<u32>)  // cell S = f32, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_u32, 4, 2, op_cast_1<bool, u32>)  // cell S = bool, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_i32, 4, 2, op_cast_1<bool, u32>)  // cell S = bool, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_f16, 8, 2, op_cast_1<bool, f16>)  // cell S = bool, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_c64, 2, 2, op_cast_1<bool, c64>)  // cell S = bool, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_u32, 4, 2, op_cast_1<u8, u32>)  // cell S = u8, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_i32, 4, 2, op_cast_1<u8, u32>)  // cell S = u8, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_f8e5m2, 16, 1, op_cast_1<u8, f8e5m2>)  // cell S = u8, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_f64, 2, 2, op_cast_1<u8, f64>)  // cell S = u8, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_u8, 8, 2, op_cast_1<u16, u8>)  // cell S = u16, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_i8, 8, 2, op_cast_1<u16, u8>)  // cell S = u16, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_f8e4m3, 8, 2, op_cast_1<u16, f8e4m3>)  // cell S = u16, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_f32, 4, 2, op_cast_1<u16, f32>)  // cell S = u16, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_bool, 4, 2, op_cast_1<u32, bool>)  // cell S = u32, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_i32, 4, 1, op_cast_1<u32, u32>)  // cell S = u32, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_bf16, 4, 2, op_cast_1<u32, bf16>)  // cell S = u32, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_c128, 1, 2, op_cast_1<u32, c128>)  // cell S = u32, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_u32, 2, 2, op_cast_1<u64, u32>)  // cell S = u64, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_i32, 2, 2, op_cast_1<u64, u32>)  // cell S = u64, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_f16, 2, 2, op_cast_1<u64, f16>)  // cell S = u64, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_c64, 2, 1, op_cast_1<u64, c64>)  // cell S = u64, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_u16, 8, 2, op_cast_1<i8, u16>)  // cell S = i8, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_i16, 8, 2, op_cast_1<i8, u16>)  // cell S = i8, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_f8e5m2, 16, 1, op_cast_1<i8, f8e5m2>)  // cell S = i8, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_f64, 2, 2, op_cast_1<i8, f64>)  // cell S = i8, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_u8, 8, 2, op_cast_1<i16, u8>)  // cell S = i16, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_i8, 8, 2, op_cast_1<i16, u8>)  // cell S = i16, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_f8e4m3, 8, 2, op_cast_1<i16, f8e4m3>)  // cell S = i16, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_f32, 4, 2, op_cast_1<i16, f32>)  // cell S = i16, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_bool, 4, 2, op_cast_1<i32, bool>)  // cell S = i32, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_u64, 2, 2, op_cast_1<i32, u64>)  // cell S = i32, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_i64, 2, 2, op_cast_1<i32, u64>)  // cell S = i32, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_bf16, 4, 2, op_cast_1<i32, bf16>)  // cell S = i32, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_c128, 1, 2, op_cast_1<i32, c128>)  // cell S = i32, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_u32, 2, 2, op_cast_1<i64, u32>)  // cell S = i64, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_i32, 2, 2, op_cast_1<i64, u32>)  // cell S = i64, D = i32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_f16, 2, 2, op_cast_1<i64, f16>)  // cell S = i64, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_c64, 2, 1, op_cast_1<i64, c64>)  // cell S = i64, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_u16, 8, 2, op_cast_1<f8e4m3, u16>)  // cell S = f8e4m3, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_i16, 8, 2, op_cast_1<f8e4m3, i16>)  // cell S = f8e4m3, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_f16, 8, 2, op_cast_1<f8e4m3, f16>)  // cell S = f8e4m3, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_c64, 2, 2, op_cast_1<f8e4m3, c64>)  // cell S = f8e4m3, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_u16, 8, 2, op_cast_1<f8e5m2, u16>)  // cell S = f8e5m2, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_i16, 8, 2, op_cast_1<f8e5m2, i16>)  // cell S = f8e5m2, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_f16, 8, 2, op_cast_1<f8e5m2, f16>)  // cell S = f8e5m2, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_c64, 2, 2, op_cast_1<f8e5m2, c64>)  // cell S = f8e5m2, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_u16, 8, 1, op_cast_1<f16, u16>)  // cell S = f16, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_i16, 8, 1, op_cast_1<f16, i16>)  // cell S = f16, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_f8e5m2, 8, 2, op_cast_1<f16, f8e5m2>)  // cell S = f16, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_c64, 2, 2, op_cast_1<f16, c64>)  // cell S = f16, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_u16, 8, 1, op_cast_1<bf16, u16>)  // cell S = bf16, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_i16, 8, 1, op_cast_1<bf16, i16>)  // cell S = bf16, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_f8e5m2, 8, 2, op_cast_1<bf16, f8e5m2>)  // cell S = bf16, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_c64, 2, 2, op_cast_1<bf16, c64>)  // cell S = bf16, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_u16, 4, 2, op_cast_1<f32, u16>)  // cell S = f32, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_i16, 4, 2, op_cast_1<f32, i16>)  // cell S = f32, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_f8e5m2, 4, 2, op_cast_1<f32, f8e5m2>)  // cell S = f32, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_c64, 2, 2, op_cast_1<f32, c64>)  // cell S = f32, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_u16, 2, 2, op_cast_1<f64, u16>)  // cell S = f64, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_i16, 2, 2, op_cast_1<f64, i16>)  // cell S = f64, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_f8e5m2, 2, 2, op_cast_1<f64, f8e5m2>)  // cell S = f64, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_c64, 2, 1, op_cast_1<f64, c64>)  // cell S = f64, D = c64

}  // namespace kg
