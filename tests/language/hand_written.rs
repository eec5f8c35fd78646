//! `#[extern_op]`: each kind of parameter, option and failure.
#![allow(clippy::undocumented_unsafe_blocks, reason = "every call gives what its kernel reads")]

use kerngen::check::Checker;
use kerngen::{Backend, DType, Device, Error, Key, Status, Stream, Strided, Support, Tensor};
use kerngen::{ViewMut, bf16, c64, extern_op, f16};

#[derive(Clone, Copy)]
#[repr(C)]
struct Pair(i32, i32);

#[repr(C)]
struct Triple(i32, i32, i32);

#[kerngen::module(unsupported(cuda, hip, reason = "it tests the CPU"))]
mod host {
    use super::*;

    dtypes!(Narrow = Float8 | f16 | bf16);

    #[extern_op(T = i32 | c64, cpu = "language/kernels/host.hpp")]
    pub(super) unsafe fn gather_strided<T>(out: Strided<*mut T>, x: Strided<*const T>);

    #[extern_op(T = f16 | u8, cpu = "language/kernels/host.hpp")]
    pub(super) unsafe fn fill_two<T>(first: *mut T, second: Option<*mut T::Compute>, value: T);

    #[extern_op(
        T = f16 | bf16,
        FLIP = [false, true],
        cpu = "language/kernels/host.hpp",
        ctype(f16 = "uint16_t", cpu(bf16 = "uint16_t")),
        call = "flip_signs(x, new_, FLIP)",
        updates(x),
        unsupported(cpu, T = bf16, FLIP = [true], reason = "nobody needs it"),
    )]
    pub(super) unsafe fn flip<T, const FLIP: bool>(new: usize, x: *mut T);

    #[extern_op(T = u8 | f64, cpu = "language/kernels/host.hpp")]
    pub(super) unsafe fn workspace_bytes<T>(rows: usize) -> usize;

    #[extern_op(cpu = "language/kernels/host.hpp")]
    pub(super) unsafe fn misbehave(workspace: *mut c_void, pair: &Pair) -> Status;

    #[extern_op(cpu = "language/kernels/host.hpp", call = "misbehave", ctype(Triple = "Pair"))]
    pub(super) unsafe fn mismatched(workspace: *mut c_void, triple: &Triple) -> Status;

    #[extern_op(S = f64 | i64, D = Narrow; S = Narrow, D = f64, cpu = "language/kernels/host.hpp")]
    pub(super) unsafe fn convert<S, D>(x: *const S, out: *mut D, count: usize);

    #[extern_op(
        S = f64,
        D = f8e5m2,
        cpu = "language/kernels/host.hpp",
        ctype(f8e5m2 = "kerngen::saturating_f8e5m2"),
        call = "convert"
    )]
    pub(super) unsafe fn like_nvidia<S, D>(x: *const S, out: *mut D, count: usize);

    #[extern_op(T = Narrow, cpu = "language/kernels/host.hpp")]
    pub(super) unsafe fn limits<T>(out: *mut f64);

    #[extern_op(cpu = "language/kernels/host.hpp")]
    pub(super) unsafe fn sizes(out: *mut u8);

    #[extern_op(T = f32, cpu = "language/kernels/one.hpp", call = "same")]
    pub(super) unsafe fn one<T>() -> f32;

    #[extern_op(
        T = f32,
        cpu = "language/kernels/two.hpp",
        call = "same",
        include = "language/kernels/include",
        defines = ["FROM_DEFINE=(1,20)"],
        flags(cpu = ["-DFROM_FLAG=2", "-w"]),
    )]
    pub(super) unsafe fn two<T>() -> f32;
}

#[extern_op(
    T = All,
    gpu = "language/kernels/device.cuh",
    device = "copy_first<2, T>",
    archs(cuda = "90a", hip = "gfx942"),
    defines = ["A_LIST=1,2"],
    unsupported(cpu, reason = "it tests the GPU compilers"),
)]
unsafe fn copy_first<T>(x: Option<Strided<*const T>>, out: *mut T, fallback: T);

