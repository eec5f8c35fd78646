// @generated cuda/row-22.cu from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_add_rms_norm_0 {
    static constexpr int operands = 5, scalars = 2, passes = 2, ends_once = 0, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> residual_{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<T, At::lanes> weight_{};
        Lanes<T, At::lanes> out0{};
        Lanes<T, At::lanes> out1{};
        Sum<TCompute> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            at.load(1, residual_);
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute sum_ = cast<T>(add(x_[lane], residual_[lane]));
                lanes0.set(lane, mul(sum_, sum_));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const TCompute eps_ = scalar<TCompute>(at, 0);
            const TCompute v12 = rsqrt(add(div(row0[0], cast<TCompute>(scalar<i64>(at, 1))), eps_));
            row1.set(0, v12);
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
                at.load(1, residual_);
            }
            at.load(2, weight_);
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute v4 = add(x_[lane], residual_[lane]);
                const TCompute sum_ = cast<T>(v4);
                out0.set(lane, mul(mul(sum_, row1[0]), weight_[lane]));
                out1.set(lane, v4);
            }
            at.store(3, out0);
            at.store(4, out1);
        }
        if (at.stops_after(1)) return;
    }
};

}  // namespace

KERNGEN_ROWS(add_rms_norm_8d5e40fb3c87df4a_f8e4m3, 16, 1, op_add_rms_norm_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(add_rms_norm_8d5e40fb3c87df4a_f8e5m2, 16, 1, op_add_rms_norm_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(add_rms_norm_8d5e40fb3c87df4a_f16, 8, 2, op_add_rms_norm_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(add_rms_norm_8d5e40fb3c87df4a_bf16, 8, 2, op_add_rms_norm_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(add_rms_norm_8d5e40fb3c87df4a_f32, 4, 2, op_add_rms_norm_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(add_rms_norm_8d5e40fb3c87df4a_f64, 2, 2, op_add_rms_norm_0<f64, f64>)  // cell T = f64

}  // namespace kg
