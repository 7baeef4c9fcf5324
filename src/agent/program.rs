//! The command that starts an agent.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::format::printable;

/// A program and its arguments. The text is split into words as a shell would, but no shell runs it.
///
/// ```
/// use breadfirst::agent::Program;
///
/// assert!("python3 'my ghost.py' --fast".parse::<Program>().is_ok());
/// assert!("python3 'my ghost.py".parse::<Program>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    text: String,
    /// Never empty.
    pub(super) words: Vec<String>,
    /// How long it may take over one question.
    pub timeout: Duration,
}

impl Program {
    /// The usual `timeout`.
    pub const TIMEOUT: Duration = Duration::from_secs(5);
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // There a backslash is part of a path, and escapes nothing.
        let words = shlex::split(&if cfg!(windows) { text.replace('\\', "\\\\") } else { text.to_owned() });
        match words.ok_or("a quotation mark is not closed")? {
            words if words.is_empty() => Err("write a command, as in 'python3 mine.py'"),
            words => Ok(Self { text: text.to_owned(), words, timeout: Self::TIMEOUT }),
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&printable(&self.text))
    }
}
