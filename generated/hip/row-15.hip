// @generated hip/row-15.hip from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_layer_norm_0 {
    static constexpr int operands = 4, scalars = 2, passes = 3, ends_once = 0, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row2{};
        Lanes<TCompute, 1> row3{};
        Lanes<T, At::lanes> weight_{};
        Lanes<T, At::lanes> bias_{};
        Lanes<T, At::lanes> out{};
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
                const TCompute x_4 = sub(x_[lane], row1[0]);
                lanes0.set(lane, mul(x_4, x_4));
            }
            step3.take(at, lanes0);
        }
        row2.set(0, at.finish(1, 1, step3));
        if (at.stops_after(1)) return;
        {
            const TCompute eps_ = scalar<TCompute>(at, 0);
            const TCompute v13 = rsqrt(add(div(row2[0], cast<TCompute>(scalar<i64>(at, 1))), eps_));
            row3.set(0, v13);
        }
        if (at.start(2)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            at.load(1, weight_);
            at.load(2, bias_);
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute x_4 = sub(x_[lane], row1[0]);
                out.set(lane, add(mul(mul(x_4, row3[0]), weight_[lane]), bias_[lane]));
            }
            at.store(3, out);
        }
        if (at.stops_after(2)) return;
    }
};

}  // namespace

KERNGEN_ROWS(layer_norm_d8502a551b1bca52_f8e4m3, 16, 1, op_layer_norm_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(layer_norm_d8502a551b1bca52_f8e5m2, 16, 1, op_layer_norm_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(layer_norm_d8502a551b1bca52_f16, 8, 2, op_layer_norm_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(layer_norm_d8502a551b1bca52_bf16, 8, 2, op_layer_norm_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(layer_norm_d8502a551b1bca52_f32, 4, 2, op_layer_norm_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(layer_norm_d8502a551b1bca52_f64, 2, 2, op_layer_norm_0<f64, f64>)  // cell T = f64

}  // namespace kg
