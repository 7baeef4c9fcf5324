//! The lab's left panel: which search runs, and how it is shown.

use bevy::prelude::*;
use bevy_egui::egui;

use super::experiment::Experiment;
use crate::app::workbench::{Root, ink, remark, section};
use crate::art::{Labels, palette};
use crate::grid::Direction;
use crate::level::{Rgb, Tile};
use crate::pathing::{Algorithm, Order, Ties};

const ORDERS: [&str; 4] = ["urdl", "udrl", "rdlu", "uldr"];
const LABELS: [(Labels, &str); 4] = [
    (Labels::Coordinates, "Coordinates"),
    (Labels::Distance, "Distance"),
    (Labels::Order, "Visiting order"),
    (Labels::Parents, "Parent arrows"),
];
/// Each thing on the map, with its fill and its edge.
const KEY: [(&str, Rgb, Rgb); 6] = [
    ("Start", palette::START, palette::START),
    ("Goal", palette::GOAL, palette::GOAL),
    ("Visited", palette::VISITED, palette::VISITED),
    ("Frontier", palette::GROUND, palette::FRONTIER),
    ("Current", palette::GROUND, Rgb::WHITE),
    ("Route", palette::CREAM, palette::CREAM),
];

pub(super) fn show(mut root: ResMut<Root>, mut lab: ResMut<Experiment>) {
    let options = |ui: &mut egui::Ui| {
        let before = (lab.method, lab.compares);
        method(ui, &mut lab);
        if before != (lab.method, lab.compares) {
            lab.rerun();
            lab.replay();
        }
        section(ui, "Draw");
        ui.horizontal_wrapped(|ui| brushes(ui, &mut lab.brush));
        section(ui, "Labels (zoom in if hidden)");
        for (labels, name) in LABELS {
            ui.radio_value(&mut lab.labels, labels, name);
        }
        section(ui, "Key");
        ui.horizontal_wrapped(key);
        remark(ui, "Drag to draw or erase. Drag the start or the goal to move it.");
    };
    egui::Panel::left("method")
        .resizable(false)
        .exact_size(196.0)
        .show(root.ui(), |ui| egui::ScrollArea::vertical().show(ui, options));
}

fn method(ui: &mut egui::Ui, lab: &mut Experiment) {
    let wide = |ui: &mut egui::Ui, width: f32, name: &str, is_chosen: bool| {
        ui.add_sized([width, 28.0], egui::Button::new(name).selected(is_chosen)).clicked()
    };
    section(ui, "Search");
    for pair in Algorithm::ALL.chunks(2) {
        ui.horizontal(|ui| {
            for &algorithm in pair {
                if wide(ui, 87.0, algorithm.name(), !lab.compares && lab.method.algorithm == algorithm) {
                    lab.method.algorithm = algorithm;
                    lab.compares = false;
                }
            }
        });
    }
    lab.compares ^= wide(ui, 180.0, "All side by side", lab.compares);

    section(ui, "Neighbours are tried");
    egui::ComboBox::from_id_salt("order").selected_text(lab.method.order.to_string()).width(180.0).show_ui(
        ui,
        |ui| {
            for order in ORDERS.iter().filter_map(|letters| letters.parse::<Order>().ok()) {
                ui.selectable_value(&mut lab.method.order, order, order.to_string());
            }
        },
    );
    section(ui, "Equal priorities go to");
    ui.horizontal(|ui| {
        for ties in [Ties::Newest, Ties::Oldest] {
            if wide(ui, 87.0, &format!("{ties:?}"), lab.method.ties == ties) {
                lab.method.ties = ties;
            }
        }
    });
}

fn brushes(ui: &mut egui::Ui, brush: &mut Tile) {
    for (tile, name) in [
        (Tile::Wall, "Wall"),
        (Tile::Arrow(Direction::Right), "Arrow"),
        (Tile::FLOUR, "Flour: 2"),
        (Tile::SYRUP, "Syrup: 4"),
    ] {
        if ui.add_sized([87.0, 26.0], egui::Button::new(name).selected(*brush == tile)).clicked() {
            *brush = tile;
        }
    }
}

fn key(ui: &mut egui::Ui) {
    for (name, fill, edge) in KEY {
        let rect = ui.allocate_space(egui::vec2(84.0, 20.0)).1;
        let swatch = egui::Rect::from_min_size(rect.min + egui::vec2(0.0, 2.0), egui::Vec2::splat(16.0));
        ui.painter().rect(swatch, 2.0, ink(fill), (2.5, ink(edge)), egui::StrokeKind::Inside);
        let (at, font) = (rect.left_center() + egui::vec2(22.0, 0.0), egui::FontId::proportional(13.0));
        ui.painter().text(at, egui::Align2::LEFT_CENTER, name, font, ink(palette::CREAM));
    }
}
