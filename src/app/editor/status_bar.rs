//! The line under the maze: the cell under the pointer, the maze's size, and what the tool does.

use bevy::prelude::*;
use bevy_egui::egui;

use super::analysis::Analysis;
use super::command::Toolbox;
use super::cursor::Hovered;
use super::palette::TOOLS;
use super::work::Work;
use crate::app::input::Device;
use crate::app::workbench::{Root, remark};
use crate::editing::Tool;
use crate::level::Tile;

pub(super) fn show(
    mut root: ResMut<Root>,
    work: Res<Work>,
    tools: Res<Toolbox>,
    analysis: Res<Analysis>,
    hovered: Res<Hovered>,
    device: Res<Device>,
) {
    let advice = match tools.tool {
        Tool::Brush if *device == Device::Touch => "One finger paints. Two zoom and pan.",
        _ if hovered.0.is_none() && *device != Device::Touch => {
            "The wheel zooms. Space and a drag pans. F1 shows all keys."
        }
        Tool::Paste => "Click to put it down. Esc cancels.",
        Tool::Patrol(_) => {
            "Click to add a stop, or on a leg to insert one. Drag to move it. The right button deletes."
        }
        Tool::Brush if matches!(tools.tile, Tile::Arrow(_)) => {
            "Drag the way that they should point. A turns a single one."
        }
        Tool::Brush if matches!(tools.tile, Tile::Portal(_)) => {
            "Click at the ends of two dead ends. Drag one to move it."
        }
        Tool::Corner => "Click the cell that it should scatter to.",
        Tool::Brush if matches!(tools.tile, Tile::Ghost(_)) => "Click to add a ghost. Drag one to move it.",
        tool => TOOLS.iter().find(|choice| choice.value == tool).map_or("", |choice| choice.tip),
    };
    let maze = &work.design.maze;
    let line = |ui: &mut egui::Ui| {
        ui.add_sized([84.0, 20.0], egui::Label::new(hovered.0.map_or_default(|cell| cell.to_string())));
        remark(ui, format!("{} × {}, {} dots", maze.width(), maze.height(), analysis.dots));
        ui.separator();
        ui.add(egui::Label::new(egui::RichText::new(advice).size(12.0).weak()).truncate());
    };
    egui::Panel::bottom("status").show(root.ui(), |ui| ui.horizontal(line));
}
