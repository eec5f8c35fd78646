//! Each device's pool of stream-ordered memory.
//!
//! A runtime's own pool gives all back at each wait, and the next allocation then takes a hundred
//! times as long. Other libraries use that pool too, so kerngen leaves its settings alone.

use super::driver::{Driver, Ptr};
use crate::{Device, Result};
use std::ffi::c_int;
use std::ptr;
use std::sync::{Mutex, PoisonError};

/// The most unused memory that a pool keeps past a wait.
const KEPT_BYTES: u64 = 1 << 30;
pub(super) const RELEASE_THRESHOLD: c_int = 4;
pub(super) const PINNED: c_int = 1;
pub(super) const ON_DEVICE: c_int = 1;

/// `cudaMemPoolProps` and `hipMemPoolProps`.
#[repr(C)]
pub(super) struct Properties {
    allocation: c_int,
    handles: c_int,
    pub location: [c_int; 2],
    unset: [u64; 9],
}

/// The pool of `device`, which has this ordinal. It is never destroyed.
pub(super) fn of(driver: &Driver, device: Device, ordinal: c_int) -> Result<Ptr> {
    static POOLS: Mutex<Vec<(Device, usize)>> = Mutex::new(Vec::new());
    let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, pool)) = pools.iter().find(|(owner, _)| *owner == device) {
        return Ok(ptr::with_exposed_provenance_mut(pool));
    }
    let location = [ON_DEVICE, ordinal];
    let mut properties = Properties { allocation: PINNED, handles: 0, location, unset: [0; 9] };
    let (mut pool, mut kept) = (ptr::null_mut(), KEPT_BYTES);
    let check = |status| driver.check(status, "create a memory pool", device);
    // SAFETY: the pointers are to locals of the types that the runtime expects.
    unsafe {
        check((driver.mem_pool_create)(&mut pool, (&raw mut properties).cast()))?;
        check((driver.mem_pool_set_attribute)(pool, RELEASE_THRESHOLD, (&raw mut kept).cast()))?;
    }
    pools.push((device, pool.expose_provenance()));
    Ok(pool)
}
