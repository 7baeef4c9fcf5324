//! Taking seats, and choosing what two to four are to play.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::input::{Actions, Controllers, Device};
use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::run::Session;
use crate::app::state::{Company, Controller, Frame, Menu, PlaySound, Run, Seat, Sound, StartRun};
use crate::art::{Sprite, palette};
use crate::bot::Skill;
use crate::content::campaign::{ARENA, Campaign};
use crate::game::tuning::USUAL_GOAL;
use crate::game::{MAX_PLAYERS, PlayMode, PlayerId};
use crate::grid::Direction;
use crate::storage::{Library, Pack, Source};

const GOALS: [u32; 5] = [3000, 5000, USUAL_GOAL, 10_000, 15_000];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>();
    app.add_systems(
        OnEnter(Menu::Together),
        (list_choices.run_if(not(resource_exists::<Choices>)), spawn_lobby).chain(),
    );
    app.add_systems(OnEnter(Menu::MatchOver), keep_seats);
    let forget = |mut commands: Commands| commands.remove_resource::<Choices>();
    app.add_systems(OnExit(Menu::Together), forget.run_if(not(in_state(Menu::Together))));
    app.add_systems(PreUpdate, seat_newcomers.after(Frame::Read).before(Frame::Act));
    app.add_systems(Update, refresh(Menu::Together).run_if(resource_changed::<Metrics>));
}

/// It outlives the page, so the same people need not join again.
#[derive(Resource)]
struct Lobby {
    seated: Vec<Controller>,
    is_versus: bool,
    goal: u32,
    is_practice: bool,
    /// Places among the [`Choices`].
    series: usize,
    first_level: usize,
    maze: usize,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            seated: Vec::new(),
            is_versus: false,
            goal: USUAL_GOAL,
            is_practice: false,
            series: 0,
            first_level: 0,
            maze: 0,
        }
    }
}

#[derive(Resource)]
struct Choices {
    /// For co-op, each with its name.
    series: Vec<(String, Run)>,
    mazes: Vec<Source>,
}

fn list_choices(
    profile: Res<Profile>,
    device: Res<Device>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    let library = Library(&profile.store);
    let campaigns = Campaign::ALL.map(|campaign| Pack::built_in(&profile.store, campaign));
    let packs: Vec<Arc<Pack>> = campaigns
        .into_iter()
        .chain(library.packs())
        .filter(|pack| !pack.levels.is_empty())
        .map(Arc::new)
        .collect();
    let mut series: Vec<(String, Run)> =
        packs.iter().map(|pack| (pack.name(), Run::Pack(pack.clone(), 0))).collect();
    let endless = Campaign::ALL.into_iter().zip(["Endless", "Endless, at night"]);
    series.splice(2..2, endless.map(|(campaign, name)| (name.to_owned(), Run::Endless(campaign, 1))));
    let levels = packs.iter().flat_map(|pack| pack.levels.clone());
    let mazes: Vec<Source> =
        std::iter::once(Source::built_in(ARENA)).chain(levels).chain(library.others()).collect();
    lobby.series = lobby.series.min(series.len() - 1);
    lobby.maze = lobby.maze.min(mazes.len() - 1);
    // A finger has no key to join by.
    if *device == Device::Touch && lobby.seated.is_empty() {
        lobby.seated.push(Controller::Touch);
    }
    commands.insert_resource(Choices { series, mazes });
}

/// A match may have come from the command line, or a seat have changed hands in it.
fn keep_seats(session: If<Res<Session>>, mut lobby: ResMut<Lobby>) {
    lobby.seated = session
        .company
        .iter()
        .flat_map(|company| &company.seats)
        .filter(|seat| !seat.has_lost_its_gamepad())
        .map(|seat| seat.controller)
        .collect();
    lobby.is_versus = true;
    lobby.goal = session.setup.goal().unwrap_or(USUAL_GOAL);
}

