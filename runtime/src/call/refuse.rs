//! The refusals that generated ops, hand-written ones and the C ABI have in common.

use super::describe;
use crate::table::{Cell, Kernel, Op};
use crate::{Backend, Error, Result, Stream};

/// Refuses a call that has another number of `what` than `op` takes.
#[inline(always)]
pub fn expect_count(op: &Op, what: &'static str, expected: usize, found: usize) -> Result<()> {
    match expected == found {
        true => Ok(()),
        false => Err(Error::ArgumentCount { op: op.name, what, expected, found }),
    }
}

/// Refuses an operand whose stream, `second`, is not the call's.
#[inline(always)]
pub(crate) fn expect_stream(op: &Op, first: Stream, second: Stream) -> Result<()> {
    match first == second {
        true => Ok(()),
        false => Err(Error::MixedStreams { op: op.name, first, second }),
    }
}

/// Why `kernel`, which is what `cell` has on `backend`, is none that this call can run.
#[cold]
pub(crate) fn no_kernel<K>(op: &Op, cell: &Cell, backend: Backend, kernel: Kernel<K>) -> Error {
    match kernel {
        Kernel::Excluded(reason) => {
            Error::Excluded { op: op.name, cell: describe(op, cell.key).into(), backend, reason }
        }
        Kernel::HandWritten(_) => Error::HandWritten { op: op.name },
        Kernel::Off => Error::BackendNotBuilt { backend },
        Kernel::Linked(_) => unreachable!("a linked kernel runs"),
    }
}
