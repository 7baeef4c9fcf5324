//! The game's screens. Each is a function that builds its page, and is called again when anything
//! on that page may have changed.

mod controls;
mod endless;
mod fade;
mod help;
mod levels;
mod results;
mod scores;
mod settings;
mod story;
mod title;
mod typing;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::audio::Sound;
use super::images::color;
use super::input::{Actions, Bindings, Device, Listening};
use super::play::{self, Run, Session};
use super::ui::{Awake, Focus, Metrics, Stale, Ui};
use super::{Frame, editor};
use crate::art::palette;
use crate::storage::Action;
pub(super) use story::next_stranger;
pub(super) use title::TITLE_WIDTH;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Trail>();
    app.add_plugins((
        controls::plugin,
        endless::plugin,
        fade::plugin,
        levels::plugin,
        results::plugin,
        scores::plugin,
        typing::plugin,
    ));
    let goes_back = |actions: Res<Actions>| actions.was_pressed(Action::Back);
    app.add_systems(
        Update,
        (go_back.run_if(goes_back), close.run_if(on_message::<WindowCloseRequested>)).in_set(Frame::React),
    );
    app.add_systems(Update, build_page.run_if(is_outdated).in_set(Frame::Present));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Title,
    Levels,
    Endless,
    Scores,
    Help,
    Settings,
    Controls,
    Card,
    Playing,
    Paused,
    Cleared,
    GameOver,
    Interlude,
    Ending,
    Editor,
    Lab,
}

impl Screen {
    /// Whether it is one of the two tools, which egui draws.
    pub(super) const fn is_workbench(self) -> bool {
        matches!(self, Self::Editor | Self::Lab)
    }

    pub(super) const fn shows_maze(self) -> bool {
        !self.is_workbench() && !matches!(self, Self::Ending)
    }
}

pub(super) fn go(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(screen);
    world.resource_mut::<Stale>().0 = true;
}

/// An action that opens `screen`.
fn to(screen: Screen) -> impl Fn(&mut World) + Send + Sync + 'static {
    move |world| go(world, screen)
}

fn go_back(world: &mut World) {
    let is_in_game = world.resource::<Session>().run != Run::Backdrop;
    match **world.resource::<State<Screen>>() {
        Screen::Title | Screen::Playing => return,
        Screen::Editor => editor::leave(world),
        Screen::Controls => go(world, Screen::Settings),
        Screen::Settings | Screen::Help if is_in_game => go(world, Screen::Paused),
        Screen::Levels | Screen::Endless | Screen::Scores | Screen::Help | Screen::Settings | Screen::Lab => {
            go(world, Screen::Title);
        }
        Screen::Paused => go(world, Screen::Playing),
        Screen::Card => story::dismiss_card(world),
        Screen::Interlude => play::next_level(world),
        Screen::Cleared | Screen::Ending => go(world, Screen::GameOver),
        Screen::GameOver => play::quit(world),
    }
    world.write_message(Sound::MenuBack);
}

fn close(world: &mut World) {
    play::quit(world);
    if editor::may_close(world) {
        world.write_message(AppExit::Success);
    }
}

#[derive(Component)]
struct Page;

/// The screens that led to this one, and where the focus was on each, for the way back.
#[derive(Resource, Default)]
struct Trail(Vec<(Screen, usize)>);

fn is_outdated(
    (screen, metrics, device, bindings): (Res<State<Screen>>, Res<Metrics>, Res<Device>, Res<Bindings>),
    (stale, next): (Res<Stale>, Res<NextState<Screen>>),
) -> bool {
    let is_leaving = !matches!(*next, NextState::Unchanged);
    !is_leaving
        && (stale.0
            || screen.is_changed()
            || metrics.is_changed()
            || device.is_changed()
            || bindings.is_changed())
}

fn build_page(world: &mut World) {
    let screen = **world.resource::<State<Screen>>();
    world.resource_mut::<Stale>().0 = false;
    world.resource_mut::<Awake>().stay();
    *world.resource_mut::<Listening>() = Listening::Actions;
    world.resource_scope(|world, trail: Mut<'_, Trail>| {
        let (Trail(trail), mut focus) = (trail.into_inner(), world.resource_mut::<Focus>());
        if let Some((_, left_on)) = trail.last_mut() {
            *left_on = focus.current;
        }
        match trail.iter().position(|&(earlier, _)| earlier == screen) {
            // After a game, every menu starts from the top again.
            _ if screen == Screen::Playing => *trail = vec![(screen, 0)],
            Some(place) => trail.truncate(place + 1),
            None => trail.push((screen, 0)),
        }
        (focus.current, focus.controls) = (trail.last().map_or(0, |&(_, left_on)| left_on), 0);
    });

    let page: fn(&mut Ui<'_>) = match screen {
        Screen::Playing | Screen::Editor | Screen::Lab => return Ui::clear::<Page>(world),
        Screen::Title => title::page,
        Screen::Levels => levels::page,
        Screen::Endless => endless::page,
        Screen::Scores => scores::page,
        Screen::Help => help::page,
        Screen::Settings => settings::page,
        Screen::Controls => controls::page,
        Screen::Card => story::card,
        Screen::Paused => results::paused,
        Screen::Cleared => results::cleared,
        Screen::GameOver => results::game_over,
        Screen::Interlude => story::interlude,
        Screen::Ending => story::ending,
    };
    page(&mut Ui::replace(world, Page, 10, Node { align_items: AlignItems::Center, ..default() }));
    let mut focus = world.resource_mut::<Focus>();
    focus.current = focus.current.min(focus.controls.saturating_sub(1));
}

/// The usual page: a card in the middle of the dimmed game, with the two menu keys at its foot.
fn dialog(ui: &mut Ui<'_>, width: f32, fill: impl FnOnce(&mut Ui<'_>)) {
    ui.insert(BackgroundColor(color(palette::GROUND).with_alpha(0.965)));
    let node = Node {
        width: px(width),
        max_width: percent(97),
        max_height: percent(98),
        margin: UiRect::horizontal(auto()),
        ..default()
    };
    ui.card(Node { row_gap: px(8), padding: UiRect::axes(px(24), px(16)), ..node }, palette::RAISED, |ui| {
        ui.nest(
            Node {
                flex_direction: FlexDirection::Column,
                row_gap: px(7),
                overflow: Overflow::scroll_y(),
                ..default()
            },
            fill,
        );
        menu_keys(ui);
    });
}

fn menu_keys(ui: &mut Ui<'_>) {
    ui.flow(20.0, |ui| {
        ui.prompt(Action::Confirm, "Choose");
        ui.prompt(Action::Back, "Back");
    });
}

/// The value `step` places on from `current` in `values`, going round at the ends.
fn stepped<T: Copy + PartialEq>(values: &[T], current: T, step: i32) -> T {
    let place = values.iter().position(|&value| value == current).unwrap_or(0);
    values[stepped_place(place, step, values.len())]
}

/// The place `step` on from `place` among `count`, going round at the ends.
const fn stepped_place(place: usize, step: i32, count: usize) -> usize {
    (place as i32 + step).rem_euclid(count as i32) as usize
}
