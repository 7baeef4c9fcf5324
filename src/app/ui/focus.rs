//! Moving between a page's controls and choosing one, by keyboard, gamepad or mouse.

use std::sync::Arc;
use std::time::Duration;

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;

use super::Metrics;
use crate::app::Frame;
use crate::app::audio::Sound;
use crate::app::images::color;
use crate::app::input::{Actions, Listening};
use crate::art::palette;
use crate::format::printable;
use crate::grid::Direction;
use crate::storage::Action;

/// A held direction starts to repeat after the first of these, and then goes at the second.
const REPEAT: (Duration, Duration) = (Duration::from_millis(380), Duration::from_millis(90));

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().init_resource::<Stale>().add_message::<Sound>();
    let is_browsing = |listening: Res<Listening>| *listening != Listening::Trigger;
    app.add_systems(
        Update,
        (follow_pointer, follow_keys)
            .chain()
            .run_if(any_with_component::<Control>)
            .run_if(is_browsing)
            .in_set(Frame::React),
    );
    app.add_systems(Update, (highlight, scroll).run_if(any_with_component::<Control>).in_set(Frame::Finish));
}

type Act = Arc<dyn Fn(&mut World, i32) + Send + Sync>;

/// Something on a page that can be chosen.
#[derive(Component, Clone)]
pub(in crate::app) struct Control {
    number: usize,
    act: Act,
    /// Whether left and right change its value, and so do not move the focus.
    has_steps: bool,
    note: String,
}

impl Control {
    /// How wide a choice's value is, arrows included.
    pub(super) const VALUE_WIDTH: f32 = 190.0;

    pub(in crate::app) fn button(act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { has_steps: false, ..Self::choice(Arc::new(move |world, _| act(world))) }
    }

    pub(super) fn choice(act: Act) -> Self {
        Self { number: 0, act, has_steps: true, note: String::new() }
    }

    pub(in crate::app) fn with_note(self, note: &str) -> Self {
        Self { note: printable(note), ..self }
    }

    pub(super) fn numbered(self, world: &mut World) -> Self {
        let mut focus = world.resource_mut::<Focus>();
        focus.controls += 1;
        Self { number: focus.controls - 1, ..self }
    }

    fn choose(&self, step: i32, commands: &mut Commands) {
        let act = self.act.clone();
        commands.queue(move |world: &mut World| {
            act(world, step);
            world.write_message(Sound::MenuSelect);
            world.resource_mut::<Stale>().0 = true;
        });
    }
}

/// Which control has the focus. It is a number, so that it survives the page being built again.
#[derive(Resource, Debug, Default)]
pub(in crate::app) struct Focus {
    pub(in crate::app) current: usize,
    /// How many controls the page has so far.
    pub(in crate::app) controls: usize,
    held_for: Duration,
    /// Whether keys moved it last, in which case the page scrolls to keep it in view.
    is_led_by_keys: bool,
}

/// Set when what the page shows may have changed.
#[derive(Resource, Default)]
pub(in crate::app) struct Stale(pub(in crate::app) bool);

#[derive(Component)]
pub(super) struct FocusNote;

fn follow_pointer(
    controls: Query<(&Control, &Interaction, &RelativeCursorPosition, &ComputedNode)>,
    (mouse, metrics): (Res<ButtonInput<MouseButton>>, Res<Metrics>),
    mut moves: MessageReader<CursorMoved>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let (has_moved, is_click) = (moves.read().count() > 0, mouse.just_pressed(MouseButton::Left));
    let Some((control, _, pointer, node)) =
        controls.iter().find(|(_, interaction, ..)| **interaction != Interaction::None)
    else {
        return;
    };
    if has_moved || is_click {
        (focus.current, focus.is_led_by_keys) = (control.number, false);
    }
    if is_click {
        let from_right = (0.5 - pointer.normalized.unwrap_or_default().x) * node.size().x / metrics.scale;
        let is_on_left_arrow =
            (Control::VALUE_WIDTH * 0.7..Control::VALUE_WIDTH * 1.25).contains(&from_right);
        control.choose(if is_on_left_arrow { -1 } else { 1 }, &mut commands);
    }
}

