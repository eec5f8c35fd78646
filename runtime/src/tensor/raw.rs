//! The description of an operand, and the traits by which ops get it.

use super::Lineage;
use crate::{DType, Error, Layout, Result, Stream, Tensor, View, ViewMut};
use std::{fmt, ops::Range};

/// What an op can read: a [`Tensor`], a [`View`], a [`ViewMut`] or a reference to one.
#[diagnostic::on_unimplemented(
    message = "an op cannot read `{Self}` as a tensor",
    label = "expected a kerngen `Tensor` or `View`",
    note = "`View::from_slice` borrows a slice, and `kerngen_candle::call!` takes candle's tensors",
    note = "to pass a number, declare the op's parameter as `Scalar<T>`"
)]
pub trait Input: Sealed {
    /// Describes memory that stays readable while `self` is borrowed.
    #[doc(hidden)]
    fn raw(&self) -> &Raw;
}

/// What an op can write: `&mut` [`Tensor`], a [`ViewMut`] or a `&mut` to one.
#[diagnostic::on_unimplemented(
    message = "an op cannot write to `{Self}`",
    label = "expected `&mut` to a kerngen `Tensor`, or a `ViewMut`",
    note = "`ViewMut::from_slice` borrows a slice, and `kerngen_candle::call!` takes candle's tensors"
)]
pub trait Output: Sealed {
    /// Describes memory that only the caller can reach while `self` is borrowed.
    #[doc(hidden)]
    fn raw_mut(&mut self) -> &Raw;
}

/// An operand with no lifetime and no promise that its memory is there.
#[derive(Clone, Copy)]
pub struct Raw {
    /// The element whose every index is zero. It is aligned for `dtype`.
    pub ptr: *mut u8,
    /// The type of the elements.
    pub dtype: DType,
    /// Where the other elements are.
    pub layout: Layout,
    /// The device that holds the memory, and the queue that orders work on it.
    pub stream: Stream,
    pub(crate) lineage: Lineage,
}

// SAFETY: a `Raw` is only a description; reaching the memory through it takes `unsafe`.
unsafe impl Send for Raw {}
// SAFETY: as above.
unsafe impl Sync for Raw {}

impl Raw {
    /// Room for a description that is made where it stands.
    pub const BLANK: Self = Self {
        ptr: std::ptr::null_mut(),
        dtype: DType::Bool,
        layout: Layout::SCALAR,
        stream: Stream::CPU,
        lineage: Lineage::UNKNOWN,
    };

    /// Describes foreign memory. A null or misaligned pointer is an error, unless nothing is there.
    #[inline(always)]
    pub fn new(ptr: *mut u8, dtype: DType, layout: Layout, stream: Stream) -> Result<Self> {
        Ok(Self { ptr: Self::aligned(ptr, dtype, &layout)?, dtype, layout, stream, ..Self::BLANK })
    }

    /// The pointer that [`Raw::new`] keeps.
    #[inline(always)]
    pub(crate) fn aligned(ptr: *mut u8, dtype: DType, layout: &Layout) -> Result<*mut u8> {
        if !ptr.is_null() && ptr.addr() & (dtype.align() - 1) == 0 {
            Ok(ptr)
        } else if layout.is_empty() {
            Ok(super::memory::DANGLING)
        } else {
            Err(Error::BadPointer { address: ptr.addr(), dtype })
        }
    }

    /// The same foreign memory, borrowed from now on.
    #[inline]
    pub(crate) fn borrowed(self) -> Self {
        Self { lineage: Lineage::new(false), ..self }
    }

    /// The same memory, for a borrower who may write it.
    #[inline]
    pub(super) fn lend(&mut self) -> Self {
        self.lineage.write();
        Self { lineage: Lineage::new(self.lineage.solid), ..*self }
    }

    /// The address of the element `offset` elements from the first.
    #[inline]
    pub(crate) fn at(&self, offset: i64) -> *mut u8 {
        self.ptr.wrapping_offset(offset as isize * self.dtype.size() as isize)
    }

    /// The smallest range of addresses that holds every element.
    #[inline(always)]
    pub(crate) fn span(&self) -> Range<*mut u8> {
        let span = self.layout.span();
        self.at(span.start)..self.at(span.end)
    }
}

impl fmt::Debug for Raw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?} on {}", self.dtype, self.layout, self.stream.device())
    }
}

mod sealed {
    pub trait Sealed {}
}
use sealed::Sealed;

impl<T: Sealed> Sealed for &T {}
impl<T: Sealed> Sealed for &mut T {}

impl<T: Input> Input for &T {
    #[inline]
    fn raw(&self) -> &Raw {
        T::raw(self)
    }
}

impl<T: Input> Input for &mut T {
    #[inline]
    fn raw(&self) -> &Raw {
        T::raw(self)
    }
}

impl Output for &mut Tensor {
    #[inline]
    fn raw_mut(&mut self) -> &Raw {
        self.raw.lineage.write();
        &self.raw
    }
}

impl Output for ViewMut<'_> {
    #[inline]
    fn raw_mut(&mut self) -> &Raw {
        self.raw.lineage.write();
        &self.raw
    }
}

impl<T: Output> Output for &mut T {
    #[inline]
    fn raw_mut(&mut self) -> &Raw {
        T::raw_mut(self)
    }
}

macro_rules! readable {
    ($($type:ty),*) => {$(
        impl Sealed for $type {}

        impl Input for $type {
            #[inline]
            fn raw(&self) -> &Raw {
                &self.raw
            }
        }

        impl $type {
            /// The type of the elements.
            #[inline]
            pub fn dtype(&self) -> DType {
                self.raw.dtype
            }

            /// The shape and strides.
            #[inline]
            pub fn layout(&self) -> &Layout {
                &self.raw.layout
            }

            /// The extent of each dimension.
            #[inline]
            pub fn shape(&self) -> &[usize] {
                self.raw.layout.shape()
            }

            /// The stream that ops on these elements run on.
            #[inline]
            pub fn stream(&self) -> Stream {
                self.raw.stream
            }

            /// The device that holds the elements.
            #[inline]
            pub fn device(&self) -> crate::Device {
                self.raw.stream.device()
            }

            /// The address, on the device, of the element whose every index is zero.
            #[inline]
            pub fn as_ptr(&self) -> *const u8 {
                self.raw.ptr
            }

            /// The elements in row-major order. On a GPU this waits for the stream, and returns a
            /// pending data error.
            pub fn to_vec<T: crate::Element>(&self) -> Result<Vec<T>> {
                // SAFETY: `self` keeps the memory readable.
                unsafe { super::transfer::to_vec(&self.raw) }
            }

            /// A contiguous copy on `stream`.
            pub fn to(&self, stream: Stream) -> Result<Tensor> {
                // SAFETY: `self` keeps the memory readable.
                unsafe { super::transfer::to_tensor(&self.raw, stream) }
            }
        }
    )*};
}
readable!(Tensor, View<'_>, ViewMut<'_>);
