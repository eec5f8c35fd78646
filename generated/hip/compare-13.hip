// @generated hip/compare-13.hip from compare.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_le_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, less_equal(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(le_e395c298625d9c86_bool, 16, 1, op_le_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_u8, 16, 1, op_le_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_u16, 8, 1, op_le_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_u32, 4, 1, op_le_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_u64, 2, 1, op_le_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_i8, 16, 1, op_le_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_i16, 8, 1, op_le_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_i32, 4, 1, op_le_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_i64, 2, 1, op_le_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_f8e4m3, 16, 1, op_le_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_f8e5m2, 16, 1, op_le_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_f16, 8, 1, op_le_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_bf16, 8, 1, op_le_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_f32, 4, 1, op_le_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(le_e395c298625d9c86_f64, 2, 1, op_le_0<f64>)  // cell T = f64

namespace {

struct op_is_inf_0 {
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
struct op_is_inf_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, is_infinite(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_u8, 16, 1, op_is_inf_0)  // cell T = u8
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_u16, 8, 2, op_is_inf_0)  // cell T = u16
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_u32, 4, 2, op_is_inf_0)  // cell T = u32
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_u64, 2, 2, op_is_inf_0)  // cell T = u64
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_i8, 16, 1, op_is_inf_0)  // cell T = i8
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_i16, 8, 2, op_is_inf_0)  // cell T = i16
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_i32, 4, 2, op_is_inf_0)  // cell T = i32
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_i64, 2, 2, op_is_inf_0)  // cell T = i64
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_f8e4m3, 16, 1, op_is_inf_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_f8e5m2, 16, 1, op_is_inf_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_f16, 8, 2, op_is_inf_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_bf16, 8, 2, op_is_inf_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_f32, 4, 2, op_is_inf_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(is_inf_4ba024cfb46af464_f64, 2, 2, op_is_inf_1<f64>)  // cell T = f64

}  // namespace kg
