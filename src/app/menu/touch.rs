//! Fingers on a page: a tap is a click, and a drag scrolls.
//!
//! Bevy's own touch pointer presses a button as the finger lands, before it can be known to be a drag.

use bevy::camera::NormalizedRenderTarget;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::PickingSystems;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::WindowRef;

use super::Metrics;
use super::focus::{Control, InPlay};
use crate::app::state::{Frame, Menu};

/// How far a tap may slip, in logical pixels.
const SLIP: f32 = 12.0;
/// The least size of a control that a finger is to hit.
pub(super) const FINGER: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, is_mouse_enabled: true });
    app.add_systems(First, act_as_mouse.in_set(PickingSystems::Input));
    app.add_systems(Update, enlarge_controls.in_set(Frame::Finish));
}

/// The finger that is being followed.
struct Finger {
    id: u64,
    /// The page that it landed on. It does nothing on any other.
    menu: Menu,
    landed: Vec2,
    last: Vec2,
    is_dragging: bool,
}

fn act_as_mouse(
    mut touches: MessageReader<TouchInput>,
    menu: Res<State<Menu>>,
    in_play: Query<(), With<InPlay>>,
    ui_scale: Res<UiScale>,
    mut pointer: MessageWriter<PointerInput>,
    mut finger: Local<Option<Finger>>,
    mut release: Local<Option<PointerInput>>,
) {
    // A button that is pressed and released in one frame would stay pressed.
    pointer.write_batch(release.take());
    finger.take_if(|finger| finger.menu != **menu);
    for &TouchInput { phase, position, window, id, .. } in touches.read() {
        if phase == TouchPhase::Started && (**menu != Menu::None || !in_play.is_empty()) {
            *finger = Some(Finger { id, menu: **menu, landed: position, last: position, is_dragging: false });
        }
        let Some(own) = finger.as_mut().filter(|finger| finger.id == id) else { continue };
        let Some(target) = WindowRef::Entity(window).normalize(None).map(NormalizedRenderTarget::Window)
        else {
            continue;
        };
        let place = Location { target, position: own.landed };
        let input = |action| PointerInput::new(PointerId::Mouse, place.clone(), action);
        own.is_dragging |= position.distance(own.landed) > SLIP;
        match phase {
            TouchPhase::Started => drop(pointer.write(input(PointerAction::Move { delta: Vec2::ONE }))),
            TouchPhase::Moved if own.is_dragging => {
                let y = (position - std::mem::replace(&mut own.last, position)).y / ui_scale.0;
                pointer.write(input(PointerAction::Scroll {
                    x: 0.0,
                    y,
                    unit: MouseScrollUnit::Pixel,
                    phase,
                }));
            }
            TouchPhase::Ended if !own.is_dragging => {
                pointer.write(input(PointerAction::Press(PointerButton::Primary)));
                *release = Some(input(PointerAction::Release(PointerButton::Primary)));
            }
            _ => {}
        }
    }
}

fn enlarge_controls(metrics: Res<Metrics>, mut controls: Query<(Ref<Control>, &mut Node)>) {
    for (_, mut node) in controls.iter_mut().filter(|(control, _)| control.is_added() || metrics.is_changed())
    {
        (node.min_width, node.min_height) =
            if metrics.is_touched { (px(FINGER - 11.0), px(FINGER)) } else { (auto(), auto()) };
    }
}
