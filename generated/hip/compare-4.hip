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

KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_bool, 16, op_lt_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_u8, 16, op_lt_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_u16, 16, op_lt_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_u32, 8, op_lt_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_u64, 4, op_lt_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_i8, 16, op_lt_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_i16, 16, op_lt_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_i32, 8, op_lt_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_i64, 4, op_lt_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_f8e4m3, 16, op_lt_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_f8e5m2, 16, op_lt_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_f16, 16, op_lt_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_bf16, 16, op_lt_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_f32, 8, op_lt_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(lt_206f0371717bb33b_f64, 4, op_lt_0<f64>)  // cell T = f64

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

KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_bool, 16, op_ge_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_u8, 16, op_ge_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_u16, 16, op_ge_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_u32, 8, op_ge_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_u64, 4, op_ge_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_i8, 16, op_ge_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_i16, 16, op_ge_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_i32, 8, op_ge_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_i64, 4, op_ge_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_f8e4m3, 16, op_ge_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_f8e5m2, 16, op_ge_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_f16, 16, op_ge_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_bf16, 16, op_ge_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_f32, 8, op_ge_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(ge_53e1a1fcbe44f637_f64, 4, op_ge_0<f64>)  // cell T = f64

}  // namespace kg
