// @generated hip/row-34.hip from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_rms_norm_0 {
    static constexpr int operands = 3, scalars = 2, passes = 2, ends_once = 0, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<T, At::lanes> weight_{};
        Lanes<T, At::lanes> out{};
        Sum<TCompute> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, mul(x_[lane], x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const TCompute eps_ = scalar<TCompute>(at, 0);
            const TCompute v9 = rsqrt(add(div(row0[0], cast<TCompute>(scalar<i64>(at, 1))), eps_));
            row1.set(0, v9);
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            at.load(1, weight_);
            KERNGEN_EACH(lane, At::lanes) {
                out.set(lane, mul(mul(x_[lane], row1[0]), weight_[lane]));
            }
            at.store(2, out);
        }
        if (at.stops_after(1)) return;
    }
};

}  // namespace

KERNGEN_ROWS(rms_norm_112cd4788e64b521_f8e4m3, 16, 1, op_rms_norm_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(rms_norm_112cd4788e64b521_f8e5m2, 16, 1, op_rms_norm_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(rms_norm_112cd4788e64b521_f16, 8, 2, op_rms_norm_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(rms_norm_112cd4788e64b521_bf16, 8, 2, op_rms_norm_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(rms_norm_112cd4788e64b521_f32, 4, 2, op_rms_norm_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(rms_norm_112cd4788e64b521_f64, 2, 2, op_rms_norm_0<f64, f64>)  // cell T = f64

}  // namespace kg
