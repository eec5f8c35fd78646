//! Sets of dtypes, and the named ones.

use crate::{DType, Kind};
use std::{fmt, ops};

/// A set of dtypes. It iterates and prints in table order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DTypeSet(u64);

#[allow(missing_docs, reason = "each constant is the set of the same name in the op language")]
impl DTypeSet {
    pub const BOOL: Self = Self::of_kind(Kind::Bool, usize::MAX);
    pub const SIGNED: Self = Self::of_kind(Kind::Signed, usize::MAX);
    pub const UNSIGNED: Self = Self::of_kind(Kind::Unsigned, usize::MAX);
    pub const INT: Self = Self::SIGNED.union(Self::UNSIGNED);
    pub const FLOAT8: Self = Self::of_kind(Kind::Float, 1);
    pub const FLOAT: Self = Self::of_kind(Kind::Float, usize::MAX);
    pub const REAL: Self = Self::INT.union(Self::FLOAT);
    pub const COMPLEX: Self = Self::of_kind(Kind::Complex, usize::MAX);
    pub const NUMBER: Self = Self::REAL.union(Self::COMPLEX);
    pub const ALL: Self = Self::NUMBER.union(Self::BOOL);
}

impl DTypeSet {
    /// The sets that every op can name.
    #[doc(hidden)]
    pub const NAMED: [(&'static str, Self); 9] = [
        ("Signed", Self::SIGNED),
        ("Unsigned", Self::UNSIGNED),
        ("Int", Self::INT),
        ("Float8", Self::FLOAT8),
        ("Float", Self::FLOAT),
        ("Real", Self::REAL),
        ("Complex", Self::COMPLEX),
        ("Number", Self::NUMBER),
        ("All", Self::ALL),
    ];

    const fn of_kind(kind: Kind, max_size: usize) -> Self {
        let (mut bits, mut at) = (0, 0);
        while at < DType::ALL.len() {
            if DType::ALL[at].kind() as u8 == kind as u8 && DType::ALL[at].size() <= max_size {
                bits |= 1 << at;
            }
            at += 1;
        }
        Self(bits)
    }

    /// The named set, or the single dtype, called `name`.
    #[doc(hidden)]
    pub fn from_name(name: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, set)| set);
        named.or_else(|| name.parse::<DType>().ok().map(Self::from))
    }

    /// The dtypes that the environment variable `KERNGEN_DTYPES` leaves on the GPUs.
    #[doc(hidden)]
    pub fn for_gpus() -> Result<Self, String> {
        let list = std::env::var_os("KERNGEN_DTYPES").unwrap_or_default();
        let named: Self =
            list.to_string_lossy().parse().map_err(|why| format!("in KERNGEN_DTYPES: {why}"))?;
        Ok(if named.is_empty() { Self::ALL } else { named })
    }

    /// The dtypes in either set.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether `dtype` is in the set.
    pub const fn contains(self, dtype: DType) -> bool {
        self.0 >> dtype as u8 & 1 == 1
    }

    /// Whether the set has no dtype.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The dtypes of the set.
    pub fn iter(self) -> impl Iterator<Item = DType> + Clone {
        DType::ALL.iter().copied().filter(move |&dtype| self.contains(dtype))
    }
}

/// Reads dtypes and named sets, separated by commas, `|` or white space.
impl std::str::FromStr for DTypeSet {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let mut names = list.split([',', '|']).flat_map(str::split_whitespace);
        names.try_fold(Self::default(), |set, name| match Self::from_name(name) {
            Some(more) => Ok(set | more),
            None => {
                let (dtypes, sets) = (Self::ALL, Self::NAMED.map(|(name, _)| name).join(", "));
                Err(format!("unknown dtype `{name}`; the dtypes are {dtypes}; the sets are {sets}"))
            }
        })
    }
}

impl From<DType> for DTypeSet {
    fn from(dtype: DType) -> Self {
        Self(1 << dtype as u8)
    }
}

impl FromIterator<DType> for DTypeSet {
    fn from_iter<I: IntoIterator<Item = DType>>(dtypes: I) -> Self {
        dtypes.into_iter().fold(Self::default(), |set, dtype| set | dtype.into())
    }
}

impl ops::BitOr for DTypeSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl ops::Sub for DTypeSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for DTypeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(DType::name).collect::<Vec<_>>().join(", "))
    }
}
