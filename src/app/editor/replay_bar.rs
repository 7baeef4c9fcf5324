//! A replay's caption and buttons.

use bevy::prelude::*;
use bevy_egui::egui;

use super::replay::{Replay, Watch};
use crate::app::workbench::{main_button, remark};
use crate::format::printable;

/// It lies over the half of the maze that the catch is not in.
pub(super) fn show(ui: &egui::Ui, rect: egui::Rect, replay: &mut Replay, commands: &mut Commands) {
    let is_low = replay.catch.cell.y * 2 >= replay.level.design.maze.height();
    let (pivot, at) = if is_low {
        (egui::Align2::CENTER_TOP, rect.center_top())
    } else {
        (egui::Align2::CENTER_BOTTOM, rect.center_bottom())
    };
    let frame = egui::Frame::window(ui.style()).inner_margin(8.0).outer_margin(4.0);
    let (catch, (number, count)) = (replay.catch, replay.place);
    let ghost = printable(&replay.level.ghosts[catch.ghost].name);
    let contents = |ui: &mut egui::Ui| {
        ui.set_width(360.0);
        ui.horizontal(|ui| {
            let skill = format!("{:?}", catch.skill).to_lowercase();
            ui.add(egui::Label::new(format!("{ghost} catches the {skill} at {}", catch.cell)).truncate());
            remark(ui, format!("{} of {count}", number + 1));
        });
        ui.horizontal(|ui| {
            if ui
                .add_sized([60.0, 26.0], main_button(if replay.is_playing { "Pause" } else { "Play" }))
                .clicked()
            {
                replay.play_or_pause();
            }
            ui.spacing_mut().slider_width = 170.0;
            let end = replay.end();
            replay.is_playing &=
                !ui.add(egui::Slider::new(&mut replay.time, 0.0..=end).show_value(false)).dragged();
            if ui.add_enabled(count > 1, egui::Button::new("Next")).clicked() {
                commands.trigger(Watch(catch.cell));
            }
            if ui.button("Close").clicked() {
                commands.remove_resource::<Replay>();
            }
        });
    };
    egui::Area::new("replay".into()).pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| frame.show(ui, contents));
}
