//! The command line. Each command has a file that parses, calls the library and prints.

mod agents;
mod check;
mod compare;
mod completions;
mod generate;
mod grade;
mod import;
mod input;
mod output;
mod party;
mod path;
mod picture;
mod playtest;
mod render;
mod searching;
mod share;
mod simulate;
mod sketch;
mod steering;
mod window;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use output::{Failure, Outcome};

/// A maze-chase game in which every ghost is a search algorithm.
///
/// With no command it opens the title screen. A LEVEL is a file (RON, a grid of text, .lay,
/// .map, .json or .png), - for standard input, a code or a link, or a built-in level's name or number.
#[derive(Debug, Parser)]
#[command(
    version,
    after_help = "Examples:\n  breadfirst\n  breadfirst play levels/01-first-slice.ron\n  breadfirst path 1"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(window::Play),
    Edit(window::Edit),
    Lab(window::Lab),
    Check(check::Check),
    Path(path::FindPath),
    Compare(compare::Compare),
    Grade(grade::Grade),
    Simulate(simulate::Simulate),
    Playtest(playtest::RunPlaytest),
    Generate(generate::Generate),
    Import(import::Import),
    Share(share::Share),
    Render(render::Render),
    Completions(completions::Completions),
}

/// Runs the command that the program was started with.
pub fn main() -> ExitCode {
    let mut out = std::io::BufWriter::new(std::io::stdout());
    let outcome: Outcome = match Arguments::parse().command {
        None => window::title(),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Lab(command)) => command.run(),
        Some(Command::Check(command)) => command.run(&mut out),
        Some(Command::Path(command)) => command.run(&mut out),
        Some(Command::Compare(command)) => command.run(&mut out),
        Some(Command::Grade(command)) => command.run(&mut out),
        Some(Command::Simulate(command)) => command.run(&mut out),
        Some(Command::Playtest(command)) => command.run(&mut out),
        Some(Command::Generate(command)) => command.run(&mut out),
        Some(Command::Import(command)) => command.run(&mut out),
        Some(Command::Share(command)) => command.run(&mut out),
        Some(Command::Render(command)) => command.run(),
        Some(Command::Completions(command)) => command.run(Arguments::command(), &mut out),
    };
    let flushed = out.flush();
    outcome.and(flushed.map_err(Failure::from)).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
