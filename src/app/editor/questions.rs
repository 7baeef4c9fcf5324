//! What the editor asks before it would lose anything.

use std::path::{Path, PathBuf};

use bevy::prelude::World;
use bevy_egui::egui;

use super::Editor;
use super::files::{Dialog, Next};
use crate::app::workbench::{has_ended, main_button};
use crate::format::{Draft, printable};
use crate::storage::{Document, Recovery, Source, Unsaved};

pub(super) enum Question {
    /// There is unsaved work, and this is to follow.
    Unsaved(Next),
    /// The file has changed under unsaved work. With its new contents, if they can be read.
    Conflict(Option<Box<Draft>>, Option<Next>),
    /// Saving would replace a file that the dialog did not ask about.
    Replace(PathBuf, Option<Next>),
    Recover(Recovery, Unsaved),
}

impl Question {
    /// Its title, its explanation and its answers. Escape gives the last of those.
    fn wording(&self) -> (&'static str, String, Vec<&'static str>) {
        let name = |path: &Path| printable(&path.file_name().unwrap_or_default().to_string_lossy());
        match self {
            Self::Unsaved(_) => (
                "Save your changes?",
                "They will be lost if you do not.".to_owned(),
                vec!["Save", "Don't save", "Cancel"],
            ),
            Self::Conflict(theirs, _) => {
                let answers = ["Save mine as…", "Overwrite the file"]
                    .into_iter()
                    .chain(theirs.as_ref().map(|_| "Load the file"))
                    .chain(["Not now"]);
                (
                    "The file has changed",
                    "Another program saved it while you had it open here.".to_owned(),
                    answers.collect(),
                )
            }
            Self::Replace(path, _) => {
                ("Replace that level?", format!("{} already exists.", name(path)), vec!["Replace", "Cancel"])
            }
            Self::Recover(_, work) => {
                let what = work.path.as_deref().map_or_else(|| "an untitled level".to_owned(), name);
                (
                    "Take up your unsaved work?",
                    format!("The editor stopped before your changes to {what} were saved."),
                    vec!["Recover", "Discard", "Not now"],
                )
            }
        }
    }
}

impl Editor {
    pub(super) fn ask(&mut self, context: &egui::Context, world: &mut World) {
        self.run_dialog(context, world);
        let Some((title, explanation, answers)) = self.files.question.as_ref().map(Question::wording) else {
            return;
        };
        let frame = egui::Frame::window(&context.global_style()).inner_margin(20.0);
        let modal = egui::Modal::new("question".into()).frame(frame).show(context, |ui| {
            ui.heading(title);
            ui.label(explanation);
            ui.add_space(8.0);
            let button = |place: usize| {
                if place == 0 { main_button(answers[0]) } else { egui::Button::new(answers[place]) }
            };
            ui.horizontal(|ui| (0..answers.len()).filter(|&place| ui.add(button(place)).clicked()).last())
                .inner
        });
        let by_key = context.input(|input| {
            [(egui::Key::Enter, 0), (egui::Key::Escape, answers.len() - 1)]
                .into_iter()
                .find(|(key, _)| input.key_pressed(*key))
        });
        if let Some(place) = modal.inner.or(by_key.map(|(_, place)| place))
            && let Some(question) = self.files.question.take()
        {
            self.answer(world, question, answers[place]);
        }
    }

    fn answer(&mut self, world: &mut World, question: Question, answer: &str) {
        match (question, answer) {
            (Question::Unsaved(next), "Save") => self.save(world, Some(next)),
            (Question::Unsaved(next), "Don't save") => self.proceed(world, next),
            (Question::Conflict(_, then), "Save mine as…") => self.save_as(world, then),
            (Question::Conflict(_, then), "Overwrite the file") => {
                if let Some(path) = self.document.path().map(Path::to_owned) {
                    self.write(world, &path, then.clone());
                }
            }
            (Question::Conflict(Some(theirs), _), "Load the file") => self.document.adopt(*theirs),
            (Question::Replace(path, then), "Replace") => self.write(world, &path, then),
            (Question::Recover(place, work), "Recover") => {
                self.files.recovery = Some(place);
                if let Ok(document) = Document::recovered(work) {
                    self.replace(world, document);
                }
            }
            (Question::Recover(place, _), "Discard") => place.clear(),
            _ => {}
        }
    }

    fn run_dialog(&mut self, context: &egui::Context, world: &mut World) {
        let Some(Dialog::Open(dialog) | Dialog::SaveAs(dialog, _)) = &mut self.files.dialog else { return };
        if !has_ended(dialog, context) {
            return;
        }
        match (dialog.take_picked(), self.files.dialog.take()) {
            (Some(path), Some(Dialog::Open(_))) => self.request(world, Next::Load(Source::File(path))),
            (Some(typed), Some(Dialog::SaveAs(_, then))) => match Document::ron_path(&typed) {
                path if path != typed && path.exists() => {
                    self.files.question = Some(Question::Replace(path, then));
                }
                path => self.write(world, &path, then),
            },
            _ => {}
        }
    }
}
