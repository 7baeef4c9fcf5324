//! Rebinding keys and buttons.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::input::{ACTIONS, Actions, Bindings, Device, KeyNames, Listening, Trigger};
use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::state::{Frame, Menu, Notice};
use crate::storage::Action;

/// Any button can be bound, so a gamepad's way out is to wait.
const PATIENCE: Duration = Duration::from_secs(4);
const COLUMNS: [(&str, Device, usize); 3] =
    [("KEY", Device::Keyboard, 0), ("OTHER KEY", Device::Keyboard, 1), ("GAMEPAD", Device::Gamepad, 0)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Controls), spawn_controls_menu);
    let has_changed = resource_changed::<Bindings>
        .or_eager(resource_changed::<Listening>)
        .or_eager(resource_changed::<KeyNames>)
        .or_eager(resource_changed::<Metrics>);
    app.add_systems(
        Update,
        (capture, refresh(Menu::Controls).run_if(has_changed)).chain().in_set(Frame::React),
    );
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    action: Action,
    device: Device,
    place: usize,
}

/// The slot that the next press goes into.
#[derive(Resource)]
struct Waiting {
    slot: Slot,
    until: Duration,
}

fn spawn_controls_menu(
    bindings: Res<Bindings>,
    names: Res<KeyNames>,
    waiting: Option<Res<Waiting>>,
    metrics: Res<Metrics>,
    mut commands: Commands,
) {
    let cell = || Node {
        width: px(if metrics.is_slim() { 98 } else { 140 }),
        justify_content: JustifyContent::Center,
        padding: UiRect::vertical(px(2)),
        ..default()
    };
    let slot = |slot: Slot| {
        let trigger = bindings.triggers(slot.action, slot.device).nth(slot.place);
        let name = trigger.map_or_else(|| "·".to_owned(), |trigger| names.of(trigger));
        let (label, ink, words) = match trigger.and_then(|trigger| bindings.conflict(slot.action, trigger)) {
            _ if waiting.as_ref().is_some_and(|waiting| waiting.slot == slot) => {
                ("Press it…".to_owned(), GOOD, "Esc, or a short wait, leaves it as it is".to_owned())
            }
            Some(other) => (format!("⚠ {name}"), ERROR, format!("{name} is also bound to {other}")),
            None => (name, GOLD, String::new()),
        };
        let wait = move |_: On<Activate>, time: Res<Time<Real>>, mut commands: Commands| {
            commands.insert_resource(Waiting { slot, until: time.elapsed() + PATIENCE });
            commands.insert_resource(Listening::Trigger);
        };
        (control(cell(), wait), note(&words), children![line(&label, 15, 15.0, ink)])
    };
    let titles = COLUMNS.map(|(title, ..)| (cell(), children![line(title, 12, 12.0, MUTED)]));
    let rows = ACTIONS.iter().map(|usual| {
        let slots = COLUMNS.map(|(_, device, place)| slot(Slot { action: usual.action, device, place }));
        (row(6.0), Children::spawn((one((spring(), line(usual.name, 20, 16.0, CREAM))), all(slots))))
    });
    let table = Children::spawn((one((row(6.0), Children::spawn((one(spring()), all(titles))))), all(rows)));
    let restore = |_: On<Activate>, mut profile: ResMut<Profile>| profile.settings.bindings.clear();
    let content = children![
        heading("Controls"),
        (Node { flex_shrink: 0.0, ..column(3.0) }, table),
        (flow(10.0), children![button("Restore defaults", restore), back_button(Menu::Settings)]),
        focus_note(),
    ];
    commands.spawn(dialog(Menu::Controls, 660.0, content));
}

fn capture(
    waiting: If<Res<Waiting>>,
    actions: Res<Actions>,
    bindings: Res<Bindings>,
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    let Slot { action, device, place } = waiting.slot;
    let offered = actions
        .offered
        .filter(|&trigger| trigger.device() == device && trigger != Trigger::Key(KeyCode::Escape));
    if let Some(Err(other)) =
        offered.map(|trigger| bindings.rebind(&mut profile.settings, action, place, trigger))
    {
        commands.trigger(Notice::News(format!("That is all that {other} has. Give {other} another first")));
    }
    if actions.offered.is_some() || time.elapsed() > waiting.until || **menu != Menu::Controls {
        commands.remove_resource::<Waiting>();
        commands.insert_resource(Listening::Actions);
    }
}
