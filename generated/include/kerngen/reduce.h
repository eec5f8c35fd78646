// @generated include/kerngen/reduce.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// Reductions and scans: what a thread does with its own lanes.
#pragma once

#include <kerngen/complex.h>
#include <kerngen/lanes.h>

namespace kg {

// `lanes`, with `neutral` in those that are outside the row.
template <class At, class T>
KERNGEN_FN Lanes<T, At::lanes> padded(const At& at, Lanes<T, At::lanes> lanes, Compute<T> neutral) {
    // A select for each lane costs less than the registers that a branch would hold them all in.
    if constexpr (Lanes<T, At::lanes>::per_word == 1) {
        lanes.keep(at.inside, to_bits<T>(neutral));
    } else if (!at.is_whole()) {
        KERNGEN_RARE;
        lanes.keep(at.inside, to_bits<T>(neutral));
    }
    return lanes;
}

// `count` lanes from `first` on, as `V`s, combined as a tree.
template <class Reduction, class V, int first, int count, class All>
KERNGEN_FN V pairwise(const All& lanes) {
    using Part = typename Reduction::template Part<decltype(lanes[0]), count>;
    using Inner = typename Reduction::template Of<Part>;
    if constexpr (count == 1) return convert<V>(lanes[first]);
    else return convert<V>(Inner::combine(pairwise<Reduction, Part, first, count / 2>(lanes), pairwise<Reduction, Part, first + count / 2, count / 2>(lanes)));
}

// A running result. `Self` has an `identity`, and can `combine` two partial results.
template <class Self, class V>
struct Reduction {
    // Whether the order of `combine`'s arguments leaves the bits alone.
    static constexpr bool commutes = true;
    // A type that is enough for `count` elements.
    template <class Element, int count> using Part = V;

    V value = Self::identity();

    // All of `lanes` combined. `Self` may do it by words, as a GPU has no time to take bytes apart.
    template <class T, int count>
    static KERNGEN_FN V of(const Lanes<T, count>& lanes) { return pairwise<Self, V, 0, count>(lanes); }

    static KERNGEN_FN V result(V partial) { return partial; }
    KERNGEN_FN void include(V partial) { value = Self::combine(value, partial); }
    KERNGEN_FN V partial() const { return value; }

    template <class At, class T>
    KERNGEN_FN void take(const At& at, const Lanes<T, At::lanes>& lanes) {
        const auto all = padded(at, lanes, Self::template Of<Compute<T>>::identity());
        if (at.inside != 0) static_cast<Self*>(this)->include(Self::of(all));
    }
};

// A 32-bit integer of the sign of `V` if that is an integer and `bits` are enough, or else `V`.
template <class V, int bits>
using Narrowed = Either<is_int<V> && bits <= 32, Either<kind<V> == Kind::Signed, i32, u32>, V>;

// The top bit of each byte of `word` that is not zero.
KERNGEN_FN u32 truths(u32 word) { return (((word & 0x7f7f7f7fu) + 0x7f7f7f7fu) | word) & 0x80808080u; }

// What rounding has taken from a sum is of no use once that is infinite or NaN.
template <class V>
KERNGEN_FN V usable_loss(V sum, V lost) {
    if constexpr (kind<V> == Kind::Complex) return {usable_loss(sum.re, lost.re), usable_loss(sum.im, lost.im)};
    else if constexpr (kind<V> == Kind::Float) return is_finite(sum) && is_finite(lost) ? lost : V(0);
    else return 0;
}

// Sums are compensated, so that their error does not grow with a thread's share of the row.
template <class V>
struct Sum : Reduction<Sum<V>, V> {
    template <class W> using Of = Sum<W>;
    template <class Element, int count> using Part = Narrowed<V, sizeof(Element) <= 2 ? 32 : 64>;

    V lost = identity();

    static KERNGEN_FN V identity() { return convert<V>(0); }
    static KERNGEN_FN V combine(V a, V b) { return add(a, b); }

    template <class T, int count>
    static KERNGEN_FN V of(const Lanes<T, count>& lanes) {
        if constexpr (is_int<V> && sizeof(Compute<T>) == 1 && count >= 4) {
            constexpr u32 bias = kind<T> == Kind::Signed ? 0x80 : 0;
            u32 halves = 0;
            KERNGEN_EACH(word, count / 4) {
                const u32 bytes = kind<T> == Kind::Bool ? truths(lanes.words[word]) >> 7 : lanes.words[word] ^ bias * 0x01010101u;
                halves += (bytes & 0x00ff00ffu) + (bytes >> 8 & 0x00ff00ffu);
            }
            return V(i32((halves & 0xffffu) + (halves >> 16) - count * bias));
        } else {
            return Sum::Reduction::of(lanes);
        }
    }

    KERNGEN_FN void include(V x) {
        const V before = this->value, sum = add(before, x), taken = sub(sum, before);
        lost = add(lost, add(sub(before, sub(sum, taken)), sub(x, taken)));
        this->value = sum;
    }

