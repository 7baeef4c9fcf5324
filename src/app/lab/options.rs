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
    (Labels::Order, "Visit order"),
    (Labels::Parents, "Parents"),
];
const BRUSHES: [(Tile, &str); 4] = [
    (Tile::Wall, "Wall"),
    (Tile::Arrow(Direction::Right), "Arrow"),
    (Tile::FLOUR, "Flour: 2"),
    (Tile::SYRUP, "Syrup: 4"),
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
        lab.brush = one_of(ui, lab.brush, BRUSHES);
        section(ui, "Labels (zoom in if hidden)");
        lab.labels = one_of(ui, lab.labels, LABELS);
        section(ui, "Key");
        ui.horizontal_wrapped(key);
        remark(ui, "Drag to draw or erase. Drag the start or the goal to move it.");
    };
    egui::Panel::left("method")
        .resizable(false)
        .exact_size(196.0)
        .show(root.ui(), |ui| egui::ScrollArea::vertical().show(ui, options));
}

/// Buttons two to a row, and the value of the one that was clicked.
fn one_of<T: Copy + PartialEq>(
    ui: &mut egui::Ui,
    current: T,
    choices: impl IntoIterator<Item = (T, &'static str)>,
) -> T {
    let mut chosen = current;
    for pair in choices.into_iter().collect::<Vec<_>>().chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            for &(value, name) in pair {
                if ui.add_sized([87.0, 26.0], egui::Button::new(name).selected(value == current)).clicked() {
                    chosen = value;
                }
            }
        });
    }
    chosen
}

fn method(ui: &mut egui::Ui, lab: &mut Experiment) {
    section(ui, "Search");
    let searches = Algorithm::ALL.map(|algorithm| (Some(algorithm), algorithm.name()));
    let search = one_of(
        ui,
        (!lab.compares).then_some(lab.method.algorithm),
        searches.into_iter().chain([(None, "Side by side")]),
    );
    lab.compares = search.is_none();
    lab.method.algorithm = search.unwrap_or(lab.method.algorithm);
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
    lab.method.ties = one_of(ui, lab.method.ties, [(Ties::Newest, "Newest"), (Ties::Oldest, "Oldest")]);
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