fn follow_keys(
    controls: Query<(&Control, &UiGlobalTransform, &ComputedNode)>,
    (actions, time): (Res<Actions>, Res<Time<Real>>),
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let mut direction = actions.pressed_direction();
    focus.held_for = if direction.is_none() && actions.held_direction().is_some() {
        focus.held_for + time.delta().min(REPEAT.1)
    } else {
        Duration::ZERO
    };
    if focus.held_for > REPEAT.0 {
        focus.held_for = REPEAT.0.saturating_sub(REPEAT.1);
        direction = actions.held_direction();
    }
    let boxes = controls
        .iter()
        .map(|(control, at, node)| (control, Rect::from_center_size(at.translation, node.size())));
    let Some((control, here)) = boxes.clone().find(|(control, _)| control.number == focus.current) else {
        return;
    };
    match direction {
        Some(way @ (Direction::Left | Direction::Right)) if control.has_steps => {
            control.choose(way.offset().0, &mut commands);
        }
        Some(way) => {
            let others = boxes
                .filter(|(other, _)| other.number != control.number)
                .map(|(other, there)| (other.number, there));
            if let Some(next) = neighbour(here, way, others) {
                (focus.current, focus.is_led_by_keys) = (next, true);
                commands.write_message(Sound::MenuMove);
            }
        }
        None if actions.was_pressed(Action::Confirm) => control.choose(1, &mut commands),
        None => {}
    }
}

/// The control that lies next in `way`, or else the one at the far end, so that the focus wraps.
fn neighbour(here: Rect, way: Direction, others: impl Iterator<Item = (usize, Rect)>) -> Option<usize> {
    let forward = IVec2::from(way.offset()).as_vec2();
    let ranked = others.filter_map(|(number, there)| {
        let apart = there.center() - here.center();
        let clear = (apart.abs() - here.half_size() - there.half_size()).max(Vec2::ZERO);
        let (ahead, aside) = (apart.dot(forward), clear.dot(forward.perp().abs()));
        let is_level = clear.dot(forward.abs()) == 0.0 && ahead.abs() < here.half_size().dot(forward.abs());
        let is_in_reach = forward.y != 0.0 || aside == 0.0;
        (!is_level && is_in_reach).then_some((
            ahead < 0.0,
            (ahead + 3.0 * aside + 0.01 * apart.perp_dot(forward).abs()) as i32,
            number,
        ))
    });
    ranked.min().map(|(.., number)| number)
}

fn highlight(
    focus: Res<Focus>,
    mut controls: Query<(&Control, &mut BackgroundColor, &mut BorderColor)>,
    mut notes: Query<&mut Text, With<FocusNote>>,
) {
    for (control, mut background, mut border) in &mut controls {
        let is_focused = control.number == focus.current;
        background.set_if_neq(BackgroundColor(color(if is_focused {
            palette::RAISED.mix(palette::SELECTED, 0.6)
        } else {
            palette::RAISED
        })));
        border.set_if_neq(BorderColor::all(if is_focused { color(palette::GOLD) } else { Color::NONE }));
        for mut note in notes.iter_mut().filter(|note| is_focused && note.0 != control.note) {
            note.0.clone_from(&control.note);
        }
    }
}

/// Scrolls a page that is too tall for the window, with the wheel or after the focus.
fn scroll(
    (wheel, metrics, mut focus): (Res<AccumulatedMouseScroll>, Res<Metrics>, ResMut<Focus>),
    controls: Query<(&Control, &UiGlobalTransform, &ComputedNode)>,
    mut pages: Query<(&Node, &UiGlobalTransform, &ComputedNode, &mut ScrollPosition)>,
) {
    let Some((_, at, page, mut scroll)) =
        pages.iter_mut().find(|(node, ..)| node.overflow.y == OverflowAxis::Scroll)
    else {
        return;
    };
    let mut shift = -wheel.delta.y * if wheel.unit == MouseScrollUnit::Line { 40.0 } else { 1.0 };
    focus.is_led_by_keys &= shift == 0.0;
    if let Some((_, focused, node)) =
        controls.iter().find(|(control, ..)| focus.is_led_by_keys && control.number == focus.current)
    {
        let room = ((page.size().y - node.size().y) / 2.0 - 70.0 * metrics.scale).max(0.0);
        let offset = focused.translation.y - at.translation.y;
        shift = (offset - offset.clamp(-room, room)) / metrics.scale;
    }
    if shift.abs() >= 1.0 {
        scroll.y = (page.scroll_position.y / metrics.scale + shift).max(0.0);
    }
}