/// The press that joins does nothing else, although the same keys also move through the page.
fn seat_newcomers(
    controllers: Res<Controllers>,
    menu: Res<State<Menu>>,
    mut lobby: ResMut<Lobby>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    let (is_open, before) = (**menu == Menu::Together, lobby.seated.clone());
    lobby.seated.retain(|controller| !controllers.lost.contains(controller));
    for &controller in controllers.pressed.iter().filter(|_| is_open) {
        if !lobby.seated.contains(&controller) {
            // In a full house, a person takes a bot's place.
            match lobby.seated.iter().rposition(|other| other.is_bot()) {
                _ if lobby.seated.len() < MAX_PLAYERS => lobby.seated.push(controller),
                Some(seat) => lobby.seated[seat] = controller,
                None => {}
            }
        }
    }
    if is_open && lobby.seated != before {
        actions.swallow();
        commands.trigger(PlaySound(Sound::MenuSelect));
        commands.set_state(Menu::Together);
    }
}

fn spawn_lobby(lobby: Res<Lobby>, choices: Res<Choices>, metrics: Res<Metrics>, mut commands: Commands) {
    let name = |source: &Source| source.draft().map_or_else(|_| source.file_name(), |draft| draft.name());
    let (series, run) = &choices.series[lobby.series];
    let first = if let Run::Pack(pack, _) = run {
        Some((pack, lobby.first_level.min(pack.levels.len() - 1)))
    } else {
        None
    };
    let (mode, rules) = if lobby.is_versus {
        ("Versus", "One roll, and the rest are ghosts: catch it to become it")
    } else {
        ("Co-op", "Share the lives, and touch a fallen partner to revive them")
    };
    let is_coop = !lobby.is_versus;
    let label = match lobby.seated.len() {
        0 => "Watch two bots",
        1 => "Start with a bot",
        _ => "Start",
    };
    let is_small = metrics.is_short() || metrics.is_slim();
    let seats = (0..MAX_PLAYERS)
        .map(|seat| seat_card(seat, lobby.seated.get(seat).copied(), seat == lobby.seated.len(), is_small));
    let invitation = if metrics.is_touched {
        "Tap a seat for a bot, or press a gamepad to join."
    } else {
        "To join, press a gamepad, or a key of your cross: the arrows, WASD, IJKL or the keypad."
    };
    // The first control has the focus, so Start is first, and is laid out last.
    let settings = Children::spawn((
        one((choice("Mode", mode, change(|lobby, _, _| lobby.is_versus ^= true)), note(rules))),
        all(is_coop.then(|| {
            (choice("Play", series, change(change_series)), note("Each has score tables of its own"))
        })),
        all(first.filter(|_| is_coop).map(|(pack, index)| {
            choice(
                "From",
                &format!("{}. {}", pack.number(index), name(&pack.levels[index])),
                change(change_first_level),
            )
        })),
        all((!is_coop).then(|| {
            let step =
                change(|lobby, step, choices| lobby.maze = step.moved(lobby.maze, choices.mazes.len()));
            (
                choice("Maze", &name(&choices.mazes[lobby.maze]), step),
                note("Bake-Off is made for matches, and any other will do"),
            )
        })),
        all((!is_coop).then(|| {
            let step = change(|lobby, step, _| lobby.goal = step.among(&GOALS, lobby.goal));
            (
                choice("Goal", &lobby.goal.to_string(), step),
                note("A catch is worth 1000. After eight minutes, the leader wins"),
            )
        })),
        one((
            choice(
                "Practice",
                if lobby.is_practice { "On" } else { "Off" },
                change(|lobby, _, _| lobby.is_practice ^= true),
            ),
            note("Slow motion and rewind, and no scores"),
        )),
    ));
    let body = children![
        (
            flow(10.0),
            children![(sized_button(label, 23.0, GOLD, start), note(rules)), back_button(Menu::Title)]
        ),
        (Node { flex_shrink: 0.0, ..column(6.0) }, settings),
        (flow(8.0), Children::spawn(all(seats))),
    ];
    let upside_down = Node { flex_direction: FlexDirection::ColumnReverse, flex_shrink: 0.0, ..column(10.0) };
    let content = children![
        heading("Play together"),
        centred(invitation, 15.0, CREAM),
        (upside_down, body),
        focus_note()
    ];
    commands.spawn(dialog(Menu::Together, 720.0, content));
}