    // The sum so far, and `x` more.
    KERNGEN_FN V plus(V x) const { return add(this->value, add(usable_loss(this->value, lost), x)); }
    KERNGEN_FN V partial() const { return add(this->value, usable_loss(this->value, lost)); }
};

// A complex one is skipped, because an infinity times it would be NaN.
template <class V>
struct Prod : Reduction<Prod<V>, V> {
    static constexpr bool commutes = kind<V> != Kind::Complex;
    template <class W> using Of = Prod<W>;
    template <class Element, int count> using Part = Narrowed<V, kind<Element> == Kind::Bool ? 1 : 8 * sizeof(Element) * count>;

    static KERNGEN_FN V identity() { return convert<V>(1); }

    static KERNGEN_FN V combine(V a, V b) {
        if constexpr (kind<V> == Kind::Complex) return equal(a, identity()) ? b : equal(b, identity()) ? a : mul(a, b);
        else return mul(a, b);
    }
};

// The value that no other is beyond, in the direction opposite to `greatest`.
template <class V, bool greatest>
KERNGEN_FN V least_extreme() {
    if constexpr (kind<V> == Kind::Float) return greatest ? -infinity<V>() : infinity<V>();
    else return greatest ? +DType<V>::min : +DType<V>::max;
}

template <class V, bool greatest>
struct Extreme : Reduction<Extreme<V, greatest>, V> {
    template <class W> using Of = Extreme<W, greatest>;
    template <class Element, int count> using Part = Narrowed<V, 8 * sizeof(V)>;

    template <class T, int count>
    static KERNGEN_FN V of(const Lanes<T, count>& lanes) {
        if constexpr (kind<T> == Kind::Bool && count >= 4) {
            u32 found = 0;
            KERNGEN_EACH(word, count / 4) found |= greatest ? lanes.words[word] : truths(lanes.words[word]) ^ 0x80808080u;
            return (found != 0) == greatest;
        } else {
            return Extreme::Reduction::of(lanes);
        }
    }

    static KERNGEN_FN V identity() { return least_extreme<V, greatest>(); }
    static KERNGEN_FN V combine(V a, V b) { return greatest ? maximum(a, b) : minimum(a, b); }
};

template <class V>
struct Found {
    i64 position;
    V value;
};

// The first NaN, or else the first extreme. The two zeros are equal here. A thread holds on to the
// lanes among which that is, and looks for it only at the end.
template <class T, class At, bool greatest, class V = Compute<T>>
struct Position : Reduction<Position<T, At, greatest>, Found<V>> {
    static KERNGEN_FN Found<V> identity() { return {DType<i64>::max, least_extreme<V, greatest>()}; }
    static KERNGEN_FN i64 result(Found<V> found) { return found.position; }

    static KERNGEN_FN Found<V> combine(Found<V> a, Found<V> b) {
        const bool takes_b = beats(b.value, a.value) | (!beats(a.value, b.value) & (b.position < a.position));
        return {takes_b ? b.position : a.position, takes_b ? b.value : a.value};
    }

    KERNGEN_FN void take(const At& at, const Lanes<T, At::lanes>& lanes) {
        const auto all = padded(at, lanes, least_extreme<V, greatest>());
        const V extreme = Extreme<V, greatest>::of(all);
        if (at.inside != 0 && (gap == 0 || beats(extreme, best.value))) {
            held = all;
            best = {at.position(), extreme};
            gap = at.gap();
        }
    }

    KERNGEN_FN Found<V> partial() const {
        if (gap == 0) return this->value;
        u32 found = 0;
        KERNGEN_EACH(back, At::lanes) {
            const V x = held[At::lanes - 1 - back];
            if (x == best.value || is_nan(x)) found = At::lanes - 1 - back;
        }
        // Padding before the row is found only if the first element equals it.
        return {maximum(best.position + (found / At::width * gap + found % At::width), i64(0)), best.value};
    }

private:
    Lanes<T, At::lanes> held{};
    Found<V> best = identity();
    // That of the lanes that are held, or 0 if none are.
    u32 gap = 0;

    static KERNGEN_FN bool beats(V a, V b) { return (greatest ? a > b : a < b) | (is_nan(a) & !is_nan(b)); }
};

template <class V> using Max = Extreme<V, true>;
template <class V> using Min = Extreme<V, false>;
template <class T, class At> using ArgMax = Position<T, At, true>;
template <class T, class At> using ArgMin = Position<T, At, false>;

// Running sums.
template <class V>
struct Scan {
    // The sum of all that came before the team's present chunk.
    Sum<V> carry;
    // The sum of all that came before this block's share of the row.
    V origin = Sum<V>::identity();

    KERNGEN_FN void start(V before) { carry.include(origin = before); }

    // A later pass that needs the sums again walks the row from its start.
    KERNGEN_FN void rewind() {
        carry = Sum<V>{};
        start(origin);
    }

    template <class At, class T>
    KERNGEN_FN void run(const At& at, const Lanes<T, At::lanes>& from, Lanes<V, At::lanes>& to) {
        const auto all = padded(at, from, convert<Compute<T>>(0));
        V total = Sum<V>::identity();
        KERNGEN_EACH(lane, At::lanes) to.set(lane, total = add(total, convert<V>(all[lane])));
        const V before = at.team.scan(total, Sum<V>::identity());
        KERNGEN_EACH(lane, At::lanes) to.set(lane, carry.plus(add(before, to[lane])));
        carry.include(total);
    }
};

}  // namespace kg