#[extern_op(
    T = f16 | bf16 | f64 | i32,
    gpu = "language/kernels/device.cuh",
    unsupported(cpu, reason = "it tests the GPU compilers"),
)]
unsafe fn warps<T>(x: *mut T, y: *mut f32) -> Status;

fn tensor<T: kerngen::Element>(values: &[T], shape: &[usize]) -> Tensor {
    Tensor::from_slice(values, shape).unwrap()
}

fn zeros(len: usize, dtype: DType) -> Tensor {
    Tensor::zeros(&[len], dtype).unwrap()
}

fn message<T: std::fmt::Debug>(result: kerngen::Result<T>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn strided_operands_carry_their_layout() {
    let x = tensor(&[1, 2, 3, 4, 5, 6], &[2, 3]);
    let mut out = Tensor::zeros(&[3, 2], DType::I32).unwrap();
    let turned = x.view().transpose(0, 1).unwrap();
    unsafe { host::gather_strided(out.view_mut().reverse(0).unwrap(), turned) }.unwrap();
    assert_eq!(out.to_vec::<i32>().unwrap(), [3, 6, 2, 5, 1, 4]);

    let z = tensor(&[c64::new(1.0, 2.0)], &[1, 1]);
    let mut out = Tensor::zeros(&[1, 2], DType::C64).unwrap();
    unsafe { host::gather_strided(&mut out, z.view().broadcast(&[1, 2]).unwrap()) }.unwrap();
    assert_eq!(out.to_vec::<c64>().unwrap(), [c64::new(1.0, 2.0); 2]);

    let mut cell = [0];
    let repeating =
        ViewMut::from_strided(&mut cell, 0, kerngen::Layout::new(&[2, 3], &[0, 0]).unwrap())
            .unwrap();
    assert!(matches!(
        unsafe { host::gather_strided(repeating, &x) },
        Err(Error::SelfOverlap { .. })
    ));
}

#[test]
fn a_scalar_follows_the_rule_for_scalars_and_a_pointer_may_be_null() {
    let (mut first, mut second) = (zeros(1, DType::F16), zeros(1, DType::F32));
    // Rounding through f32 would give 0x6800.
    let awkward = 0x1ffdffffff_u64 as f64 / (1 << 26) as f64;
    unsafe { host::fill_two(&mut first, Some(&mut second), awkward) }.unwrap();
    assert_eq!(first.to_vec::<f16>().unwrap()[0].to_bits(), 0x67ff);
    assert_eq!(second.to_vec::<f32>().unwrap(), [2047.0]);

    let mut byte = zeros(1, DType::U8);
    unsafe { host::fill_two(&mut byte, None, 255) }.unwrap();
    assert_eq!(byte.to_vec::<u8>().unwrap(), [255]);
    assert!(matches!(
        unsafe { host::fill_two(&mut byte, None, 256) },
        Err(Error::BadScalar { .. })
    ));
    assert_eq!(
        message(unsafe { host::fill_two(&mut byte, Some(&mut second), 1) }),
        "`fill_two` needs `second` to be u8, not f32"
    );
}

#[test]
fn a_call_outside_the_table_says_why() {
    let mut x = tensor(&[bf16::ONE; 4], &[4]);
    assert_eq!(
        message(unsafe { host::flip(4, &mut x, true) }),
        "`flip` has no cpu kernel for T = bf16, FLIP = 1: nobody needs it"
    );
    assert!(!host::flip::OP.supports_on(Stream::CPU, &[DType::BF16.into(), Key::Const(1)]));
    assert!(host::flip::OP.supports_on(Stream::CPU, &[DType::BF16.into(), Key::Const(0)]));
    assert!(
        message(unsafe { host::flip(1, &mut zeros(1, DType::F32), true) })
            .contains("T may be f16, bf16")
    );
    let backwards = x.view_mut().reverse(0).unwrap();
    assert!(message(unsafe { host::flip(4, backwards, false) }).contains("`x` to be contiguous"));
    let (mut out, x) = (zeros(1, DType::I32), zeros(1, DType::C64));
    assert!(matches!(
        unsafe { host::gather_strided(&mut out, &x) },
        Err(Error::MixedDTypes { .. })
    ));

    let emulator = "emulator:32".parse::<Device>().unwrap().stream().unwrap();
    let (mut there, here) = (out.to(emulator).unwrap(), zeros(1, DType::I32));
    assert!(message(unsafe { host::gather_strided(&mut there, &here) }).contains("operands on"));
    let error = message(unsafe { host::one(emulator, DType::F32) });
    assert!(error.contains("a host compiler cannot build hand-written GPU kernels"), "{error}");
}

#[test]
fn a_project_spells_its_own_types_and_the_checkers_watch() {
    let mut x = tensor(&[f16::ONE; 3], &[3]);
    Checker::all().run(|| unsafe { host::flip(2, &mut x, true) }).unwrap();
    assert_eq!(x.to_vec::<f16>().unwrap(), [-f16::ONE, -f16::ONE, f16::ONE]);

    let (x, mut out) = (tensor(&[1.0f64; 3], &[3]), zeros(3, DType::F16));
    let short = Checker::all().run(|| unsafe { host::convert(&x, &mut out, 2) });
    assert!(message(short).contains("left 1 of the 3 elements of `out` unwritten"));
}

#[test]
fn results_statuses_and_exceptions_arrive_as_results() {
    assert_eq!(unsafe { host::workspace_bytes(Stream::CPU, 5, DType::F64) }, Ok(40));
    let mut workspace = zeros(8, DType::I16);
    let mut call = |pair| unsafe { host::misbehave(&mut workspace, &pair) };
    assert_eq!(call(Pair(0, 0)), Ok(()));
    assert_eq!(call(Pair(0, -3)), Err(Error::Status { op: "misbehave", status: -3 }));
    assert_eq!(message(call(Pair(1, 3))), "`misbehave` failed: it threw: xxx");
    assert!(message(call(Pair(1, 100_000))).len() < 300);
    assert!(message(call(Pair(2, 0))).contains("no std::exception"));
    assert_eq!(
        message(unsafe { host::mismatched(&mut workspace, &Triple(0, 0, 0)) }),
        "`mismatched` failed: `triple` has 12 bytes aligned to 4 in Rust, but 8 aligned to 4 in C++"
    );
}

#[test]
fn files_with_templates_of_one_name_each_run_their_own_with_their_own_options() {
    assert_eq!(unsafe { host::one(Stream::CPU, DType::F32) }, Ok(1.0));
    assert_eq!(unsafe { host::two(Stream::CPU, DType::F32) }, Ok(222.0));
}

#[test]
fn narrow_floats_convert_and_know_their_limits() {
    let through = |x: Tensor, dtype| {
        let (mut narrow, mut back) = (zeros(1, dtype), zeros(1, DType::F64));
        unsafe { host::convert(&x, &mut narrow, 1).and(host::convert(&narrow, &mut back, 1)) }
            .unwrap();
        back.to_vec::<f64>().unwrap()[0]
    };
    for (dtype, x, expected) in [
        (DType::F16, 0x1ffdffffff_u64 as f64 / (1 << 26) as f64, 2047.0),
        (DType::F16, 1.5 * 2f64.powi(-24), 2f64.powi(-23)),
        (DType::BF16, 257.0, 256.0),
        (DType::F8E4M3, -3e10, -448.0),
        (DType::F8E5M2, 61440.0, f64::INFINITY),
    ] {
        assert_eq!(through(tensor(&[x], &[1]), dtype), expected, "{x} as {dtype}");
    }
    let above_a_tie = (1i64 << 60) + (1 << 52) + 1;
    assert_eq!(through(tensor(&[above_a_tie], &[1]), DType::BF16), 2f64.powi(60) + 2f64.powi(53));

    for (dtype, max, [normal, subnormal, epsilon], infinity) in [
        (DType::F8E4M3, 448.0, [-6, -9, -3], 448.0),
        (DType::F8E5M2, 57344.0, [-14, -16, -2], f64::INFINITY),
        (DType::F16, 65504.0, [-14, -24, -10], f64::INFINITY),
        (DType::BF16, bf16::MAX.into(), [-126, -133, -7], f64::INFINITY),
    ] {
        let mut out = zeros(7, DType::F64);
        unsafe { host::limits(&mut out, dtype) }.unwrap();
        let (out, power) = (out.to_vec::<f64>().unwrap(), |n| 2f64.powi(n));
        assert_eq!(
            out[..6],
            [-max, max, power(normal), power(subnormal), power(epsilon), infinity]
        );
        assert!(out[6].is_nan());
    }
}

#[test]
fn the_e5m2_that_stands_in_for_nvidias_saturates() {
    let x = tensor(&[1.0, 61439.0, 61440.0, -1e300, f64::INFINITY, f64::NAN], &[6]);
    let mut out = zeros(6, DType::F8E5M2);
    unsafe { host::like_nvidia(&x, &mut out, 6) }.unwrap();
    let out: Vec<_> = out.to_vec().unwrap().into_iter().map(kerngen::f8e5m2::to_f32).collect();
    assert_eq!(
        (&out[..5], out[5].is_nan()),
        (&[1.0, 57344.0, 57344.0, -57344.0, 57344.0][..], true)
    );
}

#[test]
fn the_foreach_macros_name_types() {
    let mut out = zeros(17, DType::U8);
    unsafe { host::sizes(&mut out) }.unwrap();
    assert_eq!(out.to_vec::<u8>().unwrap(), [1, 1, 2, 4, 8, 1, 2, 4, 8, 1, 1, 2, 2, 4, 8, 8, 16]);
}

#[test]
fn a_kernel_in_rust_may_stand_in_a_function() {
    unsafe fn add_up<T: Copy + Into<f64>, const N: i8>(
        out: *mut f64,
        x: Option<Strided<*const T>>,
        pair: &Pair,
        extra: T,
    ) -> Status {
        let x = x.map_or(0.0, |x| unsafe { *x.data.offset(x.strides()[0] as isize) }.into());
        unsafe { *out = x + extra.into() + f64::from(N) * f64::from(pair.0) };
        Status(pair.1)
    }
    #[extern_op(T = u8 | f16, N = [-1, 2], cpu = rust(add_up), unsupported(cuda, hip, reason = "Rust"))]
    unsafe fn sum<T, const N: i8>(
        out: *mut f64,
        x: Option<Strided<*const T>>,
        pair: &Pair,
        extra: T,
    ) -> Status;

    let (mut out, x) = (zeros(1, DType::F64), tensor(&[1u8, 2, 3], &[3]));
    let backwards = x.view().reverse(0).unwrap();
    unsafe { sum(&mut out, Some(&backwards), &Pair(100, 0), 10, DType::U8, -1) }.unwrap();
    assert_eq!(out.to_vec::<f64>().unwrap(), [-88.0]);
    let failed = unsafe { sum(&mut out, None, &Pair(1, 9), 0.5, DType::F16, 2) };
    assert_eq!(
        (failed, out.to_vec()),
        (Err(Error::Status { op: "sum", status: 9 }), Ok(vec![2.5]))
    );
    // With nothing to write, the kernel does not run.
    let mut empty = zeros(0, DType::F64);
    assert_eq!(unsafe { sum(&mut empty, None, &Pair(1, 9), 0, DType::U8, 2) }, Ok(()));
}

#[test]
fn gpu_kernels_are_linked_for_the_back_ends_that_are_on() {
    for backend in [Backend::Cuda, Backend::Hip] {
        let is_on = kerngen::backends().contains(&backend);
        for cell in copy_first::OP.cells.iter().chain(warps::OP.cells) {
            assert_eq!(
                cell.support(backend),
                if is_on { Support::Kernel } else { Support::BackendOff }
            );
        }
    }
}
