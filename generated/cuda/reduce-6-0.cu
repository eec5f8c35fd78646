// @generated cuda/reduce-6-0.cu from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_min_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<T, 1> out{};
        Min<TCompute> step0;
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

KERNGEN_ROWS(min_a7cefa9b1a80886d_bool, 16, 2, op_min_0<bool, bool>)  // cell T = bool
KERNGEN_ROWS(min_a7cefa9b1a80886d_u16, 8, 2, op_min_0<u16, u16>)  // cell T = u16
KERNGEN_ROWS(min_a7cefa9b1a80886d_u64, 2, 2, op_min_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(min_a7cefa9b1a80886d_i16, 8, 2, op_min_0<i16, i16>)  // cell T = i16
KERNGEN_ROWS(min_a7cefa9b1a80886d_i64, 2, 2, op_min_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(min_a7cefa9b1a80886d_f8e5m2, 16, 2, op_min_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(min_a7cefa9b1a80886d_bf16, 8, 2, op_min_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(min_a7cefa9b1a80886d_f64, 2, 2, op_min_0<f64, f64>)  // cell T = f64

}  // namespace kg
