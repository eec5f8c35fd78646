// @generated include/kerngen/math.h from the math sources. Do not edit: `cargo xtask codegen` rewrites it.
#pragma once

#include <kerngen/conversions.h>

namespace kg {

KERNGEN_TABLE u64 table_TWO_OVER_PI_BITS[] = {u64(0u), u64(11743562013128004905u), u64(18169587780923219392u), u64(15808362127397457985u), u64(18325537948574664033u), u64(13196794004601950944u), u64(452944820249399836u), u64(18311050168422213438u), u64(16754012890938950788u), u64(16833452818741296705u), u64(4148332274289687028u), u64(11278244420634880059u), u64(2303758334597371919u), u64(17235013589178936607u), u64(7869616827067468215u), u64(5712322887342352941u), u64(8441921394348257659u), u64(4397547296490951402u), u64(7780917995555872008u), u64(6197850593633725355u)};

struct complex_div_f32_results { f32 at0; f32 at1; };
struct complex_div_f64_results { f64 at0; f64 at1; };
struct complex_mul_f32_results { f32 at0; f32 at1; };
struct complex_mul_f64_results { f64 at0; f64 at1; };
struct fmod_far_f32_results { f32 at0; };
KERNGEN_COLD fmod_far_f32_results fmod_far_f32(f32 x_, f32 y_);
struct fmod_far_f64_results { f64 at0; };
KERNGEN_COLD fmod_far_f64_results fmod_far_f64(f64 x_, f64 y_);
struct pow_far_f32_results { f32 at0; };
KERNGEN_COLD pow_far_f32_results pow_far_f32(f32 x_, f32 y_, f32 mantissa_, f32 n_, u32 exponent_);
struct pow_far_f64_results { f64 at0; };
KERNGEN_COLD pow_far_f64_results pow_far_f64(f64 x_, f64 y_, f64 mantissa_, f64 n_, u64 exponent_);
struct quadrant_far_f64_results { u64 at0; f64 at1; f64 at2; };
KERNGEN_COLD quadrant_far_f64_results quadrant_far_f64(f64 x_);
struct sin_far_f32_results { f32 at0; };
KERNGEN_COLD sin_far_f32_results sin_far_f32(f32 x_, u64 quarter_turns_);
struct sin_far_f64_results { f64 at0; };
KERNGEN_COLD sin_far_f64_results sin_far_f64(f64 x_, u64 quarter_turns_);
struct tan_far_f32_results { f32 at0; };
KERNGEN_COLD tan_far_f32_results tan_far_f32(f32 x_);
struct tan_far_f64_results { f64 at0; };
KERNGEN_COLD tan_far_f64_results tan_far_f64(f64 x_);

KERNGEN_MATH f32 acos(f32 x_) {
    const f32 a_ = abs(x_);
    const bool outer_ = less(0.5f, a_);
    const f32 z_ = select(outer_, mul_add(a_, -0.5f, 0.5f), mul(a_, a_));
    const f32 chord_ = mul(2.0f, sqrt(z_));
    const f32 end_ = select(less(x_, 0.0f), 2.0f, 0.0f);
    const f32 right_angles_ = select(outer_, end_, 1.0f);
    const f32 w_ = select(outer_, copysign(chord_, x_), neg(x_));
    const f32 rest_ = mul(right_angles_, add(sub(1.5707964f, 1.5f), -4.371139e-8f));
    const f32 sum_10 = mul_add(0.04215832f, z_, 0.024184776f);
    const f32 sum_11 = mul_add(sum_10, z_, 0.04546915f);
    const f32 sum_12 = mul_add(sum_11, z_, 0.074953094f);
    const f32 v36 = mul_add(mul(w_, z_), mul_add(sum_12, z_, 0.16666752f), rest_);
    return add(mul_add(right_angles_, 1.5f, w_), v36);
}

KERNGEN_MATH f64 acos(f64 x_) {
    const f64 a_ = abs(x_);
    const bool outer_ = less(0.5, a_);
    const f64 z_ = select(outer_, mul_add(a_, -0.5, 0.5), mul(a_, a_));
    const f64 chord_ = mul(2.0, sqrt(z_));
    const f64 end_ = select(less(x_, 0.0), 2.0, 0.0);
    const f64 right_angles_ = select(outer_, end_, 1.0);
    const f64 w_ = select(outer_, copysign(chord_, x_), neg(x_));
    const f64 rest_ = mul(right_angles_, add(sub(1.5707963267948966, 1.5), 6.123233995736766e-17));
    const f64 square_ = mul(z_, z_);
    const f64 next_ = mul_add(0.0319125405224846, square_, 0.01952855854968198);
    const f64 next_13 = mul_add(-0.01622467786766125, square_, 0.006527858372203745);
    const f64 next_14 = mul_add(next_, square_, 0.01216924134641417);
    const f64 next_15 = mul_add(next_13, square_, 0.01388523045349702);
    const f64 next_16 = mul_add(next_14, square_, 0.01735970533042504);
    const f64 next_17 = mul_add(next_15, square_, 0.022371758007927206);
    const f64 next_18 = mul_add(next_16, square_, 0.030381959139006563);
    const f64 next_19 = mul_add(next_17, square_, 0.04464285682826981);
    const f64 next_20 = mul_add(next_18, square_, 0.07500000000337102);
    const f64 v50 = mul_add(mul_add(next_19, z_, next_20), z_, 0.16666666666665408);
    const f64 v52 = add(mul_add(right_angles_, 1.5, w_), mul_add(mul(w_, z_), v50, rest_));
    return v52;
}

KERNGEN_MATH f32 acosh(f32 x_) {
    const f32 x_2 = select(less(x_, 0.0f), 0.0f, x_);
    const f32 a_ = select(less(8192.0f, x_2), 8192.0f, x_2);
    const f32 square_ = mul_add(a_, a_, -1.0f);
    const f32 root_ = moderate_sqrt(square_);
    const u32 v18 = sub(to_bits<f32>(from_bits<f32>(shl(u32(253u), i32(23)))), to_bits<f32>(root_));
    const f32 low_ = mul(mul_add(neg(root_), root_, square_), from_bits<f32>(v18));
    const f32 sum_ = add(a_, root_);
    const f32 sum_low_ = add(sub(a_, sum_), root_);
    const u32 bits_ = add(to_bits<f32>(sum_), sub(to_bits<f32>(x_), to_bits<f32>(a_)));
    const u32 bits_12 = sub(bits_, to_bits<f32>(0.70710677f));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_12), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_12, u32(4286578688u));
    const f32 f_ = sub(from_bits<f32>(sub(bits_, exponent_bits_)), 1.0f);
    const f32 p_ = mul(f_, f_);
    const f32 sum_18 = mul_add(0.08739027f, f_, -0.14310803f);
    const f32 sum_19 = mul_add(sum_18, f_, 0.14917667f);
    const f32 sum_20 = mul_add(sum_19, f_, -0.16569921f);
    const f32 sum_21 = mul_add(sum_20, f_, 0.19962056f);
    const f32 sum_22 = mul_add(sum_21, f_, -0.25001788f);
    const f32 sum_23 = mul_add(sum_22, f_, 0.3333395f);
    const f32 q_ = mul_add(sum_23, f_, -0.4999999f);
    const f32 v62 = add(f_, mul_add(p_, q_, mul(add(sum_low_, low_), sub(a_, root_))));
    const f32 y_ = mul_add(e_, 0.6931472f, v62);
    const bool v67 = bit_or(equal(x_, 1.0f), equal(x_, from_bits<f32>(0x7f800000u)));
    return select(v67, sub(x_, 1.0f), y_);
}

KERNGEN_MATH f64 acosh(f64 x_) {
    const f64 x_2 = select(less(x_, 0.0), 0.0, x_);
    const f64 a_ = select(less(268435456.0, x_2), 268435456.0, x_2);
    const f64 square_ = mul_add(a_, a_, -1.0);
    const f64 root_ = moderate_sqrt(square_);
    const u64 v18 = sub(to_bits<f64>(from_bits<f64>(shl(u64(2045u), i32(52)))), to_bits<f64>(root_));
    const f64 low_ = mul(mul_add(neg(root_), root_, square_), from_bits<f64>(v18));
    const f64 sum_ = add(a_, root_);
    const f64 sum_low_ = add(sub(a_, sum_), root_);
    const u64 bits_ = add(to_bits<f64>(sum_), sub(to_bits<f64>(x_), to_bits<f64>(a_)));
    const u64 bits_12 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v35 = add(6755399441055744.0, 2048.0);
    const u64 biased_13 = bit_xor(shr(bits_12, i32(52)), to_bits<f64>(v35));
    const f64 e_ = sub(from_bits<f64>(biased_13), v35);
    const u64 exponent_bits_ = bit_and(bits_12, u64(18442240474082181120u));
    const f64 f_ = sub(from_bits<f64>(sub(bits_, exponent_bits_)), 1.0);
    const f64 s_ = moderate_div(f_, add(2.0, f_));
    const f64 z_ = mul(s_, s_);
    const f64 sum_20 = mul_add(0.14795971052046678, z_, 0.1531405487788677);
    const f64 sum_21 = mul_add(sum_20, z_, 0.1818356385952332);
    const f64 sum_22 = mul_add(sum_21, z_, 0.22222198589185183);
    const f64 sum_23 = mul_add(sum_22, z_, 0.2857142874214275);
    const f64 sum_24 = mul_add(sum_23, z_, 0.39999999999416347);
    const f64 sum_25 = mul_add(sum_24, z_, 0.6666666666666734);
    const f64 q_ = mul_add(sum_25, z_, neg(f_));
    const f64 v70 = add(f_, mul_add(s_, q_, mul(add(sum_low_, low_), sub(a_, root_))));
    const f64 y_ = mul_add(e_, 0.6931471805599453, v70);
    const bool v75 = bit_or(equal(x_, 1.0), equal(x_, from_bits<f64>(0x7ff0000000000000ull)));
    return select(v75, sub(x_, 1.0), y_);
}

KERNGEN_MATH f32 asin(f32 x_) {
    const f32 a_ = abs(x_);
    const bool outer_ = less(0.5f, a_);
    const f32 z_ = select(outer_, mul_add(a_, -0.5f, 0.5f), mul(a_, a_));
    const f32 chord_ = mul(2.0f, sqrt(z_));
    const f32 right_angles_ = select(outer_, 1.0f, 0.0f);
    const f32 w_ = select(outer_, neg(chord_), a_);
    const f32 rest_ = mul(right_angles_, add(sub(1.5707964f, 1.5f), -4.371139e-8f));
    const f32 sum_9 = mul_add(0.04215832f, z_, 0.024184776f);
    const f32 sum_10 = mul_add(sum_9, z_, 0.04546915f);
    const f32 sum_11 = mul_add(sum_10, z_, 0.074953094f);
    const f32 v33 = mul_add(mul(w_, z_), mul_add(sum_11, z_, 0.16666752f), rest_);
    return copysign(add(mul_add(right_angles_, 1.5f, w_), v33), x_);
}

KERNGEN_MATH f64 asin(f64 x_) {
    const f64 a_ = abs(x_);
    const bool outer_ = less(0.5, a_);
    const f64 z_ = select(outer_, mul_add(a_, -0.5, 0.5), mul(a_, a_));
    const f64 chord_ = mul(2.0, sqrt(z_));
    const f64 right_angles_ = select(outer_, 1.0, 0.0);
    const f64 w_ = select(outer_, neg(chord_), a_);
    const f64 rest_ = mul(right_angles_, add(sub(1.5707963267948966, 1.5), 6.123233995736766e-17));
    const f64 square_ = mul(z_, z_);
    const f64 next_ = mul_add(0.0319125405224846, square_, 0.01952855854968198);
    const f64 next_12 = mul_add(-0.01622467786766125, square_, 0.006527858372203745);
    const f64 next_13 = mul_add(next_, square_, 0.01216924134641417);
    const f64 next_14 = mul_add(next_12, square_, 0.01388523045349702);
    const f64 next_15 = mul_add(next_13, square_, 0.01735970533042504);
    const f64 next_16 = mul_add(next_14, square_, 0.022371758007927206);
    const f64 next_17 = mul_add(next_15, square_, 0.030381959139006563);
    const f64 next_18 = mul_add(next_16, square_, 0.04464285682826981);
    const f64 next_19 = mul_add(next_17, square_, 0.07500000000337102);
    const f64 v47 = mul_add(mul_add(next_18, z_, next_19), z_, 0.16666666666665408);
    const f64 v49 = add(mul_add(right_angles_, 1.5, w_), mul_add(mul(w_, z_), v47, rest_));
    return copysign(v49, x_);
}

KERNGEN_MATH f32 asinh(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 a_ = select(less(8192.0f, x_1), 8192.0f, x_1);
    const f32 root_ = moderate_sqrt(mul_add(a_, a_, 1.0f));
    const f32 excess_ = mul_add(a_, a_, mul_add(neg(root_), root_, 1.0f));
    const u32 v17 = sub(to_bits<f32>(from_bits<f32>(shl(u32(253u), i32(23)))), to_bits<f32>(root_));
    const f32 low_ = mul(excess_, from_bits<f32>(v17));
    const f32 sum_ = add(root_, a_);
    const f32 sum_low_ = add(sub(root_, sum_), a_);
    const u32 bits_ = add(to_bits<f32>(sum_), sub(to_bits<f32>(x_1), to_bits<f32>(a_)));
    const u32 bits_11 = sub(bits_, to_bits<f32>(0.70710677f));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_11), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_11, u32(4286578688u));
    const f32 f_ = sub(from_bits<f32>(sub(bits_, exponent_bits_)), 1.0f);
    const f32 p_ = mul(f_, f_);
    const f32 sum_17 = mul_add(0.08739027f, f_, -0.14310803f);
    const f32 sum_18 = mul_add(sum_17, f_, 0.14917667f);
    const f32 sum_19 = mul_add(sum_18, f_, -0.16569921f);
    const f32 sum_20 = mul_add(sum_19, f_, 0.19962056f);
    const f32 sum_21 = mul_add(sum_20, f_, -0.25001788f);
    const f32 sum_22 = mul_add(sum_21, f_, 0.3333395f);
    const f32 q_ = mul_add(sum_22, f_, -0.4999999f);
    const f32 v60 = add(f_, mul_add(p_, q_, mul(add(sum_low_, low_), sub(root_, a_))));
    const f32 y_ = mul_add(e_, 0.6931472f, v60);
    return select(is_finite(x_), copysign(y_, x_), x_);
}

KERNGEN_MATH f64 asinh(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 a_ = select(less(268435456.0, x_1), 268435456.0, x_1);
    const f64 root_ = moderate_sqrt(mul_add(a_, a_, 1.0));
    const f64 excess_ = mul_add(a_, a_, mul_add(neg(root_), root_, 1.0));
    const u64 v17 = sub(to_bits<f64>(from_bits<f64>(shl(u64(2045u), i32(52)))), to_bits<f64>(root_));
    const f64 low_ = mul(excess_, from_bits<f64>(v17));
    const f64 sum_ = add(root_, a_);
    const f64 sum_low_ = add(sub(root_, sum_), a_);
    const u64 bits_ = add(to_bits<f64>(sum_), sub(to_bits<f64>(x_1), to_bits<f64>(a_)));
    const u64 bits_11 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v34 = add(6755399441055744.0, 2048.0);
    const u64 biased_12 = bit_xor(shr(bits_11, i32(52)), to_bits<f64>(v34));
    const f64 e_ = sub(from_bits<f64>(biased_12), v34);
    const u64 exponent_bits_ = bit_and(bits_11, u64(18442240474082181120u));
    const f64 f_ = sub(from_bits<f64>(sub(bits_, exponent_bits_)), 1.0);
    const f64 s_ = moderate_div(f_, add(2.0, f_));
    const f64 z_ = mul(s_, s_);
    const f64 sum_19 = mul_add(0.14795971052046678, z_, 0.1531405487788677);
    const f64 sum_20 = mul_add(sum_19, z_, 0.1818356385952332);
    const f64 sum_21 = mul_add(sum_20, z_, 0.22222198589185183);
    const f64 sum_22 = mul_add(sum_21, z_, 0.2857142874214275);
    const f64 sum_23 = mul_add(sum_22, z_, 0.39999999999416347);
    const f64 sum_24 = mul_add(sum_23, z_, 0.6666666666666734);
    const f64 q_ = mul_add(sum_24, z_, neg(f_));
    const f64 v68 = add(f_, mul_add(s_, q_, mul(add(sum_low_, low_), sub(root_, a_))));
    const f64 y_ = mul_add(e_, 0.6931471805599453, v68);
    return select(is_finite(x_), copysign(y_, x_), x_);
}

KERNGEN_MATH f32 atan2(f32 y_, f32 x_) {
    const f32 run_ = abs(x_);
    const f32 rise_ = abs(y_);
    const bool steep_ = less(run_, rise_);
    const f32 top_ = select(steep_, neg(run_), rise_);
    const f32 bottom_ = select(steep_, rise_, run_);
    const f32 diagonal_ = select(equal(run_, 0.0f), 0.0f, 1.0f);
    const f32 x_8 = select(equal(run_, rise_), diagonal_, div(top_, bottom_));
    const u32 sign_ = to_bits<f32>(x_);
    const u32 v21 = bit_xor(to_bits<f32>(x_8), bit_and(sign_, shl(u32(1u), i32(31))));
    const f32 w_ = from_bits<f32>(v21);
    const f32 end_ = select(less(cast<i32>(sign_), i32(0)), 2.0f, 0.0f);
    const f32 right_angles_ = select(steep_, 1.0f, end_);
    const f32 z_ = mul(w_, w_);
    const f32 sum_15 = mul_add(0.0029203598f, z_, -0.01636652f);
    const f32 sum_16 = mul_add(sum_15, z_, 0.043209426f);
    const f32 sum_17 = mul_add(sum_16, z_, -0.075519934f);
    const f32 sum_18 = mul_add(sum_17, z_, 0.10665893f);
    const f32 sum_19 = mul_add(sum_18, z_, -0.14211024f);
    const f32 sum_20 = mul_add(sum_19, z_, 0.19993769f);
    const f32 rest_ = mul_add(mul(w_, z_), mul_add(sum_20, z_, -0.33333153f), mul(right_angles_, -4.371139e-8f));
    const f32 v52 = copysign(add(mul_add(right_angles_, 1.5707964f, w_), rest_), y_);
    return v52;
}

