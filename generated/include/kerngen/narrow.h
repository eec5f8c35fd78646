// @generated include/kerngen/narrow.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// f16, bf16 and the 8-bit floats, for kernels whose compiler has none. Each converts to and from
// `float`, in which its arithmetic is done; storing rounds once, to nearest even.
#pragma once

#include <math.h>
#include <string.h>

#include <limits>
#include <type_traits>

#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#if defined(__HIP__) || defined(__CUDACC__)
#define KERNGEN_FN __host__ __device__ inline
#else
#define KERNGEN_FN inline
#endif
#define KERNGEN_MATH KERNGEN_FN

#include <kerngen/conversions.h>

namespace kerngen {

template <typename Self, typename Format, bool saturates = false>
struct Narrow {
    kg::Bits<Format> bits;

    Narrow() = default;

    template <typename Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    KERNGEN_FN Narrow(Number value) {
        using Integer = std::conditional_t<std::is_signed_v<Number>, kg::i64, kg::u64>;
        using Real = std::conditional_t<std::is_same_v<Number, float>, float, double>;
        using Exact = std::conditional_t<std::is_integral_v<Number>, Integer, Real>;
        bits = kg::to_bits<Format>(kg::convert<Format>(static_cast<Exact>(value)));
        // Infinity is the code after the largest finite one.
        if constexpr (saturates) bits -= ::fabsf(*this) == INFINITY;
    }

    template <typename Other, typename OtherFormat, bool other_saturates>
    KERNGEN_FN Narrow(Narrow<Other, OtherFormat, other_saturates> value) : Narrow(static_cast<float>(value)) {}

    KERNGEN_FN operator float() const { return kg::from_bits<Format>(bits); }

    static constexpr Self from_bits(unsigned bits) {
        Self value{};
        value.bits = static_cast<kg::Bits<Format>>(bits);
        return value;
    }

    KERNGEN_FN Self& operator+=(float other) { return static_cast<Self&>(*this) = *this + other; }
    KERNGEN_FN Self& operator-=(float other) { return static_cast<Self&>(*this) = *this - other; }
    KERNGEN_FN Self& operator*=(float other) { return static_cast<Self&>(*this) = *this * other; }
    KERNGEN_FN Self& operator/=(float other) { return static_cast<Self&>(*this) = *this / other; }
};

// Without this, `std::numeric_limits<T>::lowest()` would compile, and give 0.
template <typename T, int exponent, int mantissa, bool infinite>
struct NarrowLimits {
    static constexpr bool is_specialized = true, is_signed = true, is_integer = false, is_exact = false;
    static constexpr bool has_infinity = infinite, has_quiet_NaN = true;
    static constexpr int radix = 2, digits = mantissa + 1;

    static constexpr T min() { return T::from_bits(1u << mantissa); }
    static constexpr T max() { return T::from_bits(largest); }
    static constexpr T lowest() { return T::from_bits(sign | largest); }
    static constexpr T denorm_min() { return T::from_bits(1); }
    static constexpr T epsilon() { return T::from_bits(((1u << (exponent - 1)) - 1 - mantissa) << mantissa); }
    static constexpr T quiet_NaN() { return T::from_bits(sign - 1); }
    // A format with no infinity saturates.
    static constexpr T infinity() { return T::from_bits(largest + infinite); }

private:
    static constexpr unsigned sign = 1u << (exponent + mantissa);
    static constexpr unsigned largest = sign - 1 - (infinite ? 1u << mantissa : 1u);
};

}  // namespace kerngen

#define KERNGEN_NARROW(name, exponent, mantissa, infinite) \
    namespace kerngen {                                    \
    struct name : Narrow<name, kg::name> {                 \
        using Narrow::Narrow;                              \
    };                                                     \
    }                                                      \
    template <>                                            \
    struct std::numeric_limits<kerngen::name> : kerngen::NarrowLimits<kerngen::name, exponent, mantissa, infinite> {};
KERNGEN_NARROW_FORMATS(KERNGEN_NARROW)
#undef KERNGEN_NARROW

// What NVIDIA's `__nv_fp8_e5m2` is: a conversion to it never gives an infinity.
namespace kerngen {
struct saturating_f8e5m2 : Narrow<saturating_f8e5m2, kg::f8e5m2, true> {
    using Narrow::Narrow;
};
}
template <>
struct std::numeric_limits<kerngen::saturating_f8e5m2> : kerngen::NarrowLimits<kerngen::saturating_f8e5m2, 5, 2, true> {};
