// @generated hip/row-2-0.hip from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_log_softmax_0 {
    static constexpr int operands = 2, scalars = 0, passes = 3, ends_once = 0, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, At::lanes> lanes1{};
        Lanes<TCompute, 1> others_row1{};
        Lanes<TCompute, 1> row2{};
        Lanes<TCompute, 1> row3{};
        Lanes<T, At::lanes> out{};
        Max<TCompute> step0;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        Sum<TCompute> step2;
        Sum<TCompute> step3;
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute shifted_ = sub(x_[lane], row0[0]);
                const bool v4 = equal(shifted_, cast<TCompute>(0.0));
                lanes0.set(lane, select(v4, cast<TCompute>(0.0), exp(shifted_)));
                lanes1.set(lane, cast<TCompute>(v4));
            }
            step2.take(at, lanes0);
            step3.take(at, lanes1);
        }
        others_row1.set(0, at.finish(1, 1, step2));
        row2.set(0, at.finish(1, 2, step3));
        if (at.stops_after(1)) return;
        {
            const TCompute v13 = ln_1p(add(others_row1[0], sub(row2[0], cast<TCompute>(1.0))));
            row3.set(0, v13);
        }
        if (at.start(2)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute shifted_ = sub(x_[lane], row0[0]);
                out.set(lane, sub(shifted_, row3[0]));
            }
            at.store(1, out);
        }
        if (at.stops_after(2)) return;
    }
};

}  // namespace

KERNGEN_ROWS(log_softmax_b085672a6d1fed1a_f8e4m3, 16, 1, op_log_softmax_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(log_softmax_b085672a6d1fed1a_f16, 8, 2, op_log_softmax_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(log_softmax_b085672a6d1fed1a_f32, 4, 2, op_log_softmax_0<f32, f32>)  // cell T = f32

}  // namespace kg