KERNGEN_MATH f64 atan2(f64 y_, f64 x_) {
    const f64 run_ = abs(x_);
    const f64 rise_ = abs(y_);
    const bool steep_ = less(run_, rise_);
    const f64 top_ = select(steep_, neg(run_), rise_);
    const f64 bottom_ = select(steep_, rise_, run_);
    const f64 diagonal_ = select(equal(run_, 0.0), 0.0, 1.0);
    const f64 x_8 = select(equal(run_, rise_), diagonal_, div(top_, bottom_));
    const u64 sign_ = to_bits<f64>(x_);
    const u64 v21 = bit_xor(to_bits<f64>(x_8), bit_and(sign_, shl(u64(1u), i32(63))));
    const f64 w_ = from_bits<f64>(v21);
    const f64 end_ = select(less(cast<i64>(sign_), i64(0)), 2.0, 0.0);
    const f64 right_angles_ = select(steep_, 1.0, end_);
    const f64 z_ = mul(w_, w_);
    const f64 sum_15 = mul_add(1.3229977079207475e-5, z_, -0.00015221107702776218);
    const f64 sum_16 = mul_add(sum_15, z_, 0.0008315601663894856);
    const f64 sum_17 = mul_add(sum_16, z_, -0.0028856138785865494);
    const f64 sum_18 = mul_add(sum_17, z_, 0.0071978992116899215);
    const f64 sum_19 = mul_add(sum_18, z_, -0.013902604080228484);
    const f64 sum_20 = mul_add(sum_19, z_, 0.021987111371304473);
    const f64 sum_21 = mul_add(sum_20, z_, -0.029905779029901297);
    const f64 sum_22 = mul_add(sum_21, z_, 0.0366431829976827);
    const f64 sum_23 = mul_add(sum_22, z_, -0.04219244897570013);
    const f64 sum_24 = mul_add(sum_23, z_, 0.047223489598085866);
    const f64 sum_25 = mul_add(sum_24, z_, -0.05253526993207347);
    const f64 sum_26 = mul_add(sum_25, z_, 0.058805298660069845);
    const f64 sum_27 = mul_add(sum_26, z_, -0.06666404435216544);
    const f64 sum_28 = mul_add(sum_27, z_, 0.07692279890678526);
    const f64 sum_29 = mul_add(sum_28, z_, -0.09090907007979596);
    const f64 sum_30 = mul_add(sum_29, z_, 0.11111111007353909);
    const f64 sum_31 = mul_add(sum_30, z_, -0.1428571428258853);
    const f64 sum_32 = mul_add(sum_31, z_, 0.19999999999951756);
    const f64 sum_33 = mul_add(sum_32, z_, -0.3333333333333307);
    const f64 rest_ = mul_add(mul(w_, z_), sum_33, mul(right_angles_, 6.123233995736766e-17));
    const f64 v76 = copysign(add(mul_add(right_angles_, 1.5707963267948966, w_), rest_), y_);
    return v76;
}

KERNGEN_MATH f32 atan(f32 x_) {
    const f32 a_ = abs(x_);
    const bool v3 = less(1.0f, a_);
    const f32 right_angles_ = select(v3, 1.0f, 0.0f);
    const f32 w_ = select(v3, div(-1.0f, a_), a_);
    const f32 z_ = mul(w_, w_);
    const f32 sum_6 = mul_add(0.0029203598f, z_, -0.01636652f);
    const f32 sum_7 = mul_add(sum_6, z_, 0.043209426f);
    const f32 sum_8 = mul_add(sum_7, z_, -0.075519934f);
    const f32 sum_9 = mul_add(sum_8, z_, 0.10665893f);
    const f32 sum_10 = mul_add(sum_9, z_, -0.14211024f);
    const f32 sum_11 = mul_add(sum_10, z_, 0.19993769f);
    const f32 rest_ = mul_add(mul(w_, z_), mul_add(sum_11, z_, -0.33333153f), mul(right_angles_, -4.371139e-8f));
    const f32 v32 = copysign(add(mul_add(right_angles_, 1.5707964f, w_), rest_), x_);
    return v32;
}

KERNGEN_MATH f64 atan(f64 x_) {
    const f64 a_ = abs(x_);
    const bool v3 = less(1.0, a_);
    const f64 right_angles_ = select(v3, 1.0, 0.0);
    const f64 w_ = select(v3, div(-1.0, a_), a_);
    const f64 z_ = mul(w_, w_);
    const f64 sum_6 = mul_add(1.3229977079207475e-5, z_, -0.00015221107702776218);
    const f64 sum_7 = mul_add(sum_6, z_, 0.0008315601663894856);
    const f64 sum_8 = mul_add(sum_7, z_, -0.0028856138785865494);
    const f64 sum_9 = mul_add(sum_8, z_, 0.0071978992116899215);
    const f64 sum_10 = mul_add(sum_9, z_, -0.013902604080228484);
    const f64 sum_11 = mul_add(sum_10, z_, 0.021987111371304473);
    const f64 sum_12 = mul_add(sum_11, z_, -0.029905779029901297);
    const f64 sum_13 = mul_add(sum_12, z_, 0.0366431829976827);
    const f64 sum_14 = mul_add(sum_13, z_, -0.04219244897570013);
    const f64 sum_15 = mul_add(sum_14, z_, 0.047223489598085866);
    const f64 sum_16 = mul_add(sum_15, z_, -0.05253526993207347);
    const f64 sum_17 = mul_add(sum_16, z_, 0.058805298660069845);
    const f64 sum_18 = mul_add(sum_17, z_, -0.06666404435216544);
    const f64 sum_19 = mul_add(sum_18, z_, 0.07692279890678526);
    const f64 sum_20 = mul_add(sum_19, z_, -0.09090907007979596);
    const f64 sum_21 = mul_add(sum_20, z_, 0.11111111007353909);
    const f64 sum_22 = mul_add(sum_21, z_, -0.1428571428258853);
    const f64 sum_23 = mul_add(sum_22, z_, 0.19999999999951756);
    const f64 sum_24 = mul_add(sum_23, z_, -0.3333333333333307);
    const f64 rest_ = mul_add(mul(w_, z_), sum_24, mul(right_angles_, 6.123233995736766e-17));
    const f64 v56 = copysign(add(mul_add(right_angles_, 1.5707963267948966, w_), rest_), x_);
    return v56;
}

KERNGEN_MATH f32 atanh(f32 x_) {
    const f32 a_ = abs(x_);
    const f32 small_ = neg(a_);
    const f32 sum_ = add(1.0f, small_);
    const f32 gap_low_ = add(sub(1.0f, sum_), small_);
    const u32 bits_ = add(sub(to_bits<f32>(add(1.0f, a_)), to_bits<f32>(sum_)), shl(u32(1u), i32(21)));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_, u32(4286578688u));
    const f32 power_ = from_bits<f32>(add(exponent_bits_, to_bits<f32>(1.0f)));
    const f32 v24 = neg(power_);
    const f32 t_ = mul_add(v24, gap_low_, mul_add(v24, sum_, 1.0f));
    const f32 s_ = moderate_div(add(a_, t_), add(2.0f, sub(a_, t_)));
    const f32 z_ = mul(s_, s_);
    const f32 sum_14 = mul_add(0.12891208f, z_, 0.14174002f);
    const f32 sum_15 = mul_add(sum_14, z_, 0.200027f);
    const f32 inside_ = mul_add(e_, mul(0.5f, 0.6931472f), mul_add(mul_add(sum_15, z_, 0.33333313f), mul(z_, s_), s_));
    const f32 outside_ = select(equal(a_, 1.0f), from_bits<f32>(0x7f800000u), from_bits<f32>(0x7fc00000u));
    return copysign(select(less(a_, 1.0f), inside_, outside_), x_);
}

KERNGEN_MATH f64 atanh(f64 x_) {
    const f64 a_ = abs(x_);
    const f64 small_ = neg(a_);
    const f64 sum_ = add(1.0, small_);
    const f64 gap_low_ = add(sub(1.0, sum_), small_);
    const u64 bits_ = add(sub(to_bits<f64>(add(1.0, a_)), to_bits<f64>(sum_)), shl(u64(1u), i32(50)));
    const f64 v19 = add(6755399441055744.0, 2048.0);
    const u64 biased_ = bit_xor(shr(bits_, i32(52)), to_bits<f64>(v19));
    const f64 e_ = sub(from_bits<f64>(biased_), v19);
    const u64 exponent_bits_ = bit_and(bits_, u64(18442240474082181120u));
    const f64 power_ = from_bits<f64>(add(exponent_bits_, to_bits<f64>(1.0)));
    const f64 v29 = neg(power_);
    const f64 t_ = mul_add(v29, gap_low_, mul_add(v29, sum_, 1.0));
    const f64 s_ = moderate_div(add(a_, t_), add(2.0, sub(a_, t_)));
    const f64 z_ = mul(s_, s_);
    const f64 sum_15 = mul_add(0.07374478153413744, z_, 0.055362702174123944);
    const f64 sum_16 = mul_add(sum_15, z_, 0.06697030972161251);
    const f64 sum_17 = mul_add(sum_16, z_, 0.07690722451647478);
    const f64 sum_18 = mul_add(sum_17, z_, 0.09090959763142721);
    const f64 sum_19 = mul_add(sum_18, z_, 0.11111110136088848);
    const f64 sum_20 = mul_add(sum_19, z_, 0.14285714296309374);
    const f64 sum_21 = mul_add(sum_20, z_, 0.19999999999943577);
    const f64 sum_22 = mul_add(sum_21, z_, 0.33333333333333437);
    const f64 inside_ = mul_add(e_, mul(0.5, 0.6931471805599453), mul_add(sum_22, mul(z_, s_), s_));
    const f64 outside_ = select(equal(a_, 1.0), from_bits<f64>(0x7ff0000000000000ull), from_bits<f64>(0x7ff8000000000000ull));
    return copysign(select(less(a_, 1.0), inside_, outside_), x_);
}

KERNGEN_MATH f32 cbrt(f32 x_) {
    const f32 v1 = abs(x_);
    const bool tiny_ = less(v1, 1e-18f);
    const u32 biased_ = add(u32(127u), u32(90u));
    const f32 a_ = select(tiny_, mul(v1, from_bits<f32>(shl(biased_, i32(23)))), v1);
    const f32 guess_ = from_bits<f32>(sub(u32(1419916288u), div(to_bits<f32>(a_), u32(3u))));
    const f32 h_ = mul_add(mul(a_, guess_), mul(neg(guess_), guess_), 1.0f);
    const f32 v31 = div(1.0f, 3.0f);
    const f32 v32 = mul_add(mul_add(h_, div(14.0f, 81.0f), div(2.0f, 9.0f)), h_, v31);
    const f32 inverse_ = mul_add(v32, mul(h_, guess_), guess_);
    const f32 slope_ = mul(inverse_, inverse_);
    const f32 rough_ = mul(a_, slope_);
    const f32 root_ = mul_add(mul_add(mul(rough_, rough_), neg(rough_), a_), mul(slope_, v31), rough_);
    const u32 biased_10 = sub(u32(127u), u32(30u));
    const f32 root_11 = select(tiny_, mul(root_, from_bits<f32>(shl(biased_10, i32(23)))), root_);
    const f32 v53 = select(bit_or(equal(x_, 0.0f), is_infinite(x_)), x_, copysign(root_11, x_));
    return v53;
}

KERNGEN_MATH f64 cbrt(f64 x_) {
    const f64 v1 = abs(x_);
    const bool tiny_ = less(v1, 1e-18);
    const u64 biased_ = add(u64(1023u), u64(150u));
    const f64 a_ = select(tiny_, mul(v1, from_bits<f64>(shl(biased_, i32(52)))), v1);
    const u32 v19 = sub(u32(1430188288u), div(cast<u32>(shr(to_bits<f64>(a_), i32(32))), u32(3u)));
    const f64 guess_ = from_bits<f64>(shl(cast<u64>(v19), i32(32)));
    const f64 h_ = mul_add(mul(a_, guess_), mul(neg(guess_), guess_), 1.0);
    const f64 v30 = div(14.0, 81.0);
    const f64 v33 = div(2.0, 9.0);
    const f64 v36 = div(1.0, 3.0);
    const f64 y_ = mul_add(mul_add(mul_add(h_, v30, v33), h_, v36), mul(h_, guess_), guess_);
    const f64 h_7 = mul_add(mul(a_, y_), mul(neg(y_), y_), 1.0);
    const f64 inverse_ = mul_add(mul_add(mul_add(h_7, v30, v33), h_7, v36), mul(h_7, y_), y_);
    const f64 slope_ = mul(inverse_, inverse_);
    const f64 rough_ = mul(a_, slope_);
    const f64 root_ = mul_add(mul_add(mul(rough_, rough_), neg(rough_), a_), mul(slope_, v36), rough_);
    const u64 biased_12 = sub(u64(1023u), u64(50u));
    const f64 root_13 = select(tiny_, mul(root_, from_bits<f64>(shl(biased_12, i32(52)))), root_);
    const f64 v66 = select(bit_or(equal(x_, 0.0), is_infinite(x_)), x_, copysign(root_13, x_));
    return v66;
}

KERNGEN_MATH complex_div_f32_results complex_div_f32(f32 a_, f32 b_, f32 c_, f32 d_) {
    const f32 x_ = abs(a_);
    const f32 limit_ = abs(b_);
    const f32 x_6 = select(less(x_, limit_), limit_, x_);
    const f32 larger_ = select(less(x_6, 1.1754944e-38f), 1.1754944e-38f, x_6);
    const u32 top_ = shr(to_bits<f32>(select(less(larger_, 1e38f), larger_, 1e38f)), i32(23));
    const f32 x_10 = abs(c_);
    const f32 limit_11 = abs(d_);
    const f32 x_12 = select(less(x_10, limit_11), limit_11, x_10);
    const f32 larger_13 = select(less(x_12, 1.1754944e-38f), 1.1754944e-38f, x_12);
    const u32 v25 = to_bits<f32>(select(less(larger_13, 1e38f), larger_13, 1e38f));
    const u32 bottom_ = shr(v25, i32(23));
    const u32 biased_ = sub(u32(254u), top_);
    const f32 top_scale_ = from_bits<f32>(shl(biased_, i32(23)));
    const u32 biased_17 = sub(u32(254u), bottom_);
    const f32 bottom_scale_ = from_bits<f32>(shl(biased_17, i32(23)));
    const f32 p_ = mul(a_, top_scale_);
    const f32 q_ = mul(b_, top_scale_);
    const f32 x_21 = mul(x_10, bottom_scale_);
    const f32 r_ = copysign(select(less(4.0f, x_21), 4.0f, x_21), c_);
    const f32 x_24 = mul(limit_11, bottom_scale_);
    const f32 s_ = copysign(select(less(4.0f, x_24), 4.0f, x_24), d_);
    const u32 biased_26 = select(bit_or(is_infinite(c_), is_infinite(d_)), u32(0u), sub(add(u32(254u), top_), bottom_));
    const f32 product_ = mul(r_, r_);
    const f32 first_low_ = mul_add(r_, r_, neg(product_));
    const f32 product_29 = mul(s_, s_);
    const f32 second_low_ = mul_add(s_, s_, neg(product_29));
    const bool v58 = less(product_, product_29);
    const f32 large_ = select(v58, product_29, product_);
    const f32 small_ = select(v58, product_, product_29);
    const f32 sum_ = add(large_, small_);
    const f32 low_ = add(sub(large_, sum_), small_);
    const f32 norm_low_ = add(low_, add(first_low_, second_low_));
    const f32 inverse_ = div(1.0f, sum_);
    const f32 c_37 = neg(q_);
    const f32 product_38 = mul(c_37, s_);
    const f32 v70 = neg(product_38);
    const f32 error_ = mul_add(c_37, s_, v70);
    const f32 value_ = mul_add(p_, r_, v70);
    const f32 excess_ = select(is_finite(product_38), error_, 0.0f);
    const f32 product_42 = mul(p_, r_);
    const f32 first_low_43 = mul_add(p_, r_, neg(product_42));
    const f32 small_44 = neg(excess_);
    const f32 sum_45 = add(value_, small_44);
    const f32 low_46 = add(sub(value_, sum_45), small_44);
    const f32 top_low_ = add(low_46, add(sub(sub(product_42, product_38), value_), first_low_43));
    const f32 q_48 = mul(sum_45, inverse_);
    const f32 v88 = neg(q_48);
    const f32 residual_ = mul_add(v88, norm_low_, add(mul_add(v88, sum_, sum_45), top_low_));
    const f32 x_50 = select(less(0.0f, abs(residual_)), mul_add(residual_, inverse_, q_48), q_48);
    const u32 first_ = shl(shr(biased_26, i32(1)), i32(23));
    const f32 v99 = from_bits<f32>(first_);
    const f32 v103 = from_bits<f32>(sub(shl(biased_26, i32(23)), first_));
    const f32 re_ = mul(mul(x_50, v99), v103);
    const f32 product_53 = mul(p_, s_);
    const f32 v106 = neg(product_53);
    const f32 error_54 = mul_add(p_, s_, v106);
    const f32 value_55 = mul_add(q_, r_, v106);
    const f32 excess_56 = select(is_finite(product_53), error_54, 0.0f);
    const f32 product_57 = mul(q_, r_);
    const f32 first_low_58 = mul_add(q_, r_, neg(product_57));
    const f32 small_59 = neg(excess_56);
    const f32 sum_60 = add(value_55, small_59);
    const f32 low_61 = add(sub(value_55, sum_60), small_59);
    const f32 v120 = add(sub(sub(product_57, product_53), value_55), first_low_58);
    const f32 top_low_62 = add(low_61, v120);
    const f32 q_63 = mul(sum_60, inverse_);
    const f32 v123 = neg(q_63);
    const f32 residual_64 = mul_add(v123, norm_low_, add(mul_add(v123, sum_, sum_60), top_low_62));
    const f32 x_65 = select(less(0.0f, abs(residual_64)), mul_add(residual_64, inverse_, q_63), q_63);
    const f32 im_ = mul(mul(x_65, v99), v103);
    const bool v133 = equal(sum_, 0.0f);
    return {select(v133, mul(a_, inverse_), re_), select(v133, mul(b_, inverse_), im_)};
}

