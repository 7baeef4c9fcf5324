//! `breadfirst check`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, Input};
use super::output::{self, Failure, Outcome};
use crate::level::Severity;

/// Show every error and warning in level files
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst check levels my-maze.ron")]
pub(super) struct Check {
    /// Files, folders or built-in levels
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
        let sources = self.input.sources(&self.paths)?;
        let mut rows = Vec::new();
        for source in &sources {
            let report = source.playable_draft().map_or_else(|report| report, |draft| input::check(&draft).1);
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
                count(sources.len(), "file"),
                count(errors, "error"),
                count(rows.len() - errors, "warning")
            )
        };
        if errors > 0 { Err(Failure::Reported) } else { Ok(printed?) }
    }
}
