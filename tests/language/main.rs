//! The op language, through the attribute and `build.rs`.

#[macro_use]
mod like_rust;

mod calls;
mod checkers;
mod control;
mod hand_written;
mod kit;
mod masks;
mod methods;
mod names;
#[cfg(target_os = "linux")]
mod process;
mod random;
mod rows;
#[cfg(feature = "sanitizers")]
mod sanitizers;
mod types;