KERNGEN_MATH complex_div_f64_results complex_div_f64(f64 a_, f64 b_, f64 c_, f64 d_) {
    const f64 x_ = abs(a_);
    const f64 limit_ = abs(b_);
    const f64 x_6 = select(less(x_, limit_), limit_, x_);
    const f64 larger_ = select(less(x_6, 2.2250738585072014e-308), 2.2250738585072014e-308, x_6);
    const u64 top_ = shr(to_bits<f64>(select(less(larger_, 8e307), larger_, 8e307)), i32(52));
    const f64 x_10 = abs(c_);
    const f64 limit_11 = abs(d_);
    const f64 x_12 = select(less(x_10, limit_11), limit_11, x_10);
    const f64 larger_13 = select(less(x_12, 2.2250738585072014e-308), 2.2250738585072014e-308, x_12);
    const u64 v25 = to_bits<f64>(select(less(larger_13, 8e307), larger_13, 8e307));
    const u64 bottom_ = shr(v25, i32(52));
    const u64 biased_ = sub(u64(2046u), top_);
    const f64 top_scale_ = from_bits<f64>(shl(biased_, i32(52)));
    const u64 biased_17 = sub(u64(2046u), bottom_);
    const f64 bottom_scale_ = from_bits<f64>(shl(biased_17, i32(52)));
    const f64 p_ = mul(a_, top_scale_);
    const f64 q_ = mul(b_, top_scale_);
    const f64 x_21 = mul(x_10, bottom_scale_);
    const f64 r_ = copysign(select(less(4.0, x_21), 4.0, x_21), c_);
    const f64 x_24 = mul(limit_11, bottom_scale_);
    const f64 s_ = copysign(select(less(4.0, x_24), 4.0, x_24), d_);
    const u64 biased_26 = select(bit_or(is_infinite(c_), is_infinite(d_)), u64(0u), sub(add(u64(2046u), top_), bottom_));
    const f64 product_ = mul(r_, r_);
    const f64 first_low_ = mul_add(r_, r_, neg(product_));
    const f64 product_29 = mul(s_, s_);
    const f64 second_low_ = mul_add(s_, s_, neg(product_29));
    const bool v58 = less(product_, product_29);
    const f64 large_ = select(v58, product_29, product_);
    const f64 small_ = select(v58, product_, product_29);
    const f64 sum_ = add(large_, small_);
    const f64 low_ = add(sub(large_, sum_), small_);
    const f64 norm_low_ = add(low_, add(first_low_, second_low_));
    const f64 inverse_ = div(1.0, sum_);
    const f64 c_37 = neg(q_);
    const f64 product_38 = mul(c_37, s_);
    const f64 v70 = neg(product_38);
    const f64 error_ = mul_add(c_37, s_, v70);
    const f64 value_ = mul_add(p_, r_, v70);
    const f64 excess_ = select(is_finite(product_38), error_, 0.0);
    const f64 product_42 = mul(p_, r_);
    const f64 first_low_43 = mul_add(p_, r_, neg(product_42));
    const f64 small_44 = neg(excess_);
    const f64 sum_45 = add(value_, small_44);
    const f64 low_46 = add(sub(value_, sum_45), small_44);
    const f64 top_low_ = add(low_46, add(sub(sub(product_42, product_38), value_), first_low_43));
    const f64 q_48 = mul(sum_45, inverse_);
    const f64 v88 = neg(q_48);
    const f64 residual_ = mul_add(v88, norm_low_, add(mul_add(v88, sum_, sum_45), top_low_));
    const f64 re_ = select(less(0.0, abs(residual_)), mul_add(residual_, inverse_, q_48), q_48);
    const f64 product_51 = mul(p_, s_);
    const f64 v97 = neg(product_51);
    const f64 error_52 = mul_add(p_, s_, v97);
    const f64 value_53 = mul_add(q_, r_, v97);
    const f64 excess_54 = select(is_finite(product_51), error_52, 0.0);
    const f64 product_55 = mul(q_, r_);
    const f64 first_low_56 = mul_add(q_, r_, neg(product_55));
    const f64 small_57 = neg(excess_54);
    const f64 sum_58 = add(value_53, small_57);
    const f64 low_59 = add(sub(value_53, sum_58), small_57);
    const f64 v111 = add(sub(sub(product_55, product_51), value_53), first_low_56);
    const f64 top_low_60 = add(low_59, v111);
    const f64 q_61 = mul(sum_58, inverse_);
    const f64 v114 = neg(q_61);
    const f64 residual_62 = mul_add(v114, norm_low_, add(mul_add(v114, sum_, sum_58), top_low_60));
    const f64 im_ = select(less(0.0, abs(residual_62)), mul_add(residual_62, inverse_, q_61), q_61);
    const bool v122 = equal(sum_, 0.0);
    const u64 first_ = shl(shr(biased_26, i32(1)), i32(52));
    const f64 v129 = from_bits<f64>(first_);
    const f64 v133 = from_bits<f64>(sub(shl(biased_26, i32(52)), first_));
    const f64 v137 = select(v122, mul(a_, from_bits<f64>(0x7ff0000000000000ull)), mul(mul(re_, v129), v133));
    const f64 v138 = select(v122, mul(b_, from_bits<f64>(0x7ff0000000000000ull)), mul(mul(im_, v129), v133));
    return {v137, v138};
}

KERNGEN_MATH complex_mul_f32_results complex_mul_f32(f32 a_, f32 b_, f32 c_, f32 d_) {
    const f32 bd_ = mul(b_, d_);
    const f32 bc_ = mul(b_, c_);
    const f32 v6 = neg(bd_);
    const f32 value_ = mul_add(a_, c_, v6);
    const f32 excess_ = mul_add(b_, d_, v6);
    const f32 v9 = sub(value_, excess_);
    const f32 re_ = select(is_nan(v9), value_, v9);
    const f32 value_9 = mul_add(a_, d_, bc_);
    const f32 excess_10 = mul_add(neg(b_), c_, bc_);
    const f32 v15 = sub(value_9, excess_10);
    return {re_, select(is_nan(v15), value_9, v15)};
}

KERNGEN_MATH complex_mul_f64_results complex_mul_f64(f64 a_, f64 b_, f64 c_, f64 d_) {
    const f64 bd_ = mul(b_, d_);
    const f64 bc_ = mul(b_, c_);
    const f64 v6 = neg(bd_);
    const f64 value_ = mul_add(a_, c_, v6);
    const f64 excess_ = mul_add(b_, d_, v6);
    const f64 v9 = sub(value_, excess_);
    const f64 re_ = select(is_nan(v9), value_, v9);
    const f64 value_9 = mul_add(a_, d_, bc_);
    const f64 excess_10 = mul_add(neg(b_), c_, bc_);
    const f64 v15 = sub(value_9, excess_10);
    return {re_, select(is_nan(v15), value_9, v15)};
}

KERNGEN_MATH f32 cos(f32 x_) {
    const f32 v1 = abs(x_);
    const bool v3 = less(1048576.0f, v1);
    const auto v5 = v3 ? sin_far_f32(x_, u64(1u)) : sin_far_f32_results{};
    const f32 x_1 = add(v1, 1.5707964f);
    const f32 v12 = add(12582912.0f, 0.0f);
    const f32 shifted_ = mul_add(x_1, 0.31830987f, v12);
    const f32 n_ = sub(shifted_, v12);
    const u32 half_turns_ = to_bits<f32>(shifted_);
    const f32 n_7 = sub(n_, 0.5f);
    const f32 r_ = mul_add(n_7, mul(-2.0f, 1.5707964f), v1);
    const f32 x_9 = mul_add(n_7, mul(-2.0f, -1.7151245e-15f), mul_add(n_7, mul(-2.0f, -4.371139e-8f), r_));
    const u32 sign_ = shl(half_turns_, i32(31));
    const u32 v33 = bit_xor(to_bits<f32>(x_9), bit_and(sign_, shl(u32(1u), i32(31))));
    const f32 r_11 = from_bits<f32>(v33);
    const f32 z_ = mul(r_11, r_11);
    const f32 rest_ = mul_add(mul_add(z_, 2.598837e-6f, -0.00019806618f), z_, 0.008333028f);
    const f32 v45 = mul_add(mul_add(z_, -0.16666658f, mul(mul(z_, z_), rest_)), r_11, r_11);
    return select(v3, v5.at0, v45);
}

KERNGEN_MATH f64 cos(f64 x_) {
    const f64 v1 = abs(x_);
    const bool v3 = less(1000000000000.0, v1);
    const auto v5 = v3 ? sin_far_f64(x_, u64(1u)) : sin_far_f64_results{};
    const f64 v10 = add(6755399441055744.0, 0.0);
    const f64 shifted_ = mul_add(v1, 0.6366197723675814, v10);
    const f64 n_ = sub(shifted_, v10);
    const u64 quadrant_ = to_bits<f64>(shifted_);
    const f64 b_ = neg(6.123233995736766e-17);
    const f64 product_ = mul(n_, b_);
    const f64 second_low_ = mul_add(n_, b_, neg(product_));
    const f64 large_ = mul_add(n_, neg(1.5707963267948966), v1);
    const f64 sum_ = add(large_, product_);
    const f64 low_ = add(sub(large_, sum_), product_);
    const f64 low_12 = add(low_, mul_add(n_, neg(-1.4973849048591698e-33), second_low_));
    const u64 quadrant_13 = add(quadrant_, u64(1u));
    const f64 z_ = mul(sum_, sum_);
    const f64 sum_16 = mul_add(1.589580823011114e-10, z_, -2.5050740216053766e-8);
    const f64 sum_17 = mul_add(sum_16, z_, 2.7557313570647153e-6);
    const f64 sum_18 = mul_add(sum_17, z_, -0.0001984126982943192);
    const f64 sum_19 = mul_add(sum_18, z_, 0.008333333333321898);
    const f64 sum_20 = mul_add(sum_19, z_, -0.1666666666666663);
    const f64 sin_rest_ = mul_add(sum_20, mul(z_, sum_), low_12);
    const f64 sum_23 = mul_add(-1.1357808070481061e-11, z_, 2.087568611465361e-9);
    const f64 sum_24 = mul_add(sum_23, z_, -2.7557314064640936e-7);
    const f64 sum_25 = mul_add(sum_24, z_, 2.4801587288425423e-5);
    const f64 sum_26 = mul_add(sum_25, z_, -0.0013888888888872308);
    const f64 sum_27 = mul_add(sum_26, z_, 0.04166666666666659);
    const f64 sum_28 = mul_add(sum_27, z_, -0.5);
    const f64 cos_rest_ = mul_add(sum_28, z_, mul(neg(sum_), low_12));
    const f64 x_30 = select(equal(bit_and(quadrant_13, u64(1u)), u64(0u)), add(sum_, sin_rest_), add(1.0, cos_rest_));
    const u64 sign_ = shl(quadrant_13, i32(62));
    const u64 v73 = bit_xor(to_bits<f64>(x_30), bit_and(sign_, shl(u64(1u), i32(63))));
    return select(v3, v5.at0, from_bits<f64>(v73));
}

KERNGEN_MATH f32 cosh(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 x_3 = select(less(90.0f, x_1), 90.0f, x_1);
    const f32 v8 = add(12582912.0f, 124.0f);
    const f32 shifted_ = mul_add(x_3, 1.442695f, v8);
    const f32 n_ = sub(shifted_, v8);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(n_, neg(-1.9046542e-9f), mul_add(n_, neg(0.6931472f), x_3));
    const f32 up_ = from_bits<f32>(shl(biased_, i32(23)));
    const u32 v29 = sub(to_bits<f32>(from_bits<f32>(shl(u32(248u), i32(23)))), to_bits<f32>(select(less(1e18f, up_), 1e18f, up_)));
    const f32 down_ = from_bits<f32>(v29);
    const f32 sinh_ = sub(up_, down_);
    const f32 cosh_ = add(up_, down_);
    const f32 z_ = mul(r_, r_);
    const f32 sum_18 = mul_add(0.0013936184f, z_, 0.04166645f);
    const f32 rest_ = mul_add(cosh_, mul_add(sum_18, z_, 0.5f), mul(sinh_, mul(r_, mul_add(0.00836654f, z_, 0.16666543f))));
    return mul(4.0f, add(cosh_, mul_add(sinh_, r_, mul(z_, rest_))));
}

KERNGEN_MATH f64 cosh(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 x_3 = select(less(711.0, x_1), 711.0, x_1);
    const f64 v8 = add(6755399441055744.0, 1020.0);
    const f64 shifted_ = mul_add(x_3, 1.4426950408889634, v8);
    const f64 n_ = sub(shifted_, v8);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(n_, neg(2.3190468138462996e-17), mul_add(n_, neg(0.6931471805599453), x_3));
    const f64 up_ = from_bits<f64>(shl(biased_, i32(52)));
    const u64 v29 = sub(to_bits<f64>(from_bits<f64>(shl(u64(2040u), i32(52)))), to_bits<f64>(select(less(1e18, up_), 1e18, up_)));
    const f64 down_ = from_bits<f64>(v29);
    const f64 sinh_ = sub(up_, down_);
    const f64 cosh_ = add(up_, down_);
    const f64 z_ = mul(r_, r_);
    const f64 sum_18 = mul_add(2.763101023647703e-7, z_, 2.4801490772266713e-5);
    const f64 sum_19 = mul_add(sum_18, z_, 0.0013888888946127656);
    const f64 sum_20 = mul_add(sum_19, z_, 0.041666666666519234);
    const f64 sum_21 = mul_add(sum_20, z_, 0.5000000000000012);
    const f64 sum_23 = mul_add(2.510914936627812e-8, z_, 2.7557243858886036e-6);
    const f64 sum_24 = mul_add(sum_23, z_, 0.00019841269886512777);
    const f64 sum_25 = mul_add(sum_24, z_, 0.008333333333321456);
    const f64 sum_26 = mul_add(sum_25, z_, 0.16666666666666677);
    const f64 rest_ = mul_add(cosh_, sum_21, mul(sinh_, mul(r_, sum_26)));
    return mul(4.0, add(cosh_, mul_add(sinh_, r_, mul(z_, rest_))));
}

KERNGEN_MATH f32 erf(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 a_ = select(less(4.0f, x_1), 4.0f, x_1);
    const f32 x_4 = mul(a_, a_);
    const f32 sum_6 = mul_add(-0.00056312163f, x_4, 0.004917484f);
    const f32 sum_7 = mul_add(sum_6, x_4, -0.026711227f);
    const f32 sum_8 = mul_add(sum_7, x_4, 0.11280175f);
    const f32 sum_9 = mul_add(sum_8, x_4, -0.37612325f);
    const f32 small_ = mul_add(mul_add(sum_9, x_4, 0.12837912f), a_, a_);
    const f32 x_11 = sub(a_, 1.0f);
    const f32 sum_13 = mul_add(-2.2766846e-5f, x_11, 5.2630053e-6f);
    const f32 sum_14 = mul_add(sum_13, x_11, 0.0013764191f);
    const f32 sum_15 = mul_add(sum_14, x_11, -0.005563262f);
    const f32 sum_16 = mul_add(sum_15, x_11, -0.0036726221f);
    const f32 sum_17 = mul_add(sum_16, x_11, 0.05078677f);
    const f32 sum_18 = mul_add(sum_17, x_11, 0.00432871f);
    const f32 sum_19 = mul_add(sum_18, x_11, -0.4154857f);
    const f32 root_ = mul_add(sum_19, x_11, 0.6297695f);
    const f32 square_ = mul(root_, root_);
    const f32 large_ = mul_add(neg(square_), square_, 1.0f);
    return copysign(select(less(1.0f, a_), large_, small_), x_);
}

KERNGEN_MATH f64 erf(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 a_ = select(less(6.0, x_1), 6.0, x_1);
    const f64 x_4 = mul(a_, a_);
    const f64 square_ = mul(x_4, x_4);
    const f64 next_ = mul_add(-7.768818686292822e-10, square_, -1.620475415273508e-7);
    const f64 next_9 = mul_add(1.3704801956970641e-8, square_, 1.644690697140077e-6);
    const f64 next_10 = mul_add(next_, square_, -1.4924691971829877e-5);
    const f64 next_11 = mul_add(next_9, square_, 0.00012055292375619038);
    const f64 next_12 = mul_add(next_10, square_, -0.0008548325882716049);
    const f64 next_13 = mul_add(next_11, square_, 0.005223977604955426);
    const f64 next_14 = mul_add(next_12, square_, -0.026866170642933677);
    const f64 next_15 = mul_add(next_13, square_, 0.1128379167094267);
    const f64 next_16 = mul_add(next_14, square_, -0.3761263890318346);
    const f64 v29 = mul_add(mul_add(next_15, x_4, next_16), x_4, 0.12837916709551256);
    const f64 small_ = mul_add(v29, a_, a_);
    const f64 x_18 = sub(a_, 1.0);
    const f64 square_21 = mul(x_18, x_18);
    const f64 next_22 = mul_add(-2.3203904378092262e-14, square_21, -1.7675193247596552e-11);
    const f64 next_23 = mul_add(9.768507040992638e-13, square_21, 1.7495278090768796e-10);
    const f64 next_24 = mul_add(next_22, square_21, -9.645894717650523e-10);
    const f64 next_25 = mul_add(next_23, square_21, 2.3183236311884755e-9);
    const f64 next_26 = mul_add(next_24, square_21, 2.150733908261321e-9);
    const f64 next_27 = mul_add(next_25, square_21, -6.8797624124922816e-9);
    const f64 next_28 = mul_add(next_26, square_21, -1.4044305621080403e-7);
    const f64 next_29 = mul_add(next_27, square_21, 2.662138937302509e-7);
    const f64 next_30 = mul_add(next_28, square_21, 3.6238046238628414e-6);
    const f64 next_31 = mul_add(next_29, square_21, -9.50120116236884e-6);
    const f64 next_32 = mul_add(next_30, square_21, -7.340287579207902e-5);
    const f64 next_33 = mul_add(next_31, square_21, 0.0002961149745147251);
    const f64 next_34 = mul_add(next_32, square_21, 0.0007767952779666081);
    const f64 next_35 = mul_add(next_33, square_21, -0.0049308298460710945);
    const f64 next_36 = mul_add(next_34, square_21, -0.004030979477839835);
    const f64 next_37 = mul_add(next_35, square_21, 0.0508905494241512);
    const f64 next_38 = mul_add(next_36, square_21, 0.004315721726880066);
    const f64 next_39 = mul_add(next_37, square_21, -0.4154853221616346);
    const f64 root_ = mul_add(mul_add(next_38, x_18, next_39), x_18, 0.6297695139034098);
    const f64 square_41 = mul(root_, root_);
    const f64 large_ = mul_add(neg(square_41), square_41, 1.0);
    return copysign(select(less(1.0, a_), large_, small_), x_);
}

KERNGEN_MATH f32 erfc(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 a_ = select(less(10.1f, x_1), 10.1f, x_1);
    const f32 product_ = mul(a_, 0.70710677f);
    const f32 half_low_ = mul_add(a_, 0.70710677f, neg(product_));
    const f32 rest_ = sub(1.0f, moderate_recip(add(1.0f, product_)));
    const f32 t_ = sub(1.0f, rest_);
    const f32 v14 = neg(t_);
    const f32 residual_ = mul_add(v14, product_, rest_);
    const f32 residual_10 = mul_add(v14, mul_add(a_, 1.21016175e-8f, half_low_), residual_);
    const f32 linear_ = sub(t_, 0.25f);
    const f32 v21 = neg(a_);
    const f32 x_12 = mul_add(v21, a_, linear_);
    const f32 v26 = add(12582912.0f, 191.0f);
    const f32 shifted_ = mul_add(x_12, 1.442695f, v26);
    const f32 n_ = sub(shifted_, v26);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 high_ = add(mul_add(v21, a_, mul(n_, neg(0.69314575f))), linear_);
    const f32 x_19 = add(1.0f, t_);
    const f32 slope_ = select(less(1.57f, x_19), 1.57f, x_19);
    const f32 x_22 = sub(t_, 0.5f);
    const f32 square_ = mul(x_22, x_22);
    const f32 next_ = mul_add(0.18435308f, square_, 0.17093343f);
    const f32 next_27 = mul_add(-0.3923163f, square_, 0.26792857f);
    const f32 next_28 = mul_add(next_, square_, -0.36574546f);
    const f32 next_29 = mul_add(next_27, square_, 0.034195893f);
    const f32 next_30 = mul_add(next_28, square_, 0.33506903f);
    const f32 next_31 = mul_add(next_29, square_, -0.2865134f);
    const f32 next_32 = mul_add(next_30, square_, -0.31451428f);
    const f32 next_33 = mul_add(next_31, square_, -0.014275293f);
    const f32 v62 = mul_add(mul_add(next_32, x_22, next_33), x_22, 0.046257198f);
    const f32 low_ = mul_add(residual_10, slope_, v62);
    const f32 scaled_ = mul(t_, from_bits<f32>(shl(biased_, i32(23))));
    const f32 r_ = add(high_, mul_add(n_, neg(1.4286068e-6f), low_));
    const f32 sum_38 = mul_add(0.0013866485f, r_, 0.008366539f);
    const f32 sum_39 = mul_add(sum_38, r_, 0.041667484f);
    const f32 sum_40 = mul_add(sum_39, r_, 0.16666543f);
    const f32 tail_ = mul_add(scaled_, mul_add(mul_add(sum_40, r_, 0.49999997f), mul(r_, r_), r_), scaled_);
    const f32 unit_ = mul(2.0f, div(1.0f, 7.378698e19f));
    const f32 x_43 = neg(x_);
    const bool lower_44 = less(cast<i32>(to_bits<f32>(x_43)), i32(0));
    const f32 v97 = mul_add(tail_, select(lower_44, unit_, neg(unit_)), select(lower_44, 0.0f, 2.0f));
    return v97;
}

