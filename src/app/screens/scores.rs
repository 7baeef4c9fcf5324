//! The high-score tables.

use bevy::prelude::*;

use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::state::Menu;
use crate::art::Sprite;
use crate::content::campaign::Campaign;
use crate::game::MAX_PLAYERS;
use crate::grid::Direction;
use crate::storage::{Entry, Library, Pack, Scores};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Menu::Scores),
        (list_tables.run_if(not(resource_exists::<Tables>)), spawn_scores_menu).chain(),
    );
    let forget = |mut commands: Commands| commands.remove_resource::<Tables>();
    app.add_systems(OnExit(Menu::Scores), forget.run_if(not(in_state(Menu::Scores))));
}

#[derive(Resource)]
struct Tables {
    /// Each table's name and key.
    all: Vec<(String, String)>,
    current: usize,
    players: usize,
}

/// The name in the row of the game that has just ended.
#[derive(Component)]
pub(super) struct OwnName;

fn list_tables(profile: Res<Profile>, mut commands: Commands) {
    let library = Library(&profile.store);
    let packs =
        [Campaign::ALL.map(|campaign| Pack::built_in(&profile.store, campaign)).to_vec(), library.packs()]
            .concat();
    let mut all: Vec<(String, String)> = packs.iter().map(|pack| (pack.name(), pack.key())).collect();
    for (campaign, name) in Campaign::ALL.into_iter().zip(["Endless", "Endless, at night"]) {
        all.insert(2 * campaign as usize + 1, (name.to_owned(), Scores::endless_key(campaign).to_owned()));
    }
    let others = library.others().into_iter().filter_map(|source| source.level().ok());
    let levels = packs.iter().flat_map(Pack::playable_levels).chain(others);
    all.extend(levels.map(|level| (level.name.clone(), Scores::level_key(&level))));
    commands.insert_resource(Tables { all, current: 0, players: 1 });
}

fn spawn_scores_menu(tables: Res<Tables>, profile: Res<Profile>, mut commands: Commands) {
    let (name, key) = &tables.all[tables.current];
    let entries = profile.scores.table(&Scores::key_for(tables.players, key.clone()));
    let nothing = || {
        let parts = children![
            gap(50.0),
            icon(Sprite::Roll(1, Direction::Right), 110.0),
            centred("No scores yet. Bake the first!", 18.0, MUTED)
        ];
        (stack(7.0), parts)
    };
    let rows =
        Children::spawn((all(entries.is_empty().then(nothing)), all(table(entries, entries.len(), None))));
    let content = children![
        heading("High scores"),
        choice("Table", name, turn_page),
        choice(
            "Players",
            &if tables.players > 1 { format!("{} in co-op", tables.players) } else { "1".to_owned() },
            change_players
        ),
        (Node { min_height: px(270), flex_shrink: 0.0, ..column(7.0) }, rows),
        back_button(Menu::Title),
    ];
    commands.spawn(dialog(Menu::Scores, 540.0, content));
}

fn turn_page(step: On<Step>, mut tables: ResMut<Tables>, mut commands: Commands) {
    tables.current = step.moved(tables.current, tables.all.len());
    commands.set_state(Menu::Scores);
}

fn change_players(step: On<Step>, mut tables: ResMut<Tables>, mut commands: Commands) {
    tables.players = step.moved(tables.players - 1, MAX_PLAYERS) + 1;
    commands.set_state(Menu::Scores);
}

pub(super) const fn name_of(typed: &str) -> &str {
    if typed.is_empty() { "Baker" } else { typed }
}

/// The first so many `places` of a table, and the entry of the game `ours` wherever it stands.
pub(super) fn table(
    entries: &[Entry],
    places: usize,
    ours: Option<u64>,
) -> impl Iterator<Item = impl Bundle + use<>> {
    let listed =
        entries.iter().enumerate().filter(move |(place, entry)| *place < places || Some(entry.id) == ours);
    listed.map(move |(place, entry)| {
        let is_ours = Some(entry.id) == ours;
        let ink = if is_ours { GOLD } else { CREAM };
        let name = || line(name_of(&entry.name), 14, 17.0, ink);
        let cells = Children::spawn((
            one((Node { width: px(26), ..default() }, line(&(place + 1).to_string(), 3, 17.0, MUTED))),
            all(is_ours.then(|| (OwnName, name()))),
            all((!is_ours).then(name)),
            one((spring(), line(if entry.assisted { "assisted" } else { "" }, 10, 12.0, MUTED))),
            one(line(&entry.score.to_string(), 20, 17.0, ink)),
        ));
        (Node { padding: UiRect::horizontal(px(14)), ..row(10.0) }, cells)
    })
}
