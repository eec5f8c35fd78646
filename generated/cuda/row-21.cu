// @generated cuda/row-21.cu from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TSum>
struct op_cumsum_0 {
    static constexpr int operands = 2, scalars = 0, passes = 2, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TSum, At::lanes> out{};
        Scan<TSum> step0;
        if (at.is_split()) {
            Sum<TSum> total;
            for (at.start(0); at.next();) {
                at.load(0, x_);
                total.take(at, x_);
            }
            step0.start(at.finish(0, 0, total, true));
            if (at.stops_after(0)) return;
        }
        for (at.start(1); at.next();) {
            at.load(0, x_);
            step0.run(at, x_, out);
            at.store(1, out);
        }
        if (at.stops_after(1)) return;
    }
};

template <class T>
struct op_cumsum_1 {
    static constexpr int operands = 2, scalars = 0, passes = 2, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<T, At::lanes> out{};
        Scan<f32> step0;
        if (at.is_split()) {
            Sum<f32> total;
            for (at.start(0); at.next();) {
                at.load(0, x_);
                total.take(at, x_);
            }
            step0.start(at.finish(0, 0, total, true));
            if (at.stops_after(0)) return;
        }
        for (at.start(1); at.next();) {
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

KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_bool, 4, op_cumsum_0<bool, i64>)  // cell T = bool
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u8, 4, op_cumsum_0<u8, u64>)  // cell T = u8
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u16, 4, op_cumsum_0<u16, u64>)  // cell T = u16
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u32, 4, op_cumsum_0<u32, u64>)  // cell T = u32
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u64, 4, op_cumsum_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i8, 4, op_cumsum_0<i8, i64>)  // cell T = i8
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i16, 4, op_cumsum_0<i16, i64>)  // cell T = i16
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i32, 4, op_cumsum_0<i32, i64>)  // cell T = i32
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i64, 4, op_cumsum_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f32, 8, op_cumsum_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f64, 4, op_cumsum_0<f64, f64>)  // cell T = f64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_c64, 4, op_cumsum_0<c64, c64>)  // cell T = c64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_c128, 2, op_cumsum_0<c128, c128>)  // cell T = c128
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f8e4m3, 16, op_cumsum_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f8e5m2, 16, op_cumsum_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f16, 16, op_cumsum_1<f16>)  // cell T = f16
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_bf16, 16, op_cumsum_1<bf16>)  // cell T = bf16

}  // namespace kg
