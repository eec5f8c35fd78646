// @generated cuda/reduce-69.cu from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_mean_0 {
    static constexpr int operands = 2, scalars = 1, passes = 1, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<T, 1> out{};
        Sum<TCompute> step0;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            out.set(0, div(row0[0], cast<TCompute>(scalar<i64>(at, 0))));
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(mean_13129ff70c923828_f8e4m3, 16, 2, op_mean_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(mean_13129ff70c923828_f8e5m2, 16, 2, op_mean_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(mean_13129ff70c923828_f16, 8, 2, op_mean_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(mean_13129ff70c923828_bf16, 8, 2, op_mean_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(mean_13129ff70c923828_f32, 4, 2, op_mean_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(mean_13129ff70c923828_f64, 2, 2, op_mean_0<f64, f64>)  // cell T = f64

}  // namespace kg
