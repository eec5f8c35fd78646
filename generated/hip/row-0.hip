// @generated hip/row-0.hip from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class TCompute>
struct op_softmax_0 {
    static constexpr int operands = 2, scalars = 0, passes = 3, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, At::lanes> e_lanes0{};
        Lanes<TCompute, 1> row1{};
        Lanes<TCompute, 1> row2{};
        Lanes<T, At::lanes> out{};
        Max<TCompute> step0;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        Sum<TCompute> step2;
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute e_ = exp(sub(x_[lane], row0[0]));
                e_lanes0.set(lane, e_);
            }
            step2.take(at, e_lanes0);
        }
        row1.set(0, at.finish(1, 1, step2));
        if (at.stops_after(1)) return;
        {
            row2.set(0, div(cast<TCompute>(1.0), row1[0]));
        }
        for (at.start(2); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
                KERNGEN_EACH(lane, At::lanes) {
                    const TCompute e_ = exp(sub(x_[lane], row0[0]));
                    e_lanes0.set(lane, e_);
                }
            }
            KERNGEN_EACH(lane, At::lanes) {
                out.set(lane, mul(e_lanes0[lane], row2[0]));
            }
            at.store(1, out);
        }
        if (at.stops_after(2)) return;
    }
};

}  // namespace

