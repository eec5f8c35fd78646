//! Printing: from lowered ops to Rust and C++ text.

#[cfg(feature = "build")]
pub mod batch;
#[cfg(feature = "build")]
pub mod cpp;
pub mod names;
#[cfg(feature = "build")]
pub mod package;
pub mod rust;
mod statements;
mod types;

/// `text`, with each line that is not empty moved in by one level.
pub fn indent(text: &str) -> String {
    text.lines()
        .map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") })
        .collect()
}

/// The items, with `, ` between them.
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    items.into_iter().map(|item| item.as_ref().to_owned()).collect::<Vec<_>>().join(", ")
}

/// `<a, b>`, or nothing for no items.
pub fn angled(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    Some(list(items))
        .filter(|list| !list.is_empty())
        .map_or_else(String::new, |list| format!("<{list}>"))
}
