// @generated cuda/creation-1.cu from creation.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

struct op_eye_0 {
    static constexpr int operands = 3, scalars = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i64, At::lanes> v1{};
        Lanes<i64, At::lanes> v2{};
        Lanes<bool, At::lanes> out{};
        at.coordinate(0, v1);
        at.coordinate(1, v2);
        KERNGEN_EACH(lane, At::lanes) {
            const i64 k_ = scalar<i64>(at, 0);
            out.set(lane, equal(sub(v1[lane], v2[lane]), k_));
        }
        at.store(2, out);
    }
};

template <class T>
struct op_eye_1 {
    static constexpr int operands = 3, scalars = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i64, At::lanes> v1{};
        Lanes<i64, At::lanes> v2{};
        Lanes<T, At::lanes> out{};
        at.coordinate(0, v1);
        at.coordinate(1, v2);
        KERNGEN_EACH(lane, At::lanes) {
            const i64 k_ = scalar<i64>(at, 0);
            out.set(lane, convert<T>(equal(sub(v1[lane], v2[lane]), k_)));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_bool, 16, 2, op_eye_0)  // cell T = bool
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_u8, 16, 2, op_eye_1<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_u16, 8, 2, op_eye_1<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_u32, 4, 2, op_eye_1<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_u64, 2, 2, op_eye_1<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_i8, 16, 2, op_eye_1<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_i16, 8, 2, op_eye_1<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_i32, 4, 2, op_eye_1<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_i64, 2, 2, op_eye_1<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_f8e4m3, 16, 2, op_eye_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_f8e5m2, 16, 2, op_eye_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_f16, 8, 2, op_eye_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_bf16, 8, 2, op_eye_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_f32, 4, 2, op_eye_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_f64, 2, 2, op_eye_1<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_c64, 2, 2, op_eye_1<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(eye_0c909c2397f0611e_c128, 1, 2, op_eye_1<c128>)  // cell T = c128

namespace {

template <class T>
struct op_triu_0 {
    static constexpr int operands = 4, scalars = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<i64, At::lanes> v2{};
        Lanes<i64, At::lanes> v3{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        at.coordinate(1, v2);
        at.coordinate(2, v3);
        KERNGEN_EACH(lane, At::lanes) {
            const i64 k_ = scalar<i64>(at, 0);
            const T v7 = select(less_equal(k_, sub(v2[lane], v3[lane])), x_[lane], cast<T>(i64(0)));
            out.set(lane, v7);
        }
        at.store(3, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_bool, 16, 1, op_triu_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_u8, 16, 1, op_triu_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_u16, 8, 1, op_triu_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_u32, 4, 1, op_triu_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_u64, 2, 1, op_triu_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_i8, 16, 1, op_triu_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_i16, 8, 1, op_triu_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_i32, 4, 1, op_triu_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_i64, 2, 1, op_triu_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_f8e4m3, 16, 1, op_triu_0<u8>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_f8e5m2, 16, 1, op_triu_0<u8>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_f16, 8, 1, op_triu_0<u16>)  // cell T = f16
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_bf16, 8, 1, op_triu_0<u16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_f32, 4, 1, op_triu_0<u32>)  // cell T = f32
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_f64, 2, 1, op_triu_0<u64>)  // cell T = f64
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_c64, 2, 1, op_triu_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(triu_41acbaaf96e1d0e0_c128, 1, 1, op_triu_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_copy_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, x_[lane]);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_bool, 16, 1, op_copy_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_u8, 16, 1, op_copy_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_u16, 8, 1, op_copy_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_u32, 4, 1, op_copy_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_u64, 2, 1, op_copy_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_i8, 16, 1, op_copy_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_i16, 8, 1, op_copy_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_i32, 4, 1, op_copy_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_i64, 2, 1, op_copy_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_f8e4m3, 16, 1, op_copy_0<u8>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_f8e5m2, 16, 1, op_copy_0<u8>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_f16, 8, 1, op_copy_0<u16>)  // cell T = f16
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_bf16, 8, 1, op_copy_0<u16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_f32, 4, 1, op_copy_0<u32>)  // cell T = f32
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_f64, 2, 1, op_copy_0<u64>)  // cell T = f64
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_c64, 2, 1, op_copy_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(copy_ddbf974481c7f519_c128, 1, 1, op_copy_0<c128>)  // cell T = c128

}  // namespace kg
