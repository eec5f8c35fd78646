// @generated cuda/row-33.cu from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_softmax_0 {
    static constexpr int operands = 2, scalars = 0, passes = 3, ends_once = 0, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, At::lanes> e_lanes0{};
        Lanes<TCompute, 1> row1{};
        Lanes<TCompute, 1> row2{};
        Lanes<T, At::lanes> out{};
        Max<TCompute> step0;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        Sum<TCompute> step2;
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute e_ = exp(sub(x_[lane], row0[0]));
                e_lanes0.set(lane, e_);
            }
            step2.take(at, e_lanes0);
        }
        row1.set(0, at.finish(1, 1, step2));
        if (at.stops_after(1)) return;
        {
            row2.set(0, div(cast<TCompute>(1.0), row1[0]));
        }
        if (at.start(2)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
                KERNGEN_EACH(lane, At::lanes) {
                    const TCompute e_ = exp(sub(x_[lane], row0[0]));
                    e_lanes0.set(lane, e_);
                }
            }
            KERNGEN_EACH(lane, At::lanes) {
                out.set(lane, mul(e_lanes0[lane], row2[0]));
            }
            at.store(1, out);
        }
        if (at.stops_after(2)) return;
    }
};

}  // namespace

KERNGEN_ROWS(softmax_05f88a77a954d4ba_f8e4m3, 16, 1, op_softmax_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(softmax_05f88a77a954d4ba_f8e5m2, 16, 1, op_softmax_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(softmax_05f88a77a954d4ba_f16, 8, 2, op_softmax_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(softmax_05f88a77a954d4ba_bf16, 8, 2, op_softmax_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(softmax_05f88a77a954d4ba_f32, 4, 2, op_softmax_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(softmax_05f88a77a954d4ba_f64, 2, 2, op_softmax_0<f64, f64>)  // cell T = f64

}  // namespace kg
