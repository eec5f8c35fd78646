//! Operands that are too large for the caches.

use super::{
    Array, call,
    elementwise::{Same, contiguous, program, ptr},
    map,
};
use crate::{
    CpuLevel,
    cpu::{MapKernel, block::Feed, isa, map::Span, stream},
    types::*,
};

#[test]
fn outputs_too_large_for_the_caches_are_written_whole() {
    const SHAPE: [usize; 2] = [1025, 1027];
    let row: Vec<_> = (0..SHAPE[1]).map(|at| c128::new(at as f64, 1.0)).collect();
    let len = SHAPE[0] * SHAPE[1];
    let mut x = Array { strides: vec![0, 1], ..Array::contiguous(&SHAPE, row.clone()) };
    let [mut y, mut z] =
        [(); 2].map(|()| Array::contiguous(&SHAPE, vec![c128::default(); len + 1]));
    call(program::<Same<c128>>(), &SHAPE, 0, &[x.arg()], &[y.arg()]);
    contiguous::<Same<c128>>(&[ptr(&mut y.memory), ptr(&mut z.memory[1..])], len);
    assert!(z.memory[1..].chunks(SHAPE[1]).all(|written| written == row));
    // A transposition of as much, which asks for memory ahead and past the end.
    let mut turned = Array {
        strides: vec![1, SHAPE[0] as i64],
        ..Array::contiguous(&SHAPE, z.memory[1..].into())
    };
    call(program::<Same<c128>>(), &SHAPE, 0, &[turned.arg()], &[y.arg()]);
    assert!(y.values() == turned.values());
    assert_eq!([y.memory[len], z.memory[0]], [c128::default(); 2]);
}

#[test]
fn streamed_lines_start_and_end_anywhere() {
    map!(Split, |_, x: f32| -> (f16, u8) { (x, x as u8 | 1) });
    let mut x: Vec<_> = (1..2000_u16).map(f32::from).collect();
    for &level in CpuLevel::available() {
        for (start, len) in (0..33).flat_map(|at| [511, 512, 513, 576, 639].map(|len| (at, len))) {
            let (mut halves, mut bytes) = (vec![f16::ZERO; 1400], vec![0_u8; 1400]);
            let feeds = [(ptr(&mut x), 4), (ptr(&mut halves), 2), (ptr(&mut bytes), 1)]
                .map(|(ptr, size)| Feed { jump: 700 * size, ..Feed::walking(ptr) });
            let span = Span::new(&feeds, &[], start..start + len, 0..2);
            // SAFETY: each operand has two lines of 700 elements.
            unsafe { stream::run(MapKernel::of::<Split>(), level, &span) };
            isa::fence();
            for at in 0..1400 {
                let is_inside = (start..start + len).contains(&(at % 700));
                let right = if is_inside { (x[at], x[at] as u8 | 1) } else { (0.0, 0) };
                assert_eq!((halves[at].to_f32(), bytes[at]), right, "{len} from {start}, {level}");
            }
        }
    }
}

#[test]
fn short_lines_from_memory_are_all_computed() {
    let mut x = Vec::from_iter((0..2000_u16).map(|at| f16::from_f32(at.into())));
    for (&level, cols) in
        CpuLevel::available().iter().flat_map(|it| [33, 65, 95].map(|cols| (it, cols)))
    {
        let mut y = vec![f16::ZERO; 2000];
        let feeds = [&mut x, &mut y].map(|it| Feed { jump: 200, ..Feed::walking(ptr(it)) });
        // SAFETY: each operand has 20 lines of 100 elements.
        unsafe {
            stream::run(
                MapKernel::of::<Same<f16>>(),
                level,
                &Span::new(&feeds, &[], 0..cols, 1..18),
            )
        };
        for at in 0..2000 {
            let is_inside = at % 100 < cols && (1..18).contains(&(at / 100));
            assert_eq!(y[at], if is_inside { x[at] } else { f16::ZERO }, "{cols} on {level}");
        }
    }
}
