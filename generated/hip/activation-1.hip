// @generated hip/activation-1.hip from activation.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_sigmoid_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, sigmoid(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(sigmoid_366c26c34fcd9b7c_f8e4m3, 16, 1, op_sigmoid_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(sigmoid_366c26c34fcd9b7c_f8e5m2, 16, 1, op_sigmoid_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(sigmoid_366c26c34fcd9b7c_f16, 8, 1, op_sigmoid_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(sigmoid_366c26c34fcd9b7c_bf16, 8, 1, op_sigmoid_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(sigmoid_366c26c34fcd9b7c_f32, 4, 1, op_sigmoid_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(sigmoid_366c26c34fcd9b7c_f64, 2, 1, op_sigmoid_0<f64>)  // cell T = f64

namespace {

template <class T>
struct op_gelu_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, gelu(x_[lane]));
        }
        at.store(1, out);
    }
};

struct op_gelu_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<bf16, At::lanes> x_{};
        Lanes<bf16, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const f32 x_1 = convert<f32>(x_[lane]);
            const f32 v2 = abs(x_1);
            const f32 a_ = select(less(14.56f, v2), 14.56f, v2);
            const f32 top_ = mul_add(add(a_, 4.635523f), a_, 8.504942f);
            const f32 bottom_ = mul_add(mul_add(add(a_, 4.6793737f), a_, 9.125828f), a_, 6.795489f);
            const f32 rounder_ = add(add(12582912.0f, 127.0f), 26.0f);
            const f32 v21 = mul(a_, a_);
            const f32 shifted_ = mul_add(v21, -0.7213475f, rounder_);
            const f32 r_ = mul_add(v21, -0.7213475f, sub(rounder_, shifted_));
            const f32 v30 = mul_add(mul_add(r_, 3.3628522e-10f, 1.4456034e-9f), r_, 4.12652e-9f);
            const f32 density_ = mul_add(v30, r_, 5.9530456e-9f);
            const f32 v38 = mul(a_, from_bits<f32>(shl(to_bits<f32>(shifted_), i32(23))));
            const f32 factor_ = mul(div(top_, bottom_), v38);
            const f32 v45 = mul_add(factor_, neg(density_), select(less(x_1, 0.0f), mul(0.0f, x_1), x_1));
            out.set(lane, v45);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(gelu_4cc308b6bcf1b1aa_f8e4m3, 16, 1, op_gelu_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(gelu_4cc308b6bcf1b1aa_f8e5m2, 16, 1, op_gelu_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(gelu_4cc308b6bcf1b1aa_f16, 8, 1, op_gelu_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(gelu_4cc308b6bcf1b1aa_f32, 4, 1, op_gelu_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(gelu_4cc308b6bcf1b1aa_f64, 2, 1, op_gelu_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(gelu_4cc308b6bcf1b1aa_bf16, 8, 1, op_gelu_1)  // cell T = bf16

namespace {

template <class T>
struct op_gelu_tanh_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const f32 square_ = mul(x_[lane], x_[lane]);
            const f32 slope_ = mul_add(square_, 0.071354814f, 1.5957692f);
            const f32 twice_u_ = mul(x_[lane], slope_);
            out.set(lane, mul(x_[lane], sigmoid(twice_u_)));
        }
        at.store(1, out);
    }
};

struct op_gelu_tanh_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f32, At::lanes> x_{};
        Lanes<f32, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const f32 square_ = mul(x_[lane], x_[lane]);
            const f32 slope_ = mul_add(square_, 0.071354814f, 1.5957692f);
            const f32 twice_u_ = mul(x_[lane], slope_);
            const f32 cubic_ = sub(slope_, 1.5957692f);
            const f32 v11 = add(mul_add(square_, 0.071354814f, neg(cubic_)), sub(1.5957692f, sub(slope_, cubic_)));
            const f32 v15 = mul_add(mul_add(x_[lane], x_[lane], neg(square_)), 0.071354814f, -4.534068e-8f);
            const f32 slope_lost_ = add(v11, v15);
            const f32 lost_ = mul_add(x_[lane], mul_add(square_, 2.3988325e-9f, slope_lost_), mul_add(x_[lane], slope_, neg(twice_u_)));
            const f32 factor_ = select(bit_and(less(x_[lane], 0.0f), less(-32.0f, x_[lane])), mul_add(x_[lane], lost_, x_[lane]), x_[lane]);
            const bool is_far_ = less(twice_u_, -80.0f);
            const f32 small_ = exp(select(is_far_, add(twice_u_, 32.0f), neg(abs(twice_u_))));
            const f32 divisor_ = select(is_far_, 78962960000000.0f, add(1.0f, small_));
            const f32 v44 = div(select(less(twice_u_, 0.0f), mul(factor_, small_), factor_), divisor_);
            out.set(lane, v44);
        }
        at.store(1, out);
    }
};

