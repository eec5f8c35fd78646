// The elements of one operand that a thread holds.
#pragma once

#include <kerngen/math.h>

namespace kg {

// What one access moves, or past 16 bytes two.
template <int bytes> struct alignas(bytes < 16 ? bytes : 16) Access { Either<bytes % 4 == 0, u32, Either<bytes == 2, u16, u8>> words[(bytes + 3) / 4]; };

// A dialect overloads this where its compiler would otherwise take the access apart.
template <class Word, int count>
KERNGEN_FN void store_words(const Word (&words)[count], void* to) {
    Access<sizeof words> access;
    memcpy(&access, words, sizeof access);
    *static_cast<Access<sizeof words>*>(to) = access;
}

// `count` elements of dtype `T`, as they lie in memory. Small ones share registers. A packet is
// `width` of them that are neighbours in memory too.
template <class T, int count>
struct Lanes {
    static constexpr int size = sizeof(Bits<T>);
    static constexpr int per_word = size < 4 && size * count >= 4 ? 4 / size : 1;
    using Word = Either<(per_word > 1), u32, Bits<T>>;

    Word words[count / per_word];

    KERNGEN_FN Bits<T> bits(int lane) const {
        if constexpr (per_word > 1) return Bits<T>(words[lane / per_word] >> shift(lane));
        else return words[lane];
    }

    // Lanes are set in order, from the first.
    KERNGEN_FN void set_bits(int lane, Bits<T> bits) {
        if constexpr (per_word > 1) put(lane, bits);
        else words[lane] = bits;
    }

    KERNGEN_FN Compute<T> operator[](int lane) const {
        if constexpr (has_pairs) return widen_half(Tag<T>{}, words[lane / per_word] >> shift(lane & ~1), lane % 2);
        else return from_bits<T>(bits(lane));
    }

    KERNGEN_FN void set(int lane, Compute<T> value) {
        if constexpr (has_pairs) {
            if (lane % 2 == 0) even = value;
            else put(lane - 1, narrow_pair(Tag<T>{}, even, value));
        } else {
            set_bits(lane, to_bits<T>(value));
        }
    }

    // Puts `other` in each lane that has no bit in `kept`.
    KERNGEN_FN void keep(u32 kept, Bits<T> other) {
        KERNGEN_EACH(word, count / per_word) {
            const u32 lanes = kept >> (word * per_word) & ((1u << per_word) - 1);
            if constexpr (per_word > 1) {
                constexpr u32 ones = size == 1 ? 0x01010101u : 0x00010001u, spread = size == 1 ? 0x00204081u : 0x00008001u;
                const u32 mask = (lanes * spread & ones) * Bits<T>(-1);
                words[word] = (words[word] & mask) | (other * ones & ~mask);
            } else if (lanes == 0) {
                words[word] = other;
            }
        }
    }

    template <int width>
    static KERNGEN_FN bool is_aligned(const Bits<T>* at) { return reinterpret_cast<u64>(at) % alignof(Access<width * size>) == 0; }

    // These two need an aligned address.
    template <int width>
    KERNGEN_FN void read(int packet, const Bits<T>* from) {
        if constexpr (width == 1 && size < 16) {
            set_bits(packet, *from);
        } else {
            const auto access = *reinterpret_cast<const Access<width * size>*>(from);
            if constexpr (per_word > 1 && sizeof access < 4) put(packet * width, access.words[0]);
            else memcpy(&words[packet * width / per_word], &access, sizeof access);
        }
    }

    template <int width>
    KERNGEN_FN void write(int packet, Bits<T>* to) const {
        if constexpr (width == 1 && size < 16) {
            *to = bits(packet);
        } else {
            Access<width * size> access;
            if constexpr (per_word > 1 && sizeof access < 4) access.words[0] = u16(words[packet * width / per_word] >> shift(packet * width));
            else memcpy(&access, &words[packet * width / per_word], sizeof access);
            store_words(access.words, to);
        }
    }

private:
    // GPUs convert narrow floats two at a time, so `set` holds an even lane back for the next.
    static constexpr bool has_pairs = is_narrow<T> && per_word > 1;
    Compute<T> even;

    static KERNGEN_FN int shift(int lane) { return 8 * size * (lane % per_word); }

    KERNGEN_FN void put(int lane, u32 bits) {
        words[lane / per_word] = (lane % per_word == 0 ? 0 : words[lane / per_word]) | bits << shift(lane);
    }
};

}  // namespace kg
