//! `cargo xtask machine-code`: checks what nvcc made of the standard ops, with no GPU.

use crate::process::{c_library, output};
use kerngen_cli::Result;
use std::{env, path::Path, path::PathBuf, process::Command};

/// The architecture that is read: that of the H100 and H200.
const ARCH: &str = "sm_90";

/// Ops whose operands differ in size or in number, so that only some move 16 bytes at a time.
const MIXED_SIZES: &str = "cast real imag magnitude eq ne lt le gt ge is_nan is_inf is_finite gather \
    quantize_rows cumsum sum prod max min argmax argmin mean var logsumexp any all";

/// Ops that divide integers themselves.
const DIVIDING: [&str; 4] = ["div", "floor_div", "remainder", "fmod"];

/// Checks the kernels in `file`, or else in a new build of the C library.
pub fn check(file: Option<PathBuf>) -> Result {
    let file = file.map_or_else(|| c_library(Some(ARCH)), Ok)?;
    let kernels = disassemble(&file)?;
    let mut faults = Vec::new();
    let mut rule =
        |title: &str, applies: &dyn Fn(&Kernel) -> bool, holds: &dyn Fn(&Kernel) -> bool| {
            let chosen: Vec<_> = kernels.iter().filter(|kernel| applies(kernel)).collect();
            let broken: Vec<_> = chosen.iter().filter(|kernel| !holds(kernel)).collect();
            println!("{:4} of {:4} {title}", chosen.len() - broken.len(), chosen.len());
            faults.extend(chosen.is_empty().then(|| format!("no {ARCH} kernel to check: {title}")));
            faults.extend(broken.iter().map(|kernel| format!("{title}, but not {}", kernel.name)));
        };
    rule("aligned kernels use 16-byte loads and stores", &|k| k.has_packets, &|k| {
        let (loads, stores) = (k.has("LDG", ".128") || !k.has("LDG", ""), k.has("STG", ".128"));
        if MIXED_SIZES.split(' ').any(|op| op == k.op) { loads || stores } else { loads && stores }
    });
    let is_hot =
        |k: &Kernel| !["double", "long long", "Complex"].iter().any(|wide| k.name.contains(wide));
    rule("kernels of 32 bits or fewer do not spill", &is_hot, &|k| {
        !k.has("STL", "") && !k.has("LDL", "")
    });
    let divides = |k: &Kernel| k.has("I2F", ".RP");
    rule(
        "kernels do not divide to find an element",
        &|k| !DIVIDING.contains(&k.op.as_str()),
        &|k| !divides(k),
    );
    let is_int_div = |k: &Kernel| k.op == "div" && k.name.contains("<int>");
    rule("kernels that do divide are recognised as such", &is_int_div, &divides);
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

struct Kernel {
    /// The instantiation, such as `op_add_0<float, float>, 4, 1`.
    name: String,
    op: String,
    /// Whether it is the one of its cell's kernels that moves several elements in an access.
    has_packets: bool,
    /// Each instruction's name and modifiers, such as `LDG.E.128`.
    opcodes: Vec<String>,
}

impl Kernel {
    fn parse(demangled: &str, listing: &str) -> Option<Self> {
        let (head, rest) = demangled.split_once("(anonymous namespace)::")?;
        let arguments = rest.split_once(">(")?.0;
        let name = arguments.trim_end_matches(|it: char| it.is_ascii_digit() || ", ".contains(it));
        let is_single = head.contains("strided_rows<") || arguments.ends_with(", 0, 1");
        let op = name.split('<').next()?.strip_prefix("op_")?.rsplit_once('_')?.0;
        let opcode = |line: &str| {
            Some(
                line.split_whitespace()
                    .find(|word| word.starts_with(char::is_uppercase))?
                    .to_owned(),
            )
        };
        let opcodes = listing.lines().filter_map(opcode).collect();
        Some(Self { name: arguments.into(), op: op.into(), has_packets: !is_single, opcodes })
    }

    fn has(&self, instruction: &str, modifier: &str) -> bool {
        self.opcodes.iter().any(|opcode| {
            opcode.split('.').next() == Some(instruction) && opcode.contains(modifier)
        })
    }
}

fn disassemble(file: &Path) -> Result<Vec<Kernel>> {
    let beside_nvcc = env::var_os("NVCC").map(|nvcc| Path::new(&nvcc).with_file_name("cuobjdump"));
    let mut cuobjdump = Command::new(beside_nvcc.unwrap_or("cuobjdump".into()));
    let listing = output(cuobjdump.args(["-sass", "-arch", ARCH]).arg(file))?;
    let functions: Vec<_> = listing
        .split("Function : ")
        .skip(1)
        .filter_map(|function| function.split_once('\n'))
        .collect();
    let mut kernels = Vec::new();
    for some in functions.chunks(200) {
        let names = output(Command::new("c++filt").args(some.iter().map(|(name, _)| name.trim())))?;
        for (name, (_, listing)) in names.lines().zip(some) {
            kernels.push(
                Kernel::parse(name, listing)
                    .ok_or(format!("cannot tell which kernel {name} is"))?,
            );
        }
    }
    Ok(kernels)
}
