//! Fingers in play: a swipe steers, and the keys on screen do the rest.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::actions::STEERING;
use super::{Actions, Device, Trigger};
use crate::app::state::{Menu, Screen, is_in_play};
use crate::grid::Direction;
use crate::storage::Action;

/// How far a finger must go to steer, in logical pixels.
const SWIPE: f32 = 16.0;

/// A part of the screen that does this for as long as a finger is on it.
#[derive(Component)]
pub(crate) struct TouchKey(pub(crate) Action);

/// The mouse's buttons and the fingers.
#[derive(SystemParam)]
pub(crate) struct Pointers<'w> {
    mouse: Res<'w, ButtonInput<MouseButton>>,
    fingers: Res<'w, Touches>,
}

impl Pointers<'_> {
    pub(crate) fn is_any_down(&self) -> bool {
        self.mouse.get_pressed().len() > 0 || self.fingers.iter().next().is_some()
    }
}

/// A swipe holds its direction until the next, and one finger can make many without lifting.
pub(super) fn read(
    mut touches: MessageReader<TouchInput>,
    keys: Query<(&TouchKey, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
    mut swipe_starts: Local<HashMap<u64, Vec2>>,
) {
    let touches: Vec<&TouchInput> = touches.read().collect();
    let is_playing = is_in_play(**screen, **menu);
    // A page is laid out anew for fingers, which must not happen under the first tap.
    if touches.iter().any(|touch| is_playing || touch.phase == TouchPhase::Ended) {
        device.set_if_neq(Device::Touch);
    }
    if !is_playing || *device != Device::Touch {
        swipe_starts.clear();
        return actions.release(|trigger| trigger.device() == Device::Touch);
    }
    for &TouchInput { phase, position, id, .. } in touches {
        match phase {
            TouchPhase::Started => {
                let pixel = position * window.scale_factor();
                match keys.iter().find(|(_, node, place)| node.contains_point(**place, pixel)) {
                    Some((key, ..)) => actions.press(Trigger::Finger(id), [key.0]),
                    None => drop(swipe_starts.insert(id, position)),
                }
            }
            TouchPhase::Moved => {
                if let Some(start) =
                    swipe_starts.get_mut(&id).filter(|start| start.distance(position) >= SWIPE)
                {
                    let way = direction_of(position - std::mem::replace(start, position));
                    actions.press(Trigger::Swipe, [STEERING[way as usize]]);
                }
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                swipe_starts.remove(&id);
                actions.release(|held| held == Trigger::Finger(id));
            }
        }
    }
}

fn direction_of(swipe: Vec2) -> Direction {
    match (swipe.x.abs() > swipe.y.abs(), swipe.x > 0.0, swipe.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
