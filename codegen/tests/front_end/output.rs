//! What the generated files hold.

use crate::generate;
use kerngen_codegen::Files;
use std::collections::{BTreeMap, BTreeSet};

const EYE: &str = "/// Ones on a diagonal: «eye».\n#[op(T = Real)]\npub fn eye<T>(at: Index) -> T {\n    // 対角\n    (at.dim(-1) == at.dim(-2)) as T\n}\n";

fn changed(before: &Files, after: &Files) -> Vec<String> {
    let differs = |(path, text): &(&String, &String)| before.contents.get(*path) != Some(text);
    after.contents.iter().filter(differs).map(|(path, _)| path.clone()).collect()
}

#[test]
fn one_word_adds_a_dtype_to_every_back_end() {
    let (before, after) =
        (generate(EYE).unwrap(), generate(&EYE.replace("Real", "Real | bool")).unwrap());
    assert_eq!(
        changed(&before, &after),
        ["coverage.md", "cpu/ops.rs", "cuda/ops-0.cu", "hip/ops-0.hip", "tables/ops.rs"]
    );
    for path in ["cpu/ops.rs", "cuda/ops-0.cu", "hip/ops-0.hip", "tables/ops.rs"] {
        assert!(
            !before.contents[path].contains("_bool") && after.contents[path].contains("_bool"),
            "{path}"
        );
    }
}

#[test]
fn the_cpu_gets_a_table_for_each_sum_of_coordinates() {
    for (body, weights) in [
        ("if j <= i + k { x } else { 0 }", &["[1, -1]"][..]),
        ("x * (3 * i - 3 * j).abs() as f32", &["[1, -1]"]),
        ("x + (j < i && j < k) as f32", &["[1, -1]", "[0, 1]"]),
        ("x + (i + 5 * j) as f32", &["[1, 5]"]),
        ("x + (i * j) as f32", &["[1, 0]", "[0, 1]"]),
        // Nothing bounds `k * k`, so the difference of the two sides could wrap.
        ("x + (j < i + k * k) as f32", &["[0, 1]", "[1, 0]"]),
    ] {
        let op = format!(
            "#[op] fn f(at: Index, x: f32, k: Scalar<i64>) -> f32 {{ let (i, j) = (at.dim(0), at.dim(1)); {body} }}"
        );
        let text = &generate(&op).unwrap().contents["cpu/ops.rs"];
        let found = text.split("weights: &").skip(1).map(|rest| &rest[..=rest.find(']').unwrap()]);
        assert_eq!(found.collect::<Vec<_>>(), weights, "{body}");
    }
}

#[test]
fn the_cpu_knows_which_inputs_a_mask_hides_and_which_to_fetch_ahead() {
    for (body, closed_by, fetched) in [
        ("if j <= i { x } else { 0.0 }", Some("false"), Some("0b1")),
        ("if j <= i { y } else { x + y }", Some("true"), Some("0b11")),
        ("if j <= i { x } else { -x }", None, Some("0b1")),
        ("x + if j <= i { x } else { 0.0 }", None, None),
        ("if x < 0.0 { y } else { i as f32 }", None, Some("0b10")),
        ("x.exp() + y + j as f32", None, Some("0b11")),
    ] {
        let op = format!(
            "#[op] fn f(at: Index, x: f32, y: f32) -> f32 {{ let (i, j) = (at.dim(0), at.dim(1)); {body} }}"
        );
        let text = &generate(&op).unwrap().contents["cpu/ops.rs"];
        let after = |key| text.rsplit_once(key).and_then(|it| it.1.split([',', ';']).next());
        assert_eq!((after("entry: "), after("FETCHED: u32 = ")), (closed_by, fetched), "{body}");
    }
}

#[test]
fn units_are_small_and_a_new_op_leaves_the_others_alone() {
    let op = |n| format!("#[op(T = Int)] fn add{n}<T>(x: T) -> T {{ x + {n} }}\n");
    let [before, after] = [40, 41].map(|count| generate(&String::from_iter((0..count).map(op))));
    let (before, after) = (before.unwrap(), after.unwrap());
    let ops_in = |path: &String| after.contents[path].matches("\nstruct op_").count();
    let is_cuda = |path: &&String| path.starts_with("cuda/");
    let sizes: Vec<_> = after.contents.keys().filter(is_cuda).map(ops_in).collect();
    assert_eq!(sizes.iter().sum::<usize>(), 41);
    assert!(sizes.len() < 16 && sizes.iter().all(|&ops| ops < 8), "{sizes:?}");
    assert!(changed(&before, &after).iter().filter(is_cuda).map(ops_in).sum::<usize>() <= 8);
}

