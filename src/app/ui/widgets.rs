//! Small pieces that pages and the HUD are built from.

use std::sync::Arc;

use bevy::prelude::*;

use super::focus::{Control, FocusNote};
use super::{Metrics, Typeface};
use crate::app::images::{SpriteImages, color};
use crate::app::input::{Bindings, Device};
use crate::art::{self, palette};
use crate::format::printable;
use crate::level::Rgb;
use crate::storage::Action;

/// Adds widgets under one node.
pub(in crate::app) struct Ui<'w> {
    pub(in crate::app) world: &'w mut World,
    parent: Entity,
}

impl<'w> Ui<'w> {
    /// Despawns every root that has the `marker`, and starts a new one that covers the window.
    pub(in crate::app) fn replace<M: Component>(
        world: &'w mut World,
        marker: M,
        layer: i32,
        node: Node,
    ) -> Self {
        Self::clear::<M>(world);
        let node =
            Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..node };
        let parent = world.spawn((marker, node, GlobalZIndex(layer))).id();
        Self { world, parent }
    }

    pub(in crate::app) fn clear<M: Component>(world: &mut World) {
        for root in world.query_filtered::<Entity, With<M>>().iter(world).collect::<Vec<_>>() {
            world.despawn(root);
        }
    }

    pub(in crate::app) fn metrics(&self) -> Metrics {
        *self.world.resource()
    }

    /// Adds components to the node that is being filled.
    pub(in crate::app) fn insert(&mut self, bundle: impl Bundle) {
        self.world.entity_mut(self.parent).insert(bundle);
    }

    pub(in crate::app) fn spawn(&mut self, bundle: impl Bundle) -> EntityWorldMut<'_> {
        self.world.spawn((bundle, ChildOf(self.parent)))
    }

    pub(in crate::app) fn nest(&mut self, bundle: impl Bundle, fill: impl FnOnce(&mut Ui<'_>)) {
        let parent = self.spawn(bundle).id();
        fill(&mut Ui { world: self.world, parent });
    }

    pub(in crate::app) fn row(&mut self, gap: f32, fill: impl FnOnce(&mut Ui<'_>)) {
        self.nest(
            Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() },
            fill,
        );
    }

    /// A centred row that goes on in the next line when it is full.
    pub(in crate::app) fn flow(&mut self, gap: f32, fill: impl FnOnce(&mut Ui<'_>)) {
        let node = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..default()
        };
        self.nest(Node { column_gap: px(gap), row_gap: px(gap), flex_shrink: 0.0, ..node }, fill);
    }

    pub(in crate::app) fn column(&mut self, gap: f32, fill: impl FnOnce(&mut Ui<'_>)) {
        self.nest(
            Node { flex_direction: FlexDirection::Column, row_gap: px(gap), min_width: px(0), ..default() },
            fill,
        );
    }

    /// A rounded panel with `node`'s layout.
    pub(in crate::app) fn card(&mut self, node: Node, edge: Rgb, fill: impl FnOnce(&mut Ui<'_>)) {
        let edge = if self.metrics().high_contrast && edge == palette::RAISED { Rgb::WHITE } else { edge };
        let node = Node {
            flex_direction: FlexDirection::Column,
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(16)),
            ..node
        };
        self.nest((node, BackgroundColor(color(palette::PANEL)), BorderColor::all(color(edge))), fill);
    }

    /// Text that wraps. It may be a user's own, so it is made printable first.
    pub(in crate::app) fn text(&mut self, words: impl AsRef<str>, size: f32, ink: Rgb) -> EntityWorldMut<'_> {
        let ink = if self.metrics().high_contrast && ink == palette::MUTED { Rgb::WHITE } else { ink };
        let font = TextFont {
            font: self.world.resource::<Typeface>().0.clone().into(),
            font_size: FontSize::Px(size),
            ..default()
        };
        self.spawn((
            Text::new(printable(words.as_ref())),
            font,
            TextColor(color(ink)),
            TextLayout::linebreak(LineBreak::WordOrCharacter),
        ))
    }

    /// One line, cut short at `most` letters.
    pub(in crate::app) fn line(&mut self, words: &str, most: usize, size: f32, ink: Rgb) {
        let short = if words.chars().count() > most {
            words.chars().take(most - 1).chain(['…']).collect()
        } else {
            words.to_owned()
        };
        self.text(short, size, ink).insert(TextLayout::no_wrap());
    }

    pub(in crate::app) fn centred(
        &mut self,
        words: impl AsRef<str>,
        size: f32,
        ink: Rgb,
    ) -> EntityWorldMut<'_> {
        let mut text = self.text(words, size, ink);
        text.insert((
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            Node { flex_shrink: 0.0, ..default() },
        ));
        text
    }

    pub(in crate::app) fn heading(&mut self, words: impl AsRef<str>) {
        self.centred(words, 30.0, palette::GOLD);
    }

    /// A line that shows the note of whichever control has the focus.
    pub(in crate::app) fn focus_note(&mut self) {
        self.centred("", 15.0, palette::MUTED)
            .insert((FocusNote, Node { min_height: px(20), flex_shrink: 0.0, ..default() }));
    }

    pub(in crate::app) fn sprite(&mut self, sprite: art::Sprite, height: f32) {
        let pixels = (height * self.metrics().scale).round() as u32;
        let image = self.world.resource_scope(|world, mut cache: Mut<'_, SpriteImages>| {
            cache.get(sprite, pixels, &mut world.resource_mut::<Assets<Image>>())
        });
        let size = self.world.resource::<Assets<Image>>().get(&image).map_or(Vec2::ONE, Image::size_f32);
        self.picture(image, size * height / size.y);
    }

    pub(in crate::app) fn picture(&mut self, image: Handle<Image>, size: Vec2) {
        self.spawn((
            ImageNode::new(image),
            Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() },
        ));
    }

    /// The key or button for `action` on the device in use, and what it does.
    pub(in crate::app) fn prompt(&mut self, action: Action, does: &str) {
        let device = *self.world.resource::<Device>();
        let label = self.world.resource::<Bindings>().prompt(action, device);
        let radius = BorderRadius::all(px(if device == Device::Gamepad { 12 } else { 5 }));
        let cap = Node {
            min_width: px(36),
            padding: UiRect::axes(px(6), px(3)),
            justify_content: JustifyContent::Center,
            border_radius: radius,
            ..default()
        };
        self.row(7.0, |ui| {
            ui.nest((cap, BackgroundColor(color(palette::RAISED))), |ui| {
                ui.line(&label, 12, 13.0, palette::CREAM);
            });
            ui.line(does, 30, 13.0, palette::MUTED);
        });
    }

    /// Anything that can be focused and chosen, with `node`'s layout.
    pub(in crate::app) fn control(&mut self, node: Node, control: Control, fill: impl FnOnce(&mut Ui<'_>)) {
        let node = Node {
            align_items: AlignItems::Center,
            flex_shrink: 0.0,
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(10)),
            ..node
        };
        let control = control.numbered(self.world);
        self.nest((node, control, Interaction::None, bevy::ui::RelativeCursorPosition::default()), fill);
    }

    pub(in crate::app) fn button(&mut self, label: &str, act: impl Fn(&mut World) + Send + Sync + 'static) {
        self.noted_button(label, "", act);
    }

    pub(in crate::app) fn noted_button(
        &mut self,
        label: &str,
        note: &str,
        act: impl Fn(&mut World) + Send + Sync + 'static,
    ) {
        let node = Node {
            justify_content: JustifyContent::Center,
            padding: UiRect::axes(px(18), px(6)),
            ..default()
        };
        self.control(node, Control::button(act).with_note(note), |ui| {
            ui.line(label, 40, 19.0, palette::CREAM);
        });
    }

    /// A value that left and right step through. `step` is given -1 or 1.
    pub(in crate::app) fn choice(
        &mut self,
        label: &str,
        value: &str,
        note: &str,
        step: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) {
        let node = Node {
            justify_content: JustifyContent::SpaceBetween,
            column_gap: px(16),
            padding: UiRect::axes(px(14), px(5)),
            ..default()
        };
        self.control(node, Control::choice(Arc::new(step)).with_note(note), |ui| {
            ui.line(label, 30, 17.0, palette::CREAM);
            ui.nest(
                Node {
                    width: px(Control::VALUE_WIDTH),
                    justify_content: JustifyContent::SpaceBetween,
                    align_items: AlignItems::Center,
                    ..default()
                },
                |ui| {
                    ui.line("‹", 1, 19.0, palette::MUTED);
                    ui.line(value, 22, 17.0, palette::GOLD);
                    ui.line("›", 1, 19.0, palette::MUTED);
                },
            );
        });
    }

    pub(in crate::app) fn stars(&mut self, stars: [bool; 3], size: f32) {
        self.row(size / 10.0, |ui| {
            for earned in stars {
                ui.sprite(art::Sprite::Star { earned }, size);
            }
        });
    }
}
