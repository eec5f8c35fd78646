//! A list of bounded length that needs no allocation.

use std::{fmt, mem::MaybeUninit};

/// Up to `N` values, whose room costs nothing until it is used.
#[derive(Clone, Copy)]
pub struct Stack<T: Copy, const N: usize> {
    values: [MaybeUninit<T>; N],
    len: usize,
}

impl<T: Copy, const N: usize> Default for Stack<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self { values: [const { MaybeUninit::uninit() }; N], len: 0 }
    }
}

impl<T: Copy, const N: usize> Stack<T, N> {
    /// Adds a value, and gives its place. Panics if there is no room.
    #[inline(always)]
    pub fn push(&mut self, value: T) -> &mut T {
        let place = &mut self.values[self.len];
        self.len += 1;
        place.write(value)
    }

    /// The values so far, for changing.
    #[inline(always)]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        // SAFETY: that many were pushed.
        unsafe { self.values[..self.len].assume_init_mut() }
    }

    /// The values so far.
    #[inline(always)]
    pub fn as_slice(&self) -> &[T] {
        // SAFETY: that many were pushed.
        unsafe { self.values[..self.len].assume_init_ref() }
    }
}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for Stack<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
