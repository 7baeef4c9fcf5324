//! The browser version, as static files.

use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::project::{Build, Files, Project, filled, megabytes, sha256};
use crate::{icons, licences, pack};

const BUILD: Build = Build { target: "wasm32-unknown-unknown", feature: "web", profile: "web" };
const PROGRAM: &str = "breadfirst.wasm.gzip";

pub fn folder(project: &Project) -> PathBuf {
    project.path("dist/web")
}

pub fn build(project: &Project, is_quick: bool) -> Result<()> {
    let mut game = program(project, is_quick)?;
    game.extend(project.files_in("web/game", "")?);
    game.insert("logo.svg".to_owned(), project.read("assets/sprites/logo.svg")?);
    game.insert("roll.svg".to_owned(), project.read("assets/sprites/roll-2.svg")?);

    let mut site = project.files_in("web/site", "")?;
    site.insert("licences.txt".to_owned(), licences::notices(project, BUILD)?.into_bytes());
    for side in [192, 512] {
        site.insert(format!("icon-{side}.png"), icons::png(project, side)?);
    }
    let site = assemble(site, game)?;

    let folder = folder(project);
    project.shell.remove_path(&folder)?;
    for (name, bytes) in &site {
        project.shell.write_file(folder.join(name), bytes)?;
    }
    println!("{}: {}", folder.display(), megabytes(site.values().map(Vec::len).sum()));
    Ok(())
}

/// The packed program, and the script that binds it to the page.
fn program(project: &Project, is_quick: bool) -> Result<Files> {
    let effort: &[&str] = if is_quick {
        &[
            "--config=profile.web.package.breadfirst.incremental=true",
            "--config=profile.web.package.breadfirst.codegen-units=64",
        ]
    } else {
        &["--", "-Clto=fat"]
    };
    let built = project.compile(BUILD, &[&["--lib", "--crate-type=cdylib"], effort].concat())?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(built.join("breadfirst.wasm")).web(true)?.omit_default_module_path(true);
    let mut bound =
        bindgen.remove_name_section(!is_quick).remove_producers_section(true).generate_output()?;
    let program = pack::gzip(&pack::with_like_functions_together(&bound.wasm_mut().emit_wasm())?)?;
    Ok(Files::from([(PROGRAM.to_owned(), program), ("breadfirst.js".to_owned(), bound.js().into())]))
}

/// Puts `game` in a folder named after all the contents, so that no cache can mix two builds.
fn assemble(mut site: Files, game: Files) -> Result<Files> {
    let sums: String = site.values().chain(game.values()).map(|bytes| sha256(bytes)).collect();
    let build = format!("game-{}", &sha256(sums.as_bytes())[..12]);
    let bytes = game.get(PROGRAM).map_or(0, Vec::len).to_string();
    site.extend(game.into_iter().map(|(name, bytes)| (format!("{build}/{name}"), bytes)));

    let templates = ["index.html", "offline.js"];
    let is_needed_offline =
        |name: &&str| !templates.contains(name) && !["licences.txt", "icon-512.png"].contains(name);
    let files = site.keys().map(String::as_str).filter(is_needed_offline).collect::<Vec<_>>().join(" ");
    for (_, text) in site.iter_mut().filter(|(name, _)| templates.contains(&name.as_str())) {
        *text = filled(text, &[("build", &build), ("bytes", &bytes), ("files", &files)])?;
    }
    Ok(site)
}
