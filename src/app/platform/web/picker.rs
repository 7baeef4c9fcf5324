//! The dialog that picks one of the levels in the browser's store, or a name to save under.

use std::path::PathBuf;

use bevy_egui::egui;

use super::{page, store};
use crate::app::platform::Picked;
use crate::format::printable;
use crate::storage::{Library, file_name_for};

const WIDTH: f32 = 380.0;

pub(crate) struct FilePicker {
    /// The name to save under. With none, it opens.
    name: Option<String>,
    /// The level whose Delete has been pressed once.
    doomed: Option<PathBuf>,
    is_new: bool,
}

impl FilePicker {
    pub(crate) fn to_open(_folder: PathBuf) -> Self {
        Self { name: None, doomed: None, is_new: true }
    }

    pub(crate) fn to_save(folder: PathBuf, name: &str) -> Self {
        Self { name: Some(name.trim_end_matches(".ron").to_owned()), ..Self::to_open(folder) }
    }

    /// Shows it for one frame.
    pub(crate) fn show(&mut self, context: &egui::Context) -> Option<Picked> {
        let frame = egui::Frame::window(&context.global_style()).inner_margin(20.0);
        let modal = egui::Modal::new("picker".into()).frame(frame).show(context, |ui| {
            ui.set_width(WIDTH);
            if self.name.is_some() { self.ask_name(ui) } else { self.ask_level(ui) }
        });
        modal.should_close().then_some(Picked::Nothing).or(modal.inner)
    }

    fn ask_level(&mut self, ui: &mut egui::Ui) -> Option<Picked> {
        ui.heading("Open a level or map");
        let chosen = self.list(ui).map(Picked::File);
        ui.weak("You can also drop a file on the page, or paste a level.");
        let (is_uploading, is_cancelled) = buttons(ui, "From this device…");
        if is_uploading {
            page::choose_file();
        }
        chosen.or((is_uploading || is_cancelled).then_some(Picked::Nothing))
    }

    fn ask_name(&mut self, ui: &mut egui::Ui) -> Option<Picked> {
        ui.heading("Save the level");
        let listed = self.list(ui);
        let name = self.name.get_or_insert_default();
        if let Some(stem) = listed.as_ref().and_then(|path| path.file_stem()) {
            *name = stem.to_string_lossy().into_owned();
        }
        let mut field = egui::TextEdit::singleline(name).desired_width(WIDTH).margin(6.0).show(ui);
        if std::mem::take(&mut self.is_new) {
            field.response.request_focus();
            field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
            field.state.store(ui.ctx(), field.response.id);
        }
        ui.weak("It stays in this browser. File › Download gives you a file to keep or send.");
        let is_entered = field.response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let (is_saving, is_cancelled) = buttons(ui, "Save");
        // With no extension, the editor asks before it replaces a level.
        let path =
            || Picked::File(store().levels_folder().join(file_name_for(name.trim_end_matches(".ron"))));
        (is_saving || is_entered).then(path).or(is_cancelled.then_some(Picked::Nothing))
    }

    /// The stored levels, and the one that was clicked. Nowhere else can one be deleted to make room.
    fn list(&mut self, ui: &mut egui::Ui) -> Option<PathBuf> {
        let (store, mut chosen) = (store(), None);
        egui::ScrollArea::vertical().max_height(260.0).show(ui, |ui| {
            for path in Library(&store).files_in(&store.levels_folder()) {
                ui.horizontal(|ui| {
                    let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
                    if ui
                        .add_sized([WIDTH - 110.0, 26.0], egui::Button::new(name).right_text("").truncate())
                        .clicked()
                    {
                        chosen = Some(path.clone());
                    }
                    let is_doomed = self.doomed.as_ref() == Some(&path);
                    let delete = egui::Button::new(if is_doomed { "Really delete" } else { "Delete" });
                    let delete = ui.add_sized([100.0, 26.0], delete);
                    if delete.clicked() && !delete.double_clicked() && !delete.triple_clicked() {
                        if is_doomed {
                            drop(store.remove(&path));
                        }
                        self.doomed = Some(path);
                    }
                });
            }
        });
        chosen
    }
}

/// Whether the button that says `words` was clicked, and whether Cancel was.
fn buttons(ui: &mut egui::Ui, words: &str) -> (bool, bool) {
    ui.add_space(6.0);
    ui.horizontal(|ui| (ui.button(words).clicked(), ui.button("Cancel").clicked())).inner
}
