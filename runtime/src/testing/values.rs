//! The values that inputs are filled with, as the bytes of any dtype.

use crate::lane::{Stored, Value};
use crate::{DType, Kind, Number, c128, types};

/// What kind of values an input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fill {
    /// Small integers other than zero, and sixteenths, whose sums are exact in any order.
    Tame,
    /// Tame values among random bits. No integer is zero.
    Wild,
    /// Every pair of edge values across the first two inputs.
    Edges,
    /// The same without the integer zero, for ops that divide.
    EdgesWithoutZero,
    /// Tame rows with one special value each, then rows that hold nothing else.
    Specials,
}

const SPECIALS: [f64; 5] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0, 0.0];

/// The number of rows that [`Fill::Specials`] takes to go through its values.
pub(super) const SPECIAL_ROWS: usize = 2 * SPECIALS.len();

/// How many elements [`Fill::Edges`] takes to go through the values of inputs of these dtypes, in
/// whole GPU packets.
pub(super) fn pairs(inputs: impl Iterator<Item = DType>) -> usize {
    inputs.take(2).map(|dtype| edges(dtype, true).len()).product::<usize>().next_multiple_of(16)
}

/// The bytes of the `nth` input.
pub(super) fn fill(fill: Fill, dtype: DType, shape: &[usize], nth: usize) -> Vec<u8> {
    let (len, size): (usize, _) = (shape.iter().product(), dtype.size());
    let row = shape.last().copied().unwrap_or(1);
    let mut random = Random::new((nth as u64) << 32 | len as u64);
    let mut bytes = Vec::with_capacity(len * size);
    let mut extend = |element: &mut dyn FnMut(usize) -> Bits| {
        (0..len).for_each(|at| bytes.extend_from_slice(&element(at)[..size]));
    };
    let tame = tame(dtype);
    match fill {
        Fill::Tame => extend(&mut |_| tame[random.below(tame.len())]),
        Fill::Wild => extend(&mut |_| {
            let bits = (u128::from(random.next()) << 64 | u128::from(random.next())).to_ne_bytes();
            let usable = random.below(2) == 0 && bits[..size].iter().any(|&byte| byte != 0);
            if usable { bits } else { tame[random.below(tame.len())] }
        }),
        Fill::Edges | Fill::EdgesWithoutZero => {
            let values = edges(dtype, fill == Fill::Edges);
            extend(&mut |at| match nth {
                0 => values[at % values.len()],

                1 => values[at * values.len() / len],
                _ => values[random.below(values.len())],
            });
        }
        Fill::Specials => {
            // A complex product with an infinity in it depends on the order.
            let usable =
                |x: f64| if x.is_infinite() && dtype.kind() == Kind::Complex { 0.0 } else { x };
            let specials = SPECIALS.map(|x| match dtype.int_range() {
                Some(_) => integer(dtype, x.signum() as i128),
                None => float(dtype, usable(x), 0.0),
            });
            extend(&mut |at| {
                let (line, position) = (at / row, at % row);
                let special = line >= specials.len() || position == (2 * line + nth) % row;
                let which = (line + nth) % specials.len();
                if special { specials[which] } else { tame[random.below(tame.len())] }
            });
        }
    }
    bytes
}

/// A value that a `Scalar` parameter of `dtype` takes, and that differs with `nth`.
pub(super) fn scalar(dtype: DType, nth: usize) -> Number {
    match dtype.kind() {
        Kind::Bool => nth.is_multiple_of(2).into(),
        Kind::Unsigned => [1, 2, 3][nth % 3].into(),
        Kind::Signed => [1, -2, 3][nth % 3].into(),
        Kind::Float => [0.5, 1.25, 0.1][nth % 3].into(),
        Kind::Complex => c128::new([0.5, 1.25, 0.1][nth % 3], -0.75).into(),
    }
}

