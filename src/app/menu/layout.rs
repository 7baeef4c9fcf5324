//! Rows, columns, cards and whole pages.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::text::prompt;
use super::{Metrics, color};
use crate::app::state::{Frame, Menu};
use crate::art::palette::{GROUND, PANEL, RAISED};
use crate::level::Rgb;
use crate::storage::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_contrast.in_set(Frame::Finish));
}

/// The root of the open menu.
#[derive(Component)]
pub(super) struct Page;

/// A card's edge, unless high contrast overrules it.
#[derive(Component)]
struct Edge(Rgb);

/// One child, in a `Children::spawn` list that also has [`all`] in it.
pub(crate) const fn one<B: Bundle>(child: B) -> Spawn<B> {
    Spawn(child)
}

/// Any number of children, an `Option`'s one or none included.
pub(crate) fn all<B: Bundle, I: IntoIterator<Item = B>>(children: I) -> SpawnIter<std::vec::IntoIter<B>> {
    SpawnIter(children.into_iter().collect::<Vec<B>>().into_iter())
}

pub(crate) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// A centred row that goes on in the next line when it is full.
pub(crate) fn flow(gap: f32) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::Center, row_gap: px(gap), ..row(gap) }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), min_width: px(0), ..default() }
}

/// A column whose children are centred.
pub(crate) fn stack(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, ..column(gap) }
}

pub(crate) fn gap(height: f32) -> Node {
    Node { height: px(height), ..default() }
}

/// Takes up whatever room is left.
pub(crate) fn spring() -> Node {
    Node { flex_grow: 1.0, ..default() }
}

/// A root that covers the window, at this depth.
pub(crate) fn layer(depth: i32, node: Node) -> impl Bundle {
    (
        Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..node },
        GlobalZIndex(depth),
    )
}

/// A rounded panel with `node`'s layout.
pub(crate) fn card(node: Node, edge: Rgb) -> impl Bundle {
    let node = Node { border: UiRect::all(px(2)), border_radius: BorderRadius::all(px(16)), ..node };
    (node, BackgroundColor(color(PANEL)), Edge(edge))
}

/// The root of `menu`, which goes when that is left.
pub(crate) fn page(menu: Menu) -> impl Bundle {
    (Page, DespawnOnExit(menu), layer(10, Node { align_items: AlignItems::Center, ..default() }))
}

/// The usual page: a card in the middle of the dimmed game, with the two menu keys at its foot.
pub(crate) fn dialog(menu: Menu, width: f32, content: impl Bundle) -> impl Bundle {
    let frame = Node {
        width: px(width),
        max_width: percent(97),
        max_height: percent(98),
        margin: UiRect::horizontal(auto()),
        padding: UiRect::axes(px(24), px(16)),
        ..column(8.0)
    };
    let body =
        (Node { overflow: Overflow::scroll_y(), ..column(7.0) }, ScrollArea, Pickable::default(), content);
    let dimmer = BackgroundColor(color(GROUND).with_alpha(0.965));
    (page(menu), dimmer, children![(card(frame, RAISED), children![body, menu_keys()])])
}

pub(crate) fn menu_keys() -> impl Bundle {
    (flow(20.0), children![prompt(Action::Confirm, "Choose"), prompt(Action::Back, "Back")])
}

fn follow_contrast(metrics: Res<Metrics>, mut cards: Query<(Ref<Edge>, &mut BorderColor)>) {
    for (edge, mut border) in cards.iter_mut().filter(|(edge, _)| edge.is_added() || metrics.is_changed()) {
        *border = BorderColor::all(color(if metrics.high_contrast && edge.0 == RAISED {
            Rgb::WHITE
        } else {
            edge.0
        }));
    }
}