#[test]
fn a_large_op_is_dealt_to_several_units_with_each_cell_and_kernel_in_one() {
    let source = "#[op(S = Real, D = Real)] fn f<S, D>(x: S) -> D { x as D }";
    let files = generate(source).unwrap().contents;
    let units = files.iter().filter(|(path, _)| path.starts_with("cuda/"));
    let (mut keys, mut homes) = (Vec::new(), BTreeMap::new());
    for (path, text) in units {
        let cells = text.lines().filter_map(|line| line.split_once(", ")?.1.split_once("// cell"));
        for (kernel, key) in cells {
            keys.push(key);
            assert_eq!(*homes.entry(kernel).or_insert(path), path, "{kernel}");
        }
    }
    assert_eq!([keys.len(), BTreeSet::from_iter(keys).len()], [14 * 14; 2]);
    let size = |unit| homes.values().filter(|home| *home == unit).count();
    let sizes = Vec::from_iter(BTreeSet::from_iter(homes.values()).into_iter().map(size));
    assert!(sizes.iter().all(|size| (30..=56).contains(size)), "{sizes:?}");
}

#[test]
fn how_a_file_is_saved_or_nested_makes_no_difference() {
    let clean = generate(EYE).unwrap();
    for variant in [
        EYE.replace('\n', "\r\n"),
        format!("\u{feff}{EYE}"),
        format!("#!/usr/bin/env cargo\n//! Ops.\n\n\n{EYE}"),
        format!("mod a {{ pub mod b {{ {EYE} }} }}"),
        format!("fn main() {{ {EYE} }}"),
        format!("#[cfg(feature = \"x\")]\n{EYE}"),
        EYE.replace("#[op", "#[::kerngen::op").replace("    ", "\t"),
    ] {
        assert_eq!(changed(&clean, &generate(&variant).unwrap()), [""; 0], "{variant}");
    }
}

#[test]
fn an_edit_to_one_op_changes_one_unit_for_each_back_end() {
    let ops = |edit: &str| -> String {
        let op = |at| {
            format!(
                "#[op(T = Int)] fn f{at}<T>(x: T) -> T {{ {} x + {at} }}\n",
                if at == 0 { edit } else { "" }
            )
        };
        (0..40).map(op).collect()
    };
    let (before, after) =
        (generate(&ops("")).unwrap(), generate(&ops("\n\nlet x = !x;\n")).unwrap());
    assert!(before.units.len() > 8);
    let folders: Vec<_> = changed(&before, &after)
        .iter()
        .map(|path| path.split('/').next().unwrap().to_owned())
        .collect();
    assert_eq!(folders, ["cpu", "cuda", "hip", "tables"]);
}

#[test]
fn dtypes_share_one_template_and_an_exclusion_leaves_its_cell_out() {
    let source = "#[op(T = Float, unsupported(hip, T = f64, reason = \"slow \\\" */\\n\"))] fn f<T>(gate: T) -> T { gate.exp() }";
    let files = generate(source).unwrap().contents;
    let count = |path: &str, text: &str| files[path].matches(text).count();
    assert_eq!((count("cuda/ops-0.cu", "\nstruct "), count("cpu/ops.rs", "\n    struct ")), (1, 1));
    assert_eq!(
        (
            count("cuda/ops-0.cu", "KERNGEN_ELEMENTWISE("),
            count("hip/ops-0.hip", "KERNGEN_ELEMENTWISE(")
        ),
        (6, 5)
    );
    assert_eq!(count("cuda/ops-0.cu", "exp(gate_[lane])"), 1);
    assert_eq!(count("tables/ops.rs", r#"Excluded("slow \" */\n")"#), 1);
}

#[test]
fn rows_take_the_fewest_passes_and_nothing_costly_is_computed_twice() {
    let kernels = |body: &str| {
        generate(&format!("#[op] fn f(x: Row<f32>) -> Row<f32> {{ {body} }}"))
            .unwrap()
            .contents
            .remove("cpu/ops.rs")
            .unwrap()
    };
    let softmax = kernels("let e = (x - x.max()).exp(); e / e.sum()");
    assert_eq!(
        (softmax.matches("Phase::Pass").count(), softmax.matches("Float::exp(").count()),
        (3, 1)
    );
    let independent = kernels("let e = x.exp(); (e * 2.0 - x.min()) / ((e + 1.0).max() + x.sum())");
    assert_eq!(
        (independent.matches("Phase::Pass").count(), independent.matches("Float::exp(").count()),
        (2, 1)
    );
}
