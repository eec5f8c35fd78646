//! `cargo xtask`: the maintainers' tasks. They run in the root of the checkout.

mod bench;
mod gpu_bundle;
mod machine_code;
mod package;
mod process;

use clap::Parser;
use kerngen_cli::{Codegen, Result};
use std::{path::Path, path::PathBuf, process::ExitCode};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write `generated/` from `ops/`
    Codegen {
        /// Write nothing; list every stale, missing and stray file, and fail if there is one
        #[arg(long)]
        check: bool,
    },
    /// Make a folder that checks and times every cell on a GPU host with no Rust toolchain
    GpuBundle {
        /// The GPU's architecture, such as `sm_90` or `gfx942`
        #[arg(long, default_value = "sm_90")]
        arch: String,
    },
    /// Check the sm_90 machine code of the standard ops; `NVCC` or `PATH` leads to cuobjdump
    MachineCode {
        /// A library or program that holds the kernels, to save building them
        file: Option<PathBuf>,
    },
    /// Time every cell beside PyTorch, NumPy and candle; `PYTHON` names the interpreter
    #[command(disable_help_flag = true)]
    Bench {
        /// Leave candle out, which takes minutes to build
        #[arg(long)]
        no_candle: bool,
        /// The options of `benches/bench.py`, which `--help` lists
        #[arg(allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Compare the values of every cell with NumPy's and PyTorch's
    Values {
        /// Only the ops that match this regular expression
        op: Option<String>,
    },
    /// Package every public crate, then install and use kerngen from the packages and from git
    Package {
        /// Package `kerngen-candle` too, which builds candle
        #[arg(long)]
        candle: bool,
    },
}

fn main() -> ExitCode {
    kerngen_cli::exit(run(Task::parse()))
}

fn run(task: Task) -> Result {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match task {
        Task::Codegen { check } => codegen(check).run(),
        Task::Package { candle } => package::check(candle),
        Task::GpuBundle { arch } => gpu_bundle::build(&arch),
        Task::MachineCode { file } => machine_code::check(file),
        Task::Bench { no_candle, args } => bench::bench(no_candle, &args),
        Task::Values { op } => bench::values(op),
    }
}

fn codegen(check: bool) -> Codegen {
    Codegen {
        sources: vec!["ops".into()],
        out: "generated".into(),
        check,
        package: "kerngen-ops".into(),
        kerngen: Some("workspace".into()),
        command: "cargo xtask codegen".into(),
        inherited: &["keywords", "categories"],
    }
}

#[test]
fn generated_is_up_to_date() {
    run(Task::Codegen { check: true }).unwrap();
}
