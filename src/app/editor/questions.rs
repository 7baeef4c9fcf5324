//! What the editor asks before it would lose anything.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::requests::Next;
use crate::format::{Draft, printable};
use crate::storage::{Document, SpareCopy, Unsaved};

/// The first is being asked.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Questions(VecDeque<Question>);

impl Questions {
    /// Asks `question` now, in place of any other but the offers of unsaved work.
    pub(super) fn ask(&mut self, question: Question) {
        self.retain(|other| matches!(other, Question::Recover(..)));
        self.push_front(question);
    }
}

/// Any `Next` is to follow once the work has been saved.
pub(crate) enum Question {
    Unsaved(Next),
    /// The file has changed under unsaved work. With its new contents, if they can be read.
    Conflict(Option<Box<Draft>>, Option<Next>),
    /// Saving would put text that cannot be read in place of a level.
    Unreadable(Option<Next>),
    /// Saving would replace a file that the picker did not ask about.
    Replace(PathBuf, Option<Next>),
    Recover(SpareCopy, Unsaved),
    FileToOpen,
    NameToSaveAs(Option<Next>),
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Save,
    SaveAs,
    Overwrite,
    TakeTheirs,
    Recover,
    Discard,
    File(PathBuf),
    Cancel,
}

pub(crate) struct Wording {
    pub(crate) title: &'static str,
    pub(crate) explanation: String,
    /// The file that it is about, with its folder.
    pub(crate) file: Option<String>,
    /// Enter gives the first, and Escape the last.
    pub(super) answers: Vec<(&'static str, Answer)>,
}

impl Question {
    /// How it is put, unless a file picker puts it.
    pub(crate) fn wording(&self, document: &Document) -> Option<Wording> {
        let wording = |title, explanation: &str, file: Option<&Path>, answers| {
            Some(Wording {
                title,
                explanation: explanation.to_owned(),
                file: file.map(|path| printable(&path.display().to_string())),
                answers,
            })
        };
        match self {
            Self::Unsaved(_) => {
                let why = if document.is_file_gone() {
                    "Its file has been deleted or moved, so this is the only copy."
                } else {
                    "They will be lost if you do not."
                };
                wording(
                    "Save your changes?",
                    why,
                    document.path(),
                    vec![("Save", Answer::Save), ("Don't save", Answer::Discard), ("Cancel", Answer::Cancel)],
                )
            }
            Self::Conflict(theirs, _) => {
                let mut answers =
                    vec![("Save mine as…", Answer::SaveAs), ("Overwrite the file", Answer::Overwrite)];
                answers.extend(theirs.as_ref().map(|_| ("Load the file", Answer::TakeTheirs)));
                answers.push(("Not now", Answer::Cancel));
                wording(
                    "The file has changed",
                    "Another program saved it while you had it open here.",
                    document.path(),
                    answers,
                )
            }
            Self::Unreadable(_) => wording(
                "Save text that cannot be read?",
                "The file would hold no level until the text is mended.",
                document.path(),
                vec![
                    ("Save as…", Answer::SaveAs),
                    ("Overwrite the file", Answer::Overwrite),
                    ("Cancel", Answer::Cancel),
                ],
            ),
            Self::Replace(path, _) => wording(
                "Replace that level?",
                "It already exists.",
                Some(path),
                vec![("Replace", Answer::Overwrite), ("Cancel", Answer::Cancel)],
            ),
            Self::Recover(_, work) => {
                let what = if work.path.is_some() { "this file" } else { "an untitled level" };
                let answers = vec![
                    ("Recover", Answer::Recover),
                    ("Discard", Answer::Discard),
                    ("Not now", Answer::Cancel),
                ];
                wording(
                    "Take up your unsaved work?",
                    &format!("The editor stopped before your changes to {what} were saved."),
                    work.path.as_deref(),
                    answers,
                )
            }
            Self::FileToOpen | Self::NameToSaveAs(_) => None,
        }
    }
}
