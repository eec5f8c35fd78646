//! Times calls of 16 elements on each GPU, which is what a launch costs.

use kerngen::{DType, Device, Result, Stream, Tensor};
use kerngen_ops as ops;
use std::time::Instant;

const CALLS: u32 = 500;

fn main() -> Result<()> {
    for device in Device::available().into_iter().filter(|&device| device != Device::Cpu) {
        let stream = Stream::new(device)?;
        let x = Tensor::zeros_on(&[2, 8], DType::F32, stream)?;
        let mut y = Tensor::zeros_on(&[2, 8], DType::F32, stream)?;
        let time = |name: &str, call: &mut dyn FnMut() -> Result<()>| {
            let mut best = f64::INFINITY;
            for _ in 0..5 {
                let start = Instant::now();
                (0..CALLS).try_for_each(|_| call())?;
                stream.synchronize()?;
                best = best.min(start.elapsed().as_secs_f64());
            }
            println!("{device}: {:5.1} µs for {name}", best * 1e6 / f64::from(CALLS));
            Result::Ok(())
        };
        time("add::into", &mut || ops::add::into(&mut y, &x, &x))?;
        time("softmax::into", &mut || ops::softmax::into(&mut y, &x, -1))?;
        time("add, which allocates", &mut || ops::add(&x, &x).map(drop))?;
        time("add and a wait", &mut || ops::add(&x, &x).map(drop).and(stream.synchronize()))?;
    }
    Ok(())
}
