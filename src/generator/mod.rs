//! Generates seeded mazes. The same problem, family, size and seed give the same maze on every
//! machine and in every version.

mod config;
mod family;
mod patterns;
mod rng;

pub use config::GeneratorConfig;
pub use family::{FAMILIES, Family, RANDOM_FAMILIES};
pub use rng::Rng;