KERNGEN_ROWS(softmax_9cf6e0eb82008cce_f8e4m3, 16, op_softmax_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(softmax_9cf6e0eb82008cce_f8e5m2, 16, op_softmax_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(softmax_9cf6e0eb82008cce_f16, 16, op_softmax_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(softmax_9cf6e0eb82008cce_bf16, 16, op_softmax_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(softmax_9cf6e0eb82008cce_f32, 8, op_softmax_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(softmax_9cf6e0eb82008cce_f64, 4, op_softmax_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_rms_norm_0 {
    static constexpr int operands = 3, scalars = 2, passes = 2, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<T, At::lanes> weight_{};
        Lanes<T, At::lanes> out{};
        Sum<TCompute> step1;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, mul(x_[lane], x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const TCompute eps_ = scalar<TCompute>(at, 0);
            const TCompute v9 = rsqrt(add(div(row0[0], cast<TCompute>(scalar<i64>(at, 1))), eps_));
            row1.set(0, v9);
        }
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            at.load(1, weight_);
            KERNGEN_EACH(lane, At::lanes) {
                out.set(lane, mul(mul(x_[lane], row1[0]), weight_[lane]));
            }
            at.store(2, out);
        }
        if (at.stops_after(1)) return;
    }
};

}  // namespace

KERNGEN_ROWS(rms_norm_ce199d8f3e408a76_f8e4m3, 16, op_rms_norm_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(rms_norm_ce199d8f3e408a76_f8e5m2, 16, op_rms_norm_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(rms_norm_ce199d8f3e408a76_f16, 16, op_rms_norm_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(rms_norm_ce199d8f3e408a76_bf16, 16, op_rms_norm_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(rms_norm_ce199d8f3e408a76_f32, 8, op_rms_norm_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(rms_norm_ce199d8f3e408a76_f64, 4, op_rms_norm_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_layer_norm_0 {
    static constexpr int operands = 4, scalars = 2, passes = 3, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row2{};
        Lanes<TCompute, 1> row3{};
        Lanes<T, At::lanes> weight_{};
        Lanes<T, At::lanes> bias_{};
        Lanes<T, At::lanes> out{};
        Sum<TCompute> step0;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            row1.set(0, div(row0[0], cast<TCompute>(scalar<i64>(at, 1))));
        }
        Sum<TCompute> step3;
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute x_4 = sub(x_[lane], row1[0]);
                lanes0.set(lane, mul(x_4, x_4));
            }
            step3.take(at, lanes0);
        }
        row2.set(0, at.finish(1, 1, step3));
        if (at.stops_after(1)) return;
        {
            const TCompute eps_ = scalar<TCompute>(at, 0);
            const TCompute v13 = rsqrt(add(div(row2[0], cast<TCompute>(scalar<i64>(at, 1))), eps_));
            row3.set(0, v13);
        }
        for (at.start(2); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            at.load(1, weight_);
            at.load(2, bias_);
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute x_4 = sub(x_[lane], row1[0]);
                out.set(lane, add(mul(mul(x_4, row3[0]), weight_[lane]), bias_[lane]));
            }
            at.store(3, out);
        }
        if (at.stops_after(2)) return;
    }
};

}  // namespace

KERNGEN_ROWS(layer_norm_e6143fa06230e4ad_f8e4m3, 16, op_layer_norm_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(layer_norm_e6143fa06230e4ad_f8e5m2, 16, op_layer_norm_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(layer_norm_e6143fa06230e4ad_f16, 16, op_layer_norm_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(layer_norm_e6143fa06230e4ad_bf16, 16, op_layer_norm_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(layer_norm_e6143fa06230e4ad_f32, 8, op_layer_norm_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(layer_norm_e6143fa06230e4ad_f64, 4, op_layer_norm_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_add_rms_norm_0 {
    static constexpr int operands = 5, scalars = 2, passes = 2, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> residual_{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<T, At::lanes> weight_{};
        Lanes<T, At::lanes> out0{};
        Lanes<T, At::lanes> out1{};
        Sum<TCompute> step1;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            at.load(1, residual_);
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute sum_ = cast<T>(add(x_[lane], residual_[lane]));
                lanes0.set(lane, mul(sum_, sum_));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const TCompute eps_ = scalar<TCompute>(at, 0);
            const TCompute v12 = rsqrt(add(div(row0[0], cast<TCompute>(scalar<i64>(at, 1))), eps_));
            row1.set(0, v12);
        }
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
                at.load(1, residual_);
            }
            at.load(2, weight_);
            KERNGEN_EACH(lane, At::lanes) {
                const TCompute v4 = add(x_[lane], residual_[lane]);
                const TCompute sum_ = cast<T>(v4);
                out0.set(lane, mul(mul(sum_, row1[0]), weight_[lane]));
                out1.set(lane, v4);
            }
            at.store(3, out0);
            at.store(4, out1);
        }
        if (at.stops_after(1)) return;
    }
};

}  // namespace

KERNGEN_ROWS(add_rms_norm_be886e9b96762aaa_f8e4m3, 16, op_add_rms_norm_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(add_rms_norm_be886e9b96762aaa_f8e5m2, 16, op_add_rms_norm_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(add_rms_norm_be886e9b96762aaa_f16, 16, op_add_rms_norm_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(add_rms_norm_be886e9b96762aaa_bf16, 16, op_add_rms_norm_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(add_rms_norm_be886e9b96762aaa_f32, 8, op_add_rms_norm_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(add_rms_norm_be886e9b96762aaa_f64, 4, op_add_rms_norm_0<f64, f64>)  // cell T = f64

namespace {

template <class T>
struct op_quantize_rows_0 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<i8, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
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
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<f8e4m3, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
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
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<f8e5m2, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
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

struct op_quantize_rows_3 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f32, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<i8, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f32 limit_ = cast<f32>(i8(127));
                const f32 v16 = div(x_[lane], row1[0]);
                const f32 v17 = neg(limit_);
                const f32 v19 = select(less(v16, v17), v17, v16);
                const f32 q_ = select(less(limit_, v19), limit_, v19);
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

struct op_quantize_rows_4 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f32, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<f8e4m3, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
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

struct op_quantize_rows_5 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f32, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<f32, 1> row0{};
        Lanes<f32, 1> row1{};
        Lanes<f8e5m2, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f32> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f32 limit_ = cast<f32>(57344.0f);
                const f32 v16 = div(x_[lane], row1[0]);
                const f32 v17 = neg(limit_);
                const f32 v19 = select(less(v16, v17), v17, v16);
                const f32 q_ = select(less(limit_, v19), limit_, v19);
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

struct op_quantize_rows_6 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f64, At::lanes> x_{};
        Lanes<f64, At::lanes> lanes0{};
        Lanes<f64, 1> row0{};
        Lanes<f64, 1> row1{};
        Lanes<i8, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f64> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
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

struct op_quantize_rows_7 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f64, At::lanes> x_{};
        Lanes<f64, At::lanes> lanes0{};
        Lanes<f64, 1> row0{};
        Lanes<f64, 1> row1{};
        Lanes<f8e4m3, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f64> step1;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            KERNGEN_EACH(lane, At::lanes) {
                lanes0.set(lane, abs(x_[lane]));
            }
            step1.take(at, lanes0);
        }
        row0.set(0, at.finish(0, 0, step1));
        if (at.stops_after(0)) return;
        {
            const f64 limit_ = cast<f64>(448.0f);
            const f64 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0), limit_);
            const f32 scale_ = cast<f32>(v10);
            row1.set(0, select(equal(scale_, 0.0f), 1.0, cast<f64>(scale_)));
        }
        for (at.start(1); at.next();) {
            if (!at.fits()) {
                at.load(0, x_);
            }
            KERNGEN_EACH(lane, At::lanes) {
                const f64 limit_ = cast<f64>(448.0f);
                const f64 v17 = div(x_[lane], row1[0]);
                const f64 v18 = neg(limit_);
                const f64 v20 = select(less(v17, v18), v18, v17);
                const f64 q_ = select(less(limit_, v20), limit_, v20);
                out0.set(lane, convert<f8e4m3>(q_));
            }
            at.store(1, out0);
        }
        if (at.stops_after(1)) return;
        {
            const f64 limit_ = cast<f64>(448.0f);
            const f64 v10 = div(select(unequal(scalar<i64>(at, 0), i64(0)), row0[0], 0.0), limit_);
            out1.set(0, convert<f32>(v10));
        }
        at.store_one(2, out1);
    }
};

struct op_quantize_rows_8 {
    static constexpr int operands = 3, scalars = 1, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f64, At::lanes> x_{};
        Lanes<f64, At::lanes> lanes0{};
        Lanes<f64, 1> row0{};
        Lanes<f64, 1> row1{};
        Lanes<f8e5m2, At::lanes> out0{};
        Lanes<f32, 1> out1{};
        Max<f64> step1;
        for (at.start(0); at.next();) {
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
        for (at.start(1); at.next();) {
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

KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f8e4m3_i8, 16, op_quantize_rows_0<f8e4m3>)  // cell T = f8e4m3, Q = i8
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f8e5m2_i8, 16, op_quantize_rows_0<f8e5m2>)  // cell T = f8e5m2, Q = i8
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f16_i8, 16, op_quantize_rows_0<f16>)  // cell T = f16, Q = i8
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_bf16_i8, 16, op_quantize_rows_0<bf16>)  // cell T = bf16, Q = i8
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f8e4m3_f8e4m3, 16, op_quantize_rows_1<f8e4m3>)  // cell T = f8e4m3, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f8e5m2_f8e4m3, 16, op_quantize_rows_1<f8e5m2>)  // cell T = f8e5m2, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f16_f8e4m3, 16, op_quantize_rows_1<f16>)  // cell T = f16, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_bf16_f8e4m3, 16, op_quantize_rows_1<bf16>)  // cell T = bf16, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f8e4m3_f8e5m2, 16, op_quantize_rows_2<f8e4m3>)  // cell T = f8e4m3, Q = f8e5m2
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f8e5m2_f8e5m2, 16, op_quantize_rows_2<f8e5m2>)  // cell T = f8e5m2, Q = f8e5m2
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f16_f8e5m2, 16, op_quantize_rows_2<f16>)  // cell T = f16, Q = f8e5m2
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_bf16_f8e5m2, 16, op_quantize_rows_2<bf16>)  // cell T = bf16, Q = f8e5m2
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f32_i8, 8, op_quantize_rows_3)  // cell T = f32, Q = i8
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f32_f8e4m3, 8, op_quantize_rows_4)  // cell T = f32, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f32_f8e5m2, 8, op_quantize_rows_5)  // cell T = f32, Q = f8e5m2
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f64_i8, 4, op_quantize_rows_6)  // cell T = f64, Q = i8
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f64_f8e4m3, 4, op_quantize_rows_7)  // cell T = f64, Q = f8e4m3
KERNGEN_ROWS(quantize_rows_634c37bd7c162ebc_f64_f8e5m2, 4, op_quantize_rows_8)  // cell T = f64, Q = f8e5m2