struct op_gelu_tanh_2 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<f64, At::lanes> x_{};
        Lanes<f64, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const f64 square_ = mul(x_[lane], x_[lane]);
            const f64 slope_ = mul_add(square_, 0.07135481627260025, 1.5957691216057308);
            const f64 twice_u_ = mul(x_[lane], slope_);
            const f64 cubic_ = sub(slope_, 1.5957691216057308);
            const f64 v11 = add(mul_add(square_, 0.07135481627260025, neg(cubic_)), sub(1.5957691216057308, sub(slope_, cubic_)));
            const f64 v15 = mul_add(mul_add(x_[lane], x_[lane], neg(square_)), 0.07135481627260025, -9.96930880911092e-17);
            const f64 slope_lost_ = add(v11, v15);
            const f64 lost_ = mul_add(x_[lane], mul_add(square_, -6.175149918155316e-19, slope_lost_), mul_add(x_[lane], slope_, neg(twice_u_)));
            const f64 factor_ = select(bit_and(less(x_[lane], 0.0), less(-32.0, x_[lane])), mul_add(x_[lane], lost_, x_[lane]), x_[lane]);
            const bool is_far_ = less(twice_u_, -80.0);
            const f64 small_ = exp(select(is_far_, add(twice_u_, 32.0), neg(abs(twice_u_))));
            const f64 divisor_ = select(is_far_, 78962960182680.69, add(1.0, small_));
            const f64 v44 = div(select(less(twice_u_, 0.0), mul(factor_, small_), factor_), divisor_);
            out.set(lane, v44);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(gelu_tanh_2191ae8a61db1c8c_f8e4m3, 16, 1, op_gelu_tanh_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(gelu_tanh_2191ae8a61db1c8c_f8e5m2, 16, 1, op_gelu_tanh_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(gelu_tanh_2191ae8a61db1c8c_f16, 8, 1, op_gelu_tanh_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(gelu_tanh_2191ae8a61db1c8c_bf16, 8, 1, op_gelu_tanh_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(gelu_tanh_2191ae8a61db1c8c_f32, 4, 1, op_gelu_tanh_1)  // cell T = f32
KERNGEN_ELEMENTWISE(gelu_tanh_2191ae8a61db1c8c_f64, 2, 1, op_gelu_tanh_2)  // cell T = f64

namespace {

template <class T, class TCompute>
struct op_leaky_relu_0 {
    static constexpr int operands = 2, scalars = 1;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            const TCompute slope_ = scalar<TCompute>(at, 0);
            const TCompute v5 = select(less(cast<TCompute>(0.0), x_[lane]), x_[lane], mul(slope_, x_[lane]));
            out.set(lane, v5);
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(leaky_relu_2a26a15b4bf8bd8b_f8e4m3, 16, 1, op_leaky_relu_0<f8e4m3, f32>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(leaky_relu_2a26a15b4bf8bd8b_f8e5m2, 16, 1, op_leaky_relu_0<f8e5m2, f32>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(leaky_relu_2a26a15b4bf8bd8b_f16, 8, 1, op_leaky_relu_0<f16, f32>)  // cell T = f16
KERNGEN_ELEMENTWISE(leaky_relu_2a26a15b4bf8bd8b_bf16, 8, 1, op_leaky_relu_0<bf16, f32>)  // cell T = bf16
KERNGEN_ELEMENTWISE(leaky_relu_2a26a15b4bf8bd8b_f32, 4, 1, op_leaky_relu_0<f32, f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(leaky_relu_2a26a15b4bf8bd8b_f64, 2, 1, op_leaky_relu_0<f64, f64>)  // cell T = f64

namespace {

template <class T>
struct op_rope_0 {
    static constexpr int operands = 6, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x1_{};
        Lanes<T, At::lanes> x2_{};
        Lanes<T, At::lanes> cos_{};
        Lanes<T, At::lanes> sin_{};
        Lanes<T, At::lanes> out0{};
        Lanes<T, At::lanes> out1{};
        at.load(0, x1_);
        at.load(1, x2_);
        at.load(2, cos_);
        at.load(3, sin_);
        KERNGEN_EACH(lane, At::lanes) {
            out0.set(lane, sub(mul(x1_[lane], cos_[lane]), mul(x2_[lane], sin_[lane])));
            out1.set(lane, add(mul(x1_[lane], sin_[lane]), mul(x2_[lane], cos_[lane])));
        }
        at.store(4, out0);
        at.store(5, out1);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(rope_9c8753ba7db9155b_f8e4m3, 16, 1, op_rope_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(rope_9c8753ba7db9155b_f8e5m2, 16, 1, op_rope_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(rope_9c8753ba7db9155b_f16, 8, 1, op_rope_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(rope_9c8753ba7db9155b_bf16, 8, 1, op_rope_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(rope_9c8753ba7db9155b_f32, 4, 1, op_rope_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(rope_9c8753ba7db9155b_f64, 2, 1, op_rope_0<f64>)  // cell T = f64

}  // namespace kg