KERNGEN_MATH f64 erfc(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 a_ = select(less(27.29, x_1), 27.29, x_1);
    const f64 product_ = mul(a_, 0.7071067811865476);
    const f64 half_low_ = mul_add(a_, 0.7071067811865476, neg(product_));
    const f64 rest_ = sub(1.0, moderate_recip(add(1.0, product_)));
    const f64 t_ = sub(1.0, rest_);
    const f64 v14 = neg(t_);
    const f64 residual_ = mul_add(v14, product_, rest_);
    const f64 residual_10 = mul_add(v14, mul_add(a_, -4.833646656726457e-17, half_low_), residual_);
    const f64 linear_ = sub(t_, 0.25);
    const f64 v21 = neg(a_);
    const f64 x_12 = mul_add(v21, a_, linear_);
    const f64 v26 = add(6755399441055744.0, 1087.0);
    const f64 shifted_ = mul_add(x_12, 1.4426950408889634, v26);
    const f64 n_ = sub(shifted_, v26);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 high_ = add(mul_add(v21, a_, mul(n_, neg(0.6931471805598903))), linear_);
    const f64 x_19 = add(1.0, t_);
    const f64 slope_ = select(less(1.57, x_19), 1.57, x_19);
    const f64 x_22 = sub(t_, 0.5);
    const f64 square_ = mul(x_22, x_22);
    const f64 next_ = mul_add(12.899758018186326, square_, -14.459752427043854);
    const f64 next_27 = mul_add(-15.283235998090928, square_, 26.963023526243965);
    const f64 next_28 = mul_add(next_, square_, -1.571655490499684);
    const f64 next_29 = mul_add(next_27, square_, -16.21664599730705);
    const f64 next_30 = mul_add(next_28, square_, 9.495008989939192);
    const f64 next_31 = mul_add(next_29, square_, 0.39880052105262753);
    const f64 next_32 = mul_add(next_30, square_, -3.6840865447938063);
    const f64 next_33 = mul_add(next_31, square_, 3.6670998041506504);
    const f64 next_34 = mul_add(next_32, square_, -2.042472044795441);
    const f64 next_35 = mul_add(next_33, square_, -0.38854006951657544);
    const f64 next_36 = mul_add(next_34, square_, 1.8704382846229088);
    const f64 next_37 = mul_add(next_35, square_, -1.5656469630111358);
    const f64 next_38 = mul_add(next_36, square_, 0.22910532853569102);
    const f64 next_39 = mul_add(next_37, square_, 0.8418450931714252);
    const f64 next_40 = mul_add(next_38, square_, -0.9299548445227055);
    const f64 next_41 = mul_add(next_39, square_, 0.25980931922821043);
    const f64 next_42 = mul_add(next_40, square_, 0.42138837094735165);
    const f64 next_43 = mul_add(next_41, square_, -0.5518341983245898);
    const f64 next_44 = mul_add(next_42, square_, 0.15757079029459553);
    const f64 next_45 = mul_add(next_43, square_, 0.29381091071662624);
    const f64 next_46 = mul_add(next_44, square_, -0.3669220143341069);
    const f64 next_47 = mul_add(next_45, square_, 0.03239484629762886);
    const f64 next_48 = mul_add(next_46, square_, 0.3351997635070541);
    const f64 next_49 = mul_add(next_47, square_, -0.2864609724579622);
    const f64 next_50 = mul_add(next_48, square_, -0.31451731191481674);
    const f64 next_51 = mul_add(next_49, square_, -0.014275737417272937);
    const f64 v98 = mul_add(mul_add(next_50, x_22, next_51), x_22, 0.04625720799780396);
    const f64 low_ = mul_add(residual_10, slope_, v98);
    const f64 scaled_ = mul(t_, from_bits<f64>(shl(biased_, i32(52))));
    const f64 r_ = add(high_, mul_add(n_, neg(5.497923018708371e-14), low_));
    const f64 square_57 = mul(r_, r_);
    const f64 next_58 = mul_add(2.088913345252788e-9, square_57, 2.7557353761038406e-7);
    const f64 next_59 = mul_add(2.5109137128327163e-8, square_57, 2.7557243890877204e-6);
    const f64 next_60 = mul_add(next_58, square_57, 2.4801587236882438e-5);
    const f64 next_61 = mul_add(next_59, square_57, 0.0001984126988648616);
    const f64 next_62 = mul_add(next_60, square_57, 0.0013888888888923955);
    const f64 next_63 = mul_add(next_61, square_57, 0.008333333333321463);
    const f64 next_64 = mul_add(next_62, square_57, 0.04166666666666661);
    const f64 next_65 = mul_add(next_63, square_57, 0.16666666666666677);
    const f64 v129 = mul_add(mul_add(mul_add(next_64, r_, next_65), r_, 0.5), square_57, r_);
    const f64 tail_ = mul_add(scaled_, v129, scaled_);
    const f64 unit_ = mul(2.0, div(1.0, 7.378697629483821e19));
    const f64 x_68 = neg(x_);
    const bool lower_69 = less(cast<i64>(to_bits<f64>(x_68)), i64(0));
    const f64 v144 = mul_add(tail_, select(lower_69, unit_, neg(unit_)), select(lower_69, 0.0, 2.0));
    return v144;
}

KERNGEN_MATH f32 exp2(f32 x_) {
    const f32 x_2 = select(less(x_, -254.0f), -254.0f, x_);
    const f32 x_4 = select(less(128.0f, x_2), 128.0f, x_2);
    const f32 v10 = add(12582912.0f, 254.0f);
    const f32 shifted_ = mul_add(x_4, 1.0f, v10);
    const f32 n_ = sub(shifted_, v10);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = sub(x_4, n_);
    const f32 sum_12 = mul_add(0.0013224583f, r_, 0.009671788f);
    const f32 sum_13 = mul_add(sum_12, r_, 0.05550896f);
    const f32 sum_14 = mul_add(sum_13, r_, 0.24022236f);
    const f32 x_15 = mul_add(mul_add(sum_14, r_, 0.6931468f), r_, 1.0f);
    const u32 first_ = shl(shr(biased_, i32(1)), i32(23));
    const f32 v34 = mul(mul(x_15, from_bits<f32>(first_)), from_bits<f32>(sub(shl(biased_, i32(23)), first_)));
    return v34;
}

KERNGEN_MATH f64 exp2(f64 x_) {
    const f64 x_2 = select(less(x_, -2046.0), -2046.0, x_);
    const f64 x_4 = select(less(1024.0, x_2), 1024.0, x_2);
    const f64 v10 = add(6755399441055744.0, 2046.0);
    const f64 shifted_ = mul_add(x_4, 1.0, v10);
    const f64 n_ = sub(shifted_, v10);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = sub(x_4, n_);
    const f64 square_ = mul(r_, r_);
    const f64 next_ = mul_add(4.4150026786246396e-10, square_, 1.0178354199204353e-7);
    const f64 next_15 = mul_add(7.07410693488489e-9, square_, 1.3215433197548653e-6);
    const f64 next_16 = mul_add(next_, square_, 1.5252733039612591e-5);
    const f64 next_17 = mul_add(next_15, square_, 0.00015403530461823882);
    const f64 next_18 = mul_add(next_16, square_, 0.001333355814738454);
    const f64 next_19 = mul_add(next_17, square_, 0.009618129107589794);
    const f64 next_20 = mul_add(next_18, square_, 0.055504108664816455);
    const f64 next_21 = mul_add(next_19, square_, 0.24022650695910144);
    const f64 v36 = mul_add(mul_add(next_20, r_, next_21), r_, 0.6931471805599454);
    const f64 x_22 = mul_add(v36, r_, 1.0);
    const u64 first_ = shl(shr(biased_, i32(1)), i32(52));
    const f64 v47 = mul(mul(x_22, from_bits<f64>(first_)), from_bits<f64>(sub(shl(biased_, i32(52)), first_)));
    return v47;
}

KERNGEN_MATH f32 exp(f32 x_) {
    const f32 x_2 = select(less(x_, -176.0f), -176.0f, x_);
    const f32 x_4 = select(less(89.0f, x_2), 89.0f, x_2);
    const f32 v10 = add(12582912.0f, 254.0f);
    const f32 shifted_ = mul_add(x_4, 1.442695f, v10);
    const f32 n_ = sub(shifted_, v10);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(n_, neg(-1.9046542e-9f), mul_add(n_, neg(0.6931472f), x_4));
    const f32 sum_12 = mul_add(0.008262159f, r_, 0.04189937f);
    const f32 sum_13 = mul_add(sum_12, r_, 0.1666818f);
    const f32 sum_14 = mul_add(sum_13, r_, 0.49999136f);
    const f32 x_15 = mul_add(mul_add(sum_14, r_, 0.99999946f), r_, 1.0f);
    const u32 first_ = shl(shr(biased_, i32(1)), i32(23));
    const f32 v40 = mul(mul(x_15, from_bits<f32>(first_)), from_bits<f32>(sub(shl(biased_, i32(23)), first_)));
    return v40;
}

KERNGEN_MATH f64 exp(f64 x_) {
    const f64 x_2 = select(less(x_, -1418.0), -1418.0, x_);
    const f64 x_4 = select(less(710.0, x_2), 710.0, x_2);
    const f64 v10 = add(6755399441055744.0, 2046.0);
    const f64 shifted_ = mul_add(x_4, 1.4426950408889634, v10);
    const f64 n_ = sub(shifted_, v10);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(n_, neg(2.3190468138462996e-17), mul_add(n_, neg(0.6931471805599453), x_4));
    const f64 square_ = mul(r_, r_);
    const f64 next_ = mul_add(2.501373972599236e-8, square_, 2.755754667143965e-6);
    const f64 next_15 = mul_add(2.7630546230887064e-7, square_, 2.4801492238892545e-5);
    const f64 next_16 = mul_add(next_, square_, 0.0001984126954598946);
    const f64 next_17 = mul_add(next_15, square_, 0.0013888888944495665);
    const f64 next_18 = mul_add(next_16, square_, 0.008333333333479307);
    const f64 next_19 = mul_add(next_17, square_, 0.04166666666652664);
    const f64 next_20 = mul_add(next_18, square_, 0.1666666666666643);
    const f64 next_21 = mul_add(next_19, square_, 0.5000000000000011);
    const f64 x_22 = mul_add(mul_add(mul_add(next_20, r_, next_21), r_, 1.0), r_, 1.0);
    const u64 first_ = shl(shr(biased_, i32(1)), i32(52));
    const f64 v52 = mul(mul(x_22, from_bits<f64>(first_)), from_bits<f64>(sub(shl(biased_, i32(52)), first_)));
    return v52;
}

KERNGEN_MATH f32 exp_m1(f32 x_) {
    const f32 x_2 = select(less(x_, -20.0f), -20.0f, x_);
    const f32 x_4 = select(less(89.0f, x_2), 89.0f, x_2);
    const f32 v10 = add(12582912.0f, 126.0f);
    const f32 shifted_ = mul_add(x_4, 1.442695f, v10);
    const f32 n_ = sub(shifted_, v10);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(n_, neg(-1.9046542e-9f), mul_add(n_, neg(0.6931472f), x_4));
    const f32 half_ = from_bits<f32>(shl(biased_, i32(23)));
    const f32 sum_13 = mul_add(0.0013866485f, r_, 0.008366539f);
    const f32 sum_14 = mul_add(sum_13, r_, 0.041667484f);
    const f32 sum_15 = mul_add(sum_14, r_, 0.16666543f);
    const f32 y_ = mul_add(half_, mul_add(mul_add(sum_15, r_, 0.49999997f), mul(r_, r_), r_), sub(half_, 0.5f));
    return select(less(abs(x_), 1e-8f), x_, add(y_, y_));
}

KERNGEN_MATH f64 exp_m1(f64 x_) {
    const f64 x_2 = select(less(x_, -40.0), -40.0, x_);
    const f64 x_4 = select(less(710.0, x_2), 710.0, x_2);
    const f64 v10 = add(6755399441055744.0, 1022.0);
    const f64 shifted_ = mul_add(x_4, 1.4426950408889634, v10);
    const f64 n_ = sub(shifted_, v10);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(n_, neg(2.3190468138462996e-17), mul_add(n_, neg(0.6931471805599453), x_4));
    const f64 half_ = from_bits<f64>(shl(biased_, i32(52)));
    const f64 sum_13 = mul_add(2.088913345252788e-9, r_, 2.5109137128327163e-8);
    const f64 sum_14 = mul_add(sum_13, r_, 2.7557353761038406e-7);
    const f64 sum_15 = mul_add(sum_14, r_, 2.7557243890877204e-6);
    const f64 sum_16 = mul_add(sum_15, r_, 2.4801587236882438e-5);
    const f64 sum_17 = mul_add(sum_16, r_, 0.0001984126988648616);
    const f64 sum_18 = mul_add(sum_17, r_, 0.0013888888888923955);
    const f64 sum_19 = mul_add(sum_18, r_, 0.008333333333321463);
    const f64 sum_20 = mul_add(sum_19, r_, 0.04166666666666661);
    const f64 sum_21 = mul_add(sum_20, r_, 0.16666666666666677);
    const f64 sum_22 = mul_add(sum_21, r_, 0.5);
    const f64 y_ = mul_add(half_, mul_add(sum_22, mul(r_, r_), r_), sub(half_, 0.5));
    return select(less(abs(x_), 1e-17), x_, add(y_, y_));
}

KERNGEN_MATH f32 fmod(f32 x_, f32 y_) {
    const f32 v2 = abs(x_);
    const f32 v3 = abs(y_);
    const bool v6 = less(mul(v3, 16777216.0f), v2);
    const auto v7 = v6 ? fmod_far_f32(x_, y_) : fmod_far_f32_results{};
    const f32 rest_ = mul_add(trunc(div(v2, v3)), neg(v3), v2);
    const f32 rest_3 = select(less(rest_, 0.0f), add(rest_, v3), rest_);
    const f32 v20 = select(v6, v7.at0, select(less(v2, v3), x_, copysign(rest_3, x_)));
    return v20;
}

KERNGEN_MATH f64 fmod(f64 x_, f64 y_) {
    const f64 v2 = abs(x_);
    const f64 v3 = abs(y_);
    const bool v6 = less(mul(v3, 9007199254740992.0), v2);
    const auto v7 = v6 ? fmod_far_f64(x_, y_) : fmod_far_f64_results{};
    const f64 rest_ = mul_add(trunc(div(v2, v3)), neg(v3), v2);
    const f64 rest_3 = select(less(rest_, 0.0), add(rest_, v3), rest_);
    const f64 v20 = select(v6, v7.at0, select(less(v2, v3), x_, copysign(rest_3, x_)));
    return v20;
}

KERNGEN_COLD fmod_far_f32_results fmod_far_f32(f32 x_, f32 y_) {
    return {rem(x_, y_)};
}

KERNGEN_COLD fmod_far_f64_results fmod_far_f64(f64 x_, f64 y_) {
    return {rem(x_, y_)};
}

KERNGEN_MATH f32 gelu(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 a_ = select(less(14.56f, x_1), 14.56f, x_1);
    const f32 sum_5 = mul_add(1.0f, a_, 9.420878f);
    const f32 sum_6 = mul_add(sum_5, a_, 40.9882f);
    const f32 sum_7 = mul_add(sum_6, a_, 95.04879f);
    const f32 top_ = mul_add(sum_7, a_, 104.024284f);
    const f32 sum_10 = mul_add(0.9961714f, a_, 9.50336f);
    const f32 sum_11 = mul_add(sum_10, a_, 38.03725f);
    const f32 bottom_ = mul_add(a_, add(top_, sum_11), 82.99913f);
    const f32 a_13 = neg(a_);
    const f32 product_ = mul(a_13, a_);
    const f32 power_low_ = mul_add(a_13, a_, neg(product_));
    const f32 factor_ = mul(0.5f, 1.442695f);
    const f32 bias_ = add(127.0f, 26.0f);
    const f32 v33 = add(12582912.0f, bias_);
    const f32 shifted_ = mul_add(product_, factor_, v33);
    const f32 n_ = sub(shifted_, v33);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = add(mul_add(n_, mul(-2.0f, 0.6931472f), product_), power_low_);
    const f32 factor_22 = mul(moderate_div(top_, bottom_), mul(a_, from_bits<f32>(shl(biased_, i32(23)))));
    const f32 sum_24 = mul_add(1.2828998e-13f, r_, 1.5548132e-12f);
    const f32 sum_25 = mul_add(sum_24, r_, 1.5481552e-11f);
    const f32 sum_26 = mul_add(sum_25, r_, 1.2384647e-10f);
    const f32 sum_27 = mul_add(sum_26, r_, 7.430857e-10f);
    const f32 sum_28 = mul_add(sum_27, r_, 2.972343e-9f);
    const f32 tail_ = mul_add(factor_22, 5.944686e-9f, mul(factor_22, mul(r_, sum_28)));
    return sub(select(less(x_, 0.0f), mul(0.0f, x_), x_), tail_);
}

KERNGEN_MATH f64 gelu(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 a_ = select(less(38.6, x_1), 38.6, x_1);
    const f64 half_ = mul(0.5, a_);
    const f64 rest_ = sub(1.0, moderate_recip(add(1.0, half_)));
    const f64 t_ = sub(1.0, rest_);
    const f64 residual_ = mul_add(neg(t_), half_, rest_);
    const f64 linear_ = sub(t_, 0.25);
    const f64 v16 = neg(half_);
    const f64 x_9 = mul_add(v16, a_, linear_);
    const f64 v21 = add(6755399441055744.0, 1087.0);
    const f64 shifted_ = mul_add(x_9, 1.4426950408889634, v21);
    const f64 n_ = sub(shifted_, v21);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 high_ = add(mul_add(v16, a_, mul(n_, neg(0.6931471805598903))), linear_);
    const f64 x_16 = add(1.0, t_);
    const f64 slope_ = select(less(1.57, x_16), 1.57, x_16);
    const f64 x_19 = sub(t_, 0.5);
    const f64 square_ = mul(x_19, x_19);
    const f64 next_ = mul_add(12.899758018186326, square_, -14.459752427043854);
    const f64 next_24 = mul_add(-15.283235998090928, square_, 26.963023526243965);
    const f64 next_25 = mul_add(next_, square_, -1.571655490499684);
    const f64 next_26 = mul_add(next_24, square_, -16.21664599730705);
    const f64 next_27 = mul_add(next_25, square_, 9.495008989939192);
    const f64 next_28 = mul_add(next_26, square_, 0.39880052105262753);
    const f64 next_29 = mul_add(next_27, square_, -3.6840865447938063);
    const f64 next_30 = mul_add(next_28, square_, 3.6670998041506504);
    const f64 next_31 = mul_add(next_29, square_, -2.042472044795441);
    const f64 next_32 = mul_add(next_30, square_, -0.38854006951657544);
    const f64 next_33 = mul_add(next_31, square_, 1.8704382846229088);
    const f64 next_34 = mul_add(next_32, square_, -1.5656469630111358);
    const f64 next_35 = mul_add(next_33, square_, 0.22910532853569102);
    const f64 next_36 = mul_add(next_34, square_, 0.8418450931714252);
    const f64 next_37 = mul_add(next_35, square_, -0.9299548445227055);
    const f64 next_38 = mul_add(next_36, square_, 0.25980931922821043);
    const f64 next_39 = mul_add(next_37, square_, 0.42138837094735165);
    const f64 next_40 = mul_add(next_38, square_, -0.5518341983245898);
    const f64 next_41 = mul_add(next_39, square_, 0.15757079029459553);
    const f64 next_42 = mul_add(next_40, square_, 0.29381091071662624);
    const f64 next_43 = mul_add(next_41, square_, -0.3669220143341069);
    const f64 next_44 = mul_add(next_42, square_, 0.03239484629762886);
    const f64 next_45 = mul_add(next_43, square_, 0.3351997635070541);
    const f64 next_46 = mul_add(next_44, square_, -0.2864609724579622);
    const f64 next_47 = mul_add(next_45, square_, -0.31451731191481674);
    const f64 next_48 = mul_add(next_46, square_, -0.014275737417272937);
    const f64 v92 = mul_add(mul_add(next_47, x_19, next_48), x_19, 0.04625720799780396);
    const f64 low_ = mul_add(residual_, slope_, v92);
    const f64 scaled_ = mul(t_, from_bits<f64>(shl(biased_, i32(52))));
    const f64 r_ = add(high_, mul_add(n_, neg(5.497923018708371e-14), low_));
    const f64 square_54 = mul(r_, r_);
    const f64 next_55 = mul_add(2.088913345252788e-9, square_54, 2.7557353761038406e-7);
    const f64 next_56 = mul_add(2.5109137128327163e-8, square_54, 2.7557243890877204e-6);
    const f64 next_57 = mul_add(next_55, square_54, 2.4801587236882438e-5);
    const f64 next_58 = mul_add(next_56, square_54, 0.0001984126988648616);
    const f64 next_59 = mul_add(next_57, square_54, 0.0013888888888923955);
    const f64 next_60 = mul_add(next_58, square_54, 0.008333333333321463);
    const f64 next_61 = mul_add(next_59, square_54, 0.04166666666666661);
    const f64 next_62 = mul_add(next_60, square_54, 0.16666666666666677);
    const f64 v123 = mul_add(mul_add(mul_add(next_61, r_, next_62), r_, 0.5), square_54, r_);
    const f64 tail_ = mul_add(scaled_, v123, scaled_);
    const f64 v133 = mul_add(mul(a_, tail_), neg(div(1.0, 7.378697629483821e19)), select(less(x_, 0.0), mul(0.0, x_), x_));
    return v133;
}

