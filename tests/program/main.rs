//! The program as its users run it, and the shape of its source.

mod commands;
mod layers;
mod released;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod window;