/// The value of an element. It is exact for floats.
pub(super) fn decode(dtype: DType, bytes: &[u8]) -> c128 {
    fn read<T: Stored>(bytes: &[u8]) -> c128 {
        assert_eq!(bytes.len(), size_of::<T>());
        // SAFETY: there are enough bytes, and every pattern is a valid `Bits`.
        T::widen(unsafe { bytes.as_ptr().cast::<T::Bits>().read_unaligned() }).convert::<c128>()
    }
    macro_rules! by_dtype {
        ($(($variant:ident, $name:ident, $($rest:tt)*))*) => {
            match dtype { $(DType::$variant => read::<types::$name>(bytes),)* }
        };
    }
    kerngen_core::dtype_table!(by_dtype)
}

/// SplitMix64.
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    }
}

/// An element's bytes, from the start.
type Bits = [u8; 16];

fn tame(dtype: DType) -> Vec<Bits> {
    // Up to 1.25, so that long products shrink and do not overflow in one order only.
    let sixteenth = |n: i32| f64::from(n.rem_euclid(41) - 20) / 16.0;
    match dtype.kind() {
        Kind::Bool => vec![integer(dtype, 0), integer(dtype, 1)],
        Kind::Unsigned => (1..=9).map(|n| integer(dtype, n)).collect(),
        Kind::Signed => (1..=9).flat_map(|n| [n, -n]).map(|n| integer(dtype, n)).collect(),
        Kind::Float | Kind::Complex => {
            (0..41).map(|n| float(dtype, sixteenth(n), sixteenth(7 * n + 3))).collect()
        }
    }
}

fn edges(dtype: DType, zero: bool) -> Vec<Bits> {
    if let Some(range) = dtype.int_range() {
        let (min, max, bits) = (*range.start(), *range.end(), 8 * dtype.size() as i128);
        // The last two round differently if they reach a narrow float by way of a wider one.
        let rounding = [(1 << 24) + (1 << 16) + 1, (1 << 53) + (1 << 29) + 1];
        let values = [0, 1, 2, -1, -2, 7, 100, bits - 1, bits, min, min + 1, max - 1, max];
        let values = values.into_iter().chain(rounding.into_iter().filter(|n| range.contains(n)));
        let values = values.map(|n| integer(dtype, n));
        return values
            .filter(|bits| zero || bits[..dtype.size()].iter().any(|&byte| byte != 0))
            .collect();
    }
    let format = dtype.real().float_format().expect("what is no integer is a float");
    let least_normal = 2f64.powi(2 - (1 << (format.exponent_bits - 1)));
    let epsilon = 0.5f64.powi(format.mantissa_bits as i32);
    let ordinary =
        [1.0, -1.0, 0.5, -2.5, 3.0, 0.1, -5.0, 44.0, -100.0, 465.0, 61440.0, 3e10, -1e19];
    let extreme = [format.max, -format.max, least_normal, -least_normal * epsilon, 1.0 + epsilon];
    let values: Vec<_> = SPECIALS.into_iter().chain(ordinary).chain(extreme).collect();
    let imaginary = |at: usize| values[(5 * at + 4) % values.len()];
    values.iter().enumerate().map(|(at, &x)| float(dtype, x, imaginary(at))).collect()
}

/// The low bytes of `n`. A `bool` gets the byte as it is, not 0 or 1.
fn integer(dtype: DType, n: i128) -> Bits {
    let unused = if cfg!(target_endian = "big") { 16 - dtype.size() } else { 0 };
    (n << (8 * unused)).to_ne_bytes()
}

/// The nearest value. A real dtype ignores `im`.
fn float(dtype: DType, re: f64, im: f64) -> Bits {
    fn write<T: Stored>(re: f64, im: f64) -> Bits {
        let mut bits = Bits::default();
        // SAFETY: no dtype is larger than `Bits`.
        unsafe {
            bits.as_mut_ptr().cast::<T::Bits>().write_unaligned(T::narrow(T::from_complex(re, im)))
        };
        bits
    }
    macro_rules! by_dtype {
        ($(($variant:ident, $name:ident, $($rest:tt)*))*) => {
            match dtype { $(DType::$variant => write::<types::$name>(re, im),)* }
        };
    }
    kerngen_core::dtype_table!(by_dtype)
}
