//! Sprites, sounds and levels are compiled in, so a new file there must start a new build.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