KERNGEN_MATH f32 hypot(f32 x_, f32 y_) {
    const f32 x_2 = abs(x_);
    const f32 limit_ = abs(y_);
    const f32 x_4 = select(less(x_2, limit_), limit_, x_2);
    const f32 larger_ = select(less(x_4, 1.1754944e-38f), 1.1754944e-38f, x_4);
    const u32 exponent_ = shr(to_bits<f32>(select(less(larger_, 1e38f), larger_, 1e38f)), i32(23));
    const u32 biased_ = sub(u32(254u), exponent_);
    const f32 down_ = from_bits<f32>(shl(biased_, i32(23)));
    const f32 a_ = mul(x_2, down_);
    const f32 b_ = mul(limit_, down_);
    const bool v21 = less(b_, a_);
    const f32 large_ = select(v21, a_, b_);
    const f32 small_ = select(v21, b_, a_);
    const f32 length_ = mul(sqrt(mul_add(large_, large_, mul(small_, small_))), from_bits<f32>(shl(exponent_, i32(23))));
    const f32 v34 = select(bit_or(is_infinite(x_), is_infinite(y_)), from_bits<f32>(0x7f800000u), length_);
    return v34;
}

KERNGEN_MATH f64 hypot(f64 x_, f64 y_) {
    const f64 x_2 = abs(x_);
    const f64 limit_ = abs(y_);
    const f64 x_4 = select(less(x_2, limit_), limit_, x_2);
    const f64 larger_ = select(less(x_4, 2.2250738585072014e-308), 2.2250738585072014e-308, x_4);
    const u64 exponent_ = shr(to_bits<f64>(select(less(larger_, 8e307), larger_, 8e307)), i32(52));
    const u64 biased_ = sub(u64(2046u), exponent_);
    const f64 down_ = from_bits<f64>(shl(biased_, i32(52)));
    const f64 a_ = mul(x_2, down_);
    const f64 b_ = mul(limit_, down_);
    const bool v21 = less(b_, a_);
    const f64 large_ = select(v21, a_, b_);
    const f64 small_ = select(v21, b_, a_);
    const f64 length_ = mul(sqrt(mul_add(large_, large_, mul(small_, small_))), from_bits<f64>(shl(exponent_, i32(52))));
    const f64 v34 = select(bit_or(is_infinite(x_), is_infinite(y_)), from_bits<f64>(0x7ff0000000000000ull), length_);
    return v34;
}

KERNGEN_MATH f32 log10(f32 x_) {
    const u32 biased_ = add(u32(127u), u32(23u));
    const u32 v8 = to_bits<f32>(mul(x_, from_bits<f32>(shl(biased_, i32(23)))));
    const u32 normalised_ = sub(v8, shl(u32(23u), i32(23)));
    const u32 bits_ = select(less(x_, 1.1754944e-38f), normalised_, to_bits<f32>(x_));
    const u32 bits_4 = sub(bits_, to_bits<f32>(0.70710677f));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_4), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_4, u32(4286578688u));
    const f32 f_ = sub(from_bits<f32>(sub(bits_, exponent_bits_)), 1.0f);
    const f32 sum_9 = mul_add(0.037958678f, f_, -0.062153038f);
    const f32 sum_10 = mul_add(sum_9, f_, 0.064785145f);
    const f32 sum_11 = mul_add(sum_10, f_, -0.07196175f);
    const f32 sum_12 = mul_add(sum_11, f_, 0.086694226f);
    const f32 sum_13 = mul_add(sum_12, f_, -0.108581424f);
    const f32 sum_14 = mul_add(sum_13, f_, 0.14476751f);
    const f32 v43 = mul_add(mul_add(sum_14, f_, -0.2171472f), f_, -1.010305e-8f);
    const f32 rest_ = mul_add(v43, f_, mul(e_, -1.4320989e-8f));
    const f32 y_ = mul_add(e_, 0.30103f, mul_add(f_, 0.4342945f, rest_));
    const f32 positive_ = select(less(x_, from_bits<f32>(0x7f800000u)), y_, x_);
    const f32 other_ = select(equal(x_, 0.0f), from_bits<f32>(0xff800000u), from_bits<f32>(0x7fc00000u));
    return select(less(0.0f, x_), positive_, other_);
}

KERNGEN_MATH f64 log10(f64 x_) {
    const u64 biased_ = add(u64(1023u), u64(52u));
    const u64 v8 = to_bits<f64>(mul(x_, from_bits<f64>(shl(biased_, i32(52)))));
    const u64 normalised_ = sub(v8, shl(u64(52u), i32(52)));
    const u64 bits_ = select(less(x_, 2.2250738585072014e-308), normalised_, to_bits<f64>(x_));
    const u64 bits_4 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v21 = add(6755399441055744.0, 2048.0);
    const u64 biased_5 = bit_xor(shr(bits_4, i32(52)), to_bits<f64>(v21));
    const f64 e_ = sub(from_bits<f64>(biased_5), v21);
    const u64 exponent_bits_ = bit_and(bits_4, u64(18442240474082181120u));
    const f64 f_ = sub(from_bits<f64>(sub(bits_, exponent_bits_)), 1.0);
    const f64 s_ = moderate_div(f_, add(2.0, f_));
    const f64 z_ = mul(s_, s_);
    const f64 sum_12 = mul_add(0.14795971052046678, z_, 0.1531405487788677);
    const f64 sum_13 = mul_add(sum_12, z_, 0.1818356385952332);
    const f64 sum_14 = mul_add(sum_13, z_, 0.22222198589185183);
    const f64 sum_15 = mul_add(sum_14, z_, 0.2857142874214275);
    const f64 sum_16 = mul_add(sum_15, z_, 0.39999999999416347);
    const f64 sum_17 = mul_add(sum_16, z_, 0.6666666666666734);
    const f64 b_ = mul_add(sum_17, z_, neg(f_));
    const f64 low_ = mul_add(e_, -2.8037281277851704e-18, mul(f_, 1.098319650216765e-17));
    const f64 rest_ = mul_add(mul(s_, 0.4342944819032518), b_, low_);
    const f64 y_ = mul_add(e_, 0.3010299956639812, mul_add(f_, 0.4342944819032518, rest_));
    const f64 positive_ = select(less(x_, from_bits<f64>(0x7ff0000000000000ull)), y_, x_);
    const f64 other_ = select(equal(x_, 0.0), from_bits<f64>(0xfff0000000000000ull), from_bits<f64>(0x7ff8000000000000ull));
    return select(less(0.0, x_), positive_, other_);
}

KERNGEN_MATH f32 ln_1p(f32 x_) {
    const f32 v2 = add(x_, 1.0f);
    const u32 bits_ = to_bits<f32>(v2);
    const u32 bits_2 = sub(bits_, to_bits<f32>(0.70710677f));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_2), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_2, u32(4286578688u));
    const u32 v17 = sub(to_bits<f32>(from_bits<f32>(shl(u32(129u), i32(23)))), exponent_bits_);
    const f32 scale_ = from_bits<f32>(v17);
    const f32 scaled_ = from_bits<f32>(sub(to_bits<f32>(x_), exponent_bits_));
    const f32 large_ = mul_add(scale_, 0.25f, -1.0f);
    const f32 f_ = add(large_, scaled_);
    const f32 a_ = mul(f_, f_);
    const f32 sum_12 = mul_add(0.08739027f, f_, -0.14310803f);
    const f32 sum_13 = mul_add(sum_12, f_, 0.14917667f);
    const f32 sum_14 = mul_add(sum_13, f_, -0.16569921f);
    const f32 sum_15 = mul_add(sum_14, f_, 0.19962056f);
    const f32 sum_16 = mul_add(sum_15, f_, -0.25001788f);
    const f32 sum_17 = mul_add(sum_16, f_, 0.3333395f);
    const f32 b_ = mul_add(sum_17, f_, -0.4999999f);
    const f32 y_ = mul_add(e_, 0.6931472f, mul_add(a_, b_, f_));
    const f32 positive_ = select(less(v2, from_bits<f32>(0x7f800000u)), y_, v2);
    const f32 other_ = select(equal(v2, 0.0f), from_bits<f32>(0xff800000u), from_bits<f32>(0x7fc00000u));
    return copysign(select(less(0.0f, v2), positive_, other_), x_);
}

KERNGEN_MATH f64 ln_1p(f64 x_) {
    const f64 x_1 = add(x_, 1.0);
    const u64 bits_ = to_bits<f64>(x_1);
    const u64 bits_3 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v11 = add(6755399441055744.0, 2048.0);
    const u64 biased_ = bit_xor(shr(bits_3, i32(52)), to_bits<f64>(v11));
    const f64 e_ = sub(from_bits<f64>(biased_), v11);
    const u64 exponent_bits_ = bit_and(bits_3, u64(18442240474082181120u));
    const u64 v22 = sub(to_bits<f64>(from_bits<f64>(shl(u64(1025u), i32(52)))), exponent_bits_);
    const f64 scale_ = from_bits<f64>(v22);
    const f64 scaled_ = from_bits<f64>(sub(to_bits<f64>(x_), exponent_bits_));
    const f64 large_ = mul_add(scale_, 0.25, -1.0);
    const f64 sum_ = add(large_, scaled_);
    const f64 f_low_ = add(sub(large_, sum_), scaled_);
    const f64 s_ = moderate_div(sum_, add(2.0, sum_));
    const f64 z_ = mul(s_, s_);
    const f64 sum_16 = mul_add(0.14795971052046678, z_, 0.1531405487788677);
    const f64 sum_17 = mul_add(sum_16, z_, 0.1818356385952332);
    const f64 sum_18 = mul_add(sum_17, z_, 0.22222198589185183);
    const f64 sum_19 = mul_add(sum_18, z_, 0.2857142874214275);
    const f64 sum_20 = mul_add(sum_19, z_, 0.39999999999416347);
    const f64 sum_21 = mul_add(sum_20, z_, 0.6666666666666734);
    const f64 b_ = mul_add(sum_21, z_, neg(sum_));
    const f64 y_ = mul_add(e_, 0.6931471805599453, add(sum_, mul_add(s_, b_, mul(f_low_, sub(1.04, sum_)))));
    const f64 positive_ = select(less(x_1, from_bits<f64>(0x7ff0000000000000ull)), y_, x_1);
    const f64 other_ = select(equal(x_1, 0.0), from_bits<f64>(0xfff0000000000000ull), from_bits<f64>(0x7ff8000000000000ull));
    return copysign(select(less(0.0, x_1), positive_, other_), x_);
}

KERNGEN_MATH f32 log2(f32 x_) {
    const u32 biased_ = add(u32(127u), u32(23u));
    const u32 v8 = to_bits<f32>(mul(x_, from_bits<f32>(shl(biased_, i32(23)))));
    const u32 normalised_ = sub(v8, shl(u32(23u), i32(23)));
    const u32 bits_ = select(less(x_, 1.1754944e-38f), normalised_, to_bits<f32>(x_));
    const u32 bits_4 = sub(bits_, to_bits<f32>(0.70710677f));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_4), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_4, u32(4286578688u));
    const f32 f_ = sub(from_bits<f32>(sub(bits_, exponent_bits_)), 1.0f);
    const f32 sum_9 = mul_add(0.12607099f, f_, -0.2064574f);
    const f32 sum_10 = mul_add(sum_9, f_, 0.2152171f);
    const f32 sum_11 = mul_add(sum_10, f_, -0.23905401f);
    const f32 sum_12 = mul_add(sum_11, f_, 0.28799158f);
    const f32 sum_13 = mul_add(sum_12, f_, -0.36069953f);
    const f32 sum_14 = mul_add(sum_13, f_, 0.48090726f);
    const f32 rest_ = mul_add(mul_add(sum_14, f_, -0.7213474f), f_, 1.925963e-8f);
    const f32 y_ = add(e_, mul_add(f_, 1.442695f, mul(f_, rest_)));
    const f32 positive_ = select(less(x_, from_bits<f32>(0x7f800000u)), y_, x_);
    const f32 other_ = select(equal(x_, 0.0f), from_bits<f32>(0xff800000u), from_bits<f32>(0x7fc00000u));
    return select(less(0.0f, x_), positive_, other_);
}

KERNGEN_MATH f64 log2(f64 x_) {
    const u64 biased_ = add(u64(1023u), u64(52u));
    const u64 v8 = to_bits<f64>(mul(x_, from_bits<f64>(shl(biased_, i32(52)))));
    const u64 normalised_ = sub(v8, shl(u64(52u), i32(52)));
    const u64 bits_ = select(less(x_, 2.2250738585072014e-308), normalised_, to_bits<f64>(x_));
    const u64 bits_4 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v21 = add(6755399441055744.0, 2048.0);
    const u64 biased_5 = bit_xor(shr(bits_4, i32(52)), to_bits<f64>(v21));
    const f64 e_ = sub(from_bits<f64>(biased_5), v21);
    const u64 exponent_bits_ = bit_and(bits_4, u64(18442240474082181120u));
    const f64 f_ = sub(from_bits<f64>(sub(bits_, exponent_bits_)), 1.0);
    const f64 s_ = moderate_div(f_, add(2.0, f_));
    const f64 z_ = mul(s_, s_);
    const f64 sum_12 = mul_add(0.14795971052046678, z_, 0.1531405487788677);
    const f64 sum_13 = mul_add(sum_12, z_, 0.1818356385952332);
    const f64 sum_14 = mul_add(sum_13, z_, 0.22222198589185183);
    const f64 sum_15 = mul_add(sum_14, z_, 0.2857142874214275);
    const f64 sum_16 = mul_add(sum_15, z_, 0.39999999999416347);
    const f64 sum_17 = mul_add(sum_16, z_, 0.6666666666666734);
    const f64 b_ = mul_add(sum_17, z_, neg(f_));
    const f64 rest_ = mul_add(mul(s_, 1.4426950408889634), b_, mul(f_, 2.0355273740931033e-17));
    const f64 y_ = add(e_, mul_add(f_, 1.4426950408889634, rest_));
    const f64 positive_ = select(less(x_, from_bits<f64>(0x7ff0000000000000ull)), y_, x_);
    const f64 other_ = select(equal(x_, 0.0), from_bits<f64>(0xfff0000000000000ull), from_bits<f64>(0x7ff8000000000000ull));
    return select(less(0.0, x_), positive_, other_);
}

KERNGEN_MATH f32 ln(f32 x_) {
    const u32 biased_ = add(u32(127u), u32(23u));
    const u32 v8 = to_bits<f32>(mul(x_, from_bits<f32>(shl(biased_, i32(23)))));
    const u32 normalised_ = sub(v8, shl(u32(23u), i32(23)));
    const u32 bits_ = select(less(x_, 1.1754944e-38f), normalised_, to_bits<f32>(x_));
    const u32 bits_4 = sub(bits_, to_bits<f32>(0.70710677f));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_4), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_4, u32(4286578688u));
    const f32 f_ = sub(from_bits<f32>(sub(bits_, exponent_bits_)), 1.0f);
    const f32 a_ = mul(f_, f_);
    const f32 sum_10 = mul_add(0.08739027f, f_, -0.14310803f);
    const f32 sum_11 = mul_add(sum_10, f_, 0.14917667f);
    const f32 sum_12 = mul_add(sum_11, f_, -0.16569921f);
    const f32 sum_13 = mul_add(sum_12, f_, 0.19962056f);
    const f32 sum_14 = mul_add(sum_13, f_, -0.25001788f);
    const f32 sum_15 = mul_add(sum_14, f_, 0.3333395f);
    const f32 b_ = mul_add(sum_15, f_, -0.4999999f);
    const f32 y_ = mul_add(e_, 0.6931472f, mul_add(a_, b_, f_));
    const f32 positive_ = select(less(x_, from_bits<f32>(0x7f800000u)), y_, x_);
    const f32 other_ = select(equal(x_, 0.0f), from_bits<f32>(0xff800000u), from_bits<f32>(0x7fc00000u));
    return select(less(0.0f, x_), positive_, other_);
}

KERNGEN_MATH f64 ln(f64 x_) {
    const u64 biased_ = add(u64(1023u), u64(52u));
    const u64 v8 = to_bits<f64>(mul(x_, from_bits<f64>(shl(biased_, i32(52)))));
    const u64 normalised_ = sub(v8, shl(u64(52u), i32(52)));
    const u64 bits_ = select(less(x_, 2.2250738585072014e-308), normalised_, to_bits<f64>(x_));
    const u64 bits_4 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v21 = add(6755399441055744.0, 2048.0);
    const u64 biased_5 = bit_xor(shr(bits_4, i32(52)), to_bits<f64>(v21));
    const f64 e_ = sub(from_bits<f64>(biased_5), v21);
    const u64 exponent_bits_ = bit_and(bits_4, u64(18442240474082181120u));
    const f64 f_ = sub(from_bits<f64>(sub(bits_, exponent_bits_)), 1.0);
    const f64 s_ = moderate_div(f_, add(2.0, f_));
    const f64 z_ = mul(s_, s_);
    const f64 sum_12 = mul_add(0.14795971052046678, z_, 0.1531405487788677);
    const f64 sum_13 = mul_add(sum_12, z_, 0.1818356385952332);
    const f64 sum_14 = mul_add(sum_13, z_, 0.22222198589185183);
    const f64 sum_15 = mul_add(sum_14, z_, 0.2857142874214275);
    const f64 sum_16 = mul_add(sum_15, z_, 0.39999999999416347);
    const f64 sum_17 = mul_add(sum_16, z_, 0.6666666666666734);
    const f64 b_ = mul_add(sum_17, z_, neg(f_));
    const f64 y_ = mul_add(e_, 0.6931471805599453, mul_add(s_, b_, f_));
    const f64 positive_ = select(less(x_, from_bits<f64>(0x7ff0000000000000ull)), y_, x_);
    const f64 other_ = select(equal(x_, 0.0), from_bits<f64>(0xfff0000000000000ull), from_bits<f64>(0x7ff8000000000000ull));
    return select(less(0.0, x_), positive_, other_);
}

