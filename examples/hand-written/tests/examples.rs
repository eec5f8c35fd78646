//! Every cell of the three examples, on every device that has it, against known answers.

use hand_written::{AttentionParams, argsort, argsort_rows, decode_attention, eye};
use kerngen::check::Checker;
use kerngen::{Backend, DType, Device, Error, Key, Op, Stream, Support, Tensor};

#[kerngen::op(S = Real | bool, D = f32; S = f32, D = Real, unsupported(cuda, hip, reason = "for tests"))]
fn cast<S, D>(x: S) -> D {
    x as D
}

/// Each key of `op` with each stream that can run it.
fn cells(op: &'static Op) -> Vec<(&'static [Key], Stream)> {
    let streams = Device::available().into_iter().map(|device| device.stream().unwrap());
    let all = streams.flat_map(|stream| op.cells.iter().map(move |cell| (cell.key, stream)));
    all.filter(|&(key, stream)| op.supports_on(stream, key)).collect()
}

fn tensor(values: &[f32], shape: &[usize], dtype: Key, stream: Stream) -> Tensor {
    let Key::DType(dtype) = dtype else { panic!("{dtype} is a constant") };
    cast(Tensor::from_slice(values, shape).unwrap(), dtype).unwrap().to(stream).unwrap()
}

fn floats(tensor: &Tensor) -> Vec<f32> {
    cast(tensor.to(Stream::CPU).unwrap(), DType::F32).unwrap().to_vec().unwrap()
}

#[test]
#[ignore = "needs a GPU"]
fn a_gpu_takes_part_in_these_tests() {
    for op in [&eye::OP, &argsort_rows::OP, &decode_attention::OP] {
        assert!(cells(op).iter().any(|(_, stream)| !stream.is_cpu()), "no GPU runs {}", op.name);
    }
}

#[test]
fn eye_has_every_real_dtype_and_bool() {
    assert!(cells(&eye::OP).len() >= 15);
    for (key, stream) in cells(&eye::OP) {
        let [Key::DType(dtype)] = *key else { panic!("one dtype") };
        let mut out = Tensor::zeros_on(&[2, 3], dtype, stream).unwrap();
        // SAFETY: it has 2 * 3 elements.
        Checker::all().run(|| unsafe { eye(&mut out, 2, 3, 1) }).unwrap();
        assert_eq!(floats(&out), [0.0, 1.0, 0.0, 0.0, 0.0, 1.0], "{dtype} on {stream}");
    }
}

#[test]
fn argsort_is_stable_in_both_directions() {
    assert!(cells(&argsort_rows::OP).len() >= 24);
    for (key, stream) in cells(&argsort_rows::OP) {
        let x = tensor(&[3., 1., 3., 0., 2., 5., 4., 3., 2., 1.], &[2, 5], key[0], stream);
        let descending = key[1] == Key::Const(1);
        let expected = match descending {
            true => [0, 2, 4, 1, 3, 0, 1, 2, 3, 4],
            false => [3, 1, 4, 0, 2, 4, 3, 2, 1, 0],
        };
        assert_eq!(argsort(x.view(), descending).unwrap().to_vec::<u32>().unwrap(), expected);
    }
    let x = Tensor::from_slice(&[f32::NAN, 1.0, 2.0], &[3]).unwrap();
    assert_eq!(argsort(x.view(), true).unwrap().to_vec::<u32>().unwrap(), [2, 1, 0]);
    let empty = Tensor::zeros(&[2, 1, 1, 0], DType::I32).unwrap();
    assert_eq!(argsort(empty.view(), false).unwrap().shape(), [2, 1, 1, 0]);
}

/// 16,384 positions take 64 KiB of shared memory, which CUDA gives a kernel only on request.
#[test]
fn argsort_takes_long_rows() {
    let falling: Vec<_> = (0..16_000).rev().collect::<Vec<u32>>();
    let x = Tensor::from_slice(&falling, &[1, falling.len()]).unwrap();
    let ascending = [DType::U32.into(), Key::Const(0)];
    for (_, stream) in cells(&argsort_rows::OP).into_iter().filter(|(key, _)| *key == ascending) {
        let x = x.to(stream).unwrap();
        let order = Checker::all().run(|| argsort(x.view(), false)).unwrap();
        assert!(order.to_vec::<u32>().unwrap() == falling, "on {stream}");
    }
}

#[test]
fn attention_weighs_the_cache() {
    assert!(cells(&decode_attention::OP).len() >= 12);
    for (key, stream) in cells(&decode_attention::OP) {
        let [dtype, cache, Key::Const(head)] = *key else { panic!("two dtypes and a size") };
        let head = head as usize;
        let two_tokens = |a: f32, b: f32| {
            tensor(&[vec![a; head], vec![b; head]].concat(), &[2, 1, head], cache, stream)
        };
        let (keys, values) = (two_tokens(0.0, 1.0), two_tokens(8.0, 4.0));
        let query = tensor(&vec![1.0; head], &[1, head], dtype, stream);
        let mut out = query.to(stream).unwrap();
        // The second key outweighs the first by 3 to 1, and the slope takes that back.
        let params = AttentionParams { heads: 1, tokens: 2, scale: 3f32.ln() / head as f32 };
        let slopes = tensor(&[-3f32.ln()], &[1], DType::F32.into(), stream);
        for (slopes, expected) in [(None, 5.0), (Some(&slopes as _), 6.0)] {
            // SAFETY: the shapes are as `params` says.
            unsafe { decode_attention(&mut out, &query, &keys, &values, slopes, &params, head) }
                .unwrap();
            assert!(
                floats(&out).iter().all(|x| (x - expected).abs() < 1e-5),
                "{key:?} on {stream}"
            );
        }

        let empty = AttentionParams { tokens: 0, ..params };
        // SAFETY: as above.
        let result =
            unsafe { decode_attention(&mut out, &query, &keys, &values, None, &empty, head) };
        assert_eq!(result, Err(Error::Status { op: "decode_attention", status: 1 }));
    }
}

#[test]
fn the_table_holds_the_reason_for_an_exclusion() {
    let key = [DType::F16.into(), DType::F8E4M3.into(), Key::Const(64)];
    assert!(!decode_attention::OP.supports(Backend::Hip, &key));
    let support = decode_attention::OP.cell(&key).unwrap().support(Backend::Hip);
    assert_eq!(support, Support::Excluded("caches on AMD GPUs hold the FNUZ encoding"));
}
