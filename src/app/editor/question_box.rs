//! Showing the question that is being asked.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui;

use super::questions::{Answer, Question, Questions, Wording};
use super::work::Work;
use crate::app::platform::{FilePicker, Picked};
use crate::app::workbench::{Root, cover_scripts_of, main_button, remark};

pub(super) fn show(
    mut root: ResMut<Root>,
    questions: Res<Questions>,
    work: Res<Work>,
    mut picker: Local<Option<FilePicker>>,
    mut answers: MessageWriter<Answer>,
) {
    let Some(question) = questions.front() else { return *picker = None };
    let context = root.ui().ctx();
    if let Some(wording) = question.wording(&work) {
        *picker = None;
        answers.write_batch(ask(context, wording));
        return;
    }
    let open = || match question {
        Question::FileToOpen => FilePicker::to_open(folder(&work)),
        _ => FilePicker::to_save(folder(&work), &format!("{}.ron", work.file_stem())),
    };
    if let Some(picked) = picker.get_or_insert_with(open).show(context) {
        *picker = None;
        answers.write(if let Picked::File(path) = picked { Answer::File(path) } else { Answer::Cancel });
    }
}

/// The level's own folder while that is there, and else the player's.
fn folder(work: &Work) -> PathBuf {
    let own = work.path().and_then(Path::parent).filter(|folder| work.store.exists(folder));
    let folder = own.map_or_else(|| work.store.levels_folder(), Path::to_owned);
    // If this fails, the picker opens elsewhere and saving says why.
    drop(work.store.make_folder(&folder));
    folder
}

fn ask(context: &egui::Context, Wording { title, explanation, file, answers }: Wording) -> Option<Answer> {
    let frame = egui::Frame::window(&context.global_style()).inner_margin(20.0);
    let modal = egui::Modal::new("question".into()).frame(frame).show(context, |ui| {
        ui.heading(title);
        ui.label(explanation);
        if let Some(file) = file {
            cover_scripts_of(context, &file);
            remark(ui, file);
        }
        ui.add_space(8.0);
        let button = |place: usize| {
            if place == 0 { main_button(answers[0].0) } else { egui::Button::new(answers[place].0) }
        };
        ui.horizontal(|ui| (0..answers.len()).filter(|&place| ui.add(button(place)).clicked()).last()).inner
    });
    let keys = [(egui::Key::Enter, 0), (egui::Key::Escape, answers.len() - 1)];
    let by_key = keys.into_iter().find(|&(key, _)| context.input(|input| input.key_pressed(key)));
    modal.inner.or(by_key.map(|(_, place)| place)).map(|place| answers[place].1.clone())
}
