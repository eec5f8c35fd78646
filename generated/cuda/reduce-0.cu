// @generated cuda/reduce-0.cu from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/cuda.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T, class T1, class TSum>
struct op_sum_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T1, 1> row0{};
        Lanes<TSum, 1> out{};
        Sum<T1> step0;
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

KERNGEN_ROWS(sum_e98fb84336c83f2a_bool, 16, op_sum_0<bool, i64, i64>)  // cell T = bool
KERNGEN_ROWS(sum_e98fb84336c83f2a_u8, 16, op_sum_0<u8, u64, u64>)  // cell T = u8
KERNGEN_ROWS(sum_e98fb84336c83f2a_u16, 16, op_sum_0<u16, u64, u64>)  // cell T = u16
KERNGEN_ROWS(sum_e98fb84336c83f2a_u32, 8, op_sum_0<u32, u64, u64>)  // cell T = u32
KERNGEN_ROWS(sum_e98fb84336c83f2a_u64, 4, op_sum_0<u64, u64, u64>)  // cell T = u64
KERNGEN_ROWS(sum_e98fb84336c83f2a_i8, 16, op_sum_0<i8, i64, i64>)  // cell T = i8
KERNGEN_ROWS(sum_e98fb84336c83f2a_i16, 16, op_sum_0<i16, i64, i64>)  // cell T = i16
KERNGEN_ROWS(sum_e98fb84336c83f2a_i32, 8, op_sum_0<i32, i64, i64>)  // cell T = i32
KERNGEN_ROWS(sum_e98fb84336c83f2a_i64, 4, op_sum_0<i64, i64, i64>)  // cell T = i64
KERNGEN_ROWS(sum_e98fb84336c83f2a_f8e4m3, 16, op_sum_0<f8e4m3, f32, f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(sum_e98fb84336c83f2a_f8e5m2, 16, op_sum_0<f8e5m2, f32, f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(sum_e98fb84336c83f2a_f16, 16, op_sum_0<f16, f32, f16>)  // cell T = f16
KERNGEN_ROWS(sum_e98fb84336c83f2a_bf16, 16, op_sum_0<bf16, f32, bf16>)  // cell T = bf16
KERNGEN_ROWS(sum_e98fb84336c83f2a_f32, 8, op_sum_0<f32, f32, f32>)  // cell T = f32
KERNGEN_ROWS(sum_e98fb84336c83f2a_f64, 4, op_sum_0<f64, f64, f64>)  // cell T = f64
KERNGEN_ROWS(sum_e98fb84336c83f2a_c64, 4, op_sum_0<c64, c64, c64>)  // cell T = c64
KERNGEN_ROWS(sum_e98fb84336c83f2a_c128, 2, op_sum_0<c128, c128, c128>)  // cell T = c128

namespace {

template <class T, class T1, class TSum>
struct op_prod_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T1, 1> row0{};
        Lanes<TSum, 1> out{};
        Prod<T1> step0;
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

KERNGEN_ROWS(prod_ecca964111e60c3c_bool, 16, op_prod_0<bool, i64, i64>)  // cell T = bool
KERNGEN_ROWS(prod_ecca964111e60c3c_u8, 16, op_prod_0<u8, u64, u64>)  // cell T = u8
KERNGEN_ROWS(prod_ecca964111e60c3c_u16, 16, op_prod_0<u16, u64, u64>)  // cell T = u16
KERNGEN_ROWS(prod_ecca964111e60c3c_u32, 8, op_prod_0<u32, u64, u64>)  // cell T = u32
KERNGEN_ROWS(prod_ecca964111e60c3c_u64, 4, op_prod_0<u64, u64, u64>)  // cell T = u64
KERNGEN_ROWS(prod_ecca964111e60c3c_i8, 16, op_prod_0<i8, i64, i64>)  // cell T = i8
KERNGEN_ROWS(prod_ecca964111e60c3c_i16, 16, op_prod_0<i16, i64, i64>)  // cell T = i16
KERNGEN_ROWS(prod_ecca964111e60c3c_i32, 8, op_prod_0<i32, i64, i64>)  // cell T = i32
KERNGEN_ROWS(prod_ecca964111e60c3c_i64, 4, op_prod_0<i64, i64, i64>)  // cell T = i64
KERNGEN_ROWS(prod_ecca964111e60c3c_f8e4m3, 16, op_prod_0<f8e4m3, f32, f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(prod_ecca964111e60c3c_f8e5m2, 16, op_prod_0<f8e5m2, f32, f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(prod_ecca964111e60c3c_f16, 16, op_prod_0<f16, f32, f16>)  // cell T = f16
KERNGEN_ROWS(prod_ecca964111e60c3c_bf16, 16, op_prod_0<bf16, f32, bf16>)  // cell T = bf16
KERNGEN_ROWS(prod_ecca964111e60c3c_f32, 8, op_prod_0<f32, f32, f32>)  // cell T = f32
KERNGEN_ROWS(prod_ecca964111e60c3c_f64, 4, op_prod_0<f64, f64, f64>)  // cell T = f64
KERNGEN_ROWS(prod_ecca964111e60c3c_c64, 4, op_prod_0<c64, c64, c64>)  // cell T = c64
KERNGEN_ROWS(prod_ecca964111e60c3c_c128, 2, op_prod_0<c128, c128, c128>)  // cell T = c128

namespace {

template <class T, class TCompute>
struct op_max_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<T, 1> out{};
        Max<TCompute> step0;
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

KERNGEN_ROWS(max_cfffc6c9f9673935_bool, 16, op_max_0<bool, bool>)  // cell T = bool
KERNGEN_ROWS(max_cfffc6c9f9673935_u8, 16, op_max_0<u8, u8>)  // cell T = u8
KERNGEN_ROWS(max_cfffc6c9f9673935_u16, 16, op_max_0<u16, u16>)  // cell T = u16
KERNGEN_ROWS(max_cfffc6c9f9673935_u32, 8, op_max_0<u32, u32>)  // cell T = u32
KERNGEN_ROWS(max_cfffc6c9f9673935_u64, 4, op_max_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(max_cfffc6c9f9673935_i8, 16, op_max_0<i8, i8>)  // cell T = i8
KERNGEN_ROWS(max_cfffc6c9f9673935_i16, 16, op_max_0<i16, i16>)  // cell T = i16
KERNGEN_ROWS(max_cfffc6c9f9673935_i32, 8, op_max_0<i32, i32>)  // cell T = i32
KERNGEN_ROWS(max_cfffc6c9f9673935_i64, 4, op_max_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(max_cfffc6c9f9673935_f8e4m3, 16, op_max_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(max_cfffc6c9f9673935_f8e5m2, 16, op_max_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(max_cfffc6c9f9673935_f16, 16, op_max_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(max_cfffc6c9f9673935_bf16, 16, op_max_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(max_cfffc6c9f9673935_f32, 8, op_max_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(max_cfffc6c9f9673935_f64, 4, op_max_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_argmax_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<i64, 1> row0{};
        Lanes<i64, 1> out{};
        ArgMax<TCompute> step0;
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

KERNGEN_ROWS(argmax_1008cdd44efd3ec6_bool, 16, op_argmax_0<bool, bool>)  // cell T = bool
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_u8, 16, op_argmax_0<u8, u8>)  // cell T = u8
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_u16, 16, op_argmax_0<u16, u16>)  // cell T = u16
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_u32, 8, op_argmax_0<u32, u32>)  // cell T = u32
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_u64, 4, op_argmax_0<u64, u64>)  // cell T = u64
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_i8, 16, op_argmax_0<i8, i8>)  // cell T = i8
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_i16, 16, op_argmax_0<i16, i16>)  // cell T = i16
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_i32, 8, op_argmax_0<i32, i32>)  // cell T = i32
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_i64, 4, op_argmax_0<i64, i64>)  // cell T = i64
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_f8e4m3, 16, op_argmax_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_f8e5m2, 16, op_argmax_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_f16, 16, op_argmax_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_bf16, 16, op_argmax_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_f32, 8, op_argmax_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(argmax_1008cdd44efd3ec6_f64, 4, op_argmax_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_mean_0 {
    static constexpr int operands = 2, scalars = 1, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<T, 1> out{};
        Sum<TCompute> step0;
        for (at.start(0); at.next();) {
            at.load(0, x_);
            step0.take(at, x_);
        }
        row0.set(0, at.finish(0, 0, step0));
        if (at.stops_after(0)) return;
        {
            out.set(0, div(row0[0], cast<TCompute>(scalar<i64>(at, 0))));
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(mean_57f73d96921eceff_f8e4m3, 16, op_mean_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(mean_57f73d96921eceff_f8e5m2, 16, op_mean_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(mean_57f73d96921eceff_f16, 16, op_mean_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(mean_57f73d96921eceff_bf16, 16, op_mean_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(mean_57f73d96921eceff_f32, 8, op_mean_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(mean_57f73d96921eceff_f64, 4, op_mean_0<f64, f64>)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_var_0 {
    static constexpr int operands = 2, scalars = 2, passes = 2, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<TCompute, 1> row0{};
        Lanes<TCompute, 1> row1{};
        Lanes<TCompute, At::lanes> lanes0{};
        Lanes<TCompute, 1> row2{};
        Lanes<T, 1> out{};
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
                const TCompute distance_ = sub(x_[lane], row1[0]);
                lanes0.set(lane, mul(distance_, distance_));
            }
            step3.take(at, lanes0);
        }
        row2.set(0, at.finish(1, 1, step3));
        if (at.stops_after(1)) return;
        {
            const TCompute correction_ = scalar<TCompute>(at, 0);
            const TCompute v11 = maximum(sub(cast<TCompute>(scalar<i64>(at, 1)), correction_), cast<TCompute>(0.0));
            out.set(0, div(row2[0], v11));
        }
        at.store_one(1, out);
    }
};

}  // namespace

KERNGEN_ROWS(var_a845df86889dcecb_f8e4m3, 16, op_var_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ROWS(var_a845df86889dcecb_f8e5m2, 16, op_var_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ROWS(var_a845df86889dcecb_f16, 16, op_var_0<f16, f32>)  // cell T = f16
KERNGEN_ROWS(var_a845df86889dcecb_bf16, 16, op_var_0<bf16, f32>)  // cell T = bf16
KERNGEN_ROWS(var_a845df86889dcecb_f32, 8, op_var_0<f32, f32>)  // cell T = f32
KERNGEN_ROWS(var_a845df86889dcecb_f64, 4, op_var_0<f64, f64>)  // cell T = f64

namespace {

struct op_all_0 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<bool, At::lanes> x_{};
        Lanes<bool, 1> row0{};
        Lanes<bool, 1> out{};
        Min<bool> step0;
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
struct op_all_1 {
    static constexpr int operands = 2, scalars = 0, passes = 1, ends_once = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<bool, At::lanes> lanes0{};
        Lanes<bool, 1> row0{};
        Lanes<bool, 1> out{};
        Min<bool> step1;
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

KERNGEN_ROWS(all_d41abfc001979381_bool, 16, op_all_0)  // cell T = bool
KERNGEN_ROWS(all_d41abfc001979381_u8, 16, op_all_1<u8>)  // cell T = u8
KERNGEN_ROWS(all_d41abfc001979381_u16, 16, op_all_1<u16>)  // cell T = u16
KERNGEN_ROWS(all_d41abfc001979381_u32, 8, op_all_1<u32>)  // cell T = u32
KERNGEN_ROWS(all_d41abfc001979381_u64, 4, op_all_1<u64>)  // cell T = u64
KERNGEN_ROWS(all_d41abfc001979381_i8, 16, op_all_1<i8>)  // cell T = i8
KERNGEN_ROWS(all_d41abfc001979381_i16, 16, op_all_1<i16>)  // cell T = i16
KERNGEN_ROWS(all_d41abfc001979381_i32, 8, op_all_1<i32>)  // cell T = i32
KERNGEN_ROWS(all_d41abfc001979381_i64, 4, op_all_1<i64>)  // cell T = i64
KERNGEN_ROWS(all_d41abfc001979381_f8e4m3, 16, op_all_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ROWS(all_d41abfc001979381_f8e5m2, 16, op_all_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ROWS(all_d41abfc001979381_f16, 16, op_all_1<f16>)  // cell T = f16
KERNGEN_ROWS(all_d41abfc001979381_bf16, 16, op_all_1<bf16>)  // cell T = bf16
KERNGEN_ROWS(all_d41abfc001979381_f32, 8, op_all_1<f32>)  // cell T = f32
KERNGEN_ROWS(all_d41abfc001979381_f64, 4, op_all_1<f64>)  // cell T = f64
KERNGEN_ROWS(all_d41abfc001979381_c64, 4, op_all_1<c64>)  // cell T = c64
KERNGEN_ROWS(all_d41abfc001979381_c128, 2, op_all_1<c128>)  // cell T = c128

}  // namespace kg
