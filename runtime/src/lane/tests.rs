//! The operations that go a long way round to vectorise, against Rust's own.

use super::{Arith, Int, Lane, Order, Value, cast, short_to_f64};
use crate::types::{bf16, c64, c128, f16};

/// Numbers next to sums of two powers of two, and scrambled ones of every length.
fn hard_bits() -> impl Iterator<Item = u64> + Clone {
    let sparse = (0..64).flat_map(|a| [0, a / 2, a.max(8) - 8, a].map(|b| 1_u64 << a | 1 << b));
    let scrambled = (1..300_u64).map(|at| at.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (at % 64));
    sparse.flat_map(|x| [x - 1, x, x + 1]).chain(scrambled).flat_map(|x| [x, !x])
}

#[test]
fn division_through_floats_is_exact() {
    macro_rules! check {
        ($a:ident, $b:ident: $($int:ident)*) => {$(
            let (a, b) = ($a as $int, $b as $int);
            if b != 0 {
                assert_eq!((a.div(b), Int::rem(a, b)), (a.wrapping_div(b), a.wrapping_rem(b)), "{a} / {b}");
            }
        )*};
    }
    for b in hard_bits().step_by(3) {
        for a in hard_bits() {
            check!(a, b: u64 i64 u32 i32 u16 i16 u8 i8);
            // Quotients that are whole, or just short of it.
            let (whole, short) = (a - a % b.max(1), (a - a % b.max(1)).wrapping_sub(1));
            check!(whole, b: u64);
            check!(short, b: u64);
        }
    }
}

#[test]
fn short_operands_divide_and_convert_exactly() {
    macro_rules! check {
        ($a:expr, $b:expr, $int:ident) => {
            let (a, b, lane) = ($a as $int, $b as $int, &mut Lane::<false>::default());
            let got = (Arith::quotient(lane, a, b), Int::remainder(lane, a, b));
            assert!(lane.far || got == (a.wrapping_div(b), a.wrapping_rem(b)), "{a} / {b}");
            assert!(!lane.far || (a.abs_diff(0) | b.abs_diff(0)) >> 50 != 0, "{a} / {b} is short");
        };
    }
    for b in hard_bits().step_by(3).map(|bits| bits as i64).filter(|&b| b != 0) {
        for a in hard_bits().map(|bits| bits as i64) {
            let whole = a.wrapping_sub(a.wrapping_rem(b));
            for a in [a, whole, whole.wrapping_sub(1), whole.wrapping_add(1)] {
                check!(a, b, i64);
                check!(a, b, u64);
            }
        }
        assert_eq!(short_to_f64(b >> 13).to_bits(), ((b >> 13) as f64).to_bits());
    }
}

#[test]
fn bytes_shift_right_as_wider_integers_do() {
    for (a, count) in (0..=u16::MAX).map(|both| (both as i8, (both >> 8) as i8)) {
        let right = i32::from(a) >> if (0..8).contains(&count) { count } else { 8 };
        assert_eq!(a.shr_each(count), right as i8, "{a} >> {count}");
    }
}

/// Floats of all sizes, more of them near the ends of the quick quotient's range.
fn hard_floats() -> Vec<f64> {
    let sizes = [0.0, 5e-324, 3e-162, 2e-40, 1e-24, 3e-23, 0.1, 1.0, 1.0 + 1e-9, 3e19, 2e23, 1e160];
    let more = [f64::MAX, f64::INFINITY, f64::NAN];
    sizes.into_iter().chain(more).flat_map(|x| [x, -x]).collect()
}

/// The bits of both parts, with all NaNs alike.
fn bits(z: impl Value) -> [u64; 2] {
    let z = z.convert::<c128>();
    [z.re, z.im].map(|part| if part.is_nan() { u64::MAX } else { part.to_bits() })
}

