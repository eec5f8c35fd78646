//! Prints the worst error of each math function as a Markdown table, and fails past a bound.
//!
//! `cargo run --release -p kerngen-core --example accuracy [-- NAME..]`

#[path = "../../tests/math/measure/mod.rs"]
mod measure;
mod sweep;

use std::process::ExitCode;

use measure::{Format, Function, Worst};

const SAMPLES: usize = 2_000_000;

fn main() -> ExitCode {
    let names: Vec<String> = std::env::args().skip(1).collect();
    let named = |function: &Function, name: &str| function.name.split('.').next() == Some(name);
    let mut functions = measure::functions();
    if let Some(name) = names.iter().find(|name| !functions.iter().any(|f| named(f, name))) {
        eprintln!("error: `{name}` is not a math function; docs/accuracy.md lists them");
        return ExitCode::FAILURE;
    }
    functions.retain(|f| names.is_empty() || names.iter().any(|name| named(f, name)));

    println!("| Function | `f32` | at | `f64` | at |\n|---|--:|---|--:|---|");
    let mut within = true;
    for function in &functions {
        let [mut single, double] = Format::BOTH.map(|format| function.sample(format, SAMPLES));
        if function.arity == 1 {
            single = single.max(sweep::every_f32(function));
        }
        within &= single.max(double).ulps <= function.bound;
        let single = cells(function, single, |x| format!("{:?}", x as f32));
        let double = cells(function, double, |x| format!("{x:?}"));
        println!("| `{}` | {single} | {double} |", function.name);
    }
    if within {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: a function is past its bound");
    ExitCode::FAILURE
}

/// The error, rounded up, and its arguments.
fn cells(function: &Function, worst: Worst, show: fn(f64) -> String) -> String {
    let args: Vec<String> = worst.at[..function.arity].iter().copied().map(show).collect();
    format!("{:.2} | {}", (worst.ulps * 100.0).ceil() / 100.0, args.join(", "))
}
