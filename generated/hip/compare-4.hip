// @generated hip/compare-4.hip from compare.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_lt_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, less(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(lt_751626ce685259c7_bool, 16, 1, op_lt_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_u8, 16, 1, op_lt_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_u16, 8, 1, op_lt_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_u32, 4, 1, op_lt_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_u64, 2, 1, op_lt_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_i8, 16, 1, op_lt_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_i16, 8, 1, op_lt_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_i32, 4, 1, op_lt_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_i64, 2, 1, op_lt_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_f8e4m3, 16, 1, op_lt_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_f8e5m2, 16, 1, op_lt_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_f16, 8, 1, op_lt_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_bf16, 8, 1, op_lt_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_f32, 4, 1, op_lt_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(lt_751626ce685259c7_f64, 2, 1, op_lt_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_ge_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, less_equal(b_[lane], a_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(ge_19753b65367055b5_bool, 16, 1, op_ge_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_u8, 16, 1, op_ge_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_u16, 8, 1, op_ge_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_u32, 4, 1, op_ge_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_u64, 2, 1, op_ge_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_i8, 16, 1, op_ge_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_i16, 8, 1, op_ge_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_i32, 4, 1, op_ge_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_i64, 2, 1, op_ge_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_f8e4m3, 16, 1, op_ge_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_f8e5m2, 16, 1, op_ge_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_f16, 8, 1, op_ge_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_bf16, 8, 1, op_ge_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_f32, 4, 1, op_ge_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(ge_19753b65367055b5_f64, 2, 1, op_ge_0<f64>)  // cell T = f64

}  // namespace kg