KERNGEN_MATH f32 norm_cdf(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 a_ = select(less(14.3f, x_1), 14.3f, x_1);
    const f32 half_ = mul(0.5f, a_);
    const f32 rest_ = sub(1.0f, moderate_recip(add(1.0f, half_)));
    const f32 t_ = sub(1.0f, rest_);
    const f32 residual_ = mul_add(neg(t_), half_, rest_);
    const f32 linear_ = sub(t_, 0.25f);
    const f32 v16 = neg(half_);
    const f32 x_9 = mul_add(v16, a_, linear_);
    const f32 v21 = add(12582912.0f, 191.0f);
    const f32 shifted_ = mul_add(x_9, 1.442695f, v21);
    const f32 n_ = sub(shifted_, v21);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 high_ = add(mul_add(v16, a_, mul(n_, neg(0.69314575f))), linear_);
    const f32 x_16 = add(1.0f, t_);
    const f32 slope_ = select(less(1.57f, x_16), 1.57f, x_16);
    const f32 x_19 = sub(t_, 0.5f);
    const f32 square_ = mul(x_19, x_19);
    const f32 next_ = mul_add(0.18435308f, square_, 0.17093343f);
    const f32 next_24 = mul_add(-0.3923163f, square_, 0.26792857f);
    const f32 next_25 = mul_add(next_, square_, -0.36574546f);
    const f32 next_26 = mul_add(next_24, square_, 0.034195893f);
    const f32 next_27 = mul_add(next_25, square_, 0.33506903f);
    const f32 next_28 = mul_add(next_26, square_, -0.2865134f);
    const f32 next_29 = mul_add(next_27, square_, -0.31451428f);
    const f32 next_30 = mul_add(next_28, square_, -0.014275293f);
    const f32 v56 = mul_add(mul_add(next_29, x_19, next_30), x_19, 0.046257198f);
    const f32 low_ = mul_add(residual_, slope_, v56);
    const f32 scaled_ = mul(t_, from_bits<f32>(shl(biased_, i32(23))));
    const f32 r_ = add(high_, mul_add(n_, neg(1.4286068e-6f), low_));
    const f32 sum_35 = mul_add(0.0013866485f, r_, 0.008366539f);
    const f32 sum_36 = mul_add(sum_35, r_, 0.041667484f);
    const f32 sum_37 = mul_add(sum_36, r_, 0.16666543f);
    const f32 tail_ = mul_add(scaled_, mul_add(mul_add(sum_37, r_, 0.49999997f), mul(r_, r_), r_), scaled_);
    const f32 unit_ = div(1.0f, 7.378698e19f);
    const bool lower_40 = less(cast<i32>(to_bits<f32>(x_)), i32(0));
    const f32 v88 = mul_add(tail_, select(lower_40, unit_, neg(unit_)), select(lower_40, 0.0f, 1.0f));
    return v88;
}

KERNGEN_MATH f64 norm_cdf(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 a_ = select(less(38.6, x_1), 38.6, x_1);
    const f64 half_ = mul(0.5, a_);
    const f64 rest_ = sub(1.0, moderate_recip(add(1.0, half_)));
    const f64 t_ = sub(1.0, rest_);
    const f64 residual_ = mul_add(neg(t_), half_, rest_);
    const f64 linear_ = sub(t_, 0.25);
    const f64 v16 = neg(half_);
    const f64 x_9 = mul_add(v16, a_, linear_);
    const f64 v21 = add(6755399441055744.0, 1087.0);
    const f64 shifted_ = mul_add(x_9, 1.4426950408889634, v21);
    const f64 n_ = sub(shifted_, v21);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 high_ = add(mul_add(v16, a_, mul(n_, neg(0.6931471805598903))), linear_);
    const f64 x_16 = add(1.0, t_);
    const f64 slope_ = select(less(1.57, x_16), 1.57, x_16);
    const f64 x_19 = sub(t_, 0.5);
    const f64 square_ = mul(x_19, x_19);
    const f64 next_ = mul_add(12.899758018186326, square_, -14.459752427043854);
    const f64 next_24 = mul_add(-15.283235998090928, square_, 26.963023526243965);
    const f64 next_25 = mul_add(next_, square_, -1.571655490499684);
    const f64 next_26 = mul_add(next_24, square_, -16.21664599730705);
    const f64 next_27 = mul_add(next_25, square_, 9.495008989939192);
    const f64 next_28 = mul_add(next_26, square_, 0.39880052105262753);
    const f64 next_29 = mul_add(next_27, square_, -3.6840865447938063);
    const f64 next_30 = mul_add(next_28, square_, 3.6670998041506504);
    const f64 next_31 = mul_add(next_29, square_, -2.042472044795441);
    const f64 next_32 = mul_add(next_30, square_, -0.38854006951657544);
    const f64 next_33 = mul_add(next_31, square_, 1.8704382846229088);
    const f64 next_34 = mul_add(next_32, square_, -1.5656469630111358);
    const f64 next_35 = mul_add(next_33, square_, 0.22910532853569102);
    const f64 next_36 = mul_add(next_34, square_, 0.8418450931714252);
    const f64 next_37 = mul_add(next_35, square_, -0.9299548445227055);
    const f64 next_38 = mul_add(next_36, square_, 0.25980931922821043);
    const f64 next_39 = mul_add(next_37, square_, 0.42138837094735165);
    const f64 next_40 = mul_add(next_38, square_, -0.5518341983245898);
    const f64 next_41 = mul_add(next_39, square_, 0.15757079029459553);
    const f64 next_42 = mul_add(next_40, square_, 0.29381091071662624);
    const f64 next_43 = mul_add(next_41, square_, -0.3669220143341069);
    const f64 next_44 = mul_add(next_42, square_, 0.03239484629762886);
    const f64 next_45 = mul_add(next_43, square_, 0.3351997635070541);
    const f64 next_46 = mul_add(next_44, square_, -0.2864609724579622);
    const f64 next_47 = mul_add(next_45, square_, -0.31451731191481674);
    const f64 next_48 = mul_add(next_46, square_, -0.014275737417272937);
    const f64 v92 = mul_add(mul_add(next_47, x_19, next_48), x_19, 0.04625720799780396);
    const f64 low_ = mul_add(residual_, slope_, v92);
    const f64 scaled_ = mul(t_, from_bits<f64>(shl(biased_, i32(52))));
    const f64 r_ = add(high_, mul_add(n_, neg(5.497923018708371e-14), low_));
    const f64 square_54 = mul(r_, r_);
    const f64 next_55 = mul_add(2.088913345252788e-9, square_54, 2.7557353761038406e-7);
    const f64 next_56 = mul_add(2.5109137128327163e-8, square_54, 2.7557243890877204e-6);
    const f64 next_57 = mul_add(next_55, square_54, 2.4801587236882438e-5);
    const f64 next_58 = mul_add(next_56, square_54, 0.0001984126988648616);
    const f64 next_59 = mul_add(next_57, square_54, 0.0013888888888923955);
    const f64 next_60 = mul_add(next_58, square_54, 0.008333333333321463);
    const f64 next_61 = mul_add(next_59, square_54, 0.04166666666666661);
    const f64 next_62 = mul_add(next_60, square_54, 0.16666666666666677);
    const f64 v123 = mul_add(mul_add(mul_add(next_61, r_, next_62), r_, 0.5), square_54, r_);
    const f64 tail_ = mul_add(scaled_, v123, scaled_);
    const f64 unit_ = div(1.0, 7.378697629483821e19);
    const bool lower_65 = less(cast<i64>(to_bits<f64>(x_)), i64(0));
    const f64 v135 = mul_add(tail_, select(lower_65, unit_, neg(unit_)), select(lower_65, 0.0, 1.0));
    return v135;
}

KERNGEN_MATH f32 powf(f32 x_, f32 y_) {
    const f32 x_2 = abs(x_);
    const u32 biased_ = add(u32(127u), u32(23u));
    const u32 v10 = to_bits<f32>(mul(x_2, from_bits<f32>(shl(biased_, i32(23)))));
    const u32 normalised_ = sub(v10, shl(u32(23u), i32(23)));
    const u32 bits_ = select(less(x_2, 1.1754944e-38f), normalised_, to_bits<f32>(x_2));
    const u32 bits_6 = sub(bits_, to_bits<f32>(0.70710677f));
    const f32 e_ = cast<f32>(shr(cast<i32>(bits_6), i32(23)));
    const u32 exponent_bits_ = bit_and(bits_6, u32(4286578688u));
    const f32 f_ = sub(from_bits<f32>(sub(bits_, exponent_bits_)), 1.0f);
    const f32 s_ = moderate_div(f_, add(2.0f, f_));
    const f32 residual_ = mul_add(neg(s_), f_, mul_add(s_, -2.0f, f_));
    const f32 v37 = mul(2.0f, 1.442695f);
    const f32 k_ = sub(v37, 0.0007f);
    const f32 k_low_ = add(sub(v37, k_), mul(2.0f, 1.925963e-8f));
    const f32 leading_ = mul_add(s_, s_, k_);
    const f32 high_ = mul_add(s_, leading_, e_);
    const f32 low_ = mul_add(s_, leading_, sub(e_, high_));
    const f32 lost_ = add(mul_add(s_, s_, sub(k_, leading_)), k_low_);
    const f32 z_ = mul(s_, s_);
    const f32 low_19 = mul_add(residual_, mul_add(sub(z_, s_), 1.442695f, 1.442695f), low_);
    const f32 sum_21 = mul_add(0.34026736f, z_, 0.41170287f);
    const f32 sum_22 = mul_add(sum_21, z_, 0.57708293f);
    const f32 log_low_ = mul_add(s_, mul_add(z_, mul_add(sum_22, z_, -0.03820332f), lost_), low_19);
    const f32 factor_ = add(high_, log_low_);
    const f32 v67 = add(12582912.0f, 0.0f);
    const f32 shifted_ = mul_add(y_, factor_, v67);
    const f32 n_ = sub(shifted_, v67);
    const u32 exponent_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(y_, log_low_, mul_add(y_, high_, neg(n_)));
    const f32 sum_31 = mul_add(0.00015214505f, r_, 0.001339188f);
    const f32 sum_32 = mul_add(sum_31, r_, 0.009618965f);
    const f32 sum_33 = mul_add(sum_32, r_, 0.055503577f);
    const f32 sum_34 = mul_add(sum_33, r_, 0.24022643f);
    const f32 mantissa_ = mul_add(mul_add(sum_34, r_, 0.6931472f), r_, 1.0f);
    const bool is_small_ = less(abs(n_), 126.0f);
    const u32 least_ = to_bits<f32>(1.1754944e-38f);
    const bool v95 = less(sub(to_bits<f32>(3.4028235e38f), least_), sub(to_bits<f32>(x_), least_));
    const bool v97 = bit_or(v95, bit_not(is_small_));
    const auto v98 = v97 ? pow_far_f32(x_, y_, mantissa_, n_, exponent_) : pow_far_f32_results{};
    const f32 v103 = from_bits<f32>(add(to_bits<f32>(mantissa_), shl(exponent_, i32(23))));
    return select(v97, v98.at0, v103);
}

KERNGEN_MATH f64 powf(f64 x_, f64 y_) {
    const f64 x_2 = abs(x_);
    const u64 biased_ = add(u64(1023u), u64(52u));
    const u64 v10 = to_bits<f64>(mul(x_2, from_bits<f64>(shl(biased_, i32(52)))));
    const u64 normalised_ = sub(v10, shl(u64(52u), i32(52)));
    const u64 bits_ = select(less(x_2, 2.2250738585072014e-308), normalised_, to_bits<f64>(x_2));
    const u64 bits_6 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v23 = add(6755399441055744.0, 2048.0);
    const u64 biased_7 = bit_xor(shr(bits_6, i32(52)), to_bits<f64>(v23));
    const f64 e_ = sub(from_bits<f64>(biased_7), v23);
    const u64 exponent_bits_ = bit_and(bits_6, u64(18442240474082181120u));
    const f64 f_ = sub(from_bits<f64>(sub(bits_, exponent_bits_)), 1.0);
    const f64 s_ = moderate_div(f_, add(2.0, f_));
    const f64 residual_ = mul_add(neg(s_), f_, mul_add(s_, -2.0, f_));
    const f64 v42 = mul(2.0, 1.4426950408889634);
    const f64 k_ = sub(v42, 0.0007);
    const f64 k_low_ = add(sub(v42, k_), mul(2.0, 2.0355273740931033e-17));
    const f64 leading_ = mul_add(s_, s_, k_);
    const f64 high_ = mul_add(s_, leading_, e_);
    const f64 low_ = mul_add(s_, leading_, sub(e_, high_));
    const f64 lost_ = add(mul_add(s_, s_, sub(k_, leading_)), k_low_);
    const f64 z_ = mul(s_, s_);
    const f64 v57 = sub(z_, s_);
    const f64 v59 = mul_add(mul_add(v57, z_, v57), 1.4426950408889634, 1.4426950408889634);
    const f64 low_20 = mul_add(residual_, v59, low_);
    const f64 square_ = mul(z_, z_);
    const f64 next_ = mul_add(0.19120775843928914, square_, 0.2219889825488589);
    const f64 next_25 = mul_add(0.19115499915917772, square_, 0.2623075710268662);
    const f64 next_26 = mul_add(next_, square_, 0.3205989041707719);
    const f64 next_27 = mul_add(next_25, square_, 0.412198583076777);
    const f64 next_28 = mul_add(next_26, square_, 0.5770780163556777);
    const f64 v76 = mul_add(mul_add(next_27, z_, next_28), z_, -0.03820330607402448);
    const f64 log_low_ = mul_add(s_, mul_add(z_, v76, lost_), low_20);
    const f64 factor_ = add(high_, log_low_);
    const f64 v81 = add(6755399441055744.0, 0.0);
    const f64 shifted_ = mul_add(y_, factor_, v81);
    const f64 n_ = sub(shifted_, v81);
    const u64 exponent_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(y_, log_low_, mul_add(y_, high_, neg(n_)));
    const f64 square_38 = mul(r_, r_);
    const f64 next_39 = mul_add(4.4150026786246396e-10, square_38, 1.0178354199204353e-7);
    const f64 next_40 = mul_add(7.07410693488489e-9, square_38, 1.3215433197548653e-6);
    const f64 next_41 = mul_add(next_39, square_38, 1.5252733039612591e-5);
    const f64 next_42 = mul_add(next_40, square_38, 0.00015403530461823882);
    const f64 next_43 = mul_add(next_41, square_38, 0.001333355814738454);
    const f64 next_44 = mul_add(next_42, square_38, 0.009618129107589794);
    const f64 next_45 = mul_add(next_43, square_38, 0.055504108664816455);
    const f64 next_46 = mul_add(next_44, square_38, 0.24022650695910144);
    const f64 v109 = mul_add(mul_add(next_45, r_, next_46), r_, 0.6931471805599454);
    const f64 mantissa_ = mul_add(v109, r_, 1.0);
    const bool is_small_ = less(abs(n_), 1022.0);
    const u64 least_ = to_bits<f64>(2.2250738585072014e-308);
    const bool v120 = less(sub(to_bits<f64>(1.7976931348623157e308), least_), sub(to_bits<f64>(x_), least_));
    const bool v122 = bit_or(v120, bit_not(is_small_));
    const auto v123 = v122 ? pow_far_f64(x_, y_, mantissa_, n_, exponent_) : pow_far_f64_results{};
    const f64 v128 = from_bits<f64>(add(to_bits<f64>(mantissa_), shl(exponent_, i32(52))));
    return select(v122, v123.at0, v128);
}

KERNGEN_COLD pow_far_f32_results pow_far_f32(f32 x_, f32 y_, f32 mantissa_, f32 n_, u32 exponent_) {
    const f32 a_ = abs(x_);
    const f32 x_6 = mul(sub(a_, 1.0f), mul(y_, from_bits<f32>(0x7f800000u)));
    const f32 beyond_ = select(less(x_6, 0.0f), 0.0f, x_6);
    const bool in_range_ = bit_and(less(abs(n_), 200.0f), less(a_, add(a_, a_)));
    const u32 biased_ = add(exponent_, u32(254u));
    const u32 first_ = shl(shr(biased_, i32(1)), i32(23));
    const f32 v31 = mul(mul(mantissa_, from_bits<f32>(first_)), from_bits<f32>(sub(shl(biased_, i32(23)), first_)));
    const f32 magnitude_ = select(in_range_, v31, beyond_);
    const f32 oddness_ = abs(mul_add(round_ties_even(mul(0.5f, y_)), -2.0f, y_));
    const bool is_complex_ = bit_and(bit_and(less(0.0f, oddness_), less(oddness_, 1.0f)), less(add(x_, x_), x_));
    const f32 real_ = select(is_complex_, from_bits<f32>(0x7fc00000u), magnitude_);
    const f32 signed_ = select(equal(oddness_, 1.0f), copysign(real_, x_), real_);
    const f32 base_ = select(is_infinite(y_), a_, x_);
    const f32 v55 = select(bit_or(equal(y_, 0.0f), equal(base_, 1.0f)), 1.0f, signed_);
    return {v55};
}

KERNGEN_COLD pow_far_f64_results pow_far_f64(f64 x_, f64 y_, f64 mantissa_, f64 n_, u64 exponent_) {
    const f64 a_ = abs(x_);
    const f64 x_6 = mul(sub(a_, 1.0), mul(y_, from_bits<f64>(0x7ff0000000000000ull)));
    const f64 beyond_ = select(less(x_6, 0.0), 0.0, x_6);
    const bool in_range_ = bit_and(less(abs(n_), 2000.0), less(a_, add(a_, a_)));
    const u64 biased_ = add(exponent_, u64(2046u));
    const u64 first_ = shl(shr(biased_, i32(1)), i32(52));
    const f64 v31 = mul(mul(mantissa_, from_bits<f64>(first_)), from_bits<f64>(sub(shl(biased_, i32(52)), first_)));
    const f64 magnitude_ = select(in_range_, v31, beyond_);
    const f64 oddness_ = abs(mul_add(round_ties_even(mul(0.5, y_)), -2.0, y_));
    const bool is_complex_ = bit_and(bit_and(less(0.0, oddness_), less(oddness_, 1.0)), less(add(x_, x_), x_));
    const f64 real_ = select(is_complex_, from_bits<f64>(0x7ff8000000000000ull), magnitude_);
    const f64 signed_ = select(equal(oddness_, 1.0), copysign(real_, x_), real_);
    const f64 base_ = select(is_infinite(y_), a_, x_);
    const f64 v55 = select(bit_or(equal(y_, 0.0), equal(base_, 1.0)), 1.0, signed_);
    return {v55};
}

