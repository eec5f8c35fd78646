// @generated hip/math-9.hip from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_asin_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, asin(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(asin_ac14ecd2ff2d7f6f_f8e4m3, 16, 1, op_asin_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(asin_ac14ecd2ff2d7f6f_f8e5m2, 16, 1, op_asin_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(asin_ac14ecd2ff2d7f6f_f16, 8, 1, op_asin_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(asin_ac14ecd2ff2d7f6f_bf16, 8, 1, op_asin_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(asin_ac14ecd2ff2d7f6f_f32, 4, 1, op_asin_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(asin_ac14ecd2ff2d7f6f_f64, 2, 1, op_asin_0<f64>)  // cell T = f64

}  // namespace kg
