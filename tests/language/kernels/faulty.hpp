// Kernels with planted faults, for the checkers to find.

#include <cstddef>
#include <cstdint>
#include <type_traits>

// Whoever added int16_t to the op forgot to add it here.
template <typename T> void forgetful(T* dst, const T* src, size_t n) {
    if constexpr (!std::is_same_v<T, int16_t>) {
        for (size_t i = 0; i < n; i++) dst[i] = src[i];
    }
}

template <typename T> void meddling(T* dst, const T* src, size_t n) {
    for (size_t i = 0; i < n; i++) dst[i] = const_cast<T*>(src)[i]++;
}

template <typename T> void bump_first(T* counts) {
    if constexpr (!std::is_same_v<T, int16_t>) counts[0]++;
}