KERNGEN_COLD quadrant_far_f64_results quadrant_far_f64(f64 x_) {
    const f64 a_ = abs(x_);
    const u64 v2 = to_bits<f64>(a_);
    const u64 mantissa_ = bit_or(bit_and(v2, u64(4503599627370495u)), u64(4503599627370496u));
    const u64 start_ = sub(maximum(shr(v2, i32(52)), u64(1023u)), u64(1013u));
    const u64 start_4 = add(start_, u64(64u));
    const u64 word_ = shr(start_4, i32(6));
    const u64 shift_ = bit_and(start_4, u64(63u));
    const u64 next_ = table_TWO_OVER_PI_BITS[cast<u64>(add(word_, u64(1u)))];
    const u64 middle_ = bit_or(shl(table_TWO_OVER_PI_BITS[cast<u64>(word_)], shift_), shr(shr(next_, i32(1)), sub(u64(63u), shift_)));
    const u64 partial_ = mul(mantissa_, middle_);
    const u64 start_10 = add(start_, u64(128u));
    const u64 word_11 = shr(start_10, i32(6));
    const u64 shift_12 = bit_and(start_10, u64(63u));
    const u64 next_13 = table_TWO_OVER_PI_BITS[cast<u64>(add(word_11, u64(1u)))];
    const u64 b_ = bit_or(shl(table_TWO_OVER_PI_BITS[cast<u64>(word_11)], shift_12), shr(shr(next_13, i32(1)), sub(u64(63u), shift_12)));
    const u64 a_high_ = shr(mantissa_, i32(32));
    const u64 a_low_ = bit_and(mantissa_, u64(4294967295u));
    const u64 b_high_ = shr(b_, i32(32));
    const u64 b_low_ = bit_and(b_, u64(4294967295u));
    const u64 first_ = add(mul(a_high_, b_low_), shr(mul(a_low_, b_low_), i32(32)));
    const u64 second_ = add(mul(a_low_, b_high_), bit_and(first_, u64(4294967295u)));
    const u64 v63 = add(add(mul(a_high_, b_high_), shr(first_, i32(32))), shr(second_, i32(32)));
    const u64 lower_ = add(partial_, v63);
    const u64 word_22 = shr(start_, i32(6));
    const u64 shift_23 = bit_and(start_, u64(63u));
    const u64 next_24 = table_TWO_OVER_PI_BITS[cast<u64>(add(word_22, u64(1u)))];
    const u64 v76 = bit_or(shl(table_TWO_OVER_PI_BITS[cast<u64>(word_22)], shift_23), shr(shr(next_24, i32(1)), sub(u64(63u), shift_23)));
    const u64 b_high_25 = shr(middle_, i32(32));
    const u64 b_low_26 = bit_and(middle_, u64(4294967295u));
    const u64 first_27 = add(mul(a_high_, b_low_26), shr(mul(a_low_, b_low_26), i32(32)));
    const u64 second_28 = add(mul(a_low_, b_high_25), bit_and(first_27, u64(4294967295u)));
    const u64 v91 = add(add(mul(a_high_, b_high_25), shr(first_27, i32(32))), shr(second_28, i32(32)));
    const u64 upper_ = add(add(mul(mantissa_, v76), v91), cast<u64>(less(lower_, partial_)));
    const u64 biased_ = sub(u64(1023u), u64(53u));
    const f64 first_31 = mul(cast<f64>(shr(cast<i64>(shl(upper_, i32(2))), i32(11))), from_bits<f64>(shl(biased_, i32(52))));
    const u64 v113 = bit_or(shl(bit_and(upper_, u64(511u)), i32(44)), shr(lower_, i32(20)));
    const u64 biased_32 = sub(u64(1023u), u64(106u));
    const f64 second_33 = mul(cast<f64>(v113), from_bits<f64>(shl(biased_32, i32(52))));
    const u64 biased_34 = sub(u64(1023u), u64(126u));
    const f64 third_ = mul(cast<f64>(bit_and(lower_, u64(1048575u))), from_bits<f64>(shl(biased_34, i32(52))));
    const f64 sum_ = add(first_31, second_33);
    const f64 error_ = add(sub(first_31, sum_), second_33);
    const f64 product_ = mul(sum_, 1.5707963267948966);
    const f64 low_ = mul_add(sum_, 1.5707963267948966, neg(product_));
    const f64 low_41 = mul_add(add(error_, third_), 1.5707963267948966, mul_add(sum_, 6.123233995736766e-17, low_));
    const u64 quadrant_ = shr(add(upper_, shl(u64(1u), i32(61))), i32(62));
    const f64 r_ = select(is_finite(a_), product_, from_bits<f64>(0x7ff8000000000000ull));
    const bool v148 = less(x_, 0.0);
    return {select(v148, neg(quadrant_), quadrant_), select(v148, neg(r_), r_), select(v148, neg(low_41), low_41)};
}

KERNGEN_MATH f32 rsqrt(f32 x_) {
    return div(1.0f, sqrt(x_));
}

KERNGEN_MATH f64 rsqrt(f64 x_) {
    return div(1.0, sqrt(x_));
}

KERNGEN_MATH f32 sigmoid(f32 x_) {
    const f32 x_1 = neg(abs(x_));
    const f32 x_3 = select(less(x_1, -176.0f), -176.0f, x_1);
    const f32 x_5 = select(less(89.0f, x_3), 89.0f, x_3);
    const f32 v12 = add(12582912.0f, 254.0f);
    const f32 shifted_ = mul_add(x_5, 1.442695f, v12);
    const f32 n_ = sub(shifted_, v12);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(n_, neg(-1.9046542e-9f), mul_add(n_, neg(0.6931472f), x_5));
    const f32 sum_13 = mul_add(0.008262159f, r_, 0.04189937f);
    const f32 sum_14 = mul_add(sum_13, r_, 0.1666818f);
    const f32 sum_15 = mul_add(sum_14, r_, 0.49999136f);
    const f32 x_16 = mul_add(mul_add(sum_15, r_, 0.99999946f), r_, 1.0f);
    const u32 first_ = shl(shr(biased_, i32(1)), i32(23));
    const f32 small_ = mul(mul(x_16, from_bits<f32>(first_)), from_bits<f32>(sub(shl(biased_, i32(23)), first_)));
    const f32 v47 = moderate_div(select(less(x_, 0.0f), small_, 1.0f), add(1.0f, small_));
    return v47;
}

KERNGEN_MATH f64 sigmoid(f64 x_) {
    const f64 x_1 = neg(abs(x_));
    const f64 x_3 = select(less(x_1, -1418.0), -1418.0, x_1);
    const f64 x_5 = select(less(710.0, x_3), 710.0, x_3);
    const f64 v12 = add(6755399441055744.0, 2046.0);
    const f64 shifted_ = mul_add(x_5, 1.4426950408889634, v12);
    const f64 n_ = sub(shifted_, v12);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(n_, neg(2.3190468138462996e-17), mul_add(n_, neg(0.6931471805599453), x_5));
    const f64 square_ = mul(r_, r_);
    const f64 next_ = mul_add(2.501373972599236e-8, square_, 2.755754667143965e-6);
    const f64 next_16 = mul_add(2.7630546230887064e-7, square_, 2.4801492238892545e-5);
    const f64 next_17 = mul_add(next_, square_, 0.0001984126954598946);
    const f64 next_18 = mul_add(next_16, square_, 0.0013888888944495665);
    const f64 next_19 = mul_add(next_17, square_, 0.008333333333479307);
    const f64 next_20 = mul_add(next_18, square_, 0.04166666666652664);
    const f64 next_21 = mul_add(next_19, square_, 0.1666666666666643);
    const f64 next_22 = mul_add(next_20, square_, 0.5000000000000011);
    const f64 x_23 = mul_add(mul_add(mul_add(next_21, r_, next_22), r_, 1.0), r_, 1.0);
    const u64 first_ = shl(shr(biased_, i32(1)), i32(52));
    const f64 small_ = mul(mul(x_23, from_bits<f64>(first_)), from_bits<f64>(sub(shl(biased_, i32(52)), first_)));
    const f64 v59 = moderate_div(select(less(x_, 0.0), small_, 1.0), add(1.0, small_));
    return v59;
}

KERNGEN_MATH f32 sin(f32 x_) {
    const f32 v1 = abs(x_);
    const bool v3 = less(1048576.0f, v1);
    const auto v5 = v3 ? sin_far_f32(x_, u64(0u)) : sin_far_f32_results{};
    const f32 v10 = add(12582912.0f, 0.0f);
    const f32 shifted_ = mul_add(v1, 0.31830987f, v10);
    const f32 n_ = sub(shifted_, v10);
    const u32 half_turns_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(n_, mul(-2.0f, 1.5707964f), v1);
    const f32 x_7 = mul_add(n_, mul(-2.0f, -1.7151245e-15f), mul_add(n_, mul(-2.0f, -4.371139e-8f), r_));
    const u32 sign_ = bit_xor(to_bits<f32>(x_), shl(half_turns_, i32(31)));
    const u32 v32 = bit_xor(to_bits<f32>(x_7), bit_and(sign_, shl(u32(1u), i32(31))));
    const f32 r_9 = from_bits<f32>(v32);
    const f32 z_ = mul(r_9, r_9);
    const f32 rest_ = mul_add(mul_add(z_, 2.598837e-6f, -0.00019806618f), z_, 0.008333028f);
    const f32 v44 = mul_add(mul_add(z_, -0.16666658f, mul(mul(z_, z_), rest_)), r_9, r_9);
    return select(v3, v5.at0, v44);
}

KERNGEN_MATH f64 sin(f64 x_) {
    const f64 v1 = abs(x_);
    const bool v3 = less(1000000000000.0, v1);
    const auto v5 = v3 ? sin_far_f64(x_, u64(0u)) : sin_far_f64_results{};
    const f64 v10 = add(6755399441055744.0, 0.0);
    const f64 shifted_ = mul_add(v1, 0.6366197723675814, v10);
    const f64 n_ = sub(shifted_, v10);
    const u64 quadrant_ = to_bits<f64>(shifted_);
    const f64 b_ = neg(6.123233995736766e-17);
    const f64 product_ = mul(n_, b_);
    const f64 second_low_ = mul_add(n_, b_, neg(product_));
    const f64 large_ = mul_add(n_, neg(1.5707963267948966), v1);
    const f64 sum_ = add(large_, product_);
    const f64 low_ = add(sub(large_, sum_), product_);
    const f64 low_12 = add(low_, mul_add(n_, neg(-1.4973849048591698e-33), second_low_));
    const f64 z_ = mul(sum_, sum_);
    const f64 sum_15 = mul_add(1.589580823011114e-10, z_, -2.5050740216053766e-8);
    const f64 sum_16 = mul_add(sum_15, z_, 2.7557313570647153e-6);
    const f64 sum_17 = mul_add(sum_16, z_, -0.0001984126982943192);
    const f64 sum_18 = mul_add(sum_17, z_, 0.008333333333321898);
    const f64 sum_19 = mul_add(sum_18, z_, -0.1666666666666663);
    const f64 sin_rest_ = mul_add(sum_19, mul(z_, sum_), low_12);
    const f64 sum_22 = mul_add(-1.1357808070481061e-11, z_, 2.087568611465361e-9);
    const f64 sum_23 = mul_add(sum_22, z_, -2.7557314064640936e-7);
    const f64 sum_24 = mul_add(sum_23, z_, 2.4801587288425423e-5);
    const f64 sum_25 = mul_add(sum_24, z_, -0.0013888888888872308);
    const f64 sum_26 = mul_add(sum_25, z_, 0.04166666666666659);
    const f64 sum_27 = mul_add(sum_26, z_, -0.5);
    const f64 cos_rest_ = mul_add(sum_27, z_, mul(neg(sum_), low_12));
    const f64 x_29 = select(equal(bit_and(quadrant_, u64(1u)), u64(0u)), add(sum_, sin_rest_), add(1.0, cos_rest_));
    const u64 sign_ = shl(quadrant_, i32(62));
    const u64 v70 = shl(u64(1u), i32(63));
    const f64 x_31 = from_bits<f64>(bit_xor(to_bits<f64>(x_29), bit_and(sign_, v70)));
    const u64 sign_32 = to_bits<f64>(x_);
    const f64 v78 = from_bits<f64>(bit_xor(to_bits<f64>(x_31), bit_and(sign_32, v70)));
    return select(v3, v5.at0, v78);
}

KERNGEN_COLD sin_far_f32_results sin_far_f32(f32 x_, u64 quarter_turns_) {
    const auto v4 = true ? quadrant_far_f64(cast<f64>(x_)) : quadrant_far_f64_results{};
    const u64 quadrant_ = v4.at0;
    const f64 r_ = v4.at1;
    const u64 quadrant_4 = add(quadrant_, quarter_turns_);
    const f64 x_5 = select(equal(bit_and(quadrant_4, u64(1u)), u64(0u)), r_, sub(1.5707963267948966, abs(r_)));
    const u64 sign_ = shl(quadrant_4, i32(62));
    const u64 v22 = bit_xor(to_bits<f64>(x_5), bit_and(sign_, shl(u64(1u), i32(63))));
    const f32 r_7 = cast<f32>(from_bits<f64>(v22));
    const f32 z_ = mul(r_7, r_7);
    const f32 rest_ = mul_add(mul_add(z_, 2.598837e-6f, -0.00019806618f), z_, 0.008333028f);
    const f32 v35 = mul_add(mul_add(z_, -0.16666658f, mul(mul(z_, z_), rest_)), r_7, r_7);
    return {v35};
}

KERNGEN_COLD sin_far_f64_results sin_far_f64(f64 x_, u64 quarter_turns_) {
    const auto v3 = true ? quadrant_far_f64(x_) : quadrant_far_f64_results{};
    const u64 quadrant_ = v3.at0;
    const f64 r_ = v3.at1;
    const f64 low_ = v3.at2;
    const u64 quadrant_5 = add(quadrant_, quarter_turns_);
    const f64 z_ = mul(r_, r_);
    const f64 sum_8 = mul_add(1.589580823011114e-10, z_, -2.5050740216053766e-8);
    const f64 sum_9 = mul_add(sum_8, z_, 2.7557313570647153e-6);
    const f64 sum_10 = mul_add(sum_9, z_, -0.0001984126982943192);
    const f64 sum_11 = mul_add(sum_10, z_, 0.008333333333321898);
    const f64 sum_12 = mul_add(sum_11, z_, -0.1666666666666663);
    const f64 sin_rest_ = mul_add(sum_12, mul(z_, r_), low_);
    const f64 sum_15 = mul_add(-1.1357808070481061e-11, z_, 2.087568611465361e-9);
    const f64 sum_16 = mul_add(sum_15, z_, -2.7557314064640936e-7);
    const f64 sum_17 = mul_add(sum_16, z_, 2.4801587288425423e-5);
    const f64 sum_18 = mul_add(sum_17, z_, -0.0013888888888872308);
    const f64 sum_19 = mul_add(sum_18, z_, 0.04166666666666659);
    const f64 sum_20 = mul_add(sum_19, z_, -0.5);
    const f64 cos_rest_ = mul_add(sum_20, z_, mul(neg(r_), low_));
    const f64 x_22 = select(equal(bit_and(quadrant_5, u64(1u)), u64(0u)), add(r_, sin_rest_), add(1.0, cos_rest_));
    const u64 sign_ = shl(quadrant_5, i32(62));
    const u64 v52 = bit_xor(to_bits<f64>(x_22), bit_and(sign_, shl(u64(1u), i32(63))));
    return {from_bits<f64>(v52)};
}

KERNGEN_MATH f32 sinh(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 x_3 = select(less(90.0f, x_1), 90.0f, x_1);
    const f32 v8 = add(12582912.0f, 124.0f);
    const f32 shifted_ = mul_add(x_3, 1.442695f, v8);
    const f32 n_ = sub(shifted_, v8);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(n_, neg(-1.9046542e-9f), mul_add(n_, neg(0.6931472f), x_3));
    const f32 up_ = from_bits<f32>(shl(biased_, i32(23)));
    const u32 v29 = sub(to_bits<f32>(from_bits<f32>(shl(u32(248u), i32(23)))), to_bits<f32>(select(less(1e18f, up_), 1e18f, up_)));
    const f32 down_ = from_bits<f32>(v29);
    const f32 sinh_ = sub(up_, down_);
    const f32 cosh_ = add(up_, down_);
    const f32 z_ = mul(r_, r_);
    const f32 sum_18 = mul_add(0.0013936184f, z_, 0.04166645f);
    const f32 rest_ = mul_add(sinh_, mul_add(sum_18, z_, 0.5f), mul(cosh_, mul(r_, mul_add(0.00836654f, z_, 0.16666543f))));
    const f32 v52 = copysign(mul(4.0f, add(sinh_, mul_add(cosh_, r_, mul(z_, rest_)))), x_);
    return select(less(x_1, 1e-8f), x_, v52);
}

KERNGEN_MATH f64 sinh(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 x_3 = select(less(711.0, x_1), 711.0, x_1);
    const f64 v8 = add(6755399441055744.0, 1020.0);
    const f64 shifted_ = mul_add(x_3, 1.4426950408889634, v8);
    const f64 n_ = sub(shifted_, v8);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(n_, neg(2.3190468138462996e-17), mul_add(n_, neg(0.6931471805599453), x_3));
    const f64 up_ = from_bits<f64>(shl(biased_, i32(52)));
    const u64 v29 = sub(to_bits<f64>(from_bits<f64>(shl(u64(2040u), i32(52)))), to_bits<f64>(select(less(1e18, up_), 1e18, up_)));
    const f64 down_ = from_bits<f64>(v29);
    const f64 sinh_ = sub(up_, down_);
    const f64 cosh_ = add(up_, down_);
    const f64 z_ = mul(r_, r_);
    const f64 sum_18 = mul_add(2.763101023647703e-7, z_, 2.4801490772266713e-5);
    const f64 sum_19 = mul_add(sum_18, z_, 0.0013888888946127656);
    const f64 sum_20 = mul_add(sum_19, z_, 0.041666666666519234);
    const f64 sum_21 = mul_add(sum_20, z_, 0.5000000000000012);
    const f64 sum_23 = mul_add(2.510914936627812e-8, z_, 2.7557243858886036e-6);
    const f64 sum_24 = mul_add(sum_23, z_, 0.00019841269886512777);
    const f64 sum_25 = mul_add(sum_24, z_, 0.008333333333321456);
    const f64 sum_26 = mul_add(sum_25, z_, 0.16666666666666677);
    const f64 rest_ = mul_add(sinh_, sum_21, mul(cosh_, mul(r_, sum_26)));
    const f64 v62 = copysign(mul(4.0, add(sinh_, mul_add(cosh_, r_, mul(z_, rest_)))), x_);
    return select(less(x_1, 1e-17), x_, v62);
}

