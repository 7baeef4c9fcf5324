//! Moving Bevy's input focus between a page's controls, and choosing one, by the player's own bindings.

use std::time::Duration;

use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::ui::picking_backend::UiPickingSettings;
use bevy::ui_widgets::{Activate, ScrollArea, ScrollIntoView};

use super::color;
use super::layout::Page;
use crate::app::input::{Actions, Listening};
use crate::app::state::{Awake, Frame, Menu, PlaySound, Sound};
use crate::art::palette::{GOLD, RAISED, SELECTED};
use crate::grid::Direction;
use crate::storage::Action;

const REPEAT_AFTER: Duration = Duration::from_millis(380);
const REPEAT_EVERY: Duration = Duration::from_millis(90);

pub(super) fn plugin(app: &mut App) {
    let is_open = || not(in_state(Menu::None));
    app.insert_resource(UiPickingSettings { require_markers: true }).init_resource::<Trail>();
    // Play mostly has nothing to point at, and then pays nothing for it.
    let has_targets = is_open().or_else(any_with_component::<InPlay>);
    app.configure_sets(PreUpdate, (PickingSystems::Backend, PickingSystems::Hover).run_if(has_targets));
    app.add_observer(follow_pointer).add_observer(click);
    app.add_systems(OnEnter(Menu::None), |mut trail: ResMut<Trail>| trail.0.clear());
    app.add_systems(
        PreUpdate,
        (direction.pipe(navigate), choose.run_if(is_open())).chain().in_set(Frame::Act),
    );
    app.add_systems(
        Update,
        (keep_place, keep_scroll, highlight).chain().run_if(is_open()).in_set(Frame::Finish),
    );
}

#[derive(Component)]
pub(super) struct Control;

/// A button that works with no menu open.
#[derive(Component)]
pub(super) struct InPlay;

/// Left and right change its value, and so do not move the focus.
#[derive(Component)]
pub(super) struct HasSteps;

/// What the Back key activates.
#[derive(Component)]
pub(super) struct OnBack;

#[derive(Component)]
pub(super) struct Note(pub(super) String);

#[derive(Component)]
pub(super) struct FocusNote;

/// Asks a choice for the value before or after its own.
#[derive(EntityEvent)]
#[entity_event(propagate, auto_propagate)]
pub(crate) struct Step {
    pub(super) entity: Entity,
    pub(crate) by: i32,
}

impl Step {
    /// The place that this leads to from `place` among `count`, going round at the ends.
    pub(crate) const fn moved(&self, place: usize, count: usize) -> usize {
        (place as i32 + self.by).rem_euclid(count as i32) as usize
    }

    /// The value that this leads to from `current` among `values`.
    pub(crate) fn among<T: Copy + PartialEq>(&self, values: &[T], current: T) -> T {
        values[self.moved(values.iter().position(|&value| value == current).unwrap_or(0), values.len())]
    }
}

/// The menus that led to this one, each with the number of its control that had the focus.
#[derive(Resource, Default)]
struct Trail(Vec<(Menu, usize)>);

fn follow_pointer(
    motion: On<PointerMove>,
    controls: Query<(), With<Control>>,
    listening: Res<Listening>,
    mut focus: ResMut<InputFocus>,
) {
    if controls.contains(motion.entity)
        && focus.get() != Some(motion.entity)
        && *listening != Listening::Trigger
    {
        focus.set(motion.entity, FocusCause::Navigated);
    }
}

fn click(
    press: On<Activate>,
    controls: Query<(), With<Control>>,
    actions: Res<Actions>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let is_back = actions.was_pressed(Action::Back);
    commands.trigger(PlaySound(if is_back { Sound::MenuBack } else { Sound::MenuSelect }));
    if controls.contains(press.entity) && !is_back {
        focus.set(press.entity, FocusCause::Pressed);
    }
}

/// The direction that was pressed, or that repeats because it has been held since it was pressed in this menu.
fn direction(
    actions: Res<Actions>,
    time: Res<Time<Real>>,
    menu: Res<State<Menu>>,
    mut repeat: Local<Option<(Menu, Duration)>>,
) -> Option<Direction> {
    if let Some(way) = actions.pressed_direction() {
        *repeat = Some((**menu, time.elapsed() + REPEAT_AFTER));
        return Some(way);
    }
    repeat.take_if(|(pressed_in, _)| *pressed_in != **menu || actions.held_direction().is_none());
    let (_, due) = repeat.as_mut().filter(|(_, due)| time.elapsed() >= *due)?;
    *due = time.elapsed() + REPEAT_EVERY;
    actions.held_direction()
}

