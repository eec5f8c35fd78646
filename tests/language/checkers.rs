//! The checkers against hand-written kernels.

use kerngen::check::{Checker, Finding};
use kerngen::{DType, Tensor, extern_op};

#[extern_op(T = Signed, cpu = "language/kernels/faulty.hpp", unsupported(cuda, hip, reason = "a test"))]
unsafe fn forgetful<T>(dst: *mut T, src: *const T, n: usize);

#[extern_op(T = i32, cpu = "language/kernels/faulty.hpp", unsupported(cuda, hip, reason = "a test"))]
unsafe fn meddling<T>(dst: *mut T, src: *const T, n: usize);

#[extern_op(T = i16 | i32, cpu = "language/kernels/faulty.hpp", updates(counts), unsupported(cuda, hip, reason = "a test"))]
unsafe fn bump_first<T>(counts: *mut T);

fn zeros(dtype: DType) -> Tensor {
    Tensor::zeros(&[3], dtype).unwrap()
}

#[test]
fn a_launcher_that_silently_returns_for_one_dtype_is_listed() {
    let checker = Checker::all();
    let fails = |&dtype: &DType| {
        // SAFETY: both have three elements.
        checker.run(|| unsafe { forgetful(&mut zeros(dtype), zeros(dtype), 3) }).is_err()
    };
    assert_eq!(Vec::from_iter(kerngen::DTypeSet::SIGNED.iter().filter(fails)), [DType::I16]);
    let finding =
        Finding::Unwritten { op: "forgetful", argument: "dst", count: 3, len: 3, first: 0 };
    assert_eq!(checker.findings(), [finding]);
}

#[test]
fn a_kernel_that_changes_its_input_is_named_with_the_argument() {
    let (mut dst, src) = (zeros(DType::I32), zeros(DType::I32));
    // SAFETY: both have three elements, and no reference points to those of `src`.
    let result = Checker::all().run(|| unsafe { meddling(&mut dst, &src, 3) });
    assert_eq!(result.unwrap_err().to_string(), "`meddling` changed its input `src`");
}

#[test]
fn a_declared_update_need_not_write_everything() {
    let mut counts = zeros(DType::I32);
    // SAFETY: it has an element.
    Checker::all().run(|| unsafe { bump_first(&mut counts).and(bump_first(&mut counts)) }).unwrap();
    assert_eq!(counts.to_vec::<i32>().unwrap(), [2, 0, 0]);
}

#[test]
fn an_update_that_silently_returns_for_one_dtype_is_listed_but_is_no_error() {
    let checker = Checker::all();
    for dtype in [DType::I16, DType::I32] {
        // SAFETY: it has an element.
        checker.run(|| unsafe { bump_first(&mut zeros(dtype)) }).unwrap();
        assert_eq!(checker.findings(), [Finding::NothingChanged { op: "bump_first" }]);
    }
}