namespace {

template <class T, class TSum>
struct op_cumsum_0 {
    static constexpr int operands = 2, scalars = 0, passes = 2, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TSum, At::lanes> out{};
        Scan<TSum> step0;
        if (at.is_split()) {
            Sum<TSum> total;
            for (at.start(0); at.next();) {
                at.load(0, x_);
                total.take(at, x_);
            }
            step0.start(at.finish(0, 0, total, true));
            if (at.stops_after(0)) return;
        }
        for (at.start(1); at.next();) {
            at.load(0, x_);
            step0.run(at, x_, out);
            at.store(1, out);
        }
        if (at.stops_after(1)) return;
    }
};

template <class T>
struct op_cumsum_1 {
    static constexpr int operands = 2, scalars = 0, passes = 2, ends_once = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<f32, At::lanes> lanes0{};
        Lanes<T, At::lanes> out{};
        Scan<f32> step0;
        if (at.is_split()) {
            Sum<f32> total;
            for (at.start(0); at.next();) {
                at.load(0, x_);
                total.take(at, x_);
            }
            step0.start(at.finish(0, 0, total, true));
            if (at.stops_after(0)) return;
        }
        for (at.start(1); at.next();) {
            at.load(0, x_);
            step0.run(at, x_, lanes0);
            KERNGEN_EACH(lane, At::lanes) {
                out.set(lane, lanes0[lane]);
            }
            at.store(1, out);
        }
        if (at.stops_after(1)) return;
    }
};

}  // namespace

KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_bool, 4, op_cumsum_0<bool, i64>)  // cell T = bool
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u8, 4, op_cumsum_0<u8, u64>)  // cell T = u8
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u16, 4, op_cumsum_0<u16, u64>)  // cell T = u16
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u32, 4, op_cumsum_0<u32, u64>)  // cell T = u32
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_u64, 4, op_cumsum_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i8, 4, op_cumsum_0<i8, i64>)  // cell T = i8
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i16, 4, op_cumsum_0<i16, i64>)  // cell T = i16
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i32, 4, op_cumsum_0<i32, i64>)  // cell T = i32
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_i64, 4, op_cumsum_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f32, 8, op_cumsum_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f64, 4, op_cumsum_0<f64, f64>)  // cell T = f64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_c64, 4, op_cumsum_0<c64, c64>)  // cell T = c64
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_c128, 2, op_cumsum_0<c128, c128>)  // cell T = c128
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f8e4m3, 16, op_cumsum_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f8e5m2, 16, op_cumsum_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_f16, 16, op_cumsum_1<f16>)  // cell T = f16
KERNGEN_ROWS(cumsum_7a09efed2eb8ed4e_bf16, 16, op_cumsum_1<bf16>)  // cell T = bf16

}  // namespace kg
