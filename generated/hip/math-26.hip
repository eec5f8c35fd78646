// @generated hip/math-26.hip from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_cos_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute v1 = cos(x_[lane]);
            out.set(lane, v1);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(cos_837a01cd7635db78_f8e4m3, 16, 1, op_cos_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(cos_837a01cd7635db78_f8e5m2, 16, 1, op_cos_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(cos_837a01cd7635db78_f16, 8, 1, op_cos_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(cos_837a01cd7635db78_bf16, 8, 1, op_cos_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(cos_837a01cd7635db78_f32, 4, 1, op_cos_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(cos_837a01cd7635db78_f64, 2, 1, op_cos_0<f64, f64>)  // cell T = f64

}  // namespace kg
