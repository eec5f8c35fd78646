//! The math functions, in `f32` and `f64`: within 2 ULP over the whole range, and activations in 4.
//!
//! They are built from exactly rounded steps, so every back end gives the same bits, and they are
//! branch-free, so loops over them vectorise. Those with a slow path also come in two parts: a
//! `near` form, and an `is_far` test for the arguments that it gets wrong.
//!
//! The generator translates [`SOURCES`] for the GPUs. Those files therefore keep to a subset of
//! Rust: functions and constants with names unique among them, scalars, tuples, constant arrays,
//! and loops with constant bounds. Both sides of an `if` may run, except for a call to a `#[cold]`
//! function, which is a branch on a GPU even where the CPU inlines it. The functions of
//! `moderate.rs` become primitives. Floats are never cast to integers, because a saturating cast
//! does not vectorise.

mod activation;
mod angle;
mod arc;
#[allow(clippy::approx_constant)]
mod coefficients32;
#[allow(clippy::approx_constant)]
mod coefficients64;
mod common;
mod complex;
mod erf;
mod exp;
mod fmod;
mod hyperbolic;
mod inverse_hyperbolic;
mod log;
mod log_split;
mod moderate;
mod pow;
mod roots;
mod trig;

pub use activation::*;
pub use angle::{angle_is_far_f32, angle_is_far_f64};
pub use arc::*;
pub use complex::*;
pub use erf::*;
pub use exp::*;
pub use fmod::*;
pub use hyperbolic::*;
pub use inverse_hyperbolic::*;
pub use log::*;
pub use pow::*;
pub use roots::*;
pub use trig::*;

/// The text of every file that is translated for the GPUs.
pub const SOURCES: &[&str] = &[
    include_str!("../narrow.rs"),
    include_str!("coefficients32.rs"),
    include_str!("coefficients64.rs"),
    include_str!("common.rs"),
    include_str!("exp.rs"),
    include_str!("log_split.rs"),
    include_str!("log.rs"),
    include_str!("pow.rs"),
    include_str!("hyperbolic.rs"),
    include_str!("inverse_hyperbolic.rs"),
    include_str!("erf.rs"),
    include_str!("activation.rs"),
    include_str!("angle.rs"),
    include_str!("trig.rs"),
    include_str!("arc.rs"),
    include_str!("roots.rs"),
    include_str!("fmod.rs"),
    include_str!("complex.rs"),
];
