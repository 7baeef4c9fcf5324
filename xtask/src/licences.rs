//! The notices that must go with a build, from the crates that are in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::Package;
use walkdir::WalkDir;
use xshell::cmd;

use crate::project::{Build, Project};

/// The typefaces that are compiled in: the crate that holds each, and the build feature that it comes with.
const TYPEFACES: [(&str, &str, &str); 6] = [
    ("ttf-inter", "", "Inter, by Rasmus Andersson, under the SIL Open Font License 1.1"),
    ("epaint_default_fonts", "desktop", "Ubuntu Light, by Canonical, under the Ubuntu Font Licence 1.0"),
    (
        "epaint_default_fonts",
        "desktop",
        "Hack, by the Source Foundry Authors, under the MIT and Bitstream Vera licences",
    ),
    ("epaint_default_fonts", "desktop", "Noto Emoji, by Google, under the SIL Open Font License 1.1"),
    ("epaint_default_fonts", "desktop", "emoji-icon-font, by John Slegers, under the MIT licence"),
    (
        "sctk-adwaita",
        "desktop",
        "Cantarell, © 2009-2011 Understanding Limited and © 2010-2011 Jakub Steiner, under the SIL Open Font License 1.1",
    ),
];

pub fn notices(project: &Project, build: Build) -> Result<String> {
    let crates = crates_in(project, build)?;
    let mut notices = format!(
        "Breadfirst {} is under the MIT licence or the Apache License 2.0, as you prefer.\n\
         It holds the typefaces and the crates below, and Rust's standard library, which is under the same two.\n\
         The source of each crate is at https://crates.io under its name and version, unchanged.\n\nTYPEFACES\n\n",
        project.version()?
    );
    for (holder, feature, credit) in TYPEFACES {
        if build.feature.contains(feature) && crates.iter().any(|package| package.name == holder) {
            writeln!(notices, "{credit}")?;
        }
    }
    notices += "\nCRATES\n\n";
    // Many crates have one text, give or take its spacing.
    let mut texts: BTreeMap<String, (String, BTreeSet<&str>)> = BTreeMap::new();
    for package in crates {
        let licence = package.license.as_deref().unwrap_or("see its text");
        writeln!(notices, "{} {}: {licence}", package.name, package.version)?;
        for text in texts_of(package)? {
            let words = text.split_whitespace().collect();
            texts.entry(words).or_insert((text, BTreeSet::new())).1.insert(&package.name);
        }
    }
    let mut texts: Vec<_> =
        texts.into_values().map(|(text, names)| (Vec::from_iter(names).join(", "), text)).collect();
    texts.sort();
    for (names, text) in texts {
        write!(notices, "\n{}\nFor {names}\n\n{}\n", "=".repeat(80), text.trim_end().replace('\r', ""))?;
    }
    Ok(notices)
}

/// The notices of the C runtime that is linked into the Windows program, as its package installed them.
pub fn of_mingw() -> Result<Vec<u8>> {
    let places = [
        "/usr/share/doc/mingw-w64-common/copyright",
        "/usr/share/licenses/mingw-w64-crt/COPYING.MinGW-w64-runtime.txt",
        "/usr/share/licenses/mingw64-crt/COPYING",
    ];
    let found = places.iter().find_map(|place| fs::read(place).ok());
    found.with_context(|| {
        format!("MinGW-w64's licence must ship with the program, and is in none of {places:?}")
    })
}

/// The game, and every crate that is linked into it.
fn crates_in(project: &Project, Build { target, feature, .. }: Build) -> Result<Vec<&Package>> {
    let options = "--locked --no-default-features --edges normal,no-proc-macro --prefix none".split(' ');
    let tree = cmd!(project.shell, "cargo tree {options...} --features {feature} --target {target}")
        .quiet()
        .read()?;
    let listed: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let is_listed =
        |package: &&Package| listed.contains(&vec![&package.name[..], &format!("v{}", package.version)]);
    Ok(project.metadata.packages.iter().filter(is_listed).collect())
}

/// The licence files that a crate ships or, where it has none, the standard text of each licence that it names.
fn texts_of(package: &Package) -> Result<Vec<String>> {
    let folder = package.manifest_path.parent().context("a manifest has a folder")?;
    // The game's own folder holds builds too.
    let depth = if package.source.is_some() { 3 } else { 1 };
    let files = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter().flatten();
    let files = files.filter(|entry| {
        entry.file_type().is_file() && is_licence(entry.path().strip_prefix(folder).unwrap_or(entry.path()))
    });
    let mut texts = Vec::new();
    for file in files {
        texts.push(String::from_utf8_lossy(&fs::read(file.path())?).into_owned());
    }
    // A typeface's licence is not that of the code around it.
    let may_lack_one = texts.is_empty() || TYPEFACES.iter().any(|(holder, ..)| package.name == holder);
    if let Some(licence) = package.license.as_deref().filter(|_| may_lack_one) {
        let named = spdx::Expression::parse_mode(licence, spdx::ParseMode::LAX)
            .map_err(|error| anyhow!("{error}"))?;
        texts.extend(named.requirements().filter_map(|one| Some(one.req.license.id()?.text().to_owned())));
    }
    ensure!(!texts.is_empty(), "{} has no licence that can be found", package.name);
    Ok(texts)
}

fn is_licence(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase().replace('\\', "/");
    let is_text = path
        .extension()
        .is_none_or(|kind| !["rs", "toml", "spdx", "ttf", "html"].contains(&&*kind.to_string_lossy()));
    let is_named = ["licen", "copying", "copyright", "notice", "ofl"].iter().any(|word| name.contains(word));
    is_text && (is_named || name.starts_with("fonts/"))
}
