// @generated hip/reduce-1.hip from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_min_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<T, 1> out{};
        Min<TCompute> step0;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            out.set(0, row0[0]);
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(min_758f8991878c3caf_bool, 16, op_min_0<bool, bool>)  // cell T = bool
KERNGEN_ROWS(min_758f8991878c3caf_u8, 16, op_min_0<u8, u8>)  // cell T = u8
KERNGEN_ROWS(min_758f8991878c3caf_u16, 16, op_min_0<u16, u16>)  // cell T = u16
KERNGEN_ROWS(min_758f8991878c3caf_u32, 8, op_min_0<u32, u32>)  // cell T = u32
KERNGEN_ROWS(min_758f8991878c3caf_u64, 4, op_min_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(min_758f8991878c3caf_i8, 16, op_min_0<i8, i8>)  // cell T = i8
KERNGEN_ROWS(min_758f8991878c3caf_i16, 16, op_min_0<i16, i16>)  // cell T = i16
KERNGEN_ROWS(min_758f8991878c3caf_i32, 8, op_min_0<i32, i32>)  // cell T = i32
KERNGEN_ROWS(min_758f8991878c3caf_i64, 4, op_min_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(min_758f8991878c3caf_f8e4m3, 16, op_min_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(min_758f8991878c3caf_f8e5m2, 16, op_min_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(min_758f8991878c3caf_f16, 16, op_min_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(min_758f8991878c3caf_bf16, 16, op_min_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(min_758f8991878c3caf_f32, 8, op_min_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(min_758f8991878c3caf_f64, 4, op_min_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_argmin_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<i64, 1> row0{};
        Lanes<i64, 1> out{};
        ArgMin<TCompute> step0;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            out.set(0, row0[0]);
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(argmin_8981be0b8cc43427_bool, 16, op_argmin_0<bool, bool>)  // cell T = bool
KERNGEN_ROWS(argmin_8981be0b8cc43427_u8, 16, op_argmin_0<u8, u8>)  // cell T = u8
KERNGEN_ROWS(argmin_8981be0b8cc43427_u16, 16, op_argmin_0<u16, u16>)  // cell T = u16
KERNGEN_ROWS(argmin_8981be0b8cc43427_u32, 8, op_argmin_0<u32, u32>)  // cell T = u32
KERNGEN_ROWS(argmin_8981be0b8cc43427_u64, 4, op_argmin_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(argmin_8981be0b8cc43427_i8, 16, op_argmin_0<i8, i8>)  // cell T = i8
KERNGEN_ROWS(argmin_8981be0b8cc43427_i16, 16, op_argmin_0<i16, i16>)  // cell T = i16
KERNGEN_ROWS(argmin_8981be0b8cc43427_i32, 8, op_argmin_0<i32, i32>)  // cell T = i32
KERNGEN_ROWS(argmin_8981be0b8cc43427_i64, 4, op_argmin_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(argmin_8981be0b8cc43427_f8e4m3, 16, op_argmin_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(argmin_8981be0b8cc43427_f8e5m2, 16, op_argmin_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(argmin_8981be0b8cc43427_f16, 16, op_argmin_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(argmin_8981be0b8cc43427_bf16, 16, op_argmin_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(argmin_8981be0b8cc43427_f32, 8, op_argmin_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(argmin_8981be0b8cc43427_f64, 4, op_argmin_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_logsumexp_0 {
    static constexpr int operands = 2, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> max_row1{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, At::lanes> lanes1{};
        Lanes<TCompute, 1> others_row2{};
        Lanes<TCompute, 1> row3{};
        Lanes<T, 1> out{};
        Max<TCompute> step0;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            const TCompute max_ = select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], cast<TCompute>(0.0));
            max_row1.set(0, max_);
        }
        Sum<TCompute> step3;
        Sum<TCompute> step4;
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const bool v7 = equal(x_[lane], max_row1[0]);
                const TCompute v10 = select(v7, cast<TCompute>(0.0), exp(sub(x_[lane], max_row1[0])));
                lanes0.set(lane, v10);
                lanes1.set(lane, cast<TCompute>(v7));
            }
            step3.take(at, lanes0);
            step4.take(at, lanes1);
        }
        others_row2.set(0, at.finish(1, 1, step3));
        row3.set(0, at.finish(1, 2, step4));
        if (at.stops_after(1)) return;
        {
            const TCompute v17 = ln_1p(add(others_row2[0], sub(row3[0], cast<TCompute>(1.0))));
            out.set(0, add(max_row1[0], v17));
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(logsumexp_2255f532e774c170_f8e4m3, 16, op_logsumexp_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(logsumexp_2255f532e774c170_f8e5m2, 16, op_logsumexp_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(logsumexp_2255f532e774c170_f16, 16, op_logsumexp_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(logsumexp_2255f532e774c170_bf16, 16, op_logsumexp_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(logsumexp_2255f532e774c170_f32, 8, op_logsumexp_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(logsumexp_2255f532e774c170_f64, 4, op_logsumexp_0<f64, f64>)  // cell T = f64

namespace {

struct op_any_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<bool, At::lanes> x_{};
        Lanes<bool, 1> row0{};
        Lanes<bool, 1> out{};
        Max<bool> step0;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            out.set(0, row0[0]);
        }
        at.store_one(1, out);
    }
};

template <class T>
struct op_any_1 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<bool, At::lanes> lanes0{};
        Lanes<bool, 1> row0{};
        Lanes<bool, 1> out{};
        Max<bool> step1;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, cast<bool>(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            out.set(0, row0[0]);
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(any_b15e64ed2b313582_bool, 16, op_any_0)  // cell T = bool
KERNGEN_ROWS(any_b15e64ed2b313582_u8, 16, op_any_1<u8>)  // cell T = u8
KERNGEN_ROWS(any_b15e64ed2b313582_u16, 16, op_any_1<u16>)  // cell T = u16
KERNGEN_ROWS(any_b15e64ed2b313582_u32, 8, op_any_1<u32>)  // cell T = u32
KERNGEN_ROWS(any_b15e64ed2b313582_u64, 4, op_any_1<u64>)  // cell T = u64
KERNGEN_ROWS(any_b15e64ed2b313582_i8, 16, op_any_1<i8>)  // cell T = i8
KERNGEN_ROWS(any_b15e64ed2b313582_i16, 16, op_any_1<i16>)  // cell T = i16
KERNGEN_ROWS(any_b15e64ed2b313582_i32, 8, op_any_1<i32>)  // cell T = i32
KERNGEN_ROWS(any_b15e64ed2b313582_i64, 4, op_any_1<i64>)  // cell T = i64
KERNGEN_ROWS(any_b15e64ed2b313582_f8e4m3, 16, op_any_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(any_b15e64ed2b313582_f8e5m2, 16, op_any_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(any_b15e64ed2b313582_f16, 16, op_any_1<f16>)  // cell T = f16
KERNGEN_ROWS(any_b15e64ed2b313582_bf16, 16, op_any_1<bf16>)  // cell T = bf16
KERNGEN_ROWS(any_b15e64ed2b313582_f32, 8, op_any_1<f32>)  // cell T = f32
KERNGEN_ROWS(any_b15e64ed2b313582_f64, 4, op_any_1<f64>)  // cell T = f64
KERNGEN_ROWS(any_b15e64ed2b313582_c64, 4, op_any_1<c64>)  // cell T = c64
KERNGEN_ROWS(any_b15e64ed2b313582_c128, 2, op_any_1<c128>)  // cell T = c128

}  // namespace kg
