//! The lab's bottom bar, which plays the search.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, DragValue, Key, Modifiers};

use super::experiment::Experiment;
use super::keys::Keys;
use super::picker::Picker;
use crate::app::workbench::{Root, main_button, pressed};

pub(super) fn show(
    mut root: ResMut<Root>,
    mut lab: ResMut<Experiment>,
    picker: Res<Picker>,
    keys: Res<Keys>,
    time: Res<Time<Real>>,
) {
    if lab.advance(time.delta_secs_f64().min(0.1)) {
        root.ui().ctx().request_repaint();
    }
    egui::Panel::bottom("transport").show(root.ui(), |ui| {
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            buttons(ui, &mut lab, picker.is_closed() && !egui::Popup::is_any_open(ui.ctx()), &keys);
            slider(ui, &mut lab);
            let pace = (lab.steps_a_second / 20.0).max(0.1);
            let search = DragValue::new(&mut lab.steps_a_second).range(1.0..=200_000.0).speed(pace);
            ui.add(search.max_decimals(0).suffix(" steps/s"))
                .on_hover_text("The search's speed. Drag or type");
            let walk = DragValue::new(&mut lab.cells_a_second).range(1.0..=500.0).speed(0.2);
            ui.add(walk.max_decimals(0).prefix("Walk ").suffix(" cells/s"))
                .on_hover_text("The walker's speed. Drag or type");
        });
        ui.add_space(4.0);
    });
}

fn buttons(ui: &mut egui::Ui, lab: &mut Experiment, takes_keys: bool, keys: &Keys) {
    let mut offer = |button: Button<'_>, tip: &str, key: Key| {
        // Space presses the button that has the focus, if one has.
        let is_ours = takes_keys
            && match key {
                Key::Space => keys.holder.is_some() || ui.memory(|memory| memory.focused().is_none()),
                Key::Home => true,
                _ => keys.holder.is_none(),
            };
        let is_pressed = is_ours && pressed(ui.ctx(), Modifiers::NONE, key);
        ui.add_sized([64.0, 28.0], button).on_hover_text(format!("{tip} ({})", key.name())).clicked()
            || is_pressed
    };
    if offer(Button::new("Restart"), "Back to the first step", Key::Home) {
        lab.step_by(f64::NEG_INFINITY);
    }
    if offer(Button::new("‹ Back"), "One step back", Key::ArrowLeft) {
        lab.step_by(-1.0);
    }
    if offer(main_button(if lab.is_playing { "Pause" } else { "Play" }), "Play or pause", Key::Space) {
        if lab.time >= lab.end().into() { lab.replay() } else { lab.is_playing ^= true }
    }
    if offer(Button::new("Step ›"), "One step on", Key::ArrowRight) {
        lab.step_by(1.0);
    }
}

fn slider(ui: &mut egui::Ui, lab: &mut Experiment) {
    ui.spacing_mut().slider_width = (ui.available_width() - 400.0).max(60.0);
    let (mut step, last) = (lab.progress().0, lab.search_steps());
    let bar = ui.add(egui::Slider::new(&mut step, 0..=last).show_value(false));
    // A slider misses a click that begins and ends within one frame.
    let click = ui.input(|input| {
        input
            .pointer
            .interact_pos()
            .filter(|_| input.pointer.primary_pressed() && input.pointer.primary_released())
    });
    let click = click.filter(|&at| bar.rect.contains(at));
    step = click
        .map_or(step, |at| (egui::remap_clamp(at.x, bar.rect.x_range(), 0.0..=1.0) * last as f32) as u32);
    if bar.changed() || click.is_some() {
        lab.time = step.into();
        lab.is_playing = false;
    }
    ui.add_sized([120.0, 28.0], egui::Label::new(format!("{step} of {last}")));
}
