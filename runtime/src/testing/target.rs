//! The places where a test runs kernels.

use crate::{CpuLevel, Device, Stream};
use std::fmt;

/// A CPU level, or a stream of a GPU.
#[derive(Clone, Copy)]
pub struct Target {
    /// Where its tensors go. A GPU's is a new one, so that its data errors are one test's own.
    pub stream: Stream,
    /// The level for work on the CPU.
    pub level: CpuLevel,
}

impl Target {
    /// The CPU's levels, from the plainest, and then each device.
    pub fn all() -> Vec<Self> {
        let levels = CpuLevel::available();
        let cpu = levels.iter().map(|&level| Self { stream: Stream::CPU, level });
        let gpus = Device::available().into_iter().filter(|&device| device != Device::Cpu);
        let gpus = gpus.map(|device| match Stream::new(device) {
            Ok(stream) => Self { stream, level: levels[0] },
            Err(error) => panic!("{error}"),
        });
        cpu.chain(gpus).collect()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stream.device() {
            Device::Cpu => write!(f, "cpu ({})", self.level),
            device => device.fmt(f),
        }
    }
}
