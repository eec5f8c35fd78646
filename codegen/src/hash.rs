//! A hash that is the same in every process and on every machine.

use std::fmt::{self, Debug, Write};

/// FNV-1a over the value's `Debug` text. `Hash` would give the host's word size and byte order.
pub fn stable_hash(value: &impl Debug) -> u64 {
    let mut hasher = Fnv(0xcbf2_9ce4_8422_2325);
    write!(hasher, "{value:?}").expect("the hasher takes any text");
    // FNV's low bits depend only on the low bits of its input.
    hasher.0 ^ (hasher.0 >> 32)
}

struct Fnv(u64);

impl Write for Fnv {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // A pattern, since this runs unoptimised, where an iterator costs a call for each byte.
        let mut rest = text.as_bytes();
        while let [byte, after @ ..] = rest {
            (self.0, rest) = ((self.0 ^ *byte as u64).wrapping_mul(0x100_0000_01b3), after);
        }
        Ok(())
    }
}

#[test]
fn the_width_of_a_number_does_not_count() {
    assert_eq!(stable_hash(&[1_u32, 258]), stable_hash(&[1_u64, 258]));
    // FNV's published value for "a".
    assert_eq!(stable_hash(&format_args!("a")), 0xaf63_dc4c_8601_ec8c ^ 0xaf63_dc4c);
}
