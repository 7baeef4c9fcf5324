//! The Text tab: the level's RON, to read and to edit, with each problem under its line.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, FontId, Galley};

use super::analysis::Analysis;
use super::form::text_field;
use super::work::{Replaced, Work};
use crate::app::menu::as_sentence;
use crate::app::workbench::{bold, cover_scripts_of, ink, remark};
use crate::art::palette::{self, CREAM, GOLD, GOOD, GROUND, MUTED};
use crate::format::{Diagnostic, Report};
use crate::level::{Design, Rgb, Tile};

pub(super) const FIELD: &str = "level text";
/// Longer text would make typing slow. This is a maze of about 200 cells a side.
const MOST_BYTES: usize = 48 << 10;
const MOST_MESSAGES: usize = 20;
const FONT_SIZE: f32 = 12.5;
const LINE_HEIGHT: f32 = 15.0;
/// The width of each mark in a maze's row.
const PITCH: f32 = 11.0;
const GUTTER: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_observer(|_: On<Replaced>, mut shown: ResMut<Shown>| shown.state = None);
}

#[derive(Resource, Default)]
struct Shown {
    /// With Unix line endings, whatever the file has.
    text: String,
    has_crlf: bool,
    /// The design and the count of typings that `text` says.
    state: Option<(Design, u64)>,
    report: Report,
}

#[derive(SystemParam)]
pub(super) struct TextPane<'w> {
    shown: ResMut<'w, Shown>,
    analysis: Res<'w, Analysis>,
}

/// A problem, and its message as it is drawn.
struct Message<'a> {
    problem: &'a Diagnostic,
    words: Arc<Galley>,
}

impl TextPane<'_> {
    pub(super) fn show(&mut self, ui: &mut egui::Ui, work: &mut Work) {
        let is_new = self.catch_up(work);
        let seeks_fault = is_new && work.unreadable().is_some();
        if is_new {
            // Else the field's own undo would bring back the text of another level.
            let mut state = egui::TextEdit::load_state(ui.ctx(), FIELD.into()).unwrap_or_default();
            state.clear_undoer();
            state.store(ui.ctx(), FIELD.into());
        }
        let Shown { text, has_crlf, state, report } = &mut *self.shown;
        if text.len() > MOST_BYTES {
            return remark(
                ui,
                "This text is too long to edit here. Use a text editor: what you save there is read at once.",
            );
        }
        cover_scripts_of(ui.ctx(), text);
        let width = ui.available_width() - GUTTER - 24.0;
        let mut problems: Vec<&Diagnostic> = report.0.iter().take(MOST_MESSAGES).collect();
        problems.sort_by_key(|problem| problem.line);
        problems.dedup_by_key(|problem| problem.line);
        let message = |problem| Message { problem, words: wording(ui, problem, width) };
        let messages: Vec<Message<'_>> = problems.into_iter().map(message).collect();
        let ground = egui::Frame::NONE.fill(ink(GROUND)).corner_radius(6).inner_margin(4);
        let scrolled = |ui: &mut egui::Ui| {
            egui::ScrollArea::both()
                .auto_shrink(false)
                .show(ui, |ui| field(ui, text, &messages, seeks_fault))
                .inner
        };
        if ground.show(ui, scrolled).inner {
            work.retype(if *has_crlf { text.replace('\n', "\r\n") } else { text.clone() });
            *state = Some((work.design.clone(), work.typings()));
        }
    }

    /// Tells whether the text has been changed from outside the field.
    fn catch_up(&mut self, work: &Work) -> bool {
        let is_edited = self
            .shown
            .state
            .as_ref()
            .is_none_or(|(design, typings)| (design, *typings) != (&work.design, work.typings()));
        if is_edited {
            let text = work.text();
            self.shown.has_crlf = text.contains("\r\n");
            self.shown.text = text.replace("\r\n", "\n");
            self.shown.state = Some((work.design.clone(), work.typings()));
        }
        if (is_edited || self.analysis.is_changed()) && self.shown.text.len() <= MOST_BYTES {
            self.shown.report = work
                .draft()
                .map_or_else(|report| report, |draft| draft.locate(self.analysis.problems.clone()));
        }
        is_edited
    }
}

fn wording(ui: &egui::Ui, problem: &Diagnostic, width: f32) -> Arc<Galley> {
    let words = as_sentence(&format!("{}; {}", problem.message, problem.help));
    ui.painter().layout(words, FontId::proportional(12.0), ink(palette::of_severity(problem.severity)), width)
}

