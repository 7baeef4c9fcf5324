//! Words on screen. They may be a user's own, so all are made printable first.

use bevy::asset::uuid_handle;
use bevy::prelude::*;

use super::{Metrics, color};
use crate::app::input::{Bindings, Device, KeyNames};
use crate::app::state::Frame;
use crate::art::palette::{CREAM, GOLD, MUTED, RAISED};
use crate::art::{BOLD, REGULAR};
use crate::format::printable;
use crate::level::Rgb;
use crate::storage::Action;

/// The default font is the bold one.
const REGULAR_FONT: Handle<Font> = uuid_handle!("5d0c3b0e-6f0a-4b8e-9a57-1c2f7f4e8b31");
/// Text that wraps is a sentence, unless it is this large.
const TITLE_SIZE: f32 = 21.0;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, file) in [(AssetId::default(), BOLD), (REGULAR_FONT.id(), REGULAR)] {
        let _: Result<(), _> = fonts.insert(id, Font::from_bytes(file.to_vec()));
    }
    app.add_systems(Update, (follow_contrast, name_keys, hide_prompts).in_set(Frame::Finish));
}

/// A text's colour, unless high contrast overrules it.
#[derive(Component)]
struct Ink(Rgb);

/// Shows what to press for this action, on the device in use.
#[derive(Component)]
struct KeyCap(Action);

/// A key and what it does, which means nothing to a finger.
#[derive(Component)]
struct Prompt;

fn styled(words: &str, size: f32, ink: Rgb, layout: TextLayout, is_bold: bool) -> impl Bundle + use<> {
    let font = TextFont::from_font_size(size).with_font(if is_bold { default() } else { REGULAR_FONT });
    (Text::new(printable(words)), font, Ink(ink), layout)
}

/// Text that wraps.
pub(crate) fn text(words: &str, size: f32, ink: Rgb) -> impl Bundle + use<> {
    styled(words, size, ink, TextLayout::linebreak(LineBreak::WordOrCharacter), size >= TITLE_SIZE)
}

pub(crate) fn centred(words: &str, size: f32, ink: Rgb) -> impl Bundle + use<> {
    styled(words, size, ink, TextLayout::new(Justify::Center, LineBreak::WordOrCharacter), size >= TITLE_SIZE)
}

pub(crate) fn heading(words: &str) -> impl Bundle + use<> {
    centred(words, 30.0, GOLD)
}

/// One bold line, cut short at `most` letters.
pub(crate) fn line(words: &str, most: usize, size: f32, ink: Rgb) -> impl Bundle + use<> {
    styled(&cut_short(words, most), size, ink, TextLayout::no_wrap(), true)
}

/// The same for words that are not to lead.
pub(crate) fn aside(words: &str, most: usize, size: f32, ink: Rgb) -> impl Bundle + use<> {
    styled(&cut_short(words, most), size, ink, TextLayout::no_wrap(), false)
}

fn cut_short(words: &str, most: usize) -> String {
    let is_long = words.chars().count() > most;
    words.chars().take(most - usize::from(is_long)).chain(is_long.then_some('…')).collect()
}

/// The key or button for `action`, and what it does.
pub(crate) fn prompt(action: Action, does: &str) -> impl Bundle + use<> {
    let cap = Node {
        min_width: px(36),
        padding: UiRect::axes(px(6), px(3)),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let key = (cap, BackgroundColor(color(RAISED)), children![(KeyCap(action), line("", 1, 13.0, CREAM))]);
    (
        Prompt,
        Node { align_items: AlignItems::Center, column_gap: px(7), ..default() },
        children![key, aside(does, 30, 13.0, MUTED)],
    )
}

/// A message that was worded for a terminal, with a capital and real quotes.
pub(crate) fn as_sentence(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    let mut letters =
        message.chars().filter_map(|letter| if letter == '`' { quotes.next() } else { Some(letter) });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn follow_contrast(metrics: Res<Metrics>, mut texts: Query<(Ref<Ink>, &mut TextColor)>) {
    for (ink, mut shown) in texts.iter_mut().filter(|(ink, _)| ink.is_added() || metrics.is_changed()) {
        shown.0 = color(if metrics.high_contrast && ink.0 == MUTED { Rgb::WHITE } else { ink.0 });
    }
}

fn name_keys(
    bindings: Res<Bindings>,
    device: Res<Device>,
    names: Res<KeyNames>,
    mut caps: Query<(Ref<KeyCap>, &ChildOf, &mut Text)>,
    mut nodes: Query<&mut Node>,
) {
    let has_changed = bindings.is_changed() || device.is_changed() || names.is_changed();
    for (cap, parent, mut text) in caps.iter_mut().filter(|(cap, ..)| cap.is_added() || has_changed) {
        text.0 = bindings.prompt(cap.0, *device, &names);
        if let Ok(mut node) = nodes.get_mut(parent.parent()) {
            node.border_radius = BorderRadius::all(px(if *device == Device::Gamepad { 12 } else { 5 }));
        }
    }
}

fn hide_prompts(metrics: Res<Metrics>, mut prompts: Query<(Ref<Prompt>, &mut Node)>) {
    for (_, mut node) in prompts.iter_mut().filter(|(prompt, _)| prompt.is_added() || metrics.is_changed()) {
        node.display = if metrics.is_touched { Display::None } else { Display::Flex };
    }
}
