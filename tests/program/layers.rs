use std::path::{Path, PathBuf};

/// From the bottom up. Each may import only from those before it.
const LAYERS: [&str; 13] = [
    "grid", "pathing", "level", "format", "editing", "content", "game", "bot", "art", "storage", "start",
    "app", "cli",
];

/// The source files at `path`, tests left out.
fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn imports_run_one_way() {
    for (height, layer) in LAYERS.iter().enumerate() {
        let mut forbidden: Vec<String> =
            LAYERS[height + 1..].iter().map(|above| format!("crate::{above}")).collect();
        // A grouped import could hide a layer's name from this test.
        forbidden.push("crate::{".to_owned());
        forbidden.extend(["grid", "pathing", "level"].contains(layer).then(|| "bevy::".to_owned()));
        for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
            let text = std::fs::read_to_string(&file).unwrap();
            assert_eq!(forbidden.iter().find(|import| text.contains(*import)), None, "in {}", file.display());
        }
    }
}
