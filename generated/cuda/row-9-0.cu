// @generated cuda/row-9-0.cu from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_quantize_rows_0 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<i8, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, abs(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const f32 limit_ = cast<f32>(i8(127));
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            const f32 scale_ = cast<f32>(v10);
            row1.set(0, select(equal(scale_, 0.0f), 1.0f, cast<f32>(scale_)));
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f32 limit_ = cast<f32>(i8(127));
                const f32 v17 = div(x_[lane], row1[0]);
                const f32 v18 = neg(limit_);
                const f32 v20 = select(less(v17, v18), v18, v17);
                const f32 q_ = select(less(limit_, v20), limit_, v20);
                out0.set(lane, convert<i8>(round_ties_even(q_)));
            }
            at.store(1, out0);
        }
        if (at.stops_after(1)) return;
        {
            const f32 limit_ = cast<f32>(i8(127));
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            out1.set(0, v10);
        }
        at.store_one(2, out1);
    }
};

template <class T>
struct op_quantize_rows_1 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<f8e4m3, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, abs(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const f32 limit_ = cast<f32>(448.0f);
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            const f32 scale_ = cast<f32>(v10);
            row1.set(0, select(equal(scale_, 0.0f), 1.0f, cast<f32>(scale_)));
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f32 limit_ = cast<f32>(448.0f);
                const f32 v17 = div(x_[lane], row1[0]);
                const f32 v18 = neg(limit_);
                const f32 v20 = select(less(v17, v18), v18, v17);
                const f32 q_ = select(less(limit_, v20), limit_, v20);
                out0.set(lane, convert<f8e4m3>(q_));
            }
            at.store(1, out0);
        }
        if (at.stops_after(1)) return;
        {
            const f32 limit_ = cast<f32>(448.0f);
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            out1.set(0, v10);
        }
        at.store_one(2, out1);
    }
};

template <class T>
struct op_quantize_rows_2 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<f8e5m2, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, abs(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const f32 limit_ = cast<f32>(57344.0f);
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            const f32 scale_ = cast<f32>(v10);
            row1.set(0, select(equal(scale_, 0.0f), 1.0f, cast<f32>(scale_)));
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f32 limit_ = cast<f32>(57344.0f);
                const f32 v17 = div(x_[lane], row1[0]);
                const f32 v18 = neg(limit_);
                const f32 v20 = select(less(v17, v18), v18, v17);
                const f32 q_ = select(less(limit_, v20), limit_, v20);
                out0.set(lane, convert<f8e5m2>(q_));
            }
            at.store(1, out0);
        }
        if (at.stops_after(1)) return;
        {
            const f32 limit_ = cast<f32>(57344.0f);
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            out1.set(0, v10);
        }
        at.store_one(2, out1);
    }
};

struct op_quantize_rows_4 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f32, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<f8e4m3, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, abs(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const f32 limit_ = cast<f32>(448.0f);
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            const f32 scale_ = cast<f32>(v10);
            row1.set(0, select(equal(scale_, 0.0f), 1.0f, cast<f32>(scale_)));
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f32 limit_ = cast<f32>(448.0f);
                const f32 v16 = div(x_[lane], row1[0]);
                const f32 v17 = neg(limit_);
                const f32 v19 = select(less(v16, v17), v17, v16);
                const f32 q_ = select(less(limit_, v19), limit_, v19);
                out0.set(lane, convert<f8e4m3>(q_));
            }
            at.store(1, out0);
        }
        if (at.stops_after(1)) return;
        {
            const f32 limit_ = cast<f32>(448.0f);
            const f32 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0f), limit_);
            out1.set(0, v10);
        }
        at.store_one(2, out1);
    }
};

struct op_quantize_rows_6 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f64, At::lanes> x_{};
        Lanes<f64, At::lanes> lanes0{};
        Lanes<f64, 1> row0{};
        Lanes<f64, 1> row1{};
        Lanes<i8, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f64> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, abs(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const f64 limit_ = cast<f64>(i8(127));
            const f64 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0), limit_);
            const f32 scale_ = cast<f32>(v10);
            row1.set(0, select(equal(scale_, 0.0f), 1.0, cast<f64>(scale_)));
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f64 limit_ = cast<f64>(i8(127));
                const f64 v17 = div(x_[lane], row1[0]);
                const f64 v18 = neg(limit_);
                const f64 v20 = select(less(v17, v18), v18, v17);
                const f64 q_ = select(less(limit_, v20), limit_, v20);
                out0.set(lane, convert<i8>(round_ties_even(q_)));
            }
            at.store(1, out0);
        }
        if (at.stops_after(1)) return;
        {
            const f64 limit_ = cast<f64>(i8(127));
            const f64 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0), limit_);
            out1.set(0, convert<f32>(v10));
        }
        at.store_one(2, out1);
    }
};

struct op_quantize_rows_8 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1, scans = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f64, At::lanes> x_{};
        Lanes<f64, At::lanes> lanes0{};
        Lanes<f64, 1> row0{};
        Lanes<f64, 1> row1{};
        Lanes<f8e5m2, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f64> step1;
        if (at.start(0)) while (at.next()) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, abs(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const f64 limit_ = cast<f64>(57344.0f);
            const f64 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0), limit_);
            const f32 scale_ = cast<f32>(v10);
            row1.set(0, select(equal(scale_, 0.0f), 1.0, cast<f64>(scale_)));
        }
        if (at.start(1)) while (at.next()) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f64 limit_ = cast<f64>(57344.0f);
                const f64 v17 = div(x_[lane], row1[0]);
                const f64 v18 = neg(limit_);
                const f64 v20 = select(less(v17, v18), v18, v17);
                const f64 q_ = select(less(limit_, v20), limit_, v20);
                out0.set(lane, convert<f8e5m2>(q_));
            }
            at.store(1, out0);
        }
        if (at.stops_after(1)) return;
        {
            const f64 limit_ = cast<f64>(57344.0f);
            const f64 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0), limit_);
            out1.set(0, convert<f32>(v10));
        }
        at.store_one(2, out1);
    }
};

}  // namespace

KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f8e4m3_i8, 16, 1, op_quantize_rows_0<f8e4m3>)  // cell T = f8e4m3, Q = i8
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f16_i8, 8, 2, op_quantize_rows_0<f16>)  // cell T = f16, Q = i8
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f8e5m2_f8e4m3, 16, 1, op_quantize_rows_1<f8e5m2>)  // cell T = f8e5m2, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_bf16_f8e4m3, 8, 2, op_quantize_rows_1<bf16>)  // cell T = bf16, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f8e4m3_f8e5m2, 16, 1, op_quantize_rows_2<f8e4m3>)  // cell T = f8e4m3, Q = f8e5m2
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f16_f8e5m2, 8, 2, op_quantize_rows_2<f16>)  // cell T = f16, Q = f8e5m2
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f32_f8e4m3, 4, 2, op_quantize_rows_4)  // cell T = f32, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f64_i8, 2, 2, op_quantize_rows_6)  // cell T = f64, Q = i8
KERNGEN_ROWS(quantize_rows_7162f12977e9f9bc_f64_f8e5m2, 2, 2, op_quantize_rows_8)  // cell T = f64, Q = f8e5m2

}  // namespace kg