pub(super) fn navigate(
    In(way): In<Option<Direction>>,
    controls: Query<(Entity, &UiGlobalTransform, &ComputedNode), With<Control>>,
    choices: Query<(), With<HasSteps>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let Some((way, focused)) = way.zip(focus.get()).filter(|_| !controls.is_empty()) else { return };
    let (forward, is_sideways) =
        (IVec2::from(way.offset()), matches!(way, Direction::Left | Direction::Right));
    if is_sideways && choices.contains(focused) {
        commands.trigger(Step { entity: focused, by: forward.x });
        return commands.trigger(PlaySound(Sound::MenuSelect));
    }
    let shown = controls.iter().filter(|(.., node)| !node.is_empty());
    let areas: Vec<FocusableArea> = shown
        .map(|(entity, at, node)| FocusableArea { entity, position: at.translation, size: node.size() })
        .collect();
    let Some(&here) = areas.iter().find(|area| area.entity == focused) else { return };
    let octant =
        [CompassOctant::North, CompassOctant::East, CompassOctant::South, CompassOctant::West][way as usize];
    // Sideways, it keeps to its row. Bevy's own navigator has one rule for all directions, and does not wrap.
    let rule =
        AutoNavigationConfig { min_alignment_factor: if is_sideways { 0.5 } else { 0.0 }, ..default() };
    let from_far_side = FocusableArea { position: here.position - forward.as_vec2() * 10_000.0, ..here };
    if let Some(next) =
        [here, from_far_side].iter().find_map(|origin| find_best_candidate(origin, octant, &areas, &rule))
    {
        focus.set(next, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity: next });
        commands.trigger(PlaySound(Sound::MenuMove));
    }
}

fn choose(
    actions: Res<Actions>,
    focus: Res<InputFocus>,
    ways_back: Query<Entity, With<OnBack>>,
    mut commands: Commands,
) {
    let chosen = if actions.was_pressed(Action::Back) {
        ways_back.iter().next()
    } else {
        focus.get().filter(|_| actions.was_pressed(Action::Confirm))
    };
    if let Some(entity) = chosen {
        commands.trigger(Activate { entity });
    }
}

/// Gives a page that has just been built the focus where it was left, and otherwise notes where that is.
fn keep_place(
    page: Single<(Entity, Ref<Page>)>,
    menu: Res<State<Menu>>,
    children: Query<&Children>,
    controls: Query<(), With<Control>>,
    mut trail: ResMut<Trail>,
    mut focus: ResMut<InputFocus>,
    mut awake: ResMut<Awake>,
) {
    let in_order: Vec<Entity> =
        children.iter_descendants_depth_first(page.0).filter(|&part| controls.contains(part)).collect();
    let depth = trail.0.iter().position(|&(earlier, _)| earlier == **menu).unwrap_or(trail.0.len());
    trail.0.resize(depth + 1, (**menu, 0));
    let place = &mut trail.0[depth].1;
    if let Some(now) = in_order.iter().position(|&control| focus.get() == Some(control)) {
        *place = now;
    } else if let Some(&control) = in_order.get(*place).or(in_order.last()) {
        focus.set(control, FocusCause::Navigated);
    }
    if page.1.is_added() {
        awake.stay();
    }
}

/// A page that is built again, as when a setting changes, stays scrolled as it was.
fn keep_scroll(
    area: Single<(Ref<ScrollArea>, &mut ScrollPosition)>,
    menu: Res<State<Menu>>,
    mut last: Local<(Menu, Vec2)>,
) {
    let (area, mut scroll) = area.into_inner();
    if area.is_added() && last.0 == **menu {
        scroll.0 = last.1;
    }
    *last = (**menu, scroll.0);
}

fn highlight(
    focus: Res<InputFocus>,
    mut controls: Query<(Entity, Option<&Note>, &mut BackgroundColor, &mut BorderColor), With<Control>>,
    mut notes: Query<&mut Text, With<FocusNote>>,
) {
    for (control, note, mut background, mut border) in &mut controls {
        let is_focused = focus.get() == Some(control);
        background.set_if_neq(BackgroundColor(color(if is_focused {
            RAISED.mix(SELECTED, 0.6)
        } else {
            RAISED
        })));
        border.set_if_neq(BorderColor::all(if is_focused { color(GOLD) } else { Color::NONE }));
        let words = note.map_or("", |note| &note.0);
        for mut shown in notes.iter_mut().filter(|shown| is_focused && shown.0 != words) {
            words.clone_into(&mut shown.0);
        }
    }
}
