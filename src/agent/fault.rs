//! What goes wrong with an agent, in words for whoever is writing it.

use std::fmt;

use crate::format::printable;

/// How much of an answer is quoted.
const QUOTED: usize = 160;

/// What was asked, what came back, and what is wrong with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// Who failed, and when.
    pub heading: String,
    pub asked: Option<String>,
    /// The start of its answer, safe to print.
    pub answer: Option<String>,
    pub wrong: String,
    pub advice: Option<&'static str>,
    /// Whether the agent can be asked nothing more.
    pub is_final: bool,
}

impl Fault {
    /// A fault in one answer.
    pub(super) fn new(wrong: impl Into<String>) -> Self {
        Self { wrong: wrong.into(), ..Self::default() }
    }

    /// One that leaves the agent dead or out of step.
    pub(super) fn fatal(wrong: impl Into<String>, advice: &'static str) -> Self {
        Self { is_final: true, ..Self::new(wrong).advising(advice) }
    }

    pub(super) fn advising(self, advice: &'static str) -> Self {
        Self { advice: Some(advice), ..self }
    }

    pub(super) fn quoting(self, line: &[u8]) -> Self {
        let text = String::from_utf8_lossy(&line[..line.len().min(4 * QUOTED + 1)]);
        let mut letters = text.trim_end().chars();
        let start = printable(&letters.by_ref().take(QUOTED).collect::<String>());
        let answer = if letters.next().is_some() { start + "…" } else { start };
        Self { answer: Some(answer).filter(|answer| !answer.is_empty()), ..self }
    }

    /// What is wrong and what to do about it, on one line.
    pub fn summary(&self) -> String {
        self.advice.map_or_else(|| self.wrong.clone(), |advice| format!("{}; {advice}", self.wrong))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.heading)?;
        let lines = [
            ("asked", self.asked.as_deref()),
            ("answer", self.answer.as_deref()),
            ("fault", Some(&self.wrong)),
            ("help", self.advice),
        ];
        lines.into_iter().try_for_each(|(name, text)| {
            text.map_or(Ok(()), |text| write!(formatter, "\n  {name:>6}: {text}"))
        })
    }
}
