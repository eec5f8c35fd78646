// @generated hip/index-0-1.hip from index.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class I, class T>
struct op_gather_0 {
    static constexpr int operands = 3, scalars = 0, passes = 1, ends_once = 0, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<I, At::lanes> index_{};
        Lanes<T, At::lanes> out{};
        if (at.start(0)) while (at.next()) {
            at.load(1, index_);
            at.fetch(0, index_, out, true);
            at.store(2, out);
        }
        if (at.stops_after(0)) return;
    }
};

}  // namespace

KERNGEN_ROWS(gather_540bcc7362ba2a22_bool_i32, 4, 2, op_gather_0<i32, bool>)  // cell T = bool, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u8_u32, 4, 2, op_gather_0<u32, u8>)  // cell T = u8, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u8_i64, 2, 2, op_gather_0<i64, u8>)  // cell T = u8, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_u16_i32, 4, 2, op_gather_0<i32, u16>)  // cell T = u16, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u32_u32, 4, 2, op_gather_0<u32, u32>)  // cell T = u32, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u32_i64, 2, 2, op_gather_0<i64, u32>)  // cell T = u32, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_u64_i32, 2, 2, op_gather_0<i32, u64>)  // cell T = u64, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i8_u32, 4, 2, op_gather_0<u32, u8>)  // cell T = i8, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i8_i64, 2, 2, op_gather_0<i64, u8>)  // cell T = i8, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_i16_i32, 4, 2, op_gather_0<i32, u16>)  // cell T = i16, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i32_u32, 4, 2, op_gather_0<u32, u32>)  // cell T = i32, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i32_i32, 4, 2, op_gather_0<i32, i32>)  // cell T = i32, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i32_i64, 2, 2, op_gather_0<i64, u32>)  // cell T = i32, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_i64_i32, 2, 2, op_gather_0<i32, u64>)  // cell T = i64, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f8e4m3_u32, 4, 2, op_gather_0<u32, u8>)  // cell T = f8e4m3, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f8e4m3_i64, 2, 2, op_gather_0<i64, u8>)  // cell T = f8e4m3, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_f8e5m2_u32, 4, 2, op_gather_0<u32, u8>)  // cell T = f8e5m2, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f8e5m2_i64, 2, 2, op_gather_0<i64, u8>)  // cell T = f8e5m2, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_f16_i32, 4, 2, op_gather_0<i32, u16>)  // cell T = f16, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_bf16_i32, 4, 2, op_gather_0<i32, u16>)  // cell T = bf16, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f32_u32, 4, 2, op_gather_0<u32, u32>)  // cell T = f32, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f32_i64, 2, 2, op_gather_0<i64, u32>)  // cell T = f32, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_f64_i32, 2, 2, op_gather_0<i32, u64>)  // cell T = f64, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_c64_u32, 2, 2, op_gather_0<u32, c64>)  // cell T = c64, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_c64_i64, 2, 2, op_gather_0<i64, c64>)  // cell T = c64, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_c128_i32, 1, 2, op_gather_0<i32, c128>)  // cell T = c128, I = i32

}  // namespace kg
