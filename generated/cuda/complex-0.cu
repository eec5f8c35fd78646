// @generated cuda/complex-0.cu from complex.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_conj_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, complex(re(x_[lane]), neg(im(x_[lane]))));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(conj_3bd8c4cf5e4cd59c_c64, 2, 1, op_conj_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(conj_3bd8c4cf5e4cd59c_c128, 1, 1, op_conj_0<c128>)  // cell T = c128

namespace {

template <class T, class TReal>
struct op_real_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TReal, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, re(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(real_af71e368e1a792cd_c64, 4, 1, op_real_0<c64, f32>)  // cell T = c64
KERNGEN_ELEMENTWISE(real_af71e368e1a792cd_c128, 2, 1, op_real_0<c128, f64>)  // cell T = c128

namespace {

template <class T, class TReal>
struct op_imag_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TReal, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, im(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(imag_90d019a888c4dbbd_c64, 4, 1, op_imag_0<c64, f32>)  // cell T = c64
KERNGEN_ELEMENTWISE(imag_90d019a888c4dbbd_c128, 2, 1, op_imag_0<c128, f64>)  // cell T = c128

namespace {

template <class T, class TReal>
struct op_magnitude_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TReal, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, hypot(re(x_[lane]), im(x_[lane])));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(magnitude_48900153e70d9771_c64, 4, 1, op_magnitude_0<c64, f32>)  // cell T = c64
KERNGEN_ELEMENTWISE(magnitude_48900153e70d9771_c128, 2, 1, op_magnitude_0<c128, f64>)  // cell T = c128

}  // namespace kg
