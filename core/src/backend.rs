//! The back ends: the third axis of the table.

use std::fmt;

/// A kind of device that kernels are built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Backend {
    /// The host processor.
    Cpu,
    /// NVIDIA GPUs.
    Cuda,
    /// AMD GPUs.
    Hip,
    /// The GPU sources, built by the host's C++ compiler.
    Emulator,
}

impl Backend {
    /// Every back end, in the order of the table's columns.
    pub const ALL: [Self; 4] = [Self::Cpu, Self::Cuda, Self::Hip, Self::Emulator];

    /// The back ends whose kernels are C++. Each is a cargo feature of `kerngen`.
    pub const GPU: [Self; 3] = [Self::Cuda, Self::Hip, Self::Emulator];

    /// The reason given for a GPU cell that the build was told to leave out.
    #[doc(hidden)]
    pub const NARROWED: &'static str = "KERNGEN_DTYPES left its dtype out of this build";

    /// The name used in attributes, cargo features and device strings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cpu => "cpu",
            Self::Cuda => "cuda",
            Self::Hip => "hip",
            Self::Emulator => "emulator",
        }
    }

    /// The back end whose source it compiles. The emulator has none of its own.
    #[doc(hidden)]
    pub const fn source(self) -> Self {
        if matches!(self, Self::Emulator) { Self::Cuda } else { self }
    }

    /// The back end called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|backend| backend.name() == name)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