KERNGEN_MATH f32 softplus(f32 x_) {
    const f32 x_1 = neg(abs(x_));
    const f32 x_3 = select(less(x_1, -176.0f), -176.0f, x_1);
    const f32 x_5 = select(less(89.0f, x_3), 89.0f, x_3);
    const f32 v12 = add(12582912.0f, 254.0f);
    const f32 shifted_ = mul_add(x_5, 1.442695f, v12);
    const f32 n_ = sub(shifted_, v12);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(n_, neg(-1.9046542e-9f), mul_add(n_, neg(0.6931472f), x_5));
    const f32 sum_13 = mul_add(0.008262159f, r_, 0.04189937f);
    const f32 sum_14 = mul_add(sum_13, r_, 0.1666818f);
    const f32 sum_15 = mul_add(sum_14, r_, 0.49999136f);
    const f32 x_16 = mul_add(mul_add(sum_15, r_, 0.99999946f), r_, 1.0f);
    const u32 first_ = shl(shr(biased_, i32(1)), i32(23));
    const f32 small_ = mul(mul(x_16, from_bits<f32>(first_)), from_bits<f32>(sub(shl(biased_, i32(23)), first_)));
    const f32 sum_21 = mul_add(-0.003312826f, small_, 0.020177955f);
    const f32 sum_22 = mul_add(sum_21, small_, -0.05761175f);
    const f32 sum_23 = mul_add(sum_22, small_, 0.106748834f);
    const f32 sum_24 = mul_add(sum_23, small_, -0.15351799f);
    const f32 sum_25 = mul_add(sum_24, small_, 0.19694042f);
    const f32 sum_26 = mul_add(sum_25, small_, -0.24958295f);
    const f32 sum_27 = mul_add(sum_26, small_, 0.3333048f);
    const f32 v64 = mul_add(mul(small_, mul_add(sum_27, small_, -0.4999993f)), small_, small_);
    return add(select(less(x_, 0.0f), 0.0f, x_), v64);
}

KERNGEN_MATH f64 softplus(f64 x_) {
    const f64 x_2 = neg(abs(x_));
    const f64 x_4 = select(less(x_2, -1418.0), -1418.0, x_2);
    const f64 x_6 = select(less(710.0, x_4), 710.0, x_4);
    const f64 v15 = add(6755399441055744.0, 2046.0);
    const f64 shifted_ = mul_add(x_6, 1.4426950408889634, v15);
    const f64 n_ = sub(shifted_, v15);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(n_, neg(2.3190468138462996e-17), mul_add(n_, neg(0.6931471805599453), x_6));
    const f64 square_ = mul(r_, r_);
    const f64 next_ = mul_add(2.501373972599236e-8, square_, 2.755754667143965e-6);
    const f64 next_17 = mul_add(2.7630546230887064e-7, square_, 2.4801492238892545e-5);
    const f64 next_18 = mul_add(next_, square_, 0.0001984126954598946);
    const f64 next_19 = mul_add(next_17, square_, 0.0013888888944495665);
    const f64 next_20 = mul_add(next_18, square_, 0.008333333333479307);
    const f64 next_21 = mul_add(next_19, square_, 0.04166666666652664);
    const f64 next_22 = mul_add(next_20, square_, 0.1666666666666643);
    const f64 next_23 = mul_add(next_21, square_, 0.5000000000000011);
    const f64 x_24 = mul_add(mul_add(mul_add(next_22, r_, next_23), r_, 1.0), r_, 1.0);
    const u64 first_ = shl(shr(biased_, i32(1)), i32(52));
    const f64 x_26 = mul(mul(x_24, from_bits<f64>(first_)), from_bits<f64>(sub(shl(biased_, i32(52)), first_)));
    const u64 bits_ = to_bits<f64>(add(x_26, 1.0));
    const u64 bits_28 = sub(bits_, to_bits<f64>(0.7071067811865476));
    const f64 v65 = add(6755399441055744.0, 2048.0);
    const u64 biased_29 = bit_xor(shr(bits_28, i32(52)), to_bits<f64>(v65));
    const f64 e_ = sub(from_bits<f64>(biased_29), v65);
    const u64 exponent_bits_ = bit_and(bits_28, u64(18442240474082181120u));
    const u64 v76 = sub(to_bits<f64>(from_bits<f64>(shl(u64(1025u), i32(52)))), exponent_bits_);
    const f64 scale_ = from_bits<f64>(v76);
    const f64 scaled_ = from_bits<f64>(sub(to_bits<f64>(x_26), exponent_bits_));
    const f64 large_ = mul_add(scale_, 0.25, -1.0);
    const f64 sum_ = add(large_, scaled_);
    const f64 f_low_ = add(sub(large_, sum_), scaled_);
    const f64 s_ = moderate_div(sum_, add(2.0, sum_));
    const f64 z_ = mul(s_, s_);
    const f64 sum_41 = mul_add(0.14795971052046678, z_, 0.1531405487788677);
    const f64 sum_42 = mul_add(sum_41, z_, 0.1818356385952332);
    const f64 sum_43 = mul_add(sum_42, z_, 0.22222198589185183);
    const f64 sum_44 = mul_add(sum_43, z_, 0.2857142874214275);
    const f64 sum_45 = mul_add(sum_44, z_, 0.39999999999416347);
    const f64 sum_46 = mul_add(sum_45, z_, 0.6666666666666734);
    const f64 b_ = mul_add(sum_46, z_, neg(sum_));
    const f64 v111 = mul_add(e_, 0.6931471805599453, add(sum_, mul_add(s_, b_, mul(f_low_, sub(1.04, sum_)))));
    return add(select(less(x_, 0.0), 0.0, x_), v111);
}

KERNGEN_MATH f32 tan(f32 x_) {
    const f32 v1 = abs(x_);
    const bool v3 = less(1048576.0f, v1);
    const auto v4 = v3 ? tan_far_f32(x_) : tan_far_f32_results{};
    const f32 v9 = add(12582912.0f, 0.0f);
    const f32 shifted_ = mul_add(v1, 0.63661975f, v9);
    const f32 n_ = sub(shifted_, v9);
    const u32 quadrant_ = to_bits<f32>(shifted_);
    const f32 b_ = neg(-4.371139e-8f);
    const f32 product_ = mul(n_, b_);
    const f32 second_low_ = mul_add(n_, b_, neg(product_));
    const f32 large_ = mul_add(n_, neg(1.5707964f), v1);
    const f32 sum_ = add(large_, product_);
    const f32 low_ = add(sub(large_, sum_), product_);
    const f32 low_12 = add(low_, mul_add(n_, neg(-1.7151245e-15f), second_low_));
    const f32 z_ = mul(sum_, sum_);
    const f32 sum_15 = mul_add(0.010659151f, z_, 0.00088031177f);
    const f32 sum_16 = mul_add(sum_15, z_, 0.025883032f);
    const f32 sum_17 = mul_add(sum_16, z_, 0.05298782f);
    const f32 sum_18 = mul_add(sum_17, z_, 0.13344115f);
    const f32 rest_ = mul_add(z_, mul_add(mul_add(sum_18, z_, 0.33332944f), sum_, low_12), low_12);
    const f32 sum_20 = add(sum_, rest_);
    const f32 tan_low_ = add(sub(sum_, sum_20), rest_);
    const f32 inverse_ = neg(moderate_recip(sum_20));
    const f32 v49 = mul_add(inverse_, tan_low_, mul_add(inverse_, sum_20, 1.0f));
    const f32 cot_ = mul_add(v49, inverse_, inverse_);
    const f32 x_24 = select(equal(bit_and(quadrant_, u32(1u)), u32(0u)), sum_20, cot_);
    const u32 sign_ = to_bits<f32>(x_);
    const u32 v61 = bit_xor(to_bits<f32>(x_24), bit_and(sign_, shl(u32(1u), i32(31))));
    return select(v3, v4.at0, from_bits<f32>(v61));
}

KERNGEN_MATH f64 tan(f64 x_) {
    const f64 v1 = abs(x_);
    const bool v3 = less(1000000000000.0, v1);
    const auto v4 = v3 ? tan_far_f64(x_) : tan_far_f64_results{};
    const f64 v9 = add(6755399441055744.0, 0.0);
    const f64 shifted_ = mul_add(v1, 0.6366197723675814, v9);
    const f64 n_ = sub(shifted_, v9);
    const u64 quadrant_ = to_bits<f64>(shifted_);
    const f64 b_ = neg(6.123233995736766e-17);
    const f64 product_ = mul(n_, b_);
    const f64 second_low_ = mul_add(n_, b_, neg(product_));
    const f64 large_ = mul_add(n_, neg(1.5707963267948966), v1);
    const f64 sum_ = add(large_, product_);
    const f64 low_ = add(sub(large_, sum_), product_);
    const f64 low_12 = add(low_, mul_add(n_, neg(-1.4973849048591698e-33), second_low_));
    const f64 z_ = mul(sum_, sum_);
    const f64 sum_15 = mul_add(1.589580823011114e-10, z_, -2.5050740216053766e-8);
    const f64 sum_16 = mul_add(sum_15, z_, 2.7557313570647153e-6);
    const f64 sum_17 = mul_add(sum_16, z_, -0.0001984126982943192);
    const f64 sum_18 = mul_add(sum_17, z_, 0.008333333333321898);
    const f64 sum_19 = mul_add(sum_18, z_, -0.1666666666666663);
    const f64 sin_rest_ = mul_add(sum_19, mul(z_, sum_), low_12);
    const f64 sum_22 = mul_add(-1.1357808070481061e-11, z_, 2.087568611465361e-9);
    const f64 sum_23 = mul_add(sum_22, z_, -2.7557314064640936e-7);
    const f64 sum_24 = mul_add(sum_23, z_, 2.4801587288425423e-5);
    const f64 sum_25 = mul_add(sum_24, z_, -0.0013888888888872308);
    const f64 sum_26 = mul_add(sum_25, z_, 0.04166666666666659);
    const f64 sum_27 = mul_add(sum_26, z_, -0.5);
    const f64 cos_rest_ = mul_add(sum_27, z_, mul(neg(sum_), low_12));
    const f64 sum_29 = add(sum_, sin_rest_);
    const f64 sin_low_ = add(sub(sum_, sum_29), sin_rest_);
    const f64 sum_32 = add(1.0, cos_rest_);
    const f64 cos_low_ = add(sub(1.0, sum_32), cos_rest_);
    const bool even_ = equal(bit_and(quadrant_, u64(1u)), u64(0u));
    const f64 top_ = select(even_, sum_29, sum_32);
    const f64 top_low_ = select(even_, sin_low_, cos_low_);
    const f64 bottom_ = select(even_, sum_32, sum_29);
    const f64 bottom_low_ = select(even_, cos_low_, sin_low_);
    const f64 inverse_ = div(1.0, bottom_);
    const f64 q_ = mul(top_, inverse_);
    const f64 v75 = neg(q_);
    const f64 residual_ = mul_add(v75, bottom_low_, add(mul_add(v75, bottom_, top_), top_low_));
    const f64 x_42 = mul_add(residual_, inverse_, q_);
    const u64 sign_ = shl(quadrant_, i32(63));
    const u64 v83 = shl(u64(1u), i32(63));
    const f64 x_44 = from_bits<f64>(bit_xor(to_bits<f64>(x_42), bit_and(sign_, v83)));
    const u64 sign_45 = to_bits<f64>(x_);
    const f64 v91 = from_bits<f64>(bit_xor(to_bits<f64>(x_44), bit_and(sign_45, v83)));
    return select(v3, v4.at0, v91);
}

KERNGEN_COLD tan_far_f32_results tan_far_f32(f32 x_) {
    const auto v3 = true ? quadrant_far_f64(cast<f64>(x_)) : quadrant_far_f64_results{};
    const u64 quadrant_ = v3.at0;
    const f64 r_ = v3.at1;
    const u32 quadrant_3 = cast<u32>(quadrant_);
    const f32 r_4 = cast<f32>(r_);
    const f32 low_ = cast<f32>(sub(r_, cast<f64>(r_4)));
    const f32 z_ = mul(r_4, r_4);
    const f32 sum_8 = mul_add(0.010659151f, z_, 0.00088031177f);
    const f32 sum_9 = mul_add(sum_8, z_, 0.025883032f);
    const f32 sum_10 = mul_add(sum_9, z_, 0.05298782f);
    const f32 sum_11 = mul_add(sum_10, z_, 0.13344115f);
    const f32 rest_ = mul_add(z_, mul_add(mul_add(sum_11, z_, 0.33332944f), r_4, low_), low_);
    const f32 sum_13 = add(r_4, rest_);
    const f32 tan_low_ = add(sub(r_4, sum_13), rest_);
    const f32 inverse_ = neg(moderate_recip(sum_13));
    const f32 v32 = mul_add(inverse_, tan_low_, mul_add(inverse_, sum_13, 1.0f));
    const f32 cot_ = mul_add(v32, inverse_, inverse_);
    const f32 v38 = select(equal(bit_and(quadrant_3, u32(1u)), u32(0u)), sum_13, cot_);
    return {v38};
}

KERNGEN_COLD tan_far_f64_results tan_far_f64(f64 x_) {
    const auto v2 = true ? quadrant_far_f64(x_) : quadrant_far_f64_results{};
    const u64 quadrant_ = v2.at0;
    const f64 r_ = v2.at1;
    const f64 low_ = v2.at2;
    const f64 z_ = mul(r_, r_);
    const f64 sum_6 = mul_add(1.589580823011114e-10, z_, -2.5050740216053766e-8);
    const f64 sum_7 = mul_add(sum_6, z_, 2.7557313570647153e-6);
    const f64 sum_8 = mul_add(sum_7, z_, -0.0001984126982943192);
    const f64 sum_9 = mul_add(sum_8, z_, 0.008333333333321898);
    const f64 sum_10 = mul_add(sum_9, z_, -0.1666666666666663);
    const f64 sin_rest_ = mul_add(sum_10, mul(z_, r_), low_);
    const f64 sum_13 = mul_add(-1.1357808070481061e-11, z_, 2.087568611465361e-9);
    const f64 sum_14 = mul_add(sum_13, z_, -2.7557314064640936e-7);
    const f64 sum_15 = mul_add(sum_14, z_, 2.4801587288425423e-5);
    const f64 sum_16 = mul_add(sum_15, z_, -0.0013888888888872308);
    const f64 sum_17 = mul_add(sum_16, z_, 0.04166666666666659);
    const f64 sum_18 = mul_add(sum_17, z_, -0.5);
    const f64 cos_rest_ = mul_add(sum_18, z_, mul(neg(r_), low_));
    const f64 sum_20 = add(r_, sin_rest_);
    const f64 sin_low_ = add(sub(r_, sum_20), sin_rest_);
    const f64 sum_23 = add(1.0, cos_rest_);
    const f64 cos_low_ = add(sub(1.0, sum_23), cos_rest_);
    const bool even_ = equal(bit_and(quadrant_, u64(1u)), u64(0u));
    const f64 top_ = select(even_, sum_20, sum_23);
    const f64 top_low_ = select(even_, sin_low_, cos_low_);
    const f64 bottom_ = select(even_, sum_23, sum_20);
    const f64 bottom_low_ = select(even_, cos_low_, sin_low_);
    const f64 inverse_ = div(1.0, bottom_);
    const f64 q_ = mul(top_, inverse_);
    const f64 v53 = neg(q_);
    const f64 residual_ = mul_add(v53, bottom_low_, add(mul_add(v53, bottom_, top_), top_low_));
    const f64 x_33 = mul_add(residual_, inverse_, q_);
    const u64 sign_ = shl(quadrant_, i32(63));
    const u64 v63 = bit_xor(to_bits<f64>(x_33), bit_and(sign_, shl(u64(1u), i32(63))));
    return {from_bits<f64>(v63)};
}

KERNGEN_MATH f32 tanh(f32 x_) {
    const f32 x_1 = abs(x_);
    const f32 a_ = select(less(10.0f, x_1), 10.0f, x_1);
    const f32 z_ = mul(a_, a_);
    const f32 sum_6 = mul_add(-0.0052335598f, z_, 0.020192709f);
    const f32 sum_7 = mul_add(sum_6, z_, -0.053595345f);
    const f32 sum_8 = mul_add(sum_7, z_, 0.13329625f);
    const f32 small_ = mul_add(mul_add(sum_8, z_, -0.33333212f), mul(z_, a_), a_);
    const f32 factor_ = mul(2.0f, 1.442695f);
    const f32 v22 = add(12582912.0f, 127.0f);
    const f32 shifted_ = mul_add(a_, factor_, v22);
    const f32 n_ = sub(shifted_, v22);
    const u32 biased_ = to_bits<f32>(shifted_);
    const f32 r_ = mul_add(a_, factor_, neg(n_));
    const f32 sum_17 = mul_add(0.0013224583f, r_, 0.009671788f);
    const f32 sum_18 = mul_add(sum_17, r_, 0.05550896f);
    const f32 sum_19 = mul_add(sum_18, r_, 0.24022236f);
    const f32 power_ = mul_add(mul_add(sum_19, r_, 0.6931468f), r_, 1.0f);
    const f32 v42 = mul_add(power_, from_bits<f32>(shl(biased_, i32(23))), 1.0f);
    const f32 large_ = mul_add(moderate_recip(v42), -2.0f, 1.0f);
    return copysign(select(less(0.6875f, a_), large_, small_), x_);
}

KERNGEN_MATH f64 tanh(f64 x_) {
    const f64 x_1 = abs(x_);
    const f64 a_ = select(less(20.0, x_1), 20.0, x_1);
    const f64 z_ = mul(a_, a_);
    const f64 square_ = mul(z_, z_);
    const f64 next_ = mul_add(4.994012534979337e-6, square_, 8.876761573388903e-5);
    const f64 next_9 = mul_add(-2.7601667783775023e-5, square_, -0.0002352812608497592);
    const f64 next_10 = mul_add(next_, square_, 0.0005887717466134024);
    const f64 next_11 = mul_add(next_9, square_, -0.0014555496801408009);
    const f64 next_12 = mul_add(next_10, square_, 0.0035920836032395037);
    const f64 next_13 = mul_add(next_11, square_, -0.008863230878155662);
    const f64 next_14 = mul_add(next_12, square_, 0.021869488224750596);
    const f64 next_15 = mul_add(next_13, square_, -0.053968253955994486);
    const f64 next_16 = mul_add(next_14, square_, 0.1333333333330905);
    const f64 v29 = mul_add(mul_add(next_15, z_, next_16), z_, -0.33333333333333165);
    const f64 small_ = mul_add(v29, mul(z_, a_), a_);
    const f64 factor_ = mul(2.0, 1.4426950408889634);
    const f64 v37 = add(6755399441055744.0, 1023.0);
    const f64 shifted_ = mul_add(a_, factor_, v37);
    const f64 n_ = sub(shifted_, v37);
    const u64 biased_ = to_bits<f64>(shifted_);
    const f64 r_ = mul_add(a_, factor_, neg(n_));
    const f64 square_26 = mul(r_, r_);
    const f64 next_27 = mul_add(4.4150026786246396e-10, square_26, 1.0178354199204353e-7);
    const f64 next_28 = mul_add(7.07410693488489e-9, square_26, 1.3215433197548653e-6);
    const f64 next_29 = mul_add(next_27, square_26, 1.5252733039612591e-5);
    const f64 next_30 = mul_add(next_28, square_26, 0.00015403530461823882);
    const f64 next_31 = mul_add(next_29, square_26, 0.001333355814738454);
    const f64 next_32 = mul_add(next_30, square_26, 0.009618129107589794);
    const f64 next_33 = mul_add(next_31, square_26, 0.055504108664816455);
    const f64 next_34 = mul_add(next_32, square_26, 0.24022650695910144);
    const f64 v64 = mul_add(mul_add(next_33, r_, next_34), r_, 0.6931471805599454);
    const f64 power_ = mul_add(v64, r_, 1.0);
    const f64 v71 = moderate_recip(mul_add(power_, from_bits<f64>(shl(biased_, i32(52))), 1.0));
    const f64 large_ = mul_add(v71, -2.0, 1.0);
    return copysign(select(less(0.6875, a_), large_, small_), x_);
}

}  // namespace kg
