// @generated cuda/compare-5.cu from compare.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_ne_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<bool, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, unequal(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_bool, 16, 1, op_ne_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_u8, 16, 1, op_ne_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_u16, 8, 1, op_ne_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_u32, 4, 1, op_ne_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_u64, 2, 1, op_ne_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_i8, 16, 1, op_ne_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_i16, 8, 1, op_ne_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_i32, 4, 1, op_ne_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_i64, 2, 1, op_ne_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_f8e4m3, 16, 1, op_ne_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_f8e5m2, 16, 1, op_ne_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_f16, 8, 1, op_ne_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_bf16, 8, 1, op_ne_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_f32, 4, 1, op_ne_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_f64, 2, 1, op_ne_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_c64, 2, 1, op_ne_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(ne_800b57f7e073826b_c128, 1, 1, op_ne_0<c128>)  // cell T = c128

}  // namespace kg
