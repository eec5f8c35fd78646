// @generated hip/reduce-11-0.hip from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

struct op_any_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<bool, At::lanes> x_{};
        Lanes<bool, 1> row0{};
        Lanes<bool, 1> out{};
        Max<bool> step0;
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

template <class T>
struct op_any_1 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<bool, At::lanes> lanes0{};
        Lanes<bool, 1> row0{};
        Lanes<bool, 1> out{};
        Max<bool> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, cast<bool>(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            out.set(0, row0[0]);
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(any_ac8c604487c23e9e_bool, 16, 2, op_any_0)  // cell T = bool
KERNGEN_ROWS(any_ac8c604487c23e9e_u16, 8, 2, op_any_1<u16>)  // cell T = u16
KERNGEN_ROWS(any_ac8c604487c23e9e_u64, 2, 2, op_any_1<u64>)  // cell T = u64
KERNGEN_ROWS(any_ac8c604487c23e9e_i16, 8, 2, op_any_1<i16>)  // cell T = i16
KERNGEN_ROWS(any_ac8c604487c23e9e_i64, 2, 2, op_any_1<i64>)  // cell T = i64
KERNGEN_ROWS(any_ac8c604487c23e9e_f8e5m2, 16, 2, op_any_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(any_ac8c604487c23e9e_bf16, 8, 2, op_any_1<bf16>)  // cell T = bf16
KERNGEN_ROWS(any_ac8c604487c23e9e_f64, 2, 2, op_any_1<f64>)  // cell T = f64
KERNGEN_ROWS(any_ac8c604487c23e9e_c128, 1, 2, op_any_1<c128>)  // cell T = c128

}  // namespace kg
