//! Ops on an `Index`, at sizes for which the CPU takes masks and diagonals apart.

use kerngen::{Result, Tensor, View, bf16, op};

#[op(unsupported(cuda, hip, reason = "GPUs take no shortcut"))]
fn window(at: Index, x: bf16, y: i32, low: Scalar<i64>, high: Scalar<i64>) -> (bf16, i32) {
    let distance = at.dim(-1) - at.dim(-2);
    if distance < low || distance > high { (-1.0, y) } else { (x * 2.0, 600 / y) }
}

#[op(unsupported(cuda, hip, reason = "GPUs take no shortcut"))]
fn ridge(at: Index, k: Scalar<i64>) -> f64 {
    (3 - (at.dim(-1) + at.dim(-2) - k).abs()).max(0) as f64 + 0.5
}

/// The last two coordinates of each element.
fn places([batch, rows, cols]: [usize; 3]) -> impl Iterator<Item = (i64, i64)> {
    (0..batch * rows * cols).map(move |at| ((at / cols % rows) as i64, (at % cols) as i64))
}

#[test]
fn a_mask_gives_each_element_its_own_branch() -> Result<()> {
    for shape @ [batch, rows, cols] in [[1, 40, 700], [2, 300, 130], [1, 9, 9000], [5, 7, 600]] {
        let value = |at: usize| bf16::from_f32((at % 127) as f32);
        let x = Vec::from_iter((0..batch * rows * cols).map(value));
        let x = Tensor::from_slice(&x, &[batch, cols, rows])?;
        for x in [x.view().reshape(&shape)?, x.view().permute(&[0, 2, 1])?] {
            for (low, high) in [(-9999, 0), (1, 9999), (250, 260), (5, 4), (-9999, 9999)] {
                check_window(x, shape, low, high)?;
            }
        }
    }
    Ok(())
}

/// Hidden elements have a divisor of zero.
fn check_window(x: View, shape: [usize; 3], low: i64, high: i64) -> Result<()> {
    let inside = Vec::from_iter(places(shape).map(|(i, j)| (low..=high).contains(&(j - i))));
    let y = Tensor::from_slice(&Vec::from_iter(inside.iter().map(|&it| 3 * it as i32)), &shape)?;
    let (doubled, quotient) = window(x, &y, low, high)?;
    let found = doubled.to_vec::<bf16>()?.into_iter().zip(quotient.to_vec::<i32>()?);
    for (at, ((doubled, quotient), x)) in found.zip(x.to_vec::<bf16>()?).enumerate() {
        let right = if inside[at] { (2.0 * x.to_f32(), 200) } else { (-1.0, 0) };
        assert_eq!((doubled.to_f32(), quotient), right, "{shape:?}, {low} to {high}, at {at}");
    }
    Ok(())
}

#[test]
fn diagonals_lie_where_the_op_says() -> Result<()> {
    for shape in [[1, 400, 340], [3, 12, 700], [2, 900, 9]] {
        for k in [-3, -2, 0, 1, 10, 350, 710, 738, 741, 907] {
            let mut y = Tensor::zeros(&shape, kerngen::DType::F64)?;
            ridge::into(&mut y, k)?;
            let right = places(shape).map(|(i, j)| (3 - (i + j - k).abs()).max(0) as f64 + 0.5);
            assert!(right.eq(y.to_vec::<f64>()?), "{shape:?} with {k}");
        }
    }
    Ok(())
}
