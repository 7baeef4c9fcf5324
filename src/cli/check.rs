//! `breadfirst check`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, Input};
use super::output::{self, Failure, Outcome};
use crate::format::Manifest;
use crate::level::Severity;
use crate::storage::{Library, Pack, Store};

/// Show every error and warning in level files
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst check levels my-maze.ron")]
pub(super) struct Check {
    /// Files, folders, codes or built-in levels
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON array of problems
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Row {
    file: String,
    line: usize,
    column: usize,
    severity: Severity,
    message: String,
}

impl Check {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let (sources, store) = (self.input.sources(&self.paths)?, Store::on_disk());
        let beside =
            |path: &PathBuf| input::folders_under(path).into_iter().map(|folder| folder.join(Manifest::FILE));
        let manifests: Vec<PathBuf> = (self.paths.iter().flat_map(beside).chain(self.paths.clone()))
            .filter(|path| Library(&store).is_manifest(path))
            .collect();
        if sources.is_empty() && manifests.is_empty() {
            return Err(Failure::Reported);
        }
        let of_levels = sources.iter().map(|source| {
            source.playable_draft().map_or_else(|report| report, |draft| input::check(&draft).1)
        });
        let of_packs =
            manifests.iter().map(|path| Pack::in_folder(&store, &path.with_file_name("")).read_manifest().1);
        let mut rows = Vec::new();
        for report in of_levels.chain(of_packs) {
            if !self.json {
                output::show(&report);
            }
            rows.extend(report.0.into_iter().map(|problem| Row {
                message: format!("{}; {}", problem.message, problem.help),
                file: problem.file,
                line: problem.line,
                column: problem.column,
                severity: problem.severity,
            }));
        }
        let errors = rows.iter().filter(|row| row.severity == Severity::Error).count();
        let printed = if self.json {
            writeln!(out, "{}", serde_json::to_string(&rows)?)
        } else {
            let count =
                |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
            writeln!(
                out,
                "{} checked: {}, {}",
                count(sources.len() + manifests.len(), "file"),
                count(errors, "error"),
                count(rows.len() - errors, "warning")
            )
        };
        if errors > 0 { Err(Failure::Reported) } else { Ok(printed?) }
    }
}
