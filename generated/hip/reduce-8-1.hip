// @generated hip/reduce-8-1.hip from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class T1, class TSum>
struct op_sum_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T1, 1> row0{};
        Lanes<TSum, 1> out{};
        Sum<T1> step0;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            out.set(0, row0[0]);
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(sum_85d99375c90292f5_u8, 16, 2, op_sum_0<u8, u64, u64>)  // cell T = u8
KERNGEN_ROWS(sum_85d99375c90292f5_u32, 4, 2, op_sum_0<u32, u64, u64>)  // cell T = u32
KERNGEN_ROWS(sum_85d99375c90292f5_i8, 16, 2, op_sum_0<i8, i64, i64>)  // cell T = i8
KERNGEN_ROWS(sum_85d99375c90292f5_i32, 4, 2, op_sum_0<i32, i64, i64>)  // cell T = i32
KERNGEN_ROWS(sum_85d99375c90292f5_f8e4m3, 16, 2, op_sum_0<f8e4m3, f32, f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(sum_85d99375c90292f5_f16, 8, 2, op_sum_0<f16, f32, f16>)  // cell T = f16
KERNGEN_ROWS(sum_85d99375c90292f5_f32, 4, 2, op_sum_0<f32, f32, f32>)  // cell T = f32
KERNGEN_ROWS(sum_85d99375c90292f5_c64, 2, 2, op_sum_0<c64, c64, c64>)  // cell T = c64

}  // namespace kg
