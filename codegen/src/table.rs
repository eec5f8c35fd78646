//! The table: every combination of an op's generics, and what each back end does about it.

use crate::limits::MAX_CELLS;
use crate::syntax::{Arguments, Exclusion, Generic, Values, error};
use kerngen_core::{Backend, DType};
use std::{collections::BTreeSet, fmt};
use syn::Result;

/// The value of a generic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// A dtype.
    DType(DType),
    /// A constant; `false` and `true` are 0 and 1.
    Const(i64),
}

/// One combination of the generics.
#[derive(Debug)]
pub struct Cell {
    pub key: Vec<Key>,
    /// For each of [`Backend::ALL`], the reason why it has no kernel.
    excluded: [Option<String>; Backend::ALL.len()],
}

/// The cells that `arguments` state, sorted by key.
pub fn cells(generics: &[Generic], arguments: &Arguments) -> Result<Vec<Cell>> {
    let mut keys = BTreeSet::new();
    for product in &arguments.products {
        let mut partial = vec![vec![Key::Const(0); generics.len()]];
        for binding in product {
            let mut longer = Vec::new();
            for key in &partial {
                for value in values(&binding.values, key) {
                    longer.push(key.clone());
                    longer.last_mut().expect("just pushed")[binding.generic] = value;
                }
                if keys.len() + longer.len() > MAX_CELLS {
                    let message = format!("this makes the table larger than {MAX_CELLS} cells");
                    let help = "narrow the sets, or make a constant a `Scalar` parameter";
                    return Err(error(&binding.tokens, message, help));
                }
            }
            if longer.is_empty() {
                return Err(error(&binding.tokens, "this set is empty", "give it a value"));
            }
            partial = longer;
        }
        keys.extend(partial);
    }
    Ok(keys.into_iter().map(|key| Cell::new(key, &arguments.exclusions)).collect())
}

impl Cell {
    fn new(key: Vec<Key>, exclusions: &[Exclusion]) -> Self {
        let reason = |backend: Backend| {
            let source = backend.source();
            let applies = |exclusion: &&Exclusion| {
                exclusion.backends.iter().any(|&named| named == backend || named == source)
                    && exclusion
                        .filter
                        .iter()
                        .all(|b| values(&b.values, &key).contains(&key[b.generic]))
            };
            exclusions.iter().find(applies).map(|exclusion| exclusion.reason.clone())
        };
        Self { excluded: Backend::ALL.map(reason), key }
    }

    /// Why `backend` has no kernel for this cell, or `None` if it has one.
    pub fn exclusion(&self, backend: Backend) -> Option<&str> {
        self.excluded[backend as usize].as_deref()
    }

    /// The dtype of the generic at this position, which is a dtype parameter.
    pub fn dtype(&self, generic: usize) -> DType {
        self.key[generic].dtype().expect("types name only dtype parameters")
    }

    /// The key as an attribute writes it: `T = f16, N = 4`.
    pub fn describe(&self, generics: &[Generic]) -> String {
        let pair = |(generic, key): (&Generic, &Key)| match *key {
            Key::DType(dtype) => format!("{} = {dtype}", generic.name),
            Key::Const(value) => format!("{} = {}", generic.name, generic.literal(value)),
        };
        generics.iter().zip(&self.key).map(pair).collect::<Vec<_>>().join(", ")
    }

    /// The end of the cell's symbol name.
    pub fn suffix(&self) -> String {
        self.key.iter().map(|value| format!("_{value}").replace('-', "m")).collect()
    }
}

impl Key {
    /// The dtype, unless it is a constant.
    pub fn dtype(self) -> Option<DType> {
        if let Self::DType(dtype) = self { Some(dtype) } else { None }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DType(dtype) => dtype.fmt(f),
            Self::Const(value) => value.fmt(f),
        }
    }
}

fn values(values: &Values, key: &[Key]) -> Vec<Key> {
    match values {
        Values::Set(set) => set.evaluate(&|at| key[at].dtype()).iter().map(Key::DType).collect(),
        Values::Constants(constants) => constants.iter().copied().map(Key::Const).collect(),
    }
}
