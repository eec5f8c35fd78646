// The threads of a block that share a row, and how they combine their values: by shuffles within a
// warp of any size, and through shared memory between warps.
#pragma once

#include <kerngen/prims.h>

namespace kg {

constexpr int max_threads = 512;

template <class V> constexpr int words_in = (sizeof(V) + 3) / 4;

// Room for the largest partial result. It moves in words, where `memcpy` would move bytes.
struct alignas(16) Partial {
    u32 words[4];

    template <class V>
    KERNGEN_FN void put(const V& value) {
        u32 local[words_in<V>] = {};
        memcpy(local, &value, sizeof value);
        KERNGEN_EACH(word, words_in<V>) words[word] = local[word];
    }

    template <class V>
    KERNGEN_FN V get() const {
        u32 local[words_in<V>];
        KERNGEN_EACH(word, words_in<V>) local[word] = words[word];
        V value;
        memcpy(&value, local, sizeof value);
        return value;
    }
};

template <class V>
KERNGEN_FN V shuffle(const V& value, u32 mask) {
    Partial partial;
    partial.put(value);
    KERNGEN_EACH(word, words_in<V>) partial.words[word] = shuffle_xor(partial.words[word], mask);
    return partial.get<V>();
}

// The members' thread indices differ only in the bits from `low` up to, but not including, `high`.
// A team whose `size` is no power of two is the whole block. Every thread of the block calls these
// functions together.
struct Team {
    u32 low, high, size;

    KERNGEN_FN u32 member() const { return (threadIdx.x & ((1u << high) - 1)) >> low; }

    // All members' values combined, the same bits in each.
    template <class Reduction, class V>
    KERNGEN_FN V reduce(V value) const {
        value = reduce_in_warp<Reduction>(value, minimum(high, warp_bits()));
        if (high <= warp_bits()) return value;
        share(value);
        // Some neighbours within each warp divide the warps' results among them.
        const u32 bits = minimum(between() - low, high - between());
        value = Reduction::identity();
        KERNGEN_NO_UNROLL for (u32 warp = member() & ((1u << bits) - 1); warp < warps(); warp += 1u << bits) {
            value = Reduction::combine(value, shared<V>(warp));
        }
        return reduce_in_warp<Reduction>(value, low + bits);
    }

    // Gives the sum of the earlier members' values, and turns `value` into the sum of all.
    template <class V>
    KERNGEN_FN V scan(V& value, V zero) const {
        V before = zero;
        KERNGEN_NO_UNROLL for (u32 mask = 1u << low; mask < 1u << minimum(high, warp_bits()); mask *= 2) {
            const V other = shuffle(value, mask);
            if (threadIdx.x & mask) before = add(other, before);
            value = add(value, other);
        }
        if (high <= warp_bits()) return before;
        share(value);
        value = zero;
        KERNGEN_NO_UNROLL for (u32 warp = 0; warp < warps(); ++warp) {
            if (warp == member() >> (between() - low)) before = add(value, before);
            value = add(value, shared<V>(warp));
        }
        return before;
    }

private:
    static KERNGEN_FN u32 warp_bits() { return warp_lanes() == 64 ? 6 : 5; }
    // The lowest bit in which members of different warps differ.
    KERNGEN_FN u32 between() const { return maximum(low, warp_bits()); }
    KERNGEN_FN u32 warps() const { return size >> (between() - low); }

    // Combines the members that differ only in bits below `end`.
    template <class Reduction, class V>
    KERNGEN_FN V reduce_in_warp(V value, u32 end) const {
        KERNGEN_NO_UNROLL for (u32 mask = 1u << low; mask < 1u << end; mask *= 2) {
            const V other = shuffle(value, mask);
            // Both partners must round alike.
            const bool swaps = !Reduction::commutes && threadIdx.x & mask;
            value = Reduction::combine(swaps ? other : value, swaps ? value : other);
        }
        return value;
    }

    // What a block does not take of shared memory serves as its cache.
    template <int words>
    static KERNGEN_FN u32& shared_word(u32 thread, int word) {
        __shared__ u32 all[words][max_threads];
        return all[word][thread];
    }

    template <class V>
    static KERNGEN_FN void share(const V& value) {
        Partial partial;
        partial.put(value);
        __syncthreads();
        KERNGEN_EACH(word, words_in<V>) shared_word<words_in<V>>(threadIdx.x, word) = partial.words[word];
        __syncthreads();
    }

    // What the members in this one of the team's warps shared.
    template <class V>
    KERNGEN_FN V shared(u32 warp) const {
        const u32 thread = threadIdx.x - (member() << low) + (warp << between());
        Partial partial;
        KERNGEN_EACH(word, words_in<V>) partial.words[word] = shared_word<words_in<V>>(thread, word);
        return partial.get<V>();
    }
};

}  // namespace kg
