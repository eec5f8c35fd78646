//! Measures the math functions against references. The tests and the `accuracy` example share it.

mod catalog;
mod exact;
pub mod inputs;
mod wide;

use fastrand::Rng;

pub use catalog::functions;
use wide::{Wide, wide};

/// Up to four arguments; an `f32` is held as the `f64` of the same value.
pub type Args = [f64; 4];

/// A function under test, with its references.
pub struct Function {
    pub name: &'static str,
    pub arity: usize,
    /// The promised bound, in units in the last place of the true result.
    pub bound: f64,
    pub single: fn([f32; 4]) -> f32,
    /// `single` over a slice, each value standing for every argument, under [`with_fma`].
    pub block: fn(&[f32], &mut [f32]),
    pub double: fn(Args) -> f64,
    /// Good to about an `f64` ULP, and the authority on special values.
    pub rough: fn(Args) -> f64,
    /// Called only on finite arguments with a finite `rough` result.
    exact: fn(Args) -> Wide,
    draw: fn(&mut Rng, Format) -> Args,
}

/// The largest error seen, and where.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worst {
    pub ulps: f64,
    pub at: Args,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    F32,
    F64,
}

impl Function {
    pub fn call(&self, format: Format, args: Args) -> f64 {
        match format {
            Format::F32 => (self.single)(args.map(|x| x as f32)).into(),
            Format::F64 => (self.double)(args),
        }
    }

    /// The worst error over every combination of special values and `count` seeded samples.
    pub fn sample(&self, format: Format, count: usize) -> Worst {
        let special = inputs::special(format);
        let n = special.len();
        // Complex arithmetic has special cases of its own, and a test for them.
        let combinations = if self.arity <= 2 { n.pow(self.arity as u32) } else { 0 };
        let mut rng = Rng::with_seed(1);
        (0..combinations)
            .map(|i| [special[i % n], special[i / n], 0.0, 0.0])
            .chain((0..count).map(|_| (self.draw)(&mut rng, format).map(|x| format.round(x))))
            .map(|at| Worst { ulps: self.error(format, at), at })
            .fold(Worst::default(), Worst::max)
    }

    /// The error in ULPs; infinite for a wrong sign or a wrong special value.
    pub fn error(&self, format: Format, args: Args) -> f64 {
        let (got, rough) = (self.call(format, args), (self.rough)(args));
        let simple = self.arity <= 2;
        let special = args[..self.arity].iter().any(|x| !x.is_finite() || *x == 0.0);
        if simple && (special || !rough.is_finite()) {
            return if same(got, format.round(rough)) { 0.0 } else { f64::INFINITY };
        }
        if got.is_nan() || (simple && got.is_sign_negative() != rough.is_sign_negative()) {
            return f64::INFINITY;
        }
        let trivial = simple && (format == Format::F32 || rough == 0.0);
        let want = if trivial { wide(rough) } else { (self.exact)(args) };
        // An overflow counts as the first power of two out of range.
        let overflow = |sign: f64| wide(sign.signum()).scale(format.max_exponent() + 1);
        let got = if got.is_finite() { wide(got) } else { overflow(got) };
        let want =
            if want.exponent() > format.max_exponent() { overflow(want.to_f64()) } else { want };
        let exponent = want.exponent().clamp(1 - format.max_exponent(), format.max_exponent());
        (got - want).abs().scale(format.precision() - 1 - exponent).to_f64()
    }
}

/// Runs `work`, which must be inlined, with AVX2 and FMA instructions if the CPU has them.
#[inline(always)]
pub fn with_fma<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        #[target_feature(enable = "avx2,fma")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: both features were just detected.
        return unsafe { enabled(work) };
    }
    work()
}

/// Whether the bits agree, or both are NaN.
pub fn same(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
}

impl Worst {
    pub fn max(self, other: Self) -> Self {
        if other.ulps > self.ulps { other } else { self }
    }
}

impl Format {
    pub const BOTH: [Self; 2] = [Self::F32, Self::F64];

    pub fn round(self, x: f64) -> f64 {
        self.with_bits(self.bits(x))
    }

    pub fn max(self) -> f64 {
        self.pick(f32::MAX.into(), f64::MAX)
    }

    pub fn least(self) -> f64 {
        self.with_bits(1)
    }

    fn least_normal(self) -> f64 {
        self.pick(f32::MIN_POSITIVE.into(), f64::MIN_POSITIVE)
    }

    fn precision(self) -> i32 {
        self.pick(24, 53)
    }

    fn max_exponent(self) -> i32 {
        self.pick(127, 1023)
    }

    fn bits(self, x: f64) -> u64 {
        self.pick((x as f32).to_bits().into(), x.to_bits())
    }

    fn with_bits(self, bits: u64) -> f64 {
        self.pick(f32::from_bits(bits as u32).into(), f64::from_bits(bits))
    }

    fn pick<T>(self, single: T, double: T) -> T {
        if self == Self::F32 { single } else { double }
    }
}
