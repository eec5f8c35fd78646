//! Devices and their streams.

mod capture;
#[cfg(feature = "cuda")]
mod cuda;
pub(crate) mod driver;
#[cfg(feature = "emulator")]
mod emulator;
mod fork;
mod gpu;
#[cfg(feature = "hip")]
mod hip;
mod pool;
mod stream;
#[cfg(test)]
mod tests;

#[cfg(feature = "emulator")]
pub use emulator::record_emulator_calls;
pub use gpu::{Queue, SCRATCH_BYTES};
pub use stream::Stream;

use crate::{Backend, Error, Result};
use driver::Driver;
use std::{fmt, str::FromStr};

/// Where memory lives and kernels run. It prints and parses as `cpu`, `cuda:1`, `hip:0` or
/// `emulator:32`, and exists whether or not its back end is built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Device {
    /// The host processor.
    #[default]
    Cpu,
    /// The NVIDIA GPU with this ordinal.
    Cuda(u32),
    /// The AMD GPU with this ordinal.
    Hip(u32),
    /// The emulated GPU with this warp size, 32 or 64.
    Emulator(u32),
}

/// The warp size of each emulated device, by ordinal.
const EMULATED_WARPS: [u32; 2] = [32, 64];

/// The back ends that are built in.
pub fn backends() -> Vec<Backend> {
    let built = |&backend: &Backend| backend == Backend::Cpu || Driver::of(backend).is_ok();
    Backend::ALL.into_iter().filter(built).collect()
}

impl Device {
    /// Every device that can be used now, starting with the CPU.
    pub fn available() -> Vec<Self> {
        let devices = |backend| (0..Self::count(backend)).map(move |at| Self::nth(backend, at));
        Backend::ALL.into_iter().flat_map(devices).collect()
    }

    /// How many devices `backend` has: none if it is not built in, or has no working driver.
    /// [`stream`](Self::stream) tells which.
    pub fn count(backend: Backend) -> usize {
        match backend {
            Backend::Cpu => 1,
            _ => Driver::of(backend)
                .and_then(|driver| driver.count(Self::nth(backend, 0)))
                .unwrap_or(0),
        }
    }

    /// The kind of device.
    #[inline]
    pub const fn backend(self) -> Backend {
        match self {
            Self::Cpu => Backend::Cpu,
            Self::Cuda(_) => Backend::Cuda,
            Self::Hip(_) => Backend::Hip,
            Self::Emulator(_) => Backend::Emulator,
        }
    }

    /// kerngen's own stream on this device. It is the same on every call.
    pub fn stream(self) -> Result<Stream> {
        Stream::default_on(self)
    }

    fn nth(backend: Backend, ordinal: usize) -> Self {
        match backend {
            Backend::Cpu => Self::Cpu,
            Backend::Cuda => Self::Cuda(ordinal as u32),
            Backend::Hip => Self::Hip(ordinal as u32),
            Backend::Emulator => Self::Emulator(EMULATED_WARPS[ordinal]),
        }
    }

    fn ordinal(self) -> Option<usize> {
        match self {
            Self::Cpu => Some(0),
            Self::Cuda(ordinal) | Self::Hip(ordinal) => Some(ordinal as usize),
            Self::Emulator(warp) => EMULATED_WARPS.iter().position(|&known| known == warp),
        }
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.pad(self.backend().name()),
            Self::Cuda(n) | Self::Hip(n) | Self::Emulator(n) => {
                f.pad(&format!("{}:{n}", self.backend()))
            }
        }
    }
}

impl FromStr for Device {
    type Err = Error;

    /// A back end's name alone means its first device.
    fn from_str(name: &str) -> Result<Self> {
        let parse = || {
            let Some((backend, number)) = name.split_once(':') else {
                return Some(Self::nth(Backend::from_name(name)?, 0));
            };
            let number = number.parse().ok().filter(|_| !number.starts_with('+'))?;
            match Backend::from_name(backend)? {
                Backend::Cpu => None,
                Backend::Cuda => Some(Self::Cuda(number)),
                Backend::Hip => Some(Self::Hip(number)),
                Backend::Emulator => {
                    EMULATED_WARPS.contains(&number).then_some(Self::Emulator(number))
                }
            }
        };
        parse().ok_or_else(|| Error::UnknownDevice { name: name.into() })
    }
}
