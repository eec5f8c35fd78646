// The op language's primitives on real values, by kerngen's number rules and not those of C++.
#pragma once

#include <kerngen/dtypes.h>

namespace kg {

template <bool condition, class A, class B> struct Choose { using Type = A; };
template <class A, class B> struct Choose<false, A, B> { using Type = B; };
template <bool condition, class A, class B> using Either = typename Choose<condition, A, B>::Type;

template <class V> constexpr bool is_int = kind<V> == Kind::Signed || kind<V> == Kind::Unsigned;

// The type to compute in: integers wrap only as unsigned types that are not promoted to `int`.
template <class V> using Wrapping = Either<is_int<V>, Either<sizeof(V) == 8, u64, u32>, V>;

template <class To, class From>
KERNGEN_FN To bit_cast(const From& from) {
    static_assert(sizeof(To) == sizeof(From), "");
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

template <class V> KERNGEN_FN V select(bool condition, V a, V b) { return condition ? a : b; }
template <class V> KERNGEN_FN bool equal(V a, V b) { return a == b; }
template <class V> KERNGEN_FN bool unequal(V a, V b) { return a != b; }
template <class V> KERNGEN_FN bool less(V a, V b) { return a < b; }
template <class V> KERNGEN_FN bool less_equal(V a, V b) { return a <= b; }

template <class V> KERNGEN_FN V add(V a, V b) { return V(Wrapping<V>(a) + Wrapping<V>(b)); }
template <class V> KERNGEN_FN V sub(V a, V b) { return V(Wrapping<V>(a) - Wrapping<V>(b)); }
template <class V> KERNGEN_FN V mul(V a, V b) { return V(Wrapping<V>(a) * Wrapping<V>(b)); }
template <class V> KERNGEN_FN V neg(V a) { return V(-Wrapping<V>(a)); }

// The math functions use these away from the ends of the format, where a dialect may be quicker.
template <class F> KERNGEN_FN F moderate_div(F a, F b) { return a / b; }
template <class F> KERNGEN_FN F moderate_recip(F x) { return F(1) / x; }

// A zero divisor gives some value; the generator checks for it.
template <class V>
KERNGEN_FN V div(V a, V b) {
    if constexpr (is_int<V> && sizeof(V) <= 2) {
        // The half keeps the quotient further from every integer than rounding can move it.
        return V(i32((f32(a) + ::copysignf(0.5f, f32(a))) * moderate_recip(f32(b == 0 ? V(1) : b))));
    } else if constexpr (kind<V> == Kind::Signed) {
        const bool is_special = b == 0 || b == -1;
        return V((b == -1 ? neg(a) : a) / (is_special ? V(1) : b));
    } else if constexpr (kind<V> == Kind::Unsigned) {
        return V(a / (b == 0 ? V(1) : b));
    } else {
        return a / b;
    }
}

template <class V> KERNGEN_FN V rem(V a, V b) { return sub(a, mul(div(a, b), b)); }
KERNGEN_FN f32 rem(f32 a, f32 b) { return ::fmodf(a, b); }
KERNGEN_FN f64 rem(f64 a, f64 b) { return ::fmod(a, b); }

template <class V>
KERNGEN_FN V minimum(V a, V b) {
    const V first = a < b ? a : b, second = b < a ? b : a;
    // The two differ only for zeros and NaNs, and there the union of bits is right.
    if constexpr (kind<V> == Kind::Float) return bit_cast<V>(bit_cast<Bits<V>>(first) | bit_cast<Bits<V>>(second));
    else return first;
}

template <class V>
KERNGEN_FN V maximum(V a, V b) {
    if constexpr (kind<V> == Kind::Float) return -minimum(-a, -b);
    else return a < b ? b : a;
}

template <class V> KERNGEN_FN V bit_and(V a, V b) { return V(a & b); }
template <class V> KERNGEN_FN V bit_or(V a, V b) { return V(a | b); }
template <class V> KERNGEN_FN V bit_xor(V a, V b) { return V(a ^ b); }
template <class V> KERNGEN_FN V bit_not(V a) { return V(~a); }
KERNGEN_FN bool bit_not(bool a) { return !a; }

template <class V, class N>
KERNGEN_FN V shl(V a, N count) {
    return Bits<N>(count) < 8 * sizeof(V) ? V(Wrapping<V>(a) << u32(count)) : V(0);
}

template <class V, class N>
KERNGEN_FN V shr(V a, N count) {
    const V sign = kind<V> == Kind::Signed ? V(a >> (8 * sizeof(V) - 1)) : V(0);
    return Bits<N>(count) < 8 * sizeof(V) ? V(a >> u32(count)) : sign;
}

template <class V> KERNGEN_FN u32 count_ones(V a) { return ones_in(Bits<V>(a)); }
template <class V> KERNGEN_FN u32 leading_zeros(V a) { return zeros_above(Bits<V>(a)) - u32(64 - 8 * sizeof(V)); }

// The operations that IEEE 754 defines exactly, from the C library.
#define KERNGEN_EXACT(F, suffix)                                                  \
    KERNGEN_FN F abs(F x) { return ::fabs##suffix(x); }                           \
    KERNGEN_FN F sqrt(F x) { return ::sqrt##suffix(x); }                          \
    KERNGEN_FN F floor(F x) { return ::floor##suffix(x); }                        \
    KERNGEN_FN F ceil(F x) { return ::ceil##suffix(x); }                          \
    KERNGEN_FN F trunc(F x) { return ::trunc##suffix(x); }                        \
    KERNGEN_FN F round_ties_even(F x) { return ::rint##suffix(x); }               \
    KERNGEN_FN F copysign(F x, F sign) { return ::copysign##suffix(x, sign); }    \
    KERNGEN_FN F mul_add(F x, F y, F z) { return ::fma##suffix(x, y, z); }
KERNGEN_EXACT(f32, f)
KERNGEN_EXACT(f64, )
#undef KERNGEN_EXACT

template <class F> KERNGEN_FN F moderate_sqrt(F x) { return sqrt(x); }

template <class F> KERNGEN_FN F infinity() { return F(bit_cast<f32>(0x7f800000u)); }
template <class F> KERNGEN_FN bool is_nan(F x) { return x != x; }
template <class F> KERNGEN_FN bool is_infinite(F x) { return abs(x) == infinity<F>(); }
template <class F> KERNGEN_FN bool is_finite(F x) { return abs(x) < infinity<F>(); }

}  // namespace kg
