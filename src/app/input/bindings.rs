//! Which key and which button does what.

use bevy::prelude::*;

use super::usual::{ACTIONS, MENU_ACTIONS, Usual};
use super::{Device, KeyNames, Modifiers, Trigger};
use crate::app::profile::Profile;
use crate::app::state::Notice;
use crate::storage::{Action, Binding, Settings};

const DEVICES: [Device; 2] = [Device::Keyboard, Device::Gamepad];

/// The usual bindings, with the player's own in their place. Each menu action always has a key and a
/// button that no other has.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bindings(Vec<(Action, Trigger)>);

/// What was wrong with the stored bindings: some words to find its line by, and the cause.
type Mistake = (String, String);

impl Bindings {
    fn new(settings: &Settings, mistakes: &mut Vec<Mistake>) -> Self {
        let mut bindings = Self::default();
        for (usual, device) in ACTIONS.iter().flat_map(|usual| DEVICES.map(|device| (usual, device))) {
            let stored = settings.bindings.get(&usual.action).map(|binding| read(binding, device, mistakes));
            let is_needed = MENU_ACTIONS.contains(&usual.action);
            let triggers = stored.filter(|triggers| !triggers.is_empty() || !is_needed);
            bindings.set(usual.action, device, triggers.unwrap_or_else(|| usual.triggers(device)));
        }
        // Each round gives two actions their usual triggers, and those never clash, so it ends.
        while let Some((action, other, trigger)) = bindings.menu_clash() {
            let [one, two] = [action, other].map(Usual::of);
            let cause = format!(
                "{} and {} cannot share {}, so they have their usual keys",
                one.name,
                two.name,
                trigger.stored_name()
            );
            mistakes.push((format!("\"{}\"", trigger.stored_name()), cause));
            for usual in [one, two] {
                bindings.set(usual.action, trigger.device(), usual.triggers(trigger.device()));
            }
        }
        bindings
    }

    fn set(&mut self, action: Action, device: Device, triggers: Vec<Trigger>) {
        self.0.retain(|&(other, trigger)| other != action || trigger.device() != device);
        self.0.extend(triggers.into_iter().map(|trigger| (action, trigger)));
    }

    fn menu_clash(&self) -> Option<(Action, Action, Trigger)> {
        self.0
            .iter()
            .find_map(|&(action, trigger)| Some((action, self.menu_rival(action, trigger)?, trigger)))
    }

    /// The other menu action that has `trigger`, if `action` is one too.
    fn menu_rival(&self, action: Action, trigger: Trigger) -> Option<Action> {
        let is_rival = |&other: &Action| other != action && self.0.contains(&(other, trigger));
        MENU_ACTIONS.into_iter().find(is_rival).filter(|_| MENU_ACTIONS.contains(&action))
    }

    pub(super) fn actions(&self, trigger: Trigger) -> impl Iterator<Item = Action> {
        let is_second_enter =
            trigger == Trigger::Key(KeyCode::NumpadEnter) && !self.is_bound(KeyCode::NumpadEnter);
        let trigger = if is_second_enter { Trigger::Key(KeyCode::Enter) } else { trigger };
        self.0.iter().filter(move |(_, bound)| *bound == trigger).map(|&(action, _)| action)
    }

    fn is_bound(&self, key: KeyCode) -> bool {
        self.0.iter().any(|&(_, trigger)| trigger == Trigger::Key(key))
    }

    /// Whether Ctrl, Alt or the system's key is held, and is not just one of the player's own keys.
    pub(super) fn is_shortcut(&self, held: Modifiers) -> bool {
        use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
        [
            (held.control, ControlLeft, ControlRight),
            (held.alt, AltLeft, AltRight),
            (held.system, SuperLeft, SuperRight),
        ]
        .into_iter()
        .any(|(is_held, left, right)| is_held && !self.is_bound(left) && !self.is_bound(right))
    }

    pub(crate) fn triggers(&self, action: Action, device: Device) -> impl Iterator<Item = Trigger> {
        self.0
            .iter()
            .filter(move |(bound, trigger)| *bound == action && trigger.device() == device)
            .map(|&(_, trigger)| trigger)
    }

    /// What to press for `action`, in a word.
    pub(crate) fn prompt(&self, action: Action, device: Device, names: &KeyNames) -> String {
        self.triggers(action, device).next().map_or_else(|| "?".to_owned(), |trigger| names.of(trigger))
    }

    /// The name of another action that `trigger` would set off together with this one.
    pub(crate) fn conflict(&self, action: Action, trigger: Trigger) -> Option<&'static str> {
        let is_set_off = |other: &&Usual| {
            other.works_beside(Usual::of(action)) && self.0.contains(&(other.action, trigger))
        };
        ACTIONS.iter().find(is_set_off).map(|other| other.name)
    }

    /// Stores `trigger` in place number `slot` of `action`. A menu action that had it gets the old one in
    /// exchange; if that would leave it with none, nothing changes and this gives its name.
    pub(crate) fn rebind(
        &self,
        settings: &mut Settings,
        action: Action,
        slot: usize,
        trigger: Trigger,
    ) -> Result<(), &'static str> {
        let device = trigger.device();
        let mut own: Vec<Trigger> = self.triggers(action, device).collect();
        let old = own.splice(slot.min(own.len())..(slot + 1).min(own.len()), [trigger]).next();
        own.dedup();
        let mut changed = self.clone();
        changed.set(action, device, own);
        let rival = self.menu_rival(action, trigger);
        if let Some(rival) = rival {
            let exchange = |theirs| if theirs == trigger { old } else { Some(theirs) };
            changed.set(rival, device, self.triggers(rival, device).filter_map(exchange).collect());
            changed.triggers(rival, device).next().ok_or(Usual::of(rival).name)?;
        }
        for action in rival.into_iter().chain([action]) {
            let [keys, buttons] =
                DEVICES.map(|device| changed.triggers(action, device).map(Trigger::stored_name).collect());
            settings.bindings.insert(action, Binding { keys, buttons });
        }
        Ok(())
    }
}

fn read(binding: &Binding, device: Device, mistakes: &mut Vec<Mistake>) -> Vec<Trigger> {
    let (names, examples) = if device == Device::Keyboard {
        (&binding.keys, "keys have names such as Enter, KeyW and ArrowUp")
    } else {
        (&binding.buttons, "buttons have names such as South, Start and DPadUp")
    };
    let parse = |name: &String| {
        let trigger = if device == Device::Keyboard {
            ron::from_str(name).map(Trigger::Key)
        } else {
            ron::from_str(name).map(Trigger::Button)
        };
        trigger
            .map_err(|_| {
                mistakes.push((format!("{name:?}"), format!("{name:?} is left out, since {examples}")));
            })
            .ok()
    };
    names.iter().filter_map(parse).collect()
}

pub(super) fn follow_settings(profile: Res<Profile>, mut bindings: ResMut<Bindings>, mut commands: Commands) {
    let (is_first, mut mistakes) = (bindings.0.is_empty(), Vec::new());
    bindings.set_if_neq(Bindings::new(&profile.settings, &mut mistakes));
    for (words, cause) in mistakes.into_iter().filter(|_| is_first) {
        commands.trigger(Notice::Warning(format!("{}: {cause}", profile.store.place_of::<Settings>(&words))));
    }
}
