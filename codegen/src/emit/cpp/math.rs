//! The math sources of `kerngen-core`, translated.

use super::expression::{Printer, literal};
use crate::check::math::{Function, functions};
use crate::emit::{indent, list};
use crate::ir::Operation;
use crate::lower::{Schedule, Stage, Template};
use kerngen_core::{DType, DTypeSet, FloatFormat};
use std::{collections::BTreeMap, sync::LazyLock};

macro_rules! methods {
    ($(($name:ident($($arg:ident),*), $f32:ident, $f64:ident))*;
     $(($slow:ident($($slow_arg:ident),*), $whole32:ident $_a:ident $_b:ident, $whole64:ident $($_c:ident)*))*) => {
        /// Each method of the op language, with its functions.
        const METHODS: &[(&str, [&str; 2])] = &[
            $((stringify!($name), [stringify!($f32), stringify!($f64)]),)*
            $((stringify!($slow), [stringify!($whole32), stringify!($whole64)]),)*
        ];
    };
}
kerngen_core::math_table!(methods);

/// `kerngen/math.h`.
pub fn math_header() -> &'static str {
    static HEADER: LazyLock<String> = LazyLock::new(|| {
        let is_complex =
            |name: &str| name.starts_with("complex_mul_f") || name.starts_with("complex_div_f");
        let code = translate(|name| method_of(name).is_some() || is_complex(name), true);
        format!(
            "#pragma once\n\n#include <kerngen/conversions.h>\n\nnamespace kg {{\n\n{code}\n}}  // namespace kg\n"
        )
    });
    &HEADER
}

/// `kerngen/conversions.h`: the narrow floats, which hand-written kernels use too.
pub fn conversions_header() -> String {
    let narrow = || DTypeSet::FLOAT.iter().filter(|dtype| dtype.compute() != *dtype);
    let software = |dtype| {
        format!(
            "\ntemplate <>\nstruct Software<{dtype}> {{\n    \
                 static KERNGEN_FN f32 widen(Bits<{dtype}> bits) {{ return {dtype}_to_f32(bits); }}\n    \
                 static KERNGEN_FN Bits<{dtype}> narrow(f32 value) {{ return f32_to_{dtype}(value); }}\n\
             }};\n"
        )
    };
    let format = |dtype: DType| {
        let FloatFormat { exponent_bits, mantissa_bits, max } = dtype.float_format()?;
        // Finite values reach the last exponent only in a format that has no infinity.
        let has_infinity = max < 2f64.powi(1 << (exponent_bits - 1));
        Some(format!(" cb({dtype}, {exponent_bits}, {mantissa_bits}, {has_infinity})"))
    };
    format!(
        "#pragma once\n\n#include <kerngen/convert.h>\n\n\
         // Calls `cb` with each one's exponent bits, mantissa bits and whether it has infinities.\n\
         #define KERNGEN_NARROW_FORMATS(cb){}\n\nnamespace kg {{\n{}{}\n}}  // namespace kg\n",
        narrow().filter_map(format).collect::<String>(),
        translate(|name| name.contains("_to_"), false),
        narrow().map(software).collect::<String>(),
    )
}

fn method_of(name: &str) -> Option<&'static str> {
    METHODS.iter().find(|(_, functions)| functions.contains(&name)).map(|(method, _)| *method)
}

/// The public functions that `is_called` accepts, with their tables and perhaps the `cold` ones.
fn translate(is_called: impl Fn(&str) -> bool, cold: bool) -> String {
    let functions = functions(is_called, cold);
    let functions =
        functions.unwrap_or_else(|error| panic!("the math sources do not translate: {error}"));

    let (mut tables, mut declarations, mut definitions) =
        (BTreeMap::new(), String::new(), String::new());
    for Function { name, is_cold, checked } in functions {
        let body = checked.body;
        for node in &body.nodes {
            if let Operation::Entry(name, values) = &node.operation {
                let values = list(values.iter().map(|&value| literal(value, node.dtype)));
                tables.insert(
                    name.clone(),
                    format!("KERNGEN_TABLE {} table_{name}[] = {{{values}}};\n", node.dtype),
                );
            }
        }
        let stage = Stage::whole(&body, body.tensors.len());
        let template = Template {
            instances: vec![body],
            keys: Vec::new(),
            names: checked.names,
            schedule: Schedule::default(),
        };
        let mut printer = Printer::new(&template, &[]);
        let (body, variables) = (printer.body, &printer.variables);
        let parameter = |(&(_, id), dtype): (&(_, Option<usize>), &DType)| {
            format!("{dtype} {}", id.map_or("", |id| &variables[id]))
        };
        let parameters = list(stage.inputs.iter().zip(&body.tensors).map(parameter));
        let inputs = stage
            .inputs
            .iter()
            .filter_map(|&(_, id)| Some((id?, variables[id?].clone())))
            .collect();
        let code = printer.stage(&stage, inputs, "");

        let (result, value) = if let ([(_, dtype)], false) = (&body.outputs[..], is_cold) {
            (dtype.to_string(), list(code.results))
        } else {
            let fields: String = body
                .outputs
                .iter()
                .enumerate()
                .map(|(at, (_, dtype))| format!(" {dtype} at{at};"))
                .collect();
            declarations += &format!("struct {name}_results {{{fields} }};\n");
            (format!("{name}_results"), format!("{{{}}}", list(code.results)))
        };
        let qualifier = if is_cold { "KERNGEN_COLD" } else { "KERNGEN_MATH" };
        let head =
            format!("{qualifier} {result} {}({parameters})", method_of(&name).unwrap_or(&name));
        if is_cold {
            declarations += &format!("{head};\n");
        }
        definitions += &format!("\n{head} {{\n{}    return {value};\n}}\n", indent(&code.lines));
    }
    let tables: String = tables.into_values().collect();
    format!("{tables}\n{declarations}{definitions}")
}
