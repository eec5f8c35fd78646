// @generated hip/creation-2.hip from creation.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_fill_0 {
    static constexpr int operands = 1, scalars = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> out{};
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute value_ = scalar<TCompute>(at, 0);
            out.set(lane, value_);
        }
        at.store(0, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(fill_20407282db2317d2_bool, 16, 2, op_fill_0<bool, bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_u8, 16, 2, op_fill_0<u8, u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_u16, 8, 2, op_fill_0<u16, u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_u32, 4, 2, op_fill_0<u32, u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_u64, 2, 2, op_fill_0<u64, u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_i8, 16, 2, op_fill_0<i8, i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_i16, 8, 2, op_fill_0<i16, i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_i32, 4, 2, op_fill_0<i32, i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_i64, 2, 2, op_fill_0<i64, i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_f8e4m3, 16, 2, op_fill_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_f8e5m2, 16, 2, op_fill_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_f16, 8, 2, op_fill_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_bf16, 8, 2, op_fill_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_f32, 4, 2, op_fill_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_f64, 2, 2, op_fill_0<f64, f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_c64, 2, 2, op_fill_0<c64, c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(fill_20407282db2317d2_c128, 1, 2, op_fill_0<c128, c128>)  // cell T = c128

namespace {

template <class T>
struct op_tril_0 {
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
            const T v7 = select(less_equal(sub(v2[lane], v3[lane]), k_), x_[lane], cast<T>(i64(0)));
            out.set(lane, v7);
        }
        at.store(3, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_bool, 16, 1, op_tril_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_u8, 16, 1, op_tril_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_u16, 8, 1, op_tril_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_u32, 4, 1, op_tril_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_u64, 2, 1, op_tril_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_i8, 16, 1, op_tril_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_i16, 8, 1, op_tril_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_i32, 4, 1, op_tril_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_i64, 2, 1, op_tril_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_f8e4m3, 16, 1, op_tril_0<u8>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_f8e5m2, 16, 1, op_tril_0<u8>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_f16, 8, 1, op_tril_0<u16>)  // cell T = f16
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_bf16, 8, 1, op_tril_0<u16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_f32, 4, 1, op_tril_0<u32>)  // cell T = f32
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_f64, 2, 1, op_tril_0<u64>)  // cell T = f64
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_c64, 2, 1, op_tril_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(tril_9ce9a7cdd426df4e_c128, 1, 1, op_tril_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_select_0 {
    static constexpr int operands = 4, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<bool, At::lanes> cond_{};
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, cond_);
        at.load(1, a_);
        at.load(2, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, select(cond_[lane], a_[lane], b_[lane]));
        }
        at.store(3, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_bool, 16, 1, op_select_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_u8, 16, 1, op_select_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_u16, 8, 1, op_select_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_u32, 4, 1, op_select_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_u64, 2, 1, op_select_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_i8, 16, 1, op_select_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_i16, 8, 1, op_select_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_i32, 4, 1, op_select_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_i64, 2, 1, op_select_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_f8e4m3, 16, 1, op_select_0<u8>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_f8e5m2, 16, 1, op_select_0<u8>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_f16, 8, 1, op_select_0<u16>)  // cell T = f16
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_bf16, 8, 1, op_select_0<u16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_f32, 4, 1, op_select_0<u32>)  // cell T = f32
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_f64, 2, 1, op_select_0<u64>)  // cell T = f64
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_c64, 2, 1, op_select_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(select_0e435a8a0b7e2e85_c128, 1, 1, op_select_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_arange_0 {
    static constexpr int operands = 2, scalars = 2;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i64, At::lanes> v2{};
        Lanes<T, At::lanes> out{};
        at.coordinate(0, v2);
        KERNGEN_EACH(lane, At::lanes) {
            const T start_ = scalar<T>(at, 0);
            const T step_ = scalar<T>(at, 1);
            out.set(lane, add(start_, mul(cast<T>(v2[lane]), step_)));
        }
        at.store(1, out);
    }
};

template <class T>
struct op_arange_1 {
    static constexpr int operands = 2, scalars = 2;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i64, At::lanes> v3{};
        Lanes<T, At::lanes> out{};
        at.coordinate(0, v3);
        KERNGEN_EACH(lane, At::lanes) {
            const f32 start_ = scalar<f32>(at, 0);
            const f32 step_ = scalar<f32>(at, 1);
            const f64 v7 = add(cast<f64>(start_), mul(cast<f64>(v3[lane]), cast<f64>(step_)));
            out.set(lane, convert<T>(v7));
        }
        at.store(1, out);
    }
};

struct op_arange_2 {
    static constexpr int operands = 2, scalars = 2;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i64, At::lanes> v3{};
        Lanes<f64, At::lanes> out{};
        at.coordinate(0, v3);
        KERNGEN_EACH(lane, At::lanes) {
            const f64 start_ = scalar<f64>(at, 0);
            const f64 step_ = scalar<f64>(at, 1);
            const f64 v7 = add(cast<f64>(start_), mul(cast<f64>(v3[lane]), cast<f64>(step_)));
            out.set(lane, v7);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_u8, 16, 2, op_arange_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_u16, 8, 2, op_arange_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_u32, 4, 2, op_arange_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_u64, 2, 2, op_arange_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_i8, 16, 2, op_arange_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_i16, 8, 2, op_arange_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_i32, 4, 2, op_arange_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_i64, 2, 2, op_arange_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_f8e4m3, 16, 2, op_arange_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_f8e5m2, 16, 2, op_arange_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_f16, 8, 2, op_arange_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_bf16, 8, 2, op_arange_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_f32, 4, 2, op_arange_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(arange_e92d5e272c2fd113_f64, 2, 2, op_arange_2)  // cell T = f64

}  // namespace kg
