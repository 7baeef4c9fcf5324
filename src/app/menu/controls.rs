//! Things on a page that can be chosen. Each comes with the observer that acts on it.

use bevy::ecs::system::IntoObserverSystem;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ActivateOnPress, Button, observe};

use super::color;
use super::focus::{Control, FocusNote, HasSteps, InPlay, Note, OnBack, Step};
use super::layout::row;
use super::text::{centred, line};
use super::touch::FINGER;
use crate::app::input::TouchKey;
use crate::app::state::Menu;
use crate::art::palette::{CREAM, GOLD, MUTED, RAISED};
use crate::format::printable;
use crate::level::Rgb;
use crate::storage::Action;

/// An observer of `E`.
pub(crate) trait Handles<E: Event, M>: IntoObserverSystem<E, M> + Send + Sync {}

impl<E: Event, M, T: IntoObserverSystem<E, M> + Send + Sync> Handles<E, M> for T {}

/// Anything that can be focused and chosen, with `node`'s layout.
pub(crate) fn control<M: Send + Sync + 'static>(node: Node, act: impl Handles<Activate, M>) -> impl Bundle {
    let frame = Node { border: UiRect::all(px(2)), border_radius: BorderRadius::all(px(10)), ..node };
    let node = Node { align_items: AlignItems::Center, flex_shrink: 0.0, ..frame };
    (node, Control, Button, ActivateOnPress, Pickable::default(), observe(act))
}

pub(crate) fn button<M: Send + Sync + 'static, A: Handles<Activate, M>>(
    label: &str,
    act: A,
) -> impl Bundle + use<M, A> {
    sized_button(label, 19.0, CREAM, act)
}

/// A button that is to stand out from the rest, or to stand back.
pub(crate) fn sized_button<M: Send + Sync + 'static, A: Handles<Activate, M>>(
    label: &str,
    size: f32,
    ink: Rgb,
    act: A,
) -> impl Bundle + use<M, A> {
    let node = Node {
        justify_content: JustifyContent::Center,
        padding: UiRect::axes(px(size - 1.0), px(size / 3.0 - 0.3)),
        ..default()
    };
    (control(node, act), children![line(label, 40, size, ink)])
}

/// A button for the mouse or a finger while the keys steer. What it does must be in a menu too.
pub(crate) fn pointer_button<M: Send + Sync + 'static, A: Handles<Activate, M>>(
    label: &str,
    act: A,
) -> impl Bundle + use<M, A> {
    let node =
        Node { padding: UiRect::axes(px(16), px(11)), border_radius: BorderRadius::all(px(10)), ..row(0.0) };
    let parts = children![line(label, 40, 16.0, CREAM)];
    (
        node,
        InPlay,
        Button,
        ActivateOnPress,
        Pickable::default(),
        BackgroundColor(color(RAISED)),
        observe(act),
        parts,
    )
}

/// The button that the Back key presses too.
pub(crate) fn back_button(to: Menu) -> impl Bundle {
    (button("Back", open(to)), OnBack)
}

/// What the Back key does on a page that has no button for it. It goes on the page's root.
pub(crate) fn on_back<M: Send + Sync + 'static>(act: impl Handles<Activate, M>) -> impl Bundle {
    (OnBack, observe(act))
}

/// A value that left and right step through.
pub(crate) fn choice<M: Send + Sync + 'static, S: Handles<Step, M>>(
    label: &str,
    value: &str,
    step: S,
) -> impl Bundle + use<M, S> {
    let step_on =
        |press: On<Activate>, mut commands: Commands| commands.trigger(Step { entity: press.entity, by: 1 });
    let step_back =
        |press: On<Activate>, mut commands: Commands| commands.trigger(Step { entity: press.entity, by: -1 });
    // Wider than the arrow that it lies over, to be easy to hit.
    let target = Node {
        position_type: PositionType::Absolute,
        left: px(-30),
        width: px(85),
        top: px(-14),
        bottom: px(-14),
        ..default()
    };
    let arrows = children![
        line("‹", 1, 19.0, MUTED),
        line(value, 22, 17.0, GOLD),
        line("›", 1, 19.0, MUTED),
        (target, Button, ActivateOnPress, Pickable::default(), observe(step_back)),
    ];
    let apart = |node| Node { justify_content: JustifyContent::SpaceBetween, ..node };
    let node = Node { padding: UiRect::axes(px(14), px(5)), ..apart(row(16.0)) };
    let parts = children![line(label, 30, 17.0, CREAM), (Node { width: px(190), ..apart(row(0.0)) }, arrows)];
    (control(node, step_on), HasSteps, observe(step), parts)
}

/// A key on screen, which works in play.
pub(crate) fn touch_key(action: Action, label: &str) -> impl Bundle + use<> {
    let node = Node {
        width: px(63),
        height: px(FINGER),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(10)),
        ..row(0.0)
    };
    (TouchKey(action), node, BackgroundColor(color(RAISED)), children![line(label, 8, 14.0, CREAM)])
}

/// What the page says about a control while that has the focus.
pub(crate) fn note(words: &str) -> impl Bundle + use<> {
    Note(printable(words))
}

/// The line in which it says so.
pub(crate) fn focus_note() -> impl Bundle {
    (FocusNote, centred("", 15.0, MUTED), Node { min_height: px(20), flex_shrink: 0.0, ..default() })
}

/// An observer that opens `menu`.
pub(crate) fn open(menu: Menu) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| commands.set_state(menu)
}

/// An observer that sends `request`.
pub(crate) fn ask<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
    request: E,
) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| commands.trigger(request.clone())
}

/// A system that builds `menu` again, if it is open and not about to be left. The focus keeps its place.
pub(crate) fn refresh(menu: Menu) -> impl Fn(Res<State<Menu>>, ResMut<NextState<Menu>>) {
    move |current, mut next| {
        if **current == menu && matches!(*next, NextState::Unchanged) {
            next.set(menu);
        }
    }
}
