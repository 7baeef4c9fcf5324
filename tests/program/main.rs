//! The program as its users run it, and the shape of its source.

#[cfg(unix)]
mod agents;
mod commands;
mod layers;
mod party;
mod released;
mod searches;
mod shell;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod window;
