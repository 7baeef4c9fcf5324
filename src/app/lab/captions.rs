//! The words over and in a pane: its counts, a cell's story, and news of an agent.

use bevy_egui::egui::{self, Align2, Rect};

use super::agent::LabAgent;
use super::story;
use crate::app::menu::as_sentence;
use crate::app::workbench::{bold, ink, pressed};
use crate::art::{Figure, SearchPicture, Viewport, palette};
use crate::grid::Cell;
use crate::level::Rgb;
use crate::pathing::NoRoute;

/// A centred line, in smaller type than `size` if it would not fit in `width`.
pub(super) fn write(ui: &egui::Ui, at: egui::Pos2, words: &str, width: f32, size: f32, color: Rgb) {
    let fitted = (width * 1.9 / words.chars().count() as f32).clamp(6.0, size).floor();
    let font = if size > 13.0 { bold(fitted) } else { egui::FontId::proportional(fitted) };
    ui.painter().text(at, Align2::CENTER_CENTER, words, font, ink(color));
}

/// A box in a corner of the pane, away from the cell, so that it hides none of the cells round that.
pub(super) fn tell_story(
    ui: &egui::Ui,
    rect: Rect,
    viewport: Viewport,
    picture: &SearchPicture<'_>,
    cell: Cell,
) {
    let is_low = viewport.pixel_at(Figure::point(cell)).y * 2.0 > viewport.size.y as f32;
    let (pivot, at) = if is_low {
        (Align2::LEFT_TOP, rect.left_top() + egui::vec2(8.0, 2.0))
    } else {
        (Align2::LEFT_BOTTOM, rect.left_bottom() + egui::vec2(8.0, -6.0))
    };
    let (painter, format) = (ui.painter(), |font, color| egui::TextFormat::simple(font, ink(color)));
    let mut text = egui::text::LayoutJob::single_section(cell.to_string(), format(bold(13.0), palette::GOLD));
    text.append(
        &story::of(picture, cell).join(" "),
        8.0,
        format(egui::FontId::proportional(13.0), palette::CREAM),
    );
    text.wrap.max_width = rect.width() - 36.0;
    let text = painter.layout_job(text);
    let frame = pivot.anchor_size(at, text.size() + egui::vec2(20.0, 12.0));
    painter.rect(
        frame,
        8.0,
        ink(palette::PANEL).gamma_multiply(0.96),
        (1.0, ink(palette::SELECTED)),
        egui::StrokeKind::Inside,
    );
    painter.galley(frame.min + egui::vec2(10.0, 6.0), text, ink(palette::CREAM));
}

/// The button that starts the agent again, and what keeps its search from being shown.
pub(super) fn report_on(ui: &mut egui::Ui, rect: Rect, agent: &mut LabAgent) {
    let place = Rect::from_min_size(rect.right_top() + egui::vec2(-104.0, -41.0), egui::vec2(96.0, 24.0));
    let restart = ui
        .put(place, egui::Button::new("Reload (R)"))
        .on_hover_text("Start it again, after you have changed its code");
    if restart.clicked() || pressed(ui.ctx(), egui::Modifiers::NONE, egui::Key::R) {
        agent.restart();
    }
    if agent.is_thinking() {
        write(ui, rect.center_top() - egui::vec2(0.0, 9.0), "thinking…", rect.width(), 13.0, palette::MUTED);
    } else if let Some(fault) = &agent.fault {
        let painter = ui.painter_at(rect);
        let text = painter.layout(
            as_sentence(&if fault.is_final {
                format!("{}. Any error of its own is in the terminal. Mend it, and press R.", fault.wrong)
            } else {
                fault.summary()
            }),
            egui::FontId::proportional(14.0),
            ink(palette::CREAM),
            rect.width() - 60.0,
        );
        let frame = Align2::CENTER_TOP
            .anchor_size(rect.center_top() + egui::vec2(0.0, 4.0), text.size() + egui::vec2(24.0, 16.0));
        painter.rect(frame, 8.0, ink(palette::PANEL), (2.0, ink(palette::ERROR)), egui::StrokeKind::Inside);
        painter.galley(frame.min + egui::vec2(12.0, 8.0), text, ink(palette::CREAM));
    }
}

/// A search's counts so far, and the colour of its verdict.
pub(super) fn figures(picture: &SearchPicture<'_>, cheapest: Option<u32>) -> (String, Rgb) {
    let trace = picture.trace;
    let counts = picture.counts().join("  ·  ");
    match trace.outcome() {
        _ if picture.progress < trace.step_count() => (counts, palette::MUTED),
        Ok(path) => {
            let best = if picture.grid.has_costs() { "cheapest" } else { "shortest" };
            let (not, color) = if Some(path.cost(picture.grid)) == cheapest {
                ("", palette::GOOD)
            } else {
                ("not ", palette::CREAM)
            };
            (format!("{counts}, {not}the {best}"), color)
        }
        Err(_) if trace.is_reported() && cheapest.is_some() => {
            (format!("{counts}, though there is one"), palette::ERROR)
        }
        Err(reason @ NoRoute::UnevenFloor) => (as_sentence(&reason.to_string()), palette::ERROR),
        Err(reason) => (format!("{counts}: {}", reason.explained(picture.grid)), palette::ERROR),
    }
}
