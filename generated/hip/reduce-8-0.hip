// @generated hip/reduce-8-0.hip from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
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

KERNGEN_ROWS(sum_85d99375c90292f5_bool, 16, 2, op_sum_0<bool, i64, i64>)  // cell T = bool
KERNGEN_ROWS(sum_85d99375c90292f5_u16, 8, 2, op_sum_0<u16, u64, u64>)  // cell T = u16
KERNGEN_ROWS(sum_85d99375c90292f5_u64, 2, 2, op_sum_0<u64, u64, u64>)  // cell T = u64
KERNGEN_ROWS(sum_85d99375c90292f5_i16, 8, 2, op_sum_0<i16, i64, i64>)  // cell T = i16
KERNGEN_ROWS(sum_85d99375c90292f5_i64, 2, 2, op_sum_0<i64, i64, i64>)  // cell T = i64
KERNGEN_ROWS(sum_85d99375c90292f5_f8e5m2, 16, 2, op_sum_0<f8e5m2, f32, f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(sum_85d99375c90292f5_bf16, 8, 2, op_sum_0<bf16, f32, bf16>)  // cell T = bf16
KERNGEN_ROWS(sum_85d99375c90292f5_f64, 2, 2, op_sum_0<f64, f64, f64>)  // cell T = f64
KERNGEN_ROWS(sum_85d99375c90292f5_c128, 1, 2, op_sum_0<c128, c128, c128>)  // cell T = c128

}  // namespace kg
