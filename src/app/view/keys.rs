//! The HUD's list of what can be pressed: the keys to use or, for a finger, keys of its own.

use bevy::prelude::*;

use crate::app::menu::prelude::*;
use crate::app::run::Session;
use crate::storage::Action;

/// Each action that works now, with what it does and a word for that.
fn offered(
    session: &Session,
    has_xray: bool,
) -> impl DoubleEndedIterator<Item = (Action, &'static str, &'static str)> {
    let keys = [
        session.is_practice.then_some((Action::Rewind, "Hold to rewind", "Rewind")),
        session.is_practice.then_some((Action::SlowMotion, "Change speed", "Speed")),
        session.is_practice.then_some((Action::SingleTick, "Single tick", "Tick")),
        Some((Action::XRay, "X-ray", "X-ray")),
        has_xray.then_some((Action::PickGhost, "Pick a ghost", "Ghost")),
        Some((Action::SaveGif, "Save a GIF", "GIF")),
        Some((Action::Pause, "Pause", "Pause")),
    ];
    keys.into_iter().flatten()
}

pub(super) fn prompts(session: &Session, has_xray: bool) -> impl Bundle + use<> {
    let way_back = session.is_from_editor.then(|| aside("F5 goes back to the editor", 40, 13.0, GOLD));
    let pointing = (session.setup.goal().is_some() && session.has_person())
        .then(|| aside("Click a cell to send your ghost", 40, 13.0, MUTED));
    let prompts = offered(session, has_xray).map(|(action, does, _)| prompt(action, does));
    (
        Node { margin: UiRect::top(auto()), ..column(5.0) },
        Children::spawn((all(way_back), all(pointing), all(prompts))),
    )
}

/// They go at the top of a narrow window, where no swipe will land on them.
pub(super) fn touch_keys(session: &Session, has_xray: bool, is_narrow: bool) -> impl Bundle + use<> {
    let mut keys: Vec<_> = offered(session, has_xray).rev().collect();
    // The one that comes and goes is last, so that no other moves from under the finger.
    keys.sort_by_key(|&(action, ..)| action == Action::PickGhost);
    let margin = if is_narrow { UiRect::bottom(px(4)) } else { UiRect::top(auto()) };
    let node = Node {
        width: percent(100),
        grid_column: GridPlacement::span(3),
        margin,
        justify_content: JustifyContent::Start,
        ..flow(4.0)
    };
    (node, Children::spawn(all(keys.into_iter().map(|(action, _, word)| touch_key(action, word)))))
}
