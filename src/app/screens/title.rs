//! The title screen, beside a game that the bot plays.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::platform::{FileArrived, IN_BROWSER, has_full_screen};
use crate::app::profile::Profile;
use crate::app::state::{Frame, Menu, Notice, OpenEditor, OpenLab, Quit, Run, Screen, StartRun};
use crate::app::view::Beside;
use crate::art::Sprite;
use crate::storage::{Action, Library};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (start_backdrop, report_broken_levels));
    app.add_systems(OnEnter(Menu::Title), spawn_title_menu);
    let refresh = refresh(Menu::Title).run_if(resource_changed::<Metrics>);
    app.add_systems(Update, (refresh, play_arrival).chain().in_set(Frame::React));
}

fn play_arrival(
    mut arrivals: MessageReader<FileArrived>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if let Some(file) = arrivals.read().last().filter(|_| **screen == Screen::Title) {
        commands.trigger(StartRun::chosen(Run::Single(file.0.clone())));
    }
}

fn switch_full_screen(_: On<Activate>, mut profile: ResMut<Profile>) {
    profile.settings.full_screen ^= true;
}

fn start_backdrop(mut commands: Commands) {
    commands.trigger(StartRun::backdrop(0));
}

fn report_broken_levels(profile: Res<Profile>, mut commands: Commands) {
    for report in Library(&profile.store).campaign().iter().filter_map(|source| source.level().err()) {
        commands.trigger(Notice::Warning(report.summary()));
    }
}

fn spawn_title_menu(profile: Res<Profile>, metrics: Res<Metrics>, mut commands: Commands) {
    let furthest = profile.scores.furthest_level();
    let campaign =
        |label: &str, words, index| (button(label, ask(StartRun::chosen(Run::Campaign(index)))), note(words));
    let starts = if furthest == 0 {
        vec![campaign("Play", "Twelve levels, one new mind at a time", 0)]
    } else {
        let onward =
            campaign(&format!("Continue: level {}", furthest + 1), "Go on from the furthest level", furthest);
        vec![onward, campaign("New game", "Start again from level 1", 0)]
    };
    let buttons = Children::spawn((
        all(starts),
        one((button("Levels", open(Menu::Levels)), note("Play or practise any level, or your own"))),
        one((button("Endless", open(Menu::Endless)), note("A new maze every round, and one for today"))),
        one((button("Level editor", ask(OpenEditor(None))), note("Draw a maze and play it at once"))),
        one((button("Search lab", ask(OpenLab(None))), note("Watch BFS, A*, greedy and DFS step by step"))),
        one((button("High scores", open(Menu::Scores)), note("For the campaign, endless and each level"))),
        one((button("How to play", open(Menu::Help)), note("The rules on one page"))),
        one((button("Settings", open(Menu::Settings)), note("Sound, display, controls and assists"))),
        all((!IN_BROWSER).then(|| (button("Quit", ask(Quit)), note("Everything is saved")))),
        all((IN_BROWSER && has_full_screen()).then(|| {
            (button("Full screen", switch_full_screen), note("Hide the browser, or bring it back"))
        })),
    ));
    let columns =
        if metrics.is_short() || metrics.is_tall() || (metrics.is_touched && metrics.size().y < 800.0) {
            2
        } else {
            1
        };
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(columns, if columns == 1 { 290.0 } else { 215.0 }),
        column_gap: px(6),
        flex_shrink: 0.0,
        margin: UiRect::top(px(10)),
        ..column(6.0)
    };
    let list = children![
        icon(Sprite::Logo, 100.0),
        centred("Every ghost is a search. Learn to read them.", 16.0, MUTED),
        Node { display: if metrics.is_tall() { Display::Flex } else { Display::None }, ..spring() },
        (grid, buttons),
        focus_note(),
        (
            flow(20.0),
            children![prompt(Action::Confirm, "Choose"), prompt(Action::XRay, "X-ray the bot's game")]
        ),
    ];
    let scrolling =
        Node { width: percent(100), max_height: percent(100), overflow: Overflow::scroll_y(), ..stack(10.0) };
    if metrics.is_tall() {
        let around_the_maze = Node { height: percent(100), padding: UiRect::vertical(px(14)), ..scrolling };
        commands.spawn((page(Menu::Title), children![(around_the_maze, list)]));
    } else {
        commands.spawn((
            page(Menu::Title),
            children![(Beside, children![(scrolling, ScrollArea, Pickable::default(), list)])],
        ));
    }
}
