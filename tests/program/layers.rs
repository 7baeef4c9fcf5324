use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the bottom up. Each may import only from those before it.
const LAYERS: [&str; 15] = [
    "grid", "pathing", "level", "format", "editing", "content", "game", "bot", "art", "storage", "agent",
    "start", "app", "browser", "cli",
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
        forbidden.extend(
            ["grid", "pathing", "level", "format", "editing", "content"]
                .contains(layer)
                .then(|| "bevy::".to_owned()),
        );
        for file in sources(&source_folder(layer)) {
            let text = std::fs::read_to_string(&file).unwrap();
            assert_eq!(forbidden.iter().find(|import| text.contains(*import)), None, "in {}", file.display());
        }
    }
}

fn source_folder(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// A file's code, less its comments and its tests.
fn code(file: &Path) -> String {
    let text = std::fs::read_to_string(file).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The names that follow `prefix`: one, or those of a group in braces.
fn names_after<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(group) => {
            group.split('}').next().unwrap().split(',').filter_map(|it| words(it).next()).collect()
        }
        None => words(rest).take(1).collect::<Vec<_>>(),
    };
    text.split(prefix).skip(1).flat_map(names).collect()
}

/// For each module in `folder`, those beside it that it uses, directly or through what `mod.rs` exports.
fn imports_inside(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let root = source_folder(folder);
    let index = code(&root.join("mod.rs"));
    let module_of = |file: &Path| {
        let first = file.strip_prefix(&root).unwrap().iter().next().unwrap();
        first.to_str().unwrap().trim_end_matches(".rs").to_owned()
    };
    let files: Vec<PathBuf> = sources(&root).into_iter().filter(|file| module_of(file) != "mod").collect();
    let modules: BTreeSet<String> = files.iter().map(|file| module_of(file)).collect();
    let owner = |name: &str| {
        let exports = |module: &&String| names_after(&index, &format!("use {module}::")).contains(&name);
        modules.get(name).or_else(|| modules.iter().find(exports)).cloned()
    };
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in &files {
        let (text, module) = (code(file), module_of(file));
        let mut names = names_after(&text, &format!("crate::{}::", folder.replace('/', "::")));
        if file.parent() == Some(&root) || *file == root.join(&module).join("mod.rs") {
            names.extend(names_after(&text, "super::"));
        }
        let used = names.into_iter().filter_map(owner).filter(|other| *other != module).collect::<Vec<_>>();
        imports.entry(module).or_default().extend(used);
    }
    imports
}

#[test]
fn there_is_no_circle_inside_the_app_or_the_level() {
    for folder in [
        "level",
        "app",
        "app/screens",
        "app/editor",
        "app/lab",
        "app/view",
        "app/workbench",
        "app/audio",
        "app/menu",
        "app/input",
        "app/run",
    ] {
        let mut left = imports_inside(folder);
        assert!(left.values().any(|used| !used.is_empty()), "no imports were found in {folder}");
        while let Some(free) =
            left.keys().find(|&it| left[it].iter().all(|used| !left.contains_key(used))).cloned()
        {
            left.remove(&free);
        }
        assert!(left.is_empty(), "a circle in {folder}, among {left:#?}");
    }
}

#[test]
fn the_app_seldom_takes_the_whole_world_and_knows_its_platform_in_one_place() {
    let mut places = 0;
    for file in sources(&source_folder("app")) {
        let text = code(&file);
        places += text.matches("&World").count() + text.matches("&mut World").count();
        let asks_the_platform =
            ["cfg(target", "cfg!(target", "cfg(unix", "cfg(windows"].iter().any(|it| text.contains(it));
        assert!(!asks_the_platform || file.starts_with(source_folder("app/platform")), "{}", file.display());
    }
    assert!(places <= 20, "{places}");
}
