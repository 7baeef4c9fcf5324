//! The options that have a script or the bot steer.

use std::io::Read;

use crate::bot::Skill;
use crate::format::{MAX_FILE_BYTES, decode};
use crate::game::Script;

/// Who steers, if not a person or an agent.
#[derive(Debug, clap::Args)]
pub(super) struct Steering {
    /// TICK:KEY pairs. Each key (up, right, down, left or none) is held until the next. @FILE reads them from a
    /// file. Give it once for each player
    #[arg(long, conflicts_with_all = ["bot", "agent"], value_parser = script)]
    pub(super) keys: Vec<Script>,
    /// Let the bot play
    #[arg(long, conflicts_with = "agent")]
    bot: bool,
    /// How well the bot plays
    #[arg(long, value_enum, default_value_t, requires = "bot")]
    skill: Skill,
}

impl Steering {
    pub(super) fn bot(&self) -> Option<Skill> {
        self.bot.then_some(self.skill)
    }
}

/// Reads a script of keys, which after an `@` is the name of its file.
fn script(text: &str) -> Result<Script, String> {
    let Some(name) = text.strip_prefix('@') else { return text.parse() };
    let mut bytes = Vec::new();
    std::fs::File::open(name)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read the file: {error}"))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err("a script is at most 4 MiB long".to_owned());
    }
    decode(name, &bytes).map_err(|report| report.summary())?.parse()
}
