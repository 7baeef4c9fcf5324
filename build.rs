//! Sprites, sounds, levels and the typeface are compiled in.

use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    // A new file there must start a new build.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");

    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    std::fs::write(folder.join("regular.otf"), ttf_inter::REGULAR)
}