/// Tells whether the text was changed.
fn field(ui: &mut egui::Ui, text: &mut String, messages: &[Message<'_>], seeks_fault: bool) -> bool {
    let mut layouter = |ui: &egui::Ui, text: &dyn egui::TextBuffer, _: f32| {
        let mut job = LayoutJob::default();
        for (number, line) in (1..).zip(text.as_str().split_inclusive('\n')) {
            add_line(ui, &mut job, line, messages.iter().find(|message| message.problem.line == number));
        }
        job.append("", 0.0, format(CREAM, LINE_HEIGHT));
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let frame =
        egui::Frame::NONE.inner_margin(egui::Margin { left: GUTTER as i8, right: 4, top: 2, bottom: 40 });
    let room = ui.clip_rect().size();
    let edit = egui::TextEdit::multiline(text).id(FIELD.into()).frame(frame).layouter(&mut layouter);
    let output = edit.desired_width(f32::INFINITY).min_size(room - egui::Vec2::splat(12.0)).show(ui);
    for (number, row) in (1..).zip(&output.galley.rows) {
        let corner = output.galley_pos + row.pos.to_vec2();
        let message = messages.iter().find(|message| message.problem.line == number);
        let color =
            message.map_or(MUTED.mix(GROUND, 0.4), |message| palette::of_severity(message.problem.severity));
        ui.painter().text(
            corner + egui::vec2(-7.0, 1.5),
            egui::Align2::RIGHT_TOP,
            number,
            FontId::proportional(10.0),
            ink(color),
        );
        if let Some(Message { problem, words }) = message {
            let fault = problem.column - 1..problem.column - 1 + problem.excerpt().1.chars().count().max(1);
            let [left, right] = [fault.start, fault.end]
                .map(|column| row.glyphs.get(column).map_or(row.size.x, |glyph| glyph.pos.x));
            let mark = egui::Rect::from_min_size(
                corner + egui::vec2(left - 1.5, 0.0),
                egui::vec2((right - left).max(7.0), LINE_HEIGHT),
            );
            ui.painter().rect(
                mark,
                2.0,
                ink(color).gamma_multiply(0.3),
                (1.0, ink(color)),
                egui::StrokeKind::Inside,
            );
            // It covers the lower part of the text cursor, which is as tall as the line.
            let note = egui::Rect::from_min_size(
                corner + egui::vec2(-2.0, LINE_HEIGHT + 1.0),
                egui::vec2(room.x.max(row.size.x + 6.0), words.size().y + 6.0),
            );
            ui.painter().rect_filled(note, 0.0, ink(GROUND.mix(color, 0.12)));
            if seeks_fault {
                ui.scroll_to_rect(mark, Some(egui::Align::Center));
            }
            ui.painter().galley(note.min + egui::Vec2::splat(2.0), words.clone(), ink(color));
        }
    }
    text_field(output.response.response).changed()
}

fn format(color: Rgb, height: f32) -> TextFormat {
    TextFormat {
        line_height: Some(height),
        valign: egui::Align::TOP,
        ..TextFormat::simple(FontId::proportional(FONT_SIZE), ink(color))
    }
}

/// A line with a message is tall enough to hold that too.
fn add_line(ui: &egui::Ui, job: &mut LayoutJob, line: &str, message: Option<&Message<'_>>) {
    let height = LINE_HEIGHT + message.map_or(0.0, |message| message.words.size().y + 6.0);
    let body = line.trim_start_matches([' ', '\t']);
    job.append(&line[..line.len() - body.len()], 0.0, format(CREAM, height));
    let Some((row, rest)) = body.strip_prefix('"').and_then(|quoted| quoted.split_once('"')) else {
        let (code, comment) = body.split_at(
            body.find("//")
                .filter(|&at| body[..at].matches('"').count().is_multiple_of(2))
                .unwrap_or(body.len()),
        );
        job.append(code, 0.0, format(CREAM, height));
        return job.append(comment, 0.0, format(MUTED, height));
    };
    // The typeface's letters differ in width, so each mark is centred in a column of its own.
    job.append("\"", 0.0, format(MUTED, height));
    let mut owed = 0.0;
    for mark in row.chars() {
        let font_id = bold(FONT_SIZE);
        let margin = (PITCH - ui.fonts_mut(|fonts| fonts.glyph_width(&font_id, mark))) / 2.0;
        job.append(
            mark.encode_utf8(&mut [0; 4]),
            owed + margin,
            TextFormat { font_id, ..format(color_of(mark), height) },
        );
        owed = margin;
    }
    job.append(&format!("\"{rest}"), owed, format(MUTED, height));
}

const fn color_of(mark: char) -> Rgb {
    match Tile::from_mark(mark) {
        Tile::Wall => palette::START,
        Tile::Dot | Tile::Floor => CREAM,
        Tile::Player | Tile::Pellet | Tile::Bonus => GOLD,
        Tile::Ghost(_) | Tile::Unknown(_) => palette::ERROR,
        _ => GOOD,
    }
}
