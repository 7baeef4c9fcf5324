//! The level list.

use bevy::prelude::*;

use super::shared::Kept;
use super::shelves::{Item, Shelf, shelves};
use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::platform::{IN_BROWSER, PasteText};
use crate::app::profile::Profile;
use crate::app::sharing::{COPY_CODE, share};
use crate::app::state::{Menu, Notice, OpenEditor, Run, StartRun};
use crate::art::Sprite;
use crate::storage::Source;

/// The side of a level's picture.
fn thumbnail_side(metrics: Metrics) -> f32 {
    if metrics.is_slim() || metrics.is_short() { 118.0 } else { 160.0 }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>().add_observer(show_kept);
    app.add_systems(OnEnter(Menu::Levels), (read_shelf, spawn_levels_menu).chain());
    app.add_systems(Update, refresh(Menu::Levels).run_if(resource_changed::<Metrics>));
    let forget = |mut commands: Commands| commands.remove_resource::<Shown>();
    app.add_systems(OnExit(Menu::Levels), forget.run_if(not(in_state(Menu::Levels))));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Purpose {
    #[default]
    Play,
    Practise,
    Edit,
    Share,
}

#[derive(Resource, Default)]
struct Browsing {
    shelf: usize,
    purpose: Purpose,
}

/// The list is read one shelf at a time, so that only so many files ever are.
#[derive(Resource)]
struct Shown {
    shelf: Shelf,
    number: usize,
    count: usize,
    thumbnail_pixels: u32,
    items: Vec<Item>,
}

fn read_shelf(
    browsing: Res<Browsing>,
    shown: Option<Res<Shown>>,
    profile: Res<Profile>,
    metrics: Res<Metrics>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let thumbnail_pixels = (thumbnail_side(*metrics) * metrics.scale) as u32;
    if shown.is_some_and(|shown| shown.number == browsing.shelf && shown.thumbnail_pixels == thumbnail_pixels)
    {
        return;
    }
    let mut shelves = shelves(&profile.store);
    let (count, number) = (shelves.len(), browsing.shelf.min(shelves.len() - 1));
    let shelf = shelves.swap_remove(number);
    let items = shelf.items(&profile.scores, thumbnail_pixels, &mut images);
    commands.insert_resource(Shown { shelf, number, count, thumbnail_pixels, items });
}

fn show_kept(
    kept: On<Kept>,
    profile: Res<Profile>,
    menu: Res<State<Menu>>,
    mut browsing: ResMut<Browsing>,
    mut commands: Commands,
) {
    let file = |run: &Run| run.source().and_then(Source::path).map(|path| profile.store.true_name(path));
    let holds_it = |shelf: &Shelf| shelf.runs.iter().any(|run| file(run) == file(&kept.0));
    browsing.shelf = shelves(&profile.store).iter().position(holds_it).unwrap_or(browsing.shelf);
    if **menu == Menu::Levels {
        commands.remove_resource::<Shown>();
        commands.set_state(Menu::Levels);
    }
}

fn spawn_levels_menu(
    shown: Res<Shown>,
    browsing: Res<Browsing>,
    profile: Res<Profile>,
    metrics: Res<Metrics>,
    images: Res<Assets<Image>>,
    mut commands: Commands,
) {
    let pack = shown.shelf.pack.as_deref();
    let nothing = || {
        let (advice, place) = match pack {
            Some(_) => ("This pack is empty. Add levels to it under Pack, in the editor.", String::new()),
            None if IN_BROWSER => {
                ("Nothing here yet. Save a level in the editor, or paste a link.", String::new())
            }
            None => (
                "Nothing here yet. Make a level in the editor, paste a code, or put a file in",
                profile.store.levels_folder().display().to_string(),
            ),
        };
        (column(7.0), children![centred(advice, 17.0, CREAM), centred(&place, 15.0, GOLD)])
    };
    let about = pack.and_then(|pack| Some(format!("{}, by {}", pack.name(), pack.credit()?)));
    let about =
        about.as_deref().unwrap_or("The campaigns, your own levels, and packs. The editor makes packs");
    let show = (choice("Show", &shown.shelf.name, change_shelf), note(about));
    let mode = choice("Mode", &format!("{:?}", browsing.purpose), change_purpose);
    let mode = (
        mode,
        note(match browsing.purpose {
            Purpose::Play | Purpose::Practise => "Practice has slow motion and rewind, and sets no scores",
            Purpose::Edit => "Choose a level to open it in the editor",
            Purpose::Share => "Choose a level to copy it, ready to paste into a message",
        }),
    );
    let copy = || (button(COPY_CODE, share_pack), note("The whole pack, ready to paste into a message"));
    let buttons = Children::spawn((
        one(mode),
        all(pack.filter(|pack| pack.campaign().is_none()).map(|_| copy())),
        one((button("Paste", ask(PasteText)), note("Add a level or a pack from someone's code or link"))),
        one(back_button(Menu::Title)),
    ));
    let tiles = shown.items.iter().map(|item| tile(item, thumbnail_side(*metrics), &images));
    let content = Children::spawn((
        one(heading("Levels")),
        one((flow(10.0), children![show])),
        one((flow(7.0), Children::spawn(all(tiles)))),
        all(shown.items.is_empty().then(nothing)),
        one((flow(10.0), buttons)),
        one(focus_note()),
    ));
    commands.spawn(dialog(Menu::Levels, 1160.0, content));
}

fn tile(item: &Item, side: f32, images: &Assets<Image>) -> impl Bundle + use<> {
    let (run, name, fault) =
        (item.run.clone(), item.name.clone(), item.stars.is_none().then(|| item.note.clone()));
    let choose = move |_: On<Activate>, browsing: Res<Browsing>, mut commands: Commands| match (
        browsing.purpose,
        run.source(),
        &fault,
    ) {
        (Purpose::Edit, source, _) => commands.trigger(OpenEditor(source.cloned())),
        (_, _, Some(fault)) => commands.trigger(Notice::Warning(fault.clone())),
        (Purpose::Share, Some(source), _) => share(&mut commands, &name, source.code()),
        (purpose, ..) => commands
            .trigger(StartRun { is_practice: purpose == Purpose::Practise, ..StartRun::chosen(run.clone()) }),
    };
    let fitted = |image: Handle<Image>| {
        let size = images.get(&image).map_or(Vec2::ONE, Image::size_f32);
        picture(image, size * side / size.max_element())
    };
    let picture = Children::spawn((
        all(item.thumbnail.clone().map(fitted)),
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

fn share_pack(_: On<Activate>, shown: Res<Shown>, mut commands: Commands) {
    if let Some(pack) = &shown.shelf.pack {
        share(&mut commands, &pack.name(), pack.code());
    }
}

fn change_shelf(step: On<Step>, shown: Res<Shown>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    browsing.shelf = step.moved(shown.number, shown.count);
    commands.set_state(Menu::Levels);
}

fn change_purpose(step: On<Step>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    browsing.purpose =
        step.among(&[Purpose::Play, Purpose::Practise, Purpose::Edit, Purpose::Share], browsing.purpose);
    commands.set_state(Menu::Levels);
}
