//! Rebinding keys and buttons.

use std::time::Duration;

use bevy::prelude::*;

use super::{Screen, dialog};
use crate::app::Frame;
use crate::app::input::{ACTIONS, Actions, Bindings, Device, Listening, Trigger};
use crate::app::profile::Profile;
use crate::app::ui::{Control, Stale, Ui};
use crate::art::palette;
use crate::storage::Action;

/// Any key can be bound, Escape too, so the way out is to wait.
const PATIENCE: Duration = Duration::from_secs(4);
const SLOTS: [(Device, usize); 3] = [(Device::Keyboard, 0), (Device::Keyboard, 1), (Device::Gamepad, 0)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, capture.run_if(resource_exists::<Waiting>).in_set(Frame::React));
    app.add_systems(OnExit(Screen::Controls), |mut commands: Commands| commands.remove_resource::<Waiting>());
}

/// The slot that the next press goes into.
#[derive(Resource, Clone, Copy)]
struct Waiting {
    slot: (Action, Device, usize),
    until: Duration,
}

fn capture(
    (waiting, actions, bindings, time): (Res<Waiting>, Res<Actions>, Res<Bindings>, Res<Time<Real>>),
    (mut profile, mut stale): (ResMut<Profile>, ResMut<Stale>),
    mut commands: Commands,
) {
    let (action, device, place) = waiting.slot;
    if let Some(trigger) = actions.last_trigger.filter(|trigger| trigger.device() == device) {
        profile.settings.bindings.insert(action, bindings.rebound(action, place, trigger));
    }
    if actions.last_trigger.is_some() || time.elapsed() > waiting.until {
        commands.remove_resource::<Waiting>();
        stale.0 = true;
    }
}

pub(super) fn page(ui: &mut Ui<'_>) {
    let waiting = ui.world.get_resource::<Waiting>().map(|waiting| waiting.slot);
    if waiting.is_some() {
        *ui.world.resource_mut::<Listening>() = Listening::Trigger;
    }
    let bindings = Bindings::new(&ui.world.resource::<Profile>().settings);
    let cell = |width: f32| Node {
        width: px(width),
        justify_content: JustifyContent::Center,
        padding: UiRect::vertical(px(2)),
        ..default()
    };
    dialog(ui, 660.0, |ui| {
        ui.heading("Controls");
        ui.nest(
            Node { flex_direction: FlexDirection::Column, row_gap: px(3), flex_shrink: 0.0, ..default() },
            |ui| {
                ui.row(6.0, |ui| {
                    ui.spawn(Node { flex_grow: 1.0, ..default() });
                    for title in ["KEY", "OTHER KEY", "GAMEPAD"] {
                        ui.nest(cell(140.0), |ui| ui.line(title, 12, 12.0, palette::MUTED));
                    }
                });
                for usual in &ACTIONS {
                    ui.row(6.0, |ui| {
                        ui.nest(Node { flex_grow: 1.0, ..default() }, |ui| {
                            ui.line(usual.name, 20, 16.0, palette::CREAM);
                        });
                        for (device, place) in SLOTS {
                            let (slot, trigger) = (
                                (usual.action, device, place),
                                bindings.triggers(usual.action, device).nth(place),
                            );
                            let label = trigger.map_or_else(|| "·".to_owned(), Trigger::label);
                            let (label, ink, note) =
                                match trigger.and_then(|trigger| bindings.conflict(usual, trigger)) {
                                    _ if waiting == Some(slot) => (
                                        "Press it…".to_owned(),
                                        palette::GOOD,
                                        "Or wait, to leave it as it is".to_owned(),
                                    ),
                                    Some(other) => (
                                        format!("⚠ {label}"),
                                        palette::ERROR,
                                        format!("{label} is also bound to {other}"),
                                    ),
                                    None => (label, palette::GOLD, String::new()),
                                };
                            let wait = move |world: &mut World| {
                                world.insert_resource(Waiting {
                                    slot,
                                    until: world.resource::<Time<Real>>().elapsed() + PATIENCE,
                                });
                            };
                            ui.control(cell(140.0), Control::button(wait).with_note(&note), |ui| {
                                ui.line(&label, 15, 15.0, ink);
                            });
                        }
                    });
                }
            },
        );
        ui.flow(10.0, |ui| {
            ui.button("Restore defaults", |world| world.resource_mut::<Profile>().settings.bindings.clear());
            ui.button("Back", super::go_back);
        });
        ui.focus_note();
    });
}
