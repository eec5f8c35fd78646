//! Tests of `kerngen-candle`, against candle's own ops. With the feature `cuda` they run on GPU 0.

#[cfg(test)]
mod calls;
#[cfg(all(test, feature = "cuda"))]
mod cuda;
#[cfg(test)]
mod ops;

// A doctest has no build script to make its GPU kernels.
#[cfg(all(doctest, not(feature = "cuda")))]
#[doc = include_str!("../../../docs/candle.md")]
struct Manual;
