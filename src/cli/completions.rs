//! `breadfirst completions`

use std::io::Write;

use clap_complete::Shell;

use super::output::Outcome;

/// Print a script that lets a shell complete these commands
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  breadfirst completions fish > ~/.config/fish/completions/breadfirst.fish"
)]
pub(super) struct Completions {
    /// The shell that it is for
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut program: clap::Command, out: &mut impl Write) -> Outcome {
        // It would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "breadfirst", &mut script);
        Ok(out.write_all(&script)?)
    }
}
