// @generated include/kerngen/convert.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// Loading, storing and `as`, for every dtype.
#pragma once

#include <kerngen/prims.h>

namespace kg {

// From `conversions.h`, which is translated from Rust and so needs this file.
template <class T> struct Software;
KERNGEN_MATH f32 f64_to_odd_f32(f64);
KERNGEN_MATH f32 i64_to_odd_f32(i64);
KERNGEN_MATH f32 u64_to_odd_f32(u64);

template <class T> constexpr bool is_narrow = sizeof(Bits<T>) < sizeof(Compute<T>);

// A dialect overloads these two where the hardware has a conversion.
template <class T>
KERNGEN_FN Compute<T> widen(Tag<T>, Bits<T> bits) {
    if constexpr (is_narrow<T>) return Software<T>::widen(bits);
    else if constexpr (kind<T> == Kind::Float) return bit_cast<T>(bits);
    else return T(bits);
}

template <class T>
KERNGEN_FN Bits<T> narrow(Tag<T>, Compute<T> value) {
    if constexpr (is_narrow<T>) return Software<T>::narrow(value);
    else if constexpr (kind<T> == Kind::Float) return bit_cast<Bits<T>>(value);
    else return Bits<T>(value);
}

// The same for two neighbours of a narrow dtype, which are the low bits of a word.
template <class T>
KERNGEN_FN f32 widen_half(Tag<T> tag, u32 pair, int half) { return widen(tag, Bits<T>(pair >> (half * 8 * sizeof(Bits<T>)))); }

template <class T>
KERNGEN_FN u32 narrow_pair(Tag<T> tag, f32 low, f32 high) { return narrow(tag, low) | u32(narrow(tag, high)) << (8 * sizeof(Bits<T>)); }

template <class T> KERNGEN_FN Compute<T> from_bits(Bits<T> bits) { return widen(Tag<T>{}, bits); }
template <class T> KERNGEN_FN Bits<T> to_bits(Compute<T> value) { return narrow(Tag<T>{}, value); }

// `x as D`, before the rounding that storing a `D` does.
template <class D, class S>
KERNGEN_FN Compute<D> convert(S x) {
    if constexpr (kind<D> == Kind::Complex && kind<S> == Kind::Complex) {
        return {convert<decltype(D::re)>(x.re), convert<decltype(D::re)>(x.im)};
    } else if constexpr (kind<D> == Kind::Complex) {
        return {convert<decltype(D::re)>(x), 0};
    } else if constexpr (kind<S> == Kind::Complex) {
        return x.re != 0 || x.im != 0;
    } else if constexpr (is_narrow<D> && sizeof(S) == 8 && kind<S> == Kind::Signed) {
        return i64_to_odd_f32(x);
    } else if constexpr (is_narrow<D> && sizeof(S) == 8 && kind<S> == Kind::Unsigned) {
        return u64_to_odd_f32(x);
    } else if constexpr (is_narrow<D> && (sizeof(S) == 8 || (sizeof(S) == 4 && is_int<S>))) {
        return f64_to_odd_f32(f64(x));
    } else if constexpr (is_int<D> && kind<S> == Kind::Float) {
        constexpr D min = DType<D>::min, max = DType<D>::max;
        const D inside = D(x >= S(min) && x < S(max) ? x : S(0));
        return x >= S(max) ? max : x < S(min) ? min : inside;
    } else {
        return Compute<D>(x);
    }
}

template <class D, class S>
KERNGEN_FN Compute<D> cast(S x) {
    if constexpr (is_narrow<D>) return from_bits<D>(to_bits<D>(convert<D>(x)));
    else return convert<D>(x);
}

}  // namespace kg
