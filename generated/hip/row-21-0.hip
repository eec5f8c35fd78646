// @generated hip/row-21-0.hip from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TSum>
struct op_cumsum_0 {
    static constexpr int operands = 2, scalars = 0, passes = 2, ends_once = 0, scans = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TSum, At::lanes> out{};
        Scan<TSum> step0;
        if (at.is_split()) {
            Sum<TSum> total;
            if (at.start(0)) while (at.next()) {
                at.load(0, x_);
                total.take(at, x_);
            }
            step0.start(at.finish(0, 0, total, true));
            if (at.stops_after(0)) return;
        }
        if (at.start(1)) while (at.next()) {
            at.load(0, x_);
            step0.run(at, x_, out);
            at.store(1, out);
        }
        if (at.stops_after(1)) return;
    }
};

template <class T>
struct op_cumsum_1 {
    static constexpr int operands = 2, scalars = 0, passes = 2, ends_once = 0, scans = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<T, At::lanes> out{};
        Scan<f32> step0;
        if (at.is_split()) {
            Sum<f32> total;
            if (at.start(0)) while (at.next()) {
                at.load(0, x_);
                total.take(at, x_);
            }
            step0.start(at.finish(0, 0, total, true));
            if (at.stops_after(0)) return;
        }
        if (at.start(1)) while (at.next()) {
            at.load(0, x_);
            step0.run(at, x_, lanes0);
            KERNGEN_EACH(lane, At::lanes) {
                out.set(lane, lanes0[lane]);
            }
            at.store(1, out);
        }
        if (at.stops_after(1)) return;
    }
};

}  // namespace

KERNGEN_ROWS(cumsum_472ef9b61bd492dc_bool, 2, 2, op_cumsum_0<bool, i64>)  // cell T = bool
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_u16, 2, 2, op_cumsum_0<u16, u64>)  // cell T = u16
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_u64, 2, 2, op_cumsum_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_i16, 2, 2, op_cumsum_0<i16, i64>)  // cell T = i16
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_i64, 2, 2, op_cumsum_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_f64, 2, 2, op_cumsum_0<f64, f64>)  // cell T = f64
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_c128, 1, 2, op_cumsum_0<c128, c128>)  // cell T = c128
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_f8e5m2, 16, 1, op_cumsum_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(cumsum_472ef9b61bd492dc_bf16, 8, 2, op_cumsum_1<bf16>)  // cell T = bf16

}  // namespace kg