/// An observer that makes one change to the lobby, and shows it.
fn change(
    apply: fn(&mut Lobby, &Step, &Choices),
) -> impl Fn(On<Step>, ResMut<Lobby>, Res<Choices>, Commands) {
    move |step, mut lobby, choices, mut commands| {
        apply(&mut lobby, &step, &choices);
        commands.set_state(Menu::Together);
    }
}

const fn change_series(lobby: &mut Lobby, step: &Step, choices: &Choices) {
    lobby.series = step.moved(lobby.series, choices.series.len());
    lobby.first_level = 0;
}

fn change_first_level(lobby: &mut Lobby, step: &Step, choices: &Choices) {
    if let Run::Pack(pack, _) = &choices.series[lobby.series].1 {
        lobby.first_level = step.moved(lobby.first_level, pack.levels.len());
    }
}

/// Choosing a seat seats a bot, makes that an expert, or frees the seat.
fn seat_card(
    seat: usize,
    controller: Option<Controller>,
    is_next: bool,
    is_small: bool,
) -> impl Bundle + use<> {
    let choose = move |_: On<Activate>, mut lobby: ResMut<Lobby>, mut commands: Commands| {
        match lobby.seated.get(seat) {
            None => lobby.seated.push(Controller::Bot(Skill::Novice)),
            Some(Controller::Bot(Skill::Novice)) => lobby.seated[seat] = Controller::Bot(Skill::Expert),
            Some(_) => drop(lobby.seated.remove(seat)),
        }
        commands.set_state(Menu::Together);
    };
    let (player, side) = (PlayerId(seat), if is_small { 44.0 } else { 84.0 });
    let (sprite, words, ink) = match controller {
        Some(controller) => {
            (Sprite::Bun(player, 2, Direction::Right), controller.name(), palette::PLAYERS[seat])
        }
        None => (Sprite::Halo(MUTED.mix(RAISED, 0.5)), if is_next { "Press to join" } else { "Free" }, MUTED),
    };
    let advice = match controller {
        None => "Choose it to seat a bot",
        Some(Controller::Bot(Skill::Novice)) => "Choose it for an expert bot",
        Some(_) => "Choose it to free the seat",
    };
    let name = (row(5.0), children![icon(Sprite::Badge(player), 20.0), line(words, 14, 15.0, ink)]);
    let node =
        Node { width: px(156), padding: UiRect::vertical(px(if is_small { 4 } else { 10 })), ..column(4.0) };
    (control(node, choose), note(advice), children![icon(sprite, side), name])
}

fn start(_: On<Activate>, choices: Res<Choices>, mut lobby: ResMut<Lobby>, mut commands: Commands) {
    let count = lobby.seated.len().max(2);
    lobby.seated.resize(count, Controller::Bot(Skill::Novice));
    let (request, mode) = match choices.series[lobby.series].1.clone() {
        _ if lobby.is_versus => (
            StartRun::at_once(Run::Single(choices.mazes[lobby.maze].clone())),
            PlayMode::Versus { goal: lobby.goal },
        ),
        Run::Pack(pack, _) => {
            let index = lobby.first_level.min(pack.levels.len() - 1);
            (StartRun::chosen(Run::Pack(pack, index)), PlayMode::Coop)
        }
        endless => (StartRun::chosen(endless), PlayMode::Coop),
    };
    let company = Company { seats: lobby.seated.iter().copied().map(Seat::taken_by).collect(), mode };
    commands.trigger(StartRun { company: Some(company), is_practice: lobby.is_practice, ..request });
}
