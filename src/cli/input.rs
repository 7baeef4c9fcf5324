//! From a command's arguments to the levels that they name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::output::{Failure, note, say, show, shown};
use crate::format::{Draft, MAX_FILE_BYTES, Marks, ReadOptions, Report, Shared};
use crate::game::check_opening;
use crate::level::{Checked, Level};
use crate::storage::{Library, Pack, Source, Store, is_hidden, is_notes};

/// How to read a level, for every command that takes one.
#[derive(Debug, clap::Args)]
pub(super) struct Input {
    /// Another game's marks, each with ours after an equals sign, as in 'X=o,|=#'
    #[arg(long, allow_hyphen_values = true)]
    marks: Option<Marks>,
    /// Make tunnels of open edges that face each other. Only RON levels do so by themselves
    #[arg(long)]
    wrap: bool,
    /// Read each digit of a grid as its cell's cost, and 0 as a wall
    #[arg(long)]
    costs: bool,
}

impl Input {
    /// What `argument` names: standard input, a pipe, a file, a code or a built-in level.
    pub(super) fn source(&self, argument: &Path) -> Result<Source, Failure> {
        let store = Store::on_disk();
        let built_in = || Source::campaign_level_named(&store, argument.to_str()?);
        let mut source = match argument.metadata() {
            _ if argument == "-" => piped("standard input".to_owned(), Ok(io::stdin()))?,
            Ok(found) if found.is_file() => Source::file(&store, argument.to_owned()),
            Ok(found) if !found.is_dir() => piped(argument.display().to_string(), File::open(argument))?,
            Err(_) if let Some(code) = argument.to_str().filter(|text| Shared::is_meant(text)) => {
                Source::shared(code)
            }
            _ => built_in().unwrap_or_else(|| Source::file(&store, argument.to_owned())),
        };
        let marks = self.marks.clone().unwrap_or_default();
        source.options =
            ReadOptions { marks: if self.costs { marks.with_costs() } else { marks }, wrap: self.wrap };
        Ok(source)
    }

    /// The pack that `source` is, if it is a folder or a pack's code.
    pub(super) fn pack(source: &Source) -> Result<Option<Pack>, Failure> {
        let pack = Pack::behind(&Store::on_disk(), source);
        if pack
            .as_ref()
            .map_or_else(|| source.path().is_some_and(Path::is_dir), |pack| pack.levels.is_empty())
        {
            return Err(Failure::Input(format!(
                "{} holds no .ron, .lay, .map or .txt files",
                shown(source.label().as_ref())
            )));
        }
        Ok(pack)
    }

    /// The levels that `arguments` name. A pack's code stands for its levels, and a folder for all the level files
    /// under it.
    pub(super) fn sources(&self, arguments: &[PathBuf]) -> Result<Vec<Source>, Failure> {
        let (store, mut sources) = (Store::on_disk(), Vec::new());
        for argument in arguments {
            let in_folders =
                || folders_under(argument).into_iter().flat_map(|folder| Library(&store).files_in(&folder));
            let is_level =
                |path: &PathBuf| !is_notes(&path.file_name().unwrap_or_default().to_string_lossy());
            let files = if argument.is_dir() {
                in_folders().filter(is_level).collect()
            } else {
                vec![argument.clone()]
            };
            if files.is_empty() {
                say(format_args!("warning: {} holds no .ron, .lay, .map or .txt files", shown(argument)));
            }
            for file in files.iter().filter(|file| !Library(&store).is_manifest(file)) {
                let source = self.source(file)?;
                sources.extend(Self::pack(&source)?.map_or_else(|| vec![source], |pack| pack.levels));
            }
        }
        Ok(sources)
    }

    /// As [`Input::sources`], but there must be at least one.
    pub(super) fn some_sources(&self, arguments: &[PathBuf]) -> Result<Vec<Source>, Failure> {
        let sources = self.sources(arguments)?;
        if sources.is_empty() { Err(Failure::Reported) } else { Ok(sources) }
    }

    /// The maze that `argument` names, which need not be playable, with any notes printed.
    pub(super) fn map(&self, argument: &Path) -> Result<Draft, Failure> {
        map(&self.source(argument)?)
    }
}

/// As [`Input::map`].
pub(super) fn map(source: &Source) -> Result<Draft, Failure> {
    let draft = source.map()?;
    draft.notes().iter().for_each(note);
    Ok(draft)
}

/// Reads a pipe once, to its end or just past the limit.
fn piped(name: String, pipe: io::Result<impl Read>) -> Result<Source, Failure> {
    let mut bytes = Vec::new();
    match pipe.and_then(|pipe| pipe.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Source::piped(name, bytes)),
        Err(error) => Err(Failure::Input(format!("cannot read {}: {error}", shown(name.as_ref())))),
    }
}

/// `folder`, and then all the folders in it, at any depth.
pub(super) fn folders_under(folder: &Path) -> Vec<PathBuf> {
    // `file_type` does not follow links, so a link to a parent cannot make this endless.
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .map(|entry| entry.path())
        .filter(|path| !is_hidden(path))
        .collect();
    folders.sort();
    std::iter::once(folder.to_owned()).chain(folders.iter().flat_map(|inner| folders_under(inner))).collect()
}

/// Runs every check on a draft that has been made playable, and prints its notes.
pub(super) fn check(draft: &Draft) -> (Option<Level>, Report) {
    draft.notes().iter().for_each(note);
    if let Some(hint) = draft.tunnel_hint() {
        note(hint);
    }
    let Checked { level, problems } = check_opening(draft.check());
    (level, draft.locate(problems))
}

/// The level to play from `source`, with any warnings printed.
pub(super) fn load(source: &Source) -> Result<Arc<Level>, Failure> {
    let draft = source.playable_draft()?;
    let (level, report) = check(&draft);
    let Some(level) = level else { return Err(report.into()) };
    show(&report);
    Ok(level.into())
}
