// @generated hip/reduce-25-1.hip from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_logsumexp_0 {
    static constexpr int operands = 2, scalars = 1, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> max_row1{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, At::lanes> lanes1{};
        Lanes<TCompute, 1> others_row2{};
        Lanes<TCompute, 1> row3{};
        Lanes<T, 1> out{};
        Max<TCompute> step0;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            const TCompute max_ = select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], cast<TCompute>(0.0));
            max_row1.set(0, max_);
        }
        Sum<TCompute> step3;
        Sum<TCompute> step4;
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const bool v7 = equal(x_[lane], max_row1[0]);
                const TCompute v10 = select(v7, cast<TCompute>(0.0), exp(sub(x_[lane], max_row1[0])));
                lanes0.set(lane, v10);
                lanes1.set(lane, cast<TCompute>(v7));
            }
            step3.take(at, lanes0);
            step4.take(at, lanes1);
        }
        others_row2.set(0, at.finish(1, 1, step3));
        row3.set(0, at.finish(1, 2, step4));
        if (at.stops_after(1)) return;
        {
            const TCompute v17 = ln_1p(add(others_row2[0], sub(row3[0], cast<TCompute>(1.0))));
            out.set(0, add(max_row1[0], v17));
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(logsumexp_88dc3bbd4d7c2abf_f8e5m2, 16, 1, op_logsumexp_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(logsumexp_88dc3bbd4d7c2abf_bf16, 8, 2, op_logsumexp_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(logsumexp_88dc3bbd4d7c2abf_f64, 2, 2, op_logsumexp_0<f64, f64>)  // cell T = f64

}  // namespace kg
