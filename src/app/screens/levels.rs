//! The level list: the campaign, then the player's own, with thumbnails.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::menu::prelude::*;
use crate::app::menu::{Metrics, image};
use crate::app::platform::IN_BROWSER;
use crate::app::profile::Profile;
use crate::app::state::{Menu, Notice, OpenEditor, Run, StartRun};
use crate::art::{Sprite, scene};
use crate::format::Draft;
use crate::storage::{Library, Scores, Source, Stars};

const LEVELS_A_SHELF: usize = 12;

/// The side of a level's picture.
fn thumbnail_side(metrics: Metrics) -> f32 {
    if metrics.is_slim() || metrics.is_short() { 118.0 } else { 160.0 }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_systems(OnEnter(Menu::Levels), (read_shelf, spawn_levels_menu).chain());
    app.add_systems(Update, refresh(Menu::Levels).run_if(resource_changed::<Metrics>));
    let forget = |mut commands: Commands| commands.remove_resource::<Shelf>();
    app.add_systems(OnExit(Menu::Levels), forget.run_if(not(in_state(Menu::Levels))));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Purpose {
    #[default]
    Play,
    Practise,
    Edit,
}

#[derive(Resource, Default)]
struct Browsing {
    shelf: usize,
    purpose: Purpose,
}

/// The list is read one shelf at a time, so that only so many files ever are. The first is the campaign.
#[derive(Resource)]
struct Shelf {
    number: usize,
    count: usize,
    thumbnail_pixels: u32,
    own_folder: PathBuf,
    items: Vec<Item>,
}

struct Item {
    source: Source,
    run: Run,
    name: String,
    thumbnail: Option<(Handle<Image>, Vec2)>,
    /// Its author and hint, or what is wrong with it.
    note: String,
    /// With none, it has an error.
    stars: Option<Stars>,
}

fn read_shelf(
    browsing: Res<Browsing>,
    read: Option<Res<Shelf>>,
    profile: Res<Profile>,
    metrics: Res<Metrics>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let side = thumbnail_side(*metrics);
    let thumbnail_pixels = (side * metrics.scale) as u32;
    if read.is_some_and(|read| read.number == browsing.shelf && read.thumbnail_pixels == thumbnail_pixels) {
        return;
    }
    let library = Library(&profile.store);
    let others = library.others();
    let count = 1 + others.len().div_ceil(LEVELS_A_SHELF).max(1);
    let number = browsing.shelf.min(count - 1);
    let sources = if number == 0 {
        library.campaign()
    } else {
        others.chunks(LEVELS_A_SHELF).nth(number - 1).unwrap_or_default().to_vec()
    };
    let item = |(place, source): (usize, Source)| {
        let draft = source.playable_draft();
        let thumbnail =
            draft.as_ref().ok().map(|draft| image(&scene::thumbnail(draft.design(), thumbnail_pixels)));
        let size = thumbnail.as_ref().map(|image| image.size_f32() * side / image.size_f32().max_element());
        let name = draft.as_ref().map_or_else(|_| source.file_name(), Draft::name);
        let level = draft.and_then(|draft| draft.level());
        let note = match &level {
            Ok(level) => {
                level.design.credit().map(|author| format!("By {author}. ")).unwrap_or_default()
                    + level.design.advice().unwrap_or_default()
            }
            Err(report) => {
                format!("{}, line {}: {}", source.file_name(), report.first().line, report.first().message)
            }
        };
        let (run, name) = if number == 0 {
            (Run::Campaign(place), format!("{}. {name}", place + 1))
        } else {
            (Run::Single(source.clone()), name)
        };
        let stars = level.ok().map(|level| profile.scores.stars(&Scores::level_key(&level)));
        Item { source, run, name, thumbnail: thumbnail.map(|image| images.add(image)).zip(size), note, stars }
    };
    let items = sources.into_iter().enumerate().map(item).collect();
    commands.insert_resource(Shelf {
        number,
        count,
        thumbnail_pixels,
        own_folder: profile.store.levels_folder(),
        items,
    });
}

fn spawn_levels_menu(
    shelf: Res<Shelf>,
    browsing: Res<Browsing>,
    metrics: Res<Metrics>,
    mut commands: Commands,
) {
    let name = match shelf.number {
        0 => "Campaign".to_owned(),
        _ if shelf.count == 2 => "Your levels".to_owned(),
        number => format!("Yours, {number} of {}", shelf.count - 1),
    };
    let nothing = || {
        let (or, place) = if IN_BROWSER {
            ("save it there, and it is listed here.", String::new())
        } else {
            ("or put a file in", shelf.own_folder.display().to_string())
        };
        let advice = centred(&format!("Nothing here yet. Make a level in the editor, {or}"), 17.0, CREAM);
        (column(7.0), children![advice, centred(&place, 15.0, GOLD)])
    };
    let show = (choice("Show", &name, change_shelf), note("The campaign, or the levels that you have made"));
    let mode = choice("Mode", &format!("{:?}", browsing.purpose), change_purpose);
    let mode = (mode, note("Practice has slow motion and rewind, and sets no scores"));
    let content = Children::spawn((
        one(heading("Levels")),
        one((flow(10.0), children![show])),
        one((
            flow(7.0),
            Children::spawn(all(shelf
                .items
                .iter()
                .enumerate()
                .map(|(place, item)| tile(place, item, thumbnail_side(*metrics))))),
        )),
        all(shelf.items.is_empty().then(nothing)),
        one((flow(10.0), children![mode, back_button(Menu::Title)])),
        one(focus_note()),
    ));
    commands.spawn(dialog(Menu::Levels, 1160.0, content));
}

fn tile(place: usize, item: &Item, side: f32) -> impl Bundle + use<> {
    let choose =
        move |_: On<Activate>, shelf: Res<Shelf>, browsing: Res<Browsing>, mut commands: Commands| {
            let item = &shelf.items[place];
            match browsing.purpose {
                Purpose::Edit => commands.trigger(OpenEditor(Some(item.source.clone()))),
                _ if item.stars.is_none() => commands.trigger(Notice::Warning(item.note.clone())),
                purpose => commands.trigger(StartRun {
                    is_practice: purpose == Purpose::Practise,
                    ..StartRun::chosen(item.run.clone())
                }),
            }
        };
    let picture = Children::spawn((
        all(item.thumbnail.clone().map(|(image, size)| picture(image, size))),
        all(item.thumbnail.is_none().then(|| icon(Sprite::Crumble(4), 100.0))),
    ));
    let parts = Children::spawn((
        one((Node { height: px(side), ..row(0.0) }, picture)),
        one(line(&item.name, 21, (side / 10.0).min(14.0), CREAM)),
        all(item.stars.map(|earned| stars(earned.each(), 18.0))),
        all(item.stars.is_none().then(|| line("Has an error", 21, 14.0, ERROR))),
    ));
    let node = Node {
        width: px(side + 16.0),
        padding: UiRect::all(px(6)),
        overflow: Overflow::clip(),
        ..column(3.0)
    };
    (control(node, choose), note(&item.note), parts)
}

fn change_shelf(step: On<Step>, shelf: Res<Shelf>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    browsing.shelf = step.moved(shelf.number, shelf.count);
    commands.set_state(Menu::Levels);
}

fn change_purpose(step: On<Step>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    browsing.purpose = step.among(&[Purpose::Play, Purpose::Practise, Purpose::Edit], browsing.purpose);
    commands.set_state(Menu::Levels);
}