#[test]
fn complex_shortcuts_change_no_bit() {
    let parts = hard_floats();
    let values = || parts.iter().flat_map(|&re| parts.iter().map(move |&im| c128::new(re, im)));
    let mut near = 0;
    for a in values() {
        assert_eq!(bits(a.square()), bits(Arith::mul(a, a)), "{a}");
        let single = a.convert::<c64>();
        assert_eq!(bits(single.square()), bits(Arith::mul(single, single)), "{single}");
        for b in values() {
            let lane = &mut Lane::<false>::default();
            let quick = Arith::quotient(lane, a, b);
            assert!(lane.far || bits(quick) == bits(Arith::div(a, b)), "{a} / {b}");
            near += usize::from(!lane.far);
        }
    }
    assert!(near > 30_000, "only {near} quotients took the quick way");
}

#[test]
fn an_infinite_term_makes_a_part_of_a_product_infinite() {
    let product = Arith::mul(c128::new(1.0, f64::INFINITY), c128::new(1.0, 1.0));
    assert_eq!(product, c128::new(f64::NEG_INFINITY, f64::INFINITY));
    let product = Arith::mul(c64::new(1.0, -1e30), c64::new(1e30, 1e30));
    assert_eq!(product, c64::new(f32::INFINITY, f32::NEG_INFINITY));
}

#[test]
fn floats_saturate_as_they_do_in_rust() {
    macro_rules! check {
        ($x:ident: $($int:ident)*) => {$(
            assert_eq!($x.convert::<$int>(), $x as $int, "{}", $x);
            assert_eq!(($x as f32).convert::<$int>(), $x as f32 as $int, "{}", $x as f32);
        )*};
    }
    let near = |x: f64| [x, x.next_down(), (x as f32).next_down().into(), x + 0.5];
    let values = hard_bits().flat_map(|bits| near(bits as f64)).chain([f64::NAN, f64::INFINITY]);
    for x in values.flat_map(|x| [x, -x]) {
        check!(x: u64 i64 u32 i32 u16 i16 u8 i8);
    }
}

#[test]
fn nan_wins_and_the_zeros_are_ordered() {
    let magnitudes = [0.0, 1e-45, 1.0, f32::MAX, f32::INFINITY, f32::NAN];
    let values = magnitudes.into_iter().flat_map(|x| [x, -x]);
    for (a, b) in values.clone().flat_map(|a| values.clone().map(move |b| (a, b))) {
        let got = [Order::minimum(a, b), Order::maximum(a, b)];
        if a.is_nan() || b.is_nan() {
            assert!(got.iter().all(|x| x.is_nan()), "{a} and {b}");
        } else {
            let right = if a.total_cmp(&b).is_le() { [a, b] } else { [b, a] };
            assert_eq!(got.map(f32::to_bits), right.map(f32::to_bits), "{a} and {b}");
        }
    }
}

#[test]
fn rounding_to_f16_is_what_a_store_does() {
    for bits in (0..=u32::MAX).step_by(0x1000).flat_map(|tie| [tie, tie + 1, tie + 0xfff]) {
        let x = f32::from_bits(bits);
        let (got, right) = (cast::<f16>(x), f16::from_f32(x).to_f32());
        assert!(got.to_bits() == right.to_bits() || got.is_nan() && x.is_nan(), "{x:e}");
    }
}

#[test]
fn integers_round_once_to_narrow_floats() {
    /// `x` to the nearest number of that many binary digits, ties to even.
    fn rounded(x: i128, digits: u32) -> f32 {
        let unit = 1 << (128 - x.abs().leading_zeros()).saturating_sub(digits);
        let (below, twice_rest) = (x.div_euclid(unit), 2 * x.rem_euclid(unit));
        ((below + i128::from(twice_rest + (below & 1) > unit)) * unit) as f32
    }
    macro_rules! check {
        ($bits:ident: $($int:ident)*) => {$(
            let x = $bits as $int;
            assert_eq!(cast::<bf16>(x), rounded(x.into(), 8), "{x}");
            assert_eq!(cast::<f16>(x), f16::from_f32(rounded(x.into(), 11)).to_f32(), "{x}");
        )*};
    }
    for bits in hard_bits() {
        check!(bits: u64 i64 u32 i32);
    }
}
