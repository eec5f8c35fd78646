//! Compiling a loop once for each level, and what each level does with its own instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod parts;
mod vector;

pub use vector::{Vector, write};

#[cfg(not(all(target_arch = "aarch64", target_feature = "neon")))]
use Portable as Native;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use neon::Neon as Native;

use super::CpuLevel;
use crate::{Element, lane::Stored};
use kerngen_core::DType;

/// What a level can do that the compiler would not find by itself. Its conversions give the bits
/// that [`Stored`]'s give, but for a NaN's sign and payload.
pub trait Isa {
    /// What one store writes. Its size divides 64.
    type Vector: Vector;
    /// What a vector of `f32`s becomes as `f16`s, which is quicker to store than to join to another.
    type Half: Vector;
    /// Where [`Versions`] keeps this level's loops.
    const LEVEL: CpuLevel = CpuLevel::Baseline;
    /// Whether kernels take several lines at a call. At the baseline that is not worth its compile time.
    const WALKS_LINES: bool = true;
    /// Whether kernels store their results with [`write`], and so can stream them.
    const STREAMS: bool = false;
    /// Whether the level has [`Isa::add_picked`].
    const PICKS: bool = false;
    /// The narrow floats that [`Isa::widen`] takes, as a set of [`bit`]s.
    const WIDENS: u32 = 0;
    /// The narrow floats that [`Isa::narrow`] takes.
    const NARROWS: u32 = 0;
    /// Whether [`Isa::pack`] is quicker than what the compiler makes of plain narrow stores.
    const PACKS: bool = false;

    /// Widens [`WIDENED`] elements.
    ///
    /// # Safety
    ///
    /// The processor has this level, and both pointers reach that many elements.
    unsafe fn widen<T: Stored>(_from: *const T::Bits, _to: *mut f32) {}

    /// Rounds [`NARROWED`] elements.
    ///
    /// # Safety
    ///
    /// As for [`Isa::widen`].
    unsafe fn narrow<T: Stored>(_from: *const f32, _to: *mut T::Bits) {}

    /// Saturates [`NARROWED`] words to `E`s, which are integers of 1 or 2 bytes.
    ///
    /// # Safety
    ///
    /// As for [`Isa::widen`].
    unsafe fn pack<E: Element>(_from: *const i32, _to: *mut E) {}

    /// Truncates a multiple of [`WIDENED`] floats, which are `f32`s or `f64`s. It fails if one is
    /// NaN, or its magnitude is 2^31 or more.
    ///
    /// # Safety
    ///
    /// As for [`Isa::widen`].
    unsafe fn truncate<F>(_from: *const F, _to: *mut i32, _lanes: usize) -> bool {
        false
    }

    /// Splits complex values into their real and their imaginary `Part`s, in whatever order is
    /// quickest, or else undoes that.
    ///
    /// # Safety
    ///
    /// The processor has this level, which is AVX2 or AVX-512.
    unsafe fn shuffle_parts<const SPLITS: bool, Part>(
        pair: [Self::Vector; 2],
    ) -> [Self::Vector; 2] {
        pair
    }

    /// Adds floats of `size` bytes from `other` to those of `vector`. Each 32-bit word of the addend
    /// is the one that `words` names, or zero for a negative number.
    ///
    /// # Safety
    ///
    /// The processor has this level, which [picks](Isa::PICKS).
    unsafe fn add_picked(
        vector: Self::Vector,
        _other: Self::Vector,
        _words: &[i32; 16],
        _size: usize,
    ) -> Self::Vector {
        vector
    }
}

/// The number of elements that [`Isa::widen`] takes.
pub const WIDENED: usize = 16;
/// The number of elements that [`Isa::narrow`] and [`Isa::pack`] take.
pub const NARROWED: usize = 32;

/// How far ahead of a stream of reads it pays to [`prefetch`].
pub const AHEAD_BYTES: usize = 4096;

/// Asks for `bytes` bytes at `ptr`, which need not be valid.
#[inline(always)]
pub fn prefetch(ptr: *const u8, bytes: usize) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..bytes.div_ceil(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: x86-64 has SSE.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(ptr.wrapping_add(64 * line).cast()) };
    }
    _ = (ptr, bytes);
}

/// Keeps the loop that follows from starting a cache line. One that does, and ends in the next,
/// takes four cycles a turn on Zen 5, where it might take two.
#[inline(always)]
pub fn misalign_loop() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: these are only no-ops. LLVM then moves the loop on to the next 16 bytes.
    unsafe {
        std::arch::asm!(".p2align 6", "nop", options(nomem, nostack, preserves_flags));
    }
}

/// The sign of each byte, the first in the lowest bit.
#[inline(always)]
pub fn sign_bits(bytes: [i8; 16]) -> u16 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: x86-64 has SSE2, and the load reads the array.
    return unsafe {
        use std::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};
        _mm_movemask_epi8(_mm_loadu_si128(bytes.as_ptr().cast())) as u16
    };
    #[cfg(not(target_arch = "x86_64"))]
    (0..16).fold(0, |bits, at| bits | u16::from(bytes[at] < 0) << at)
}

/// Orders what [`Vector::stream`] wrote like other stores.
pub fn fence() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: x86-64 has SSE.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}

/// A dtype as a member of [`Isa::WIDENS`] or [`Isa::NARROWS`].
pub const fn bit(dtype: DType) -> u32 {
    1 << dtype as u32
}

/// No instructions but the compiler's.
pub struct Portable;

impl Isa for Portable {
    type Vector = [u8; 16];
    type Half = [u8; 16];
    const WALKS_LINES: bool = false;
}

/// A loop that is worth compiling for every level. Its `run` is `#[inline(always)]`.
pub trait Loop<Args, Out = ()> {
    /// # Safety
    ///
    /// The processor has the level `I`, and `args` keeps the contract of its type.
    unsafe fn run<I: Isa>(args: &Args) -> Out;
}

/// A [`Loop`], compiled for each level of the target.
pub struct Versions<Args, Out = ()>([unsafe fn(&Args) -> Out; LEVELS]);

const LEVELS: usize = if cfg!(target_arch = "x86_64") { 3 } else { 1 };

impl<Args, Out> Versions<Args, Out> {
    pub const fn of<L: Loop<Args, Out>>() -> Self {
        Self::beside::<L, L>()
    }

    /// The same, in the codegen unit of the module that defines `Home`, where rustc puts a type's
    /// methods. The loops of all ops would else share a unit, which an edit to any one recompiles.
    pub const fn beside<Home, L: Loop<Args, Out>>() -> Self {
        Self([
            L::run::<Native>,
            #[cfg(target_arch = "x86_64")]
            <Home as avx2::Run>::run::<L, Args, Out>,
            #[cfg(target_arch = "x86_64")]
            <Home as avx512::Run>::run::<L, Args, Out>,
        ])
    }

    /// The version for `level`, which may be called if the processor has that level.
    #[inline(always)]
    pub fn at(&self, level: CpuLevel) -> unsafe fn(&Args) -> Out {
        self.0[if (level as usize) < LEVELS { level as usize } else { 0 }]
    }
}
