// @generated hip/reduce-9-1.hip from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_argmax_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<i64, 1> row0{};
        Lanes<i64, 1> out{};
        ArgMax<T, At> step0;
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

KERNGEN_ROWS(argmax_cae33a342e63e6e6_u8, 16, 2, op_argmax_0<u8>)  // cell T = u8
KERNGEN_ROWS(argmax_cae33a342e63e6e6_u32, 4, 2, op_argmax_0<u32>)  // cell T = u32
KERNGEN_ROWS(argmax_cae33a342e63e6e6_i8, 16, 2, op_argmax_0<i8>)  // cell T = i8
KERNGEN_ROWS(argmax_cae33a342e63e6e6_i32, 4, 2, op_argmax_0<i32>)  // cell T = i32
KERNGEN_ROWS(argmax_cae33a342e63e6e6_f8e4m3, 16, 2, op_argmax_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(argmax_cae33a342e63e6e6_f16, 8, 2, op_argmax_0<f16>)  // cell T = f16
KERNGEN_ROWS(argmax_cae33a342e63e6e6_f32, 4, 2, op_argmax_0<f32>)  // cell T = f32

}  // namespace kg
