//! [`Isa::shuffle_parts`](super::Isa::shuffle_parts), for the x86 levels.

/// Defines `shuffle_parts` for a vector type. Its instructions keep within 16 bytes, and are hidden
/// from LLVM, which would merge them with a short body and lose the vectors.
macro_rules! shuffle_parts {
    ($Vector:ty, $register:ident, $feature:literal) => {
        #[target_feature(enable = $feature)]
        #[inline]
        fn shuffle_parts<const SPLITS: bool, Part>([a, b]: [$Vector; 2]) -> [$Vector; 2] {
            let (first, second);
            macro_rules! shuffle {
                ($first:literal, $second:literal) => {
                    // SAFETY: the instructions use only these registers.
                    unsafe {
                        std::arch::asm!(
                            $first, $second, out($register) first, lateout($register) second,
                            in($register) a, in($register) b,
                            options(pure, nomem, nostack, preserves_flags),
                        )
                    }
                };
            }
            if const { size_of::<Part>() == size_of::<f64>() } {
                shuffle!("vunpcklpd {0}, {2}, {3}", "vunpckhpd {1}, {2}, {3}");
            } else if SPLITS {
                shuffle!("vshufps {0}, {2}, {3}, 0x88", "vshufps {1}, {2}, {3}, 0xdd");
            } else {
                shuffle!("vunpcklps {0}, {2}, {3}", "vunpckhps {1}, {2}, {3}");
            }
            [first, second]
        }
    };
}
pub(super) use shuffle_parts;
