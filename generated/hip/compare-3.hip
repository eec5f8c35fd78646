// @generated hip/compare-3.hip from compare.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_eq_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, equal(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_bool, 16, op_eq_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_u8, 16, op_eq_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_u16, 16, op_eq_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_u32, 8, op_eq_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_u64, 4, op_eq_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_i8, 16, op_eq_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_i16, 16, op_eq_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_i32, 8, op_eq_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_i64, 4, op_eq_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_f8e4m3, 16, op_eq_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_f8e5m2, 16, op_eq_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_f16, 16, op_eq_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_bf16, 16, op_eq_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_f32, 8, op_eq_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_f64, 4, op_eq_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_c64, 4, op_eq_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(eq_cda45967c8490dc8_c128, 2, op_eq_0<c128>)  // cell T = c128

namespace {

struct op_is_nan_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<bool, At::lanes> out{};
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, false);
        }
        at.store(1, out);
    }
};

template <class T>
struct op_is_nan_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, is_nan(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_u8, 16, op_is_nan_0)  // cell T = u8
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_u16, 16, op_is_nan_0)  // cell T = u16
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_u32, 8, op_is_nan_0)  // cell T = u32
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_u64, 4, op_is_nan_0)  // cell T = u64
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_i8, 16, op_is_nan_0)  // cell T = i8
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_i16, 16, op_is_nan_0)  // cell T = i16
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_i32, 8, op_is_nan_0)  // cell T = i32
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_i64, 4, op_is_nan_0)  // cell T = i64
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_f8e4m3, 16, op_is_nan_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_f8e5m2, 16, op_is_nan_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_f16, 16, op_is_nan_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_bf16, 16, op_is_nan_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_f32, 8, op_is_nan_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(is_nan_72830347f4bcbab6_f64, 4, op_is_nan_1<f64>)  // cell T = f64

}  // namespace kg
