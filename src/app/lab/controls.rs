//! The lab's bars and its left panel.

use bevy::prelude::World;
use bevy_egui::egui::{self, Key, Modifiers};

use super::{Lab, experiment};
use crate::app::jobs::Pictures;
use crate::app::profile::Profile;
use crate::app::screens::{self, Screen};
use crate::app::ui::Notices;
use crate::app::workbench::{self, ink, main_button, pressed, remark, section};
use crate::art::{self, Labels, Painter, SearchPicture, palette};
use crate::content::generate;
use crate::game::Setup;
use crate::level::{MAX_SIDE, Rgb, USUAL_SIDE};
use crate::pathing::{Algorithm, Order, Ties};
use crate::storage::Source;

const ORDERS: [&str; 4] = ["urdl", "udrl", "rdlu", "uldr"];
const LABELS: [(Labels, &str); 4] = [
    (Labels::Coordinates, "Coordinates"),
    (Labels::Distance, "Distance"),
    (Labels::Order, "Visiting order"),
    (Labels::Parents, "Parent arrows"),
];

impl Lab {
    pub(super) fn top_bar(&mut self, ui: &mut egui::Ui, world: &mut World) {
        let is_free = self.dialog.is_none() && !egui::Popup::is_any_open(ui.ctx());
        let mut source = workbench::dropped_file(world).map(Source::File);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            if ui.button("‹ Title").on_hover_text("Back to the title (Esc)").clicked()
                || (is_free && pressed(ui, Modifiers::NONE, Key::Escape))
            {
                screens::go(world, Screen::Title);
            }
            ui.separator();
            self.grid_size(ui);
            if ui.button("Generate a maze").clicked() {
                if let Ok(design) = generate(Setup::fresh_seed(), USUAL_SIDE, USUAL_SIDE) {
                    self.experiment.load(design);
                }
                self.lens.fit();
            }
            ui.menu_button("Load", |ui| {
                if ui.button("A file…").clicked() {
                    self.dialog = Some(workbench::open_dialog(std::env::current_dir().unwrap_or_default()));
                }
                source = workbench::built_in_levels(ui).or(source.take());
            });
            if ui.button("New goal").clicked() {
                self.experiment.pick_another_goal();
            }
            if ui.button("Fit").on_hover_text("The wheel zooms, and the middle button pans").clicked() {
                self.lens.fit();
            }
            ui.separator();
            for (name, extension) in [("Save PNG", "png"), ("Save GIF", "gif")] {
                if ui.button(name).clicked() {
                    self.save(world, extension);
                }
            }
        });
        ui.add_space(2.0);

        if let Some(mut dialog) = self.dialog.take_if(|dialog| workbench::has_ended(dialog, ui.ctx())) {
            source = dialog.take_picked().map(Source::File);
        }
        match source.map(|source| source.draft().and_then(|draft| draft.map().cloned())) {
            Some(Ok(design)) => {
                self.experiment.load(design);
                self.lens.fit();
            }
            Some(Err(report)) => world.resource_mut::<Notices>().warn(report.first().summary()),
            None => {}
        }
    }

    fn grid_size(&mut self, ui: &mut egui::Ui) {
        let before = (self.experiment.design.maze.width(), self.experiment.design.maze.height());
        let mut size = before;
        let is_asked = ui.button("Empty grid").clicked();
        for (side, name) in [(&mut size.0, "Width "), (&mut size.1, "Height ")] {
            ui.add(
                egui::DragValue::new(side)
                    .range(2..=MAX_SIDE)
                    .clamp_existing_to_range(false)
                    .speed(0.1)
                    .prefix(name)
                    .update_while_editing(false),
            );
        }
        if is_asked {
            self.experiment.load(experiment::empty(size.0, size.1));
        } else if size != before {
            self.experiment.resize(size.0, size.1);
        } else {
            return;
        }
        self.lens.fit();
    }

    fn save(&self, world: &mut World, extension: &'static str) {
        let (experiment, labels, store) =
            (self.experiment.clone(), self.labels, world.resource::<Profile>().store.clone());
        world.resource_mut::<Pictures>().save(&store, "search".to_owned(), extension, move || {
            let pictures = experiment.pictures(labels);
            if extension == "gif" {
                SearchPicture::gif(&pictures)
            } else {
                art::png(&SearchPicture::still(&pictures, &mut Painter::default(), 1400))
            }
        });
    }

    pub(super) fn options(&mut self, ui: &mut egui::Ui) {
        let lab = &mut self.experiment;
        let before = (lab.method, lab.compares);
        let wide = |ui: &mut egui::Ui, width: f32, name: &str, is_chosen: bool| {
            ui.add_sized([width, 28.0], egui::Button::new(name).selected(is_chosen)).clicked()
        };
        section(ui, "Search");
        for pair in Algorithm::ALL.chunks(2) {
            ui.horizontal(|ui| {
                for &algorithm in pair {
                    if wide(ui, 87.0, algorithm.name(), !lab.compares && lab.method.algorithm == algorithm) {
                        (lab.method.algorithm, lab.compares) = (algorithm, false);
                    }
                }
            });
        }
        lab.compares ^= wide(ui, 180.0, "All four side by side", lab.compares);

        section(ui, "Neighbours are tried");
        egui::ComboBox::from_id_salt("order")
            .selected_text(lab.method.order.to_string())
            .width(180.0)
            .show_ui(ui, |ui| {
                for order in ORDERS.iter().filter_map(|letters| letters.parse::<Order>().ok()) {
                    ui.selectable_value(&mut lab.method.order, order, order.to_string());
                }
            });
        section(ui, "A* and greedy ties go to");
        ui.horizontal(|ui| {
            for ties in [Ties::Newest, Ties::Oldest] {
                if wide(ui, 87.0, &format!("{ties:?}"), lab.method.ties == ties) {
                    lab.method.ties = ties;
                }
            }
        });
        if before != (lab.method, lab.compares) {
            lab.rerun();
            lab.replay();
        }

        section(ui, "Labels (zoom in if hidden)");
        for (labels, name) in LABELS {
            ui.radio_value(&mut self.labels, labels, name);
        }
        section(ui, "Key");
        ui.horizontal_wrapped(|ui| {
            for (color, name) in [
                (palette::START, "Start"),
                (palette::GOAL, "Goal"),
                (palette::VISITED, "Visited"),
                (palette::FRONTIER, "Frontier"),
                (Rgb::WHITE, "Current"),
                (palette::CREAM, "Route"),
            ] {
                let rect = ui.allocate_space(egui::vec2(84.0, 20.0)).1;
                let swatch =
                    egui::Rect::from_min_size(rect.min + egui::vec2(0.0, 2.0), egui::Vec2::splat(16.0));
                let fill = if matches!(name, "Frontier" | "Current") { palette::GROUND } else { color };
                ui.painter().rect(swatch, 2.0, ink(fill), (2.5, ink(color)), egui::StrokeKind::Inside);
                ui.painter().text(
                    rect.left_center() + egui::vec2(22.0, 0.0),
                    egui::Align2::LEFT_CENTER,
                    name,
                    egui::FontId::proportional(13.0),
                    ink(palette::CREAM),
                );
            }
        });
        remark(ui, "Drag to draw or erase walls. Drag the start or the goal to move it to any floor.");
    }

    pub(super) fn transport(&mut self, ui: &mut egui::Ui) {
        let (lab, is_free) = (&mut self.experiment, self.dialog.is_none());
        let offer = |ui: &mut egui::Ui, button: egui::Button<'_>, tip: &str, key: Key| {
            let is_pressed = is_free && pressed(ui, Modifiers::NONE, key);
            ui.add_sized([64.0, 28.0], button).on_hover_text(format!("{tip} ({})", key.name())).clicked()
                || is_pressed
        };
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if offer(ui, egui::Button::new("Restart"), "Back to the first step", Key::Home) {
                lab.step_by(f32::NEG_INFINITY);
            }
            if offer(ui, egui::Button::new("‹ Back"), "One step back", Key::ArrowLeft) {
                lab.step_by(-1.0);
            }
            if offer(
                ui,
                main_button(if lab.is_playing { "Pause" } else { "Play" }),
                "Play or pause",
                Key::Space,
            ) {
                if lab.time >= lab.end() as f32 { lab.replay() } else { lab.is_playing ^= true }
            }
            if offer(ui, egui::Button::new("Step ›"), "One step on", Key::ArrowRight) {
                lab.step_by(1.0);
            }
            ui.spacing_mut().slider_width = (ui.available_width() - 400.0).max(60.0);
            let (mut step, last) = (lab.progress().0, lab.search_steps());
            let bar = ui.add(egui::Slider::new(&mut step, 0..=last).show_value(false));
            // A slider misses a click that begins and ends within one frame.
            let click = ui.input(|input| {
                input.pointer.interact_pos().filter(|&at| {
                    input.pointer.primary_pressed()
                        && input.pointer.primary_released()
                        && bar.rect.contains(at)
                })
            });
            step = click.map_or(step, |at| {
                (egui::remap_clamp(at.x, bar.rect.x_range(), 0.0..=1.0) * last as f32) as u32
            });
            if bar.changed() || click.is_some() {
                (lab.time, lab.is_playing) = (step as f32, false);
            }
            ui.add_sized([120.0, 28.0], egui::Label::new(format!("{step} of {last}")));
            let pace = (lab.steps_a_second / 20.0).max(0.1);
            ui.add(
                egui::DragValue::new(&mut lab.steps_a_second)
                    .range(1.0..=200_000.0)
                    .speed(pace)
                    .max_decimals(0)
                    .suffix(" steps/s"),
            )
            .on_hover_text("The search's speed. Drag or type");
            ui.add(
                egui::DragValue::new(&mut lab.cells_a_second)
                    .range(1.0..=500.0)
                    .speed(0.2)
                    .max_decimals(0)
                    .prefix("Walk ")
                    .suffix(" cells/s"),
            )
            .on_hover_text("The walker's speed. Drag or type");
        });
        ui.add_space(4.0);
    }
}
