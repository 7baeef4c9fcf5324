//! The level list: the campaign, then the player's own, with thumbnails.

use bevy::prelude::*;

use super::{Screen, dialog, stepped, stepped_place};
use crate::app::play::{self, Run, Session};
use crate::app::profile::Profile;
use crate::app::ui::{Control, Notices, Ui};
use crate::app::{editor, images};
use crate::art::{Sprite, palette, scene};
use crate::format::Draft;
use crate::storage::{Library, Scores, Source};

const LEVELS_A_SHELF: usize = 12;
const THUMBNAIL: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelves>();
    app.add_systems(OnExit(Screen::Levels), |mut shelves: ResMut<Shelves>| shelves.loaded = None);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Purpose {
    #[default]
    Play,
    Practise,
    Edit,
}

/// The list is shown one shelf at a time, so that only so many files are ever read.
#[derive(Resource, Default)]
struct Shelves {
    current: usize,
    purpose: Purpose,
    /// The items, and the shelf and the thumbnail size that they were read for.
    loaded: Option<((usize, u32), Vec<Item>)>,
}

#[derive(Clone)]
struct Item {
    source: Source,
    name: String,
    thumbnail: Option<(Handle<Image>, Vec2)>,
    /// Its hint and its key among the scores, or what is wrong with it.
    details: Result<(String, String), String>,
}

fn read(world: &mut World, source: &Source, pixels: u32) -> Item {
    let draft = source.playable_draft();
    let thumbnail = draft.as_ref().ok().map(|draft| {
        let image = images::image(&scene::thumbnail(&draft.design, pixels));
        let size = image.size_f32() * THUMBNAIL / image.size_f32().max_element();
        (world.resource_mut::<Assets<Image>>().add(image), size)
    });
    let name = draft.as_ref().map_or_else(|_| source.file_name(), Draft::name);
    let details = draft.and_then(|draft| draft.level()).map(|level| {
        let by = level.design.author.as_ref().map(|author| format!("By {author}."));
        (
            [by, level.design.hint.clone()].into_iter().flatten().collect::<Vec<_>>().join(" "),
            Scores::level_key(&level),
        )
    });
    let details = details.map_err(|report| {
        format!("{}, line {}: {}", source.file_name(), report.first().line, report.first().message)
    });
    Item { source: source.clone(), name, thumbnail, details }
}

pub(super) fn page(ui: &mut Ui<'_>) {
    let store = ui.world.resource::<Profile>().store.clone();
    let library = Library::scan(&store);
    let count = 1 + library.others.len().div_ceil(LEVELS_A_SHELF).max(1);
    let Shelves { current, purpose, .. } = *ui.world.resource();
    let (shelf, pixels) = (current.min(count - 1), (THUMBNAIL * ui.metrics().scale) as u32);
    let sources = if shelf == 0 {
        &library.campaign[..]
    } else {
        library.others.chunks(LEVELS_A_SHELF).nth(shelf - 1).unwrap_or_default()
    };
    let cached = ui.world.resource_mut::<Shelves>().loaded.take().filter(|(key, _)| *key == (shelf, pixels));
    let items = cached.map_or_else(
        || sources.iter().map(|source| read(ui.world, source, pixels)).collect(),
        |(_, items)| items,
    );
    ui.world.resource_mut::<Shelves>().loaded = Some(((shelf, pixels), items.clone()));

    dialog(ui, 1160.0, |ui| {
        ui.heading("Levels");
        ui.flow(10.0, |ui| {
            let name = match shelf {
                0 => "Campaign".to_owned(),
                _ if count == 2 => "Your levels".to_owned(),
                _ => format!("Yours, {shelf} of {}", count - 1),
            };
            ui.choice("Show", &name, "The campaign, or the levels that you have made", move |world, step| {
                world.resource_mut::<Shelves>().current = stepped_place(shelf, step, count);
            });
        });
        ui.flow(7.0, |ui| {
            for (place, item) in items.iter().enumerate() {
                tile(ui, item, (shelf == 0).then_some(place), purpose);
            }
        });
        if items.is_empty() {
            ui.centred(
                "Nothing here yet. Make a level in the editor, or put a file in",
                17.0,
                palette::CREAM,
            );
            ui.centred(store.levels_folder().display().to_string(), 15.0, palette::GOLD);
        }
        ui.flow(10.0, |ui| {
            ui.choice(
                "Mode",
                &format!("{purpose:?}"),
                "Practice has slow motion and rewind, and sets no scores",
                move |world, step| {
                    world.resource_mut::<Shelves>().purpose =
                        stepped(&[Purpose::Play, Purpose::Practise, Purpose::Edit], purpose, step);
                },
            );
            ui.button("Back", super::go_back);
        });
        ui.focus_note();
    });
}

fn tile(ui: &mut Ui<'_>, item: &Item, campaign_index: Option<usize>, purpose: Purpose) {
    let (Ok((note, _)) | Err(note)) = &item.details;
    let (source, trouble) = (item.source.clone(), item.details.clone().err());
    let open = move |world: &mut World| match (&trouble, purpose) {
        (_, Purpose::Edit) => editor::open(world, Some(&source)),
        (Some(trouble), _) => world.resource_mut::<Notices>().warn(trouble),
        (None, _) => {
            let run = campaign_index.map_or_else(|| Run::Single(source.clone()), Run::Campaign);
            play::begin(world, Session::new(world, run).practising(purpose == Purpose::Practise));
        }
    };
    let node = Node {
        width: px(THUMBNAIL + 16.0),
        flex_direction: FlexDirection::Column,
        row_gap: px(3),
        padding: UiRect::all(px(6)),
        overflow: Overflow::clip(),
        ..default()
    };
    ui.control(node, Control::button(open).with_note(note), |ui| {
        ui.nest(
            Node { height: px(THUMBNAIL), align_items: AlignItems::Center, ..default() },
            |ui| match item.thumbnail.clone() {
                Some((image, size)) => ui.picture(image, size),
                None => ui.sprite(Sprite::Crumble(4), 100.0),
            },
        );
        let name =
            campaign_index.map_or_else(|| item.name.clone(), |index| format!("{}. {}", index + 1, item.name));
        ui.line(&name, 21, 14.0, palette::CREAM);
        match &item.details {
            Ok((_, key)) => ui.stars(ui.world.resource::<Profile>().scores.stars(key).each(), 18.0),
            Err(_) => ui.line("Has an error", 21, 14.0, palette::ERROR),
        }
    });
}
