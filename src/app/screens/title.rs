//! The title screen, beside a game that the bot plays.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::platform::{IN_BROWSER, has_full_screen};
use crate::app::profile::Profile;
use crate::app::state::{Frame, Menu, Notice, OpenEditor, OpenLab, Quit, Run, Screen, StartRun};
use crate::app::view::Beside;
use crate::art::Sprite;
use crate::content::campaign::Campaign;
use crate::storage::{Action, Pack};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (start_backdrop, report_broken_levels));
    app.add_systems(OnEnter(Menu::Title), spawn_title_menu);
    let refresh = refresh(Menu::Title).run_if(resource_changed::<Metrics>);
    app.add_systems(Update, refresh.in_set(Frame::React));
}

fn switch_full_screen(_: On<Activate>, mut profile: ResMut<Profile>) {
    profile.settings.full_screen ^= true;
}

fn start_backdrop(mut commands: Commands) {
    commands.trigger(StartRun::backdrop(0));
}

fn report_broken_levels(profile: Res<Profile>, mut commands: Commands) {
    let levels =
        Campaign::ALL.into_iter().flat_map(|campaign| Pack::built_in(&profile.store, campaign).levels);
    for report in levels.filter(|source| source.path().is_some()).filter_map(|source| source.level().err()) {
        commands.trigger(Notice::Warning(report.summary()));
    }
}

/// The label and the note of the button for a campaign, and the go that it starts.
fn way_into(campaign: Campaign, is_lead: bool, profile: &Profile) -> (String, String, StartRun) {
    let index =
        if profile.scores.has_finished(campaign) { 0 } else { profile.scores.furthest_level(campaign) };
    let number = campaign.first_number() + index;
    let label = match (is_lead, index, campaign) {
        (true, 0, Campaign::First) => "Play".to_owned(),
        (true, 0, _) => format!("Play {}", campaign.name()),
        (true, ..) => format!("Continue: level {number}"),
        (false, ..) => campaign.name().to_owned(),
    };
    let words = match (index, campaign) {
        (0, Campaign::First) => "Twelve levels, one new mind at a time".to_owned(),
        (0, Campaign::NightShift) => "Twelve more, with syrup, arrows, portals and gates".to_owned(),
        _ => format!("Go on from level {number}"),
    };
    (label, words, StartRun::chosen(Run::campaign(&profile.store, campaign, index)))
}

/// Buttons of equal width, so many to a row.
fn group(columns: u16) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(6),
        flex_shrink: 0.0,
        ..column(6.0)
    }
}

fn buttons(profile: &Profile, metrics: Metrics) -> impl Bundle + use<> {
    let mut campaigns = Campaign::ALL;
    if profile.scores.has_finished(Campaign::First) {
        campaigns.reverse();
    }
    let [lead, other] = [0, 1].map(|place| way_into(campaigns[place], place == 0, profile));
    let play = children![
        (button("Levels", open(Menu::Levels)), note("Play or practise any level, or your own")),
        (button(&other.0, ask(other.2)), note(&other.1)),
        (button("Endless", open(Menu::Endless)), note("A new maze every round, and one for today")),
        (
            button("Play together", open(Menu::Together)),
            note("Two to four on one screen, as partners or rivals")
        ),
    ];
    let make = children![
        (
            button("Level editor", ask(OpenEditor(None))),
            note("Draw levels, put them in a pack, and share it")
        ),
        (
            button("Search lab", ask(OpenLab::default())),
            note("Watch BFS, A* and others think, or take the lessons")
        ),
    ];
    let small = 13.0;
    let rest = Children::spawn((
        one((
            sized_button("Scores", small, MUTED, open(Menu::Scores)),
            note("For each campaign, pack and level"),
        )),
        one((sized_button("How to play", small, MUTED, open(Menu::Help)), note("The rules on one page"))),
        one((
            sized_button("Settings", small, MUTED, open(Menu::Settings)),
            note("Sound, display, controls and assists"),
        )),
        all((!IN_BROWSER)
            .then(|| (sized_button("Quit", small, MUTED, ask(Quit)), note("Everything is saved")))),
        all((IN_BROWSER && has_full_screen()).then(|| {
            (
                sized_button("Full screen", small, MUTED, switch_full_screen),
                note("Hide the browser, or bring it back"),
            )
        })),
    ));
    let is_tight = metrics.is_short() || metrics.is_tall();
    let caption = |words| {
        (!is_tight).then(|| {
            (
                line(words, 20, 12.0, MUTED),
                Node { margin: UiRect::new(px(4), px(0), px(12), px(0)), ..default() },
            )
        })
    };
    let parts = Children::spawn((
        one((sized_button(&lead.0, if is_tight { 23.0 } else { 32.0 }, GOLD, ask(lead.2)), note(&lead.1))),
        all(caption("MORE TO PLAY")),
        one((group(2), play)),
        all(caption("MAKE AND LEARN")),
        one((group(2), make)),
        all((!is_tight).then(|| gap(10.0))),
        one((group(if !IN_BROWSER || has_full_screen() { 4 } else { 3 }), rest)),
    ));
    (
        Node {
            width: px(if is_tight { 436 } else { 384 }),
            flex_shrink: 0.0,
            margin: UiRect::top(px(10)),
            ..column(6.0)
        },
        parts,
    )
}

fn spawn_title_menu(profile: Res<Profile>, metrics: Res<Metrics>, mut commands: Commands) {
    let list = children![
        icon(Sprite::Logo, 100.0),
        centred("Every ghost is a search. Learn to read them.", 16.0, MUTED),
        Node { display: if metrics.is_tall() { Display::Flex } else { Display::None }, ..spring() },
        buttons(&profile, *metrics),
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
