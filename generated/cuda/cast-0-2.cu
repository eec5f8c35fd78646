// @generated cuda/cast-0-2.cu from cast.rs. Do not edit: `cargo xtask codegen` rewrites it.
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

KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_u16, 8, 1, op_cast_0<u16>)  // cell S = u16, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_i16, 8, 1, op_cast_0<u16>)  // cell S = i16, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_f16, 8, 1, op_cast_0<u16>)  // cell S = f16, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_bf16, 8, 1, op_cast_0<u16>)  // cell S = bf16, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_c128_c128, 1, 1, op_cast_0<c128>)  // cell S = c128, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_u16, 8, 2, op_cast_1<bool, u16>)  // cell S = bool, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_i16, 8, 2, op_cast_1<bool, u16>)  // cell S = bool, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_f8e5m2, 16, 1, op_cast_1<bool, f8e5m2>)  // cell S = bool, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bool_f64, 2, 2, op_cast_1<bool, f64>)  // cell S = bool, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_u16, 8, 2, op_cast_1<u8, u16>)  // cell S = u8, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_i16, 8, 2, op_cast_1<u8, u16>)  // cell S = u8, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_f8e4m3, 16, 1, op_cast_1<u8, f8e4m3>)  // cell S = u8, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u8_f32, 4, 2, op_cast_1<u8, f32>)  // cell S = u8, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_bool, 8, 2, op_cast_1<u16, bool>)  // cell S = u16, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_i16, 8, 1, op_cast_1<u16, u16>)  // cell S = u16, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_bf16, 8, 1, op_cast_1<u16, bf16>)  // cell S = u16, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u16_c128, 1, 2, op_cast_1<u16, c128>)  // cell S = u16, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_u64, 2, 2, op_cast_1<u32, u64>)  // cell S = u32, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_i64, 2, 2, op_cast_1<u32, u64>)  // cell S = u32, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_f16, 4, 2, op_cast_1<u32, f16>)  // cell S = u32, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u32_c64, 2, 2, op_cast_1<u32, c64>)  // cell S = u32, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_u16, 2, 2, op_cast_1<u64, u16>)  // cell S = u64, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_i16, 2, 2, op_cast_1<u64, u16>)  // cell S = u64, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_f8e5m2, 2, 2, op_cast_1<u64, f8e5m2>)  // cell S = u64, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_u64_f64, 2, 1, op_cast_1<u64, f64>)  // cell S = u64, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_u8, 16, 1, op_cast_1<i8, u8>)  // cell S = i8, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_f8e4m3, 16, 1, op_cast_1<i8, f8e4m3>)  // cell S = i8, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i8_f32, 4, 2, op_cast_1<i8, f32>)  // cell S = i8, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_bool, 8, 2, op_cast_1<i16, bool>)  // cell S = i16, D = bool
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_u64, 2, 2, op_cast_1<i16, u64>)  // cell S = i16, D = u64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_i64, 2, 2, op_cast_1<i16, u64>)  // cell S = i16, D = i64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_bf16, 8, 1, op_cast_1<i16, bf16>)  // cell S = i16, D = bf16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i16_c128, 1, 2, op_cast_1<i16, c128>)  // cell S = i16, D = c128
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_u32, 4, 1, op_cast_1<i32, u32>)  // cell S = i32, D = u32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_f16, 4, 2, op_cast_1<i32, f16>)  // cell S = i32, D = f16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i32_c64, 2, 2, op_cast_1<i32, c64>)  // cell S = i32, D = c64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_u16, 2, 2, op_cast_1<i64, u16>)  // cell S = i64, D = u16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_i16, 2, 2, op_cast_1<i64, u16>)  // cell S = i64, D = i16
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_f8e5m2, 2, 2, op_cast_1<i64, f8e5m2>)  // cell S = i64, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_i64_f64, 2, 1, op_cast_1<i64, f64>)  // cell S = i64, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_u8, 16, 1, op_cast_1<f8e4m3, u8>)  // cell S = f8e4m3, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_i8, 16, 1, op_cast_1<f8e4m3, i8>)  // cell S = f8e4m3, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_f8e5m2, 16, 1, op_cast_1<f8e4m3, f8e5m2>)  // cell S = f8e4m3, D = f8e5m2
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e4m3_f64, 2, 2, op_cast_1<f8e4m3, f64>)  // cell S = f8e4m3, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_u8, 16, 1, op_cast_1<f8e5m2, u8>)  // cell S = f8e5m2, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_i8, 16, 1, op_cast_1<f8e5m2, i8>)  // cell S = f8e5m2, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_f8e4m3, 16, 1, op_cast_1<f8e5m2, f8e4m3>)  // cell S = f8e5m2, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f8e5m2_f64, 2, 2, op_cast_1<f8e5m2, f64>)  // cell S = f8e5m2, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_u8, 8, 2, op_cast_1<f16, u8>)  // cell S = f16, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_i8, 8, 2, op_cast_1<f16, i8>)  // cell S = f16, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_f8e4m3, 8, 2, op_cast_1<f16, f8e4m3>)  // cell S = f16, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f16_f64, 2, 2, op_cast_1<f16, f64>)  // cell S = f16, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_u8, 8, 2, op_cast_1<bf16, u8>)  // cell S = bf16, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_i8, 8, 2, op_cast_1<bf16, i8>)  // cell S = bf16, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_f8e4m3, 8, 2, op_cast_1<bf16, f8e4m3>)  // cell S = bf16, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_bf16_f64, 2, 2, op_cast_1<bf16, f64>)  // cell S = bf16, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_u8, 4, 2, op_cast_1<f32, u8>)  // cell S = f32, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_i8, 4, 2, op_cast_1<f32, i8>)  // cell S = f32, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_f8e4m3, 4, 2, op_cast_1<f32, f8e4m3>)  // cell S = f32, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f32_f64, 2, 2, op_cast_1<f32, f64>)  // cell S = f32, D = f64
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_u8, 2, 2, op_cast_1<f64, u8>)  // cell S = f64, D = u8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_i8, 2, 2, op_cast_1<f64, i8>)  // cell S = f64, D = i8
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_f8e4m3, 2, 2, op_cast_1<f64, f8e4m3>)  // cell S = f64, D = f8e4m3
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_f64_f32, 2, 2, op_cast_1<f64, f32>)  // cell S = f64, D = f32
KERNGEN_ELEMENTWISE(cast_173a8ab826cd5619_c128_c64, 1, 2, op_cast_1<c128, c64>)  // cell S = c128, D = c64

}  // namespace kg
