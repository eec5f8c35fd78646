//! `kerngen explain`.

use crate::{Result, print, sources};
use kerngen_codegen::{coverage::Coverage, explain};
use kerngen_core::Backend;
use std::path::PathBuf;

/// The arguments of `kerngen explain`.
#[derive(clap::Args)]
pub struct Explain {
    /// The name of the op
    op: String,
    /// Files with ops, or folders to search for them [default: ops, or else src]
    #[arg(value_name = "SRC")]
    sources: Vec<PathBuf>,
    /// Print only the code for this back end: cpu, cuda, hip or emulator
    #[arg(long, value_parser = crate::backend)]
    backend: Option<Backend>,
}

impl Explain {
    /// Prints the op's table and code.
    pub fn run(self) -> Result {
        let sources = sources::read_or_default(&self.sources)?;
        let (ops, others): (Vec<_>, Vec<_>) =
            Coverage::of(&sources)?.ops.into_iter().partition(|op| op.name == self.op);
        if ops.is_empty() {
            let mut names: Vec<_> = others.iter().map(|op| op.name.as_str()).collect();
            names.sort_unstable();
            let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            return Err(format!("there is no op `{}`; the sources have {known}", self.op).into());
        }
        if let Some(backend) = self.backend {
            let code = explain(&sources, &self.op, &[backend])?;
            let reason = ops[0].cells[0].excluded[backend as usize].as_ref();
            if let Some(reason) = reason.filter(|_| code.is_empty()) {
                return Err(format!("`{}` has no {backend} kernel: {reason}", self.op).into());
            }
            return print(&code.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("\n"));
        }
        let mut text = format!("`{}`, from {}\n\n", self.op, ops[0].source);
        text += &Coverage { ops }.to_string();
        let own = Vec::from_iter(Backend::ALL.into_iter().filter(|&it| it.source() == it));
        for (backend, code) in explain(&sources, &self.op, &own)? {
            text += &format!("\n// ---------------- {backend} ----------------\n{code}");
        }
        print(&text)
    }
}
