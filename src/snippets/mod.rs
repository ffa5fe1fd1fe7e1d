//! The modules that the solutions share. A judge accepts one file, so each solution ends with
//! copies of those that it needs; `cargo run --example refresh_snippets` rewrites the copies.
//! This code must build on Rust 1.38, in every edition, and a solution must use all that it copies.

pub mod grid;
pub mod input;
pub mod output;
