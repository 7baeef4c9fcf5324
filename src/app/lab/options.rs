//! The lab's left panel: which search runs, and how it is shown.

use bevy::prelude::*;
use bevy_egui::egui;

use super::experiment::Experiment;
use super::keys::{Holder, Keys};
use crate::app::workbench::{Root, ink, pressed, remark, scrolling, section};
use crate::art::{Labels, palette};
use crate::grid::Direction;
use crate::level::{Rgb, Tile};
use crate::pathing::{Algorithm, Heuristic, Order, Ties, Weight};

const ORDERS: [&str; 4] = ["urdl", "udrl", "rdlu", "uldr"];
const LABELS: [(Labels, &str); 8] = [
    (Labels::Coordinates, "Coordinates"),
    (Labels::Sums, "f, g and h"),
    (Labels::Distance, "g: distance so far"),
    (Labels::Estimate, "h: estimate"),
    (Labels::Total, "f: their sum"),
    (Labels::Order, "Order of taking"),
    (Labels::Parents, "Parents"),
    (Labels::None, "Nothing"),
];
const WIDTH: f32 = 192.0;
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
    ("Taken", palette::VISITED, palette::VISITED),
    ("Frontier", palette::GROUND, palette::FRONTIER),
    ("Current", palette::GROUND, Rgb::WHITE),
    ("Route", palette::CREAM, palette::CREAM),
];

pub(super) fn show(mut root: ResMut<Root>, mut lab: ResMut<Experiment>, mut keys: ResMut<Keys>) {
    let options = |ui: &mut egui::Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().combo_width = WIDTH;
        let before = (lab.method, lab.searches.clone());
        searches(ui, &mut lab);
        if lab.searches.contains(&Algorithm::AStar) {
            section(ui, "A*'s estimate");
            list(
                ui,
                "heuristic",
                &mut lab.method.heuristic,
                Heuristic::ALL.map(|one| (one, one.name().to_owned())),
            );
            weight_slider(ui, &mut lab, &mut keys);
        }
        order(ui, &mut lab);
        if before != (lab.method, lab.searches.clone()) {
            lab.rerun();
            // A weight's result shows at once, so that it follows the slider.
            if before.0.weight == lab.method.weight { lab.replay() } else { lab.is_playing = false }
        }
        section(ui, "In each cell");
        list(ui, "labels", &mut lab.labels, LABELS.map(|(labels, name)| (labels, name.to_owned())));
        section(ui, "Draw");
        let brush = lab.brush;
        lab.brush = buttons(ui, BRUSHES, |tile| tile == brush).unwrap_or(brush);
        section(ui, "Key");
        ui.horizontal_wrapped(key);
        remark(ui, "Drag to draw, to erase, or to move an end. M gives the maze the keys.");
    };
    egui::Panel::left("method")
        .resizable(false)
        .exact_size(WIDTH + 18.0)
        .show(root.ui(), |ui| scrolling(ui, options));
}

/// Buttons two to a row, and the value of the one that was clicked.
fn buttons<T: Copy>(
    ui: &mut egui::Ui,
    choices: impl IntoIterator<Item = (T, &'static str)>,
    is_on: impl Fn(T) -> bool,
) -> Option<T> {
    let mut chosen = None;
    for pair in choices.into_iter().collect::<Vec<_>>().chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            for &(value, name) in pair {
                if ui
                    .add_sized([WIDTH / 2.0 - 3.0, 26.0], egui::Button::new(name).selected(is_on(value)))
                    .clicked()
                {
                    chosen = Some(value);
                }
            }
        });
    }
    chosen
}

fn list<T: Copy + PartialEq, const N: usize>(
    ui: &mut egui::Ui,
    id: &str,
    current: &mut T,
    choices: [(T, String); N],
) {
    let shown = choices.iter().find(|(value, _)| value == current).map_or_default(|(_, name)| name.clone());
    egui::ComboBox::from_id_salt(id).selected_text(shown).height(400.0).show_ui(ui, |ui| {
        // Left to egui, the arrows would move the focus to whatever lies under the list.
        for (key, by) in [(egui::Key::ArrowDown, 1), (egui::Key::ArrowUp, N - 1)] {
            if pressed(ui.ctx(), egui::Modifiers::NONE, key) {
                *current =
                    choices[(choices.iter().position(|(value, _)| value == current).unwrap_or(0) + by) % N].0;
            }
        }
        for (value, name) in choices {
            if ui.selectable_value(current, value, name).clicked() {
                ui.close();
            }
        }
    });
}

