// @generated hip/reduce-87-1.hip from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_all_1 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<bool, At::lanes> lanes0{};
        Lanes<bool, 1> row0{};
        Lanes<bool, 1> out{};
        Min<bool> step1;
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

KERNGEN_ROWS(all_b91166376f4679db_u8, 16, 2, op_all_1<u8>)  // cell T = u8
KERNGEN_ROWS(all_b91166376f4679db_u32, 4, 2, op_all_1<u32>)  // cell T = u32
KERNGEN_ROWS(all_b91166376f4679db_i8, 16, 2, op_all_1<i8>)  // cell T = i8
KERNGEN_ROWS(all_b91166376f4679db_i32, 4, 2, op_all_1<i32>)  // cell T = i32
KERNGEN_ROWS(all_b91166376f4679db_f8e4m3, 16, 2, op_all_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(all_b91166376f4679db_f16, 8, 2, op_all_1<f16>)  // cell T = f16
KERNGEN_ROWS(all_b91166376f4679db_f32, 4, 2, op_all_1<f32>)  // cell T = f32
KERNGEN_ROWS(all_b91166376f4679db_c64, 2, 2, op_all_1<c64>)  // cell T = c64

}  // namespace kg
