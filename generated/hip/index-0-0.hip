// @generated hip/index-0-0.hip from index.rs. Do not edit: `cargo xtask codegen` rewrites it.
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

KERNGEN_ROWS(gather_540bcc7362ba2a22_bool_u32, 4, 2, op_gather_0<u32, bool>)  // cell T = bool, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_bool_i64, 2, 2, op_gather_0<i64, bool>)  // cell T = bool, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_u8_i32, 4, 2, op_gather_0<i32, u8>)  // cell T = u8, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u16_u32, 4, 2, op_gather_0<u32, u16>)  // cell T = u16, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u16_i64, 2, 2, op_gather_0<i64, u16>)  // cell T = u16, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_u32_i32, 4, 2, op_gather_0<i32, u32>)  // cell T = u32, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u64_u32, 2, 2, op_gather_0<u32, u64>)  // cell T = u64, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_u64_i64, 2, 2, op_gather_0<i64, u64>)  // cell T = u64, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_i8_i32, 4, 2, op_gather_0<i32, u8>)  // cell T = i8, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i16_u32, 4, 2, op_gather_0<u32, u16>)  // cell T = i16, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i16_i64, 2, 2, op_gather_0<i64, u16>)  // cell T = i16, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_i64_u32, 2, 2, op_gather_0<u32, u64>)  // cell T = i64, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_i64_i64, 2, 2, op_gather_0<i64, i64>)  // cell T = i64, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_f8e4m3_i32, 4, 2, op_gather_0<i32, u8>)  // cell T = f8e4m3, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f8e5m2_i32, 4, 2, op_gather_0<i32, u8>)  // cell T = f8e5m2, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f16_u32, 4, 2, op_gather_0<u32, u16>)  // cell T = f16, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f16_i64, 2, 2, op_gather_0<i64, u16>)  // cell T = f16, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_bf16_u32, 4, 2, op_gather_0<u32, u16>)  // cell T = bf16, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_bf16_i64, 2, 2, op_gather_0<i64, u16>)  // cell T = bf16, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_f32_i32, 4, 2, op_gather_0<i32, u32>)  // cell T = f32, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f64_u32, 2, 2, op_gather_0<u32, u64>)  // cell T = f64, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_f64_i64, 2, 2, op_gather_0<i64, u64>)  // cell T = f64, I = i64
KERNGEN_ROWS(gather_540bcc7362ba2a22_c64_i32, 2, 2, op_gather_0<i32, c64>)  // cell T = c64, I = i32
KERNGEN_ROWS(gather_540bcc7362ba2a22_c128_u32, 1, 2, op_gather_0<u32, c128>)  // cell T = c128, I = u32
KERNGEN_ROWS(gather_540bcc7362ba2a22_c128_i64, 1, 2, op_gather_0<i64, c128>)  // cell T = c128, I = i64

}  // namespace kg