fn searches(ui: &mut egui::Ui, lab: &mut Experiment) {
    let (compares, room) = (lab.searches.len() > 1, lab.room());
    section(
        ui,
        &match lab.searches.len() {
            1 => "Search".to_owned(),
            count if count == room => "Full: remove one to add one".to_owned(),
            _ => format!("Searches: choose 2 to {room}"),
        },
    );
    let names = Algorithm::ALL.map(|algorithm| (Some(algorithm), algorithm.name()));
    let is_on =
        |choice: Option<Algorithm>| choice.map_or(compares, |algorithm| lab.searches.contains(&algorithm));
    match buttons(ui, names.into_iter().chain([(None, "Side by side")]), is_on) {
        None => {}
        Some(None) if compares => lab.searches.truncate(1),
        Some(None) => {
            // On even floor, Dijkstra would only repeat BFS.
            let last = if lab.grid.has_costs() { Algorithm::Dijkstra } else { Algorithm::Dfs };
            let first = lab.searches[0];
            let others = [Algorithm::Bfs, Algorithm::AStar, Algorithm::Greedy, last]
                .into_iter()
                .filter(|&other| other != first);
            lab.searches.extend(others.take(room - 1));
        }
        Some(Some(algorithm)) if !compares => lab.searches = vec![algorithm],
        Some(Some(algorithm)) if lab.searches.contains(&algorithm) => {
            lab.searches.retain(|&other| other != algorithm);
        }
        Some(Some(algorithm)) => lab.searches.extend((lab.searches.len() < room).then_some(algorithm)),
    }
}

fn order(ui: &mut egui::Ui, lab: &mut Experiment) {
    section(ui, "Neighbours are added");
    let orders = ORDERS
        .map(|letters| letters.parse::<Order>().unwrap_or_default())
        .map(|order| (order, order.to_string()));
    list(ui, "order", &mut lab.method.order, orders);
    if lab.searches.iter().any(|algorithm| algorithm.sorts()) {
        let ties = [(Ties::Newest, "Of equals, the newest"), (Ties::Oldest, "Of equals, the oldest")];
        list(ui, "ties", &mut lab.method.ties, ties.map(|(ties, name)| (ties, name.to_owned())));
    }
}

/// Tells whether it has changed the weight.
pub(super) fn weight_slider(ui: &mut egui::Ui, lab: &mut Experiment, keys: &mut Keys) -> bool {
    let (before, mut weight) = (lab.method.weight, lab.method.weight.get());
    ui.horizontal(|ui| {
        ui.label("Weight");
        ui.spacing_mut().slider_width = ui.available_width() - 56.0;
        let slider = egui::Slider::new(&mut weight, 0.0..=5.0)
            .step_by(0.1)
            .clamping(egui::SliderClamping::Edits)
            .show_value(false);
        keys.follow(Holder::Weight, &ui.add(slider));
        let field = egui::DragValue::new(&mut weight).range(0.0..=Weight::MOST).speed(0.02).min_decimals(1);
        ui.add(field.update_while_editing(false));
    });
    lab.method.weight = Weight::new(weight).unwrap_or(before);
    lab.method.weight != before
}

fn key(ui: &mut egui::Ui) {
    for (name, fill, edge) in KEY {
        let rect = ui.allocate_space(egui::vec2(90.0, 18.0)).1;
        let swatch = egui::Rect::from_min_size(rect.min + egui::vec2(0.0, 2.0), egui::Vec2::splat(16.0));
        ui.painter().rect(swatch, 2.0, ink(fill), (2.5, ink(edge)), egui::StrokeKind::Inside);
        let (at, font) = (rect.left_center() + egui::vec2(22.0, 0.0), egui::FontId::proportional(13.0));
        ui.painter().text(at, egui::Align2::LEFT_CENTER, name, font, ink(palette::CREAM));
    }
}
