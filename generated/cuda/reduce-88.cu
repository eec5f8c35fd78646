// @generated cuda/reduce-88.cu from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_var_0 {
    static constexpr int operands = 2, scalars = 2, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row2{};
        Lanes<T, 1> out{};
        Sum<TCompute> step0;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            row1.set(0, div(row0[0], cast<TCompute>(scalar<i64>(at, 1))));
        }
        Sum<TCompute> step3;
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute distance_ = sub(x_[lane], row1[0]);
                lanes0.set(lane, mul(distance_, distance_));
            }
            step3.take(at, lanes0);
        }
        row2.set(0, at.finish(1, 1, step3));
        if (at.stops_after(1)) return;
        {
            const TCompute correction_ = scalar<TCompute>(at, 0);
            const TCompute v11 = maximum(sub(cast<TCompute>(scalar<i64>(at, 1)), correction_), cast<TCompute>(0.0));
            out.set(0, div(row2[0], v11));
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(var_22aee093c522559c_f8e4m3, 16, 1, op_var_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(var_22aee093c522559c_f8e5m2, 16, 1, op_var_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(var_22aee093c522559c_f16, 8, 2, op_var_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(var_22aee093c522559c_bf16, 8, 2, op_var_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(var_22aee093c522559c_f32, 4, 2, op_var_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(var_22aee093c522559c_f64, 2, 2, op_var_0<f64, f64>)  // cell T = f64

}  // namespace kg
