//! Tensors that reach further than 2^32 elements.

use kerngen::{DType, Device, Layout, Result, Stream, Tensor, View};
use kerngen_ops::*;

const LEN: usize = (1 << 32) + 77;

#[test]
#[ignore = "needs 9 GB of memory"]
fn the_cpu_reaches_past_two_to_the_32() -> Result<()> {
    reach(Stream::CPU)
}

#[test]
#[ignore = "needs 9 GB of memory and minutes"]
fn the_emulator_reaches_past_two_to_the_32() -> Result<()> {
    reach(Stream::new(Device::Emulator(32))?)
}

#[test]
fn offsets_past_two_to_the_32_reach_their_elements() -> Result<()> {
    // Zeroed memory that is not touched takes no room.
    let mut memory = vec![0u8; LEN];
    for (row, start) in [0, 1 << 31, 1 << 32].into_iter().enumerate() {
        memory[start..start + 32].fill(row as u8 + 1);
    }
    for device in [Device::Cpu, Device::Emulator(32), Device::Emulator(64)] {
        let layout = Layout::new(&[3, 32], &[1 << 31, 1])?;
        // SAFETY: the elements are in `memory`, and the emulator's memory is the host's.
        let x = unsafe {
            View::from_raw_parts(memory.as_ptr(), DType::U8, layout, Stream::new(device)?)
        }?;
        assert_eq!(square(x)?.to_vec::<u8>()?, [[1; 32], [4; 32], [9; 32]].concat());
        assert_eq!(square(x.slice(1, ..3, 2)?.reverse(0)?)?.to_vec::<u8>()?, [9, 9, 4, 4, 1, 1]);
        let lower = tril(x.slice(1, ..3, 1)?, 0)?;
        assert_eq!(lower.to_vec::<u8>()?, [1, 0, 0, 2, 2, 0, 3, 3, 3], "coordinates go on");
        assert_eq!(sum(x, 1)?.to_vec::<u64>()?, [32, 64, 96]);
        assert_eq!(sum(x, [0, 1])?.to_vec::<u64>()?, [192]);
        assert_eq!(argmax(x, 0)?.to_vec::<i64>()?, [2; 32]);
    }
    Ok(())
}

/// Works on ones with a 9 and a 5 near the end, where an index cut to 32 bits finds only ones.
fn reach(stream: Stream) -> Result<()> {
    let mut x = Tensor::zeros_on(&[LEN], DType::U8, stream)?;
    let tail = |x: &Tensor| x.view().slice(0, LEN - 4.., 1)?.to_vec::<u8>();
    fill::into(x.view_mut().slice(0, LEN - 3..LEN - 2, 1)?, 8)?;
    fill::into(x.view_mut().slice(0, LEN - 1.., 1)?, 4)?;
    affine::in_place(&mut x, 1, 1)?;
    assert_eq!(tail(&x)?, [1, 9, 1, 5]);

    assert_eq!(sum(&x, 0)?.to_vec::<u64>()?, [LEN as u64 + 12]);
    assert_eq!(argmax(&x, 0)?.to_vec::<i64>()?, [LEN as i64 - 3]);
    let index = Tensor::from_slice(&[LEN as i64 - 3, -1, 74], &[3])?.to(stream)?;
    assert_eq!(gather(&x, &index, 0)?.to_vec::<u8>()?, [9, 5, 1]);

    // Each extent fits 32 bits here, and their product does not.
    let (rows, columns) = ((1 << 26) + 1, 64);
    let matrix = x.view().slice(0, LEN - rows * columns.., 1)?.reshape(&[rows, columns])?;
    assert_eq!(argmax(matrix, 0)?.to_vec::<i64>()?[60..], [0, rows as i64 - 1, 0, rows as i64 - 1]);
    let weights = Tensor::from_slice(&[2u8; 64], &[columns])?.to(stream)?;
    let doubled = mul(matrix, &weights)?.reshape(&[rows * columns])?;
    assert_eq!(doubled.view().slice(0, rows * columns - 4.., 1)?.to_vec::<u8>()?, [2, 18, 2, 10]);
    drop(doubled);

    triu::in_place(&mut x, LEN - 2)?;
    assert_eq!(tail(&x)?, [0, 0, 1, 5]);
    assert_eq!(x.view().slice(0, ..80, 1)?.to_vec::<u8>()?, [0; 80]);
    Ok(())
}
