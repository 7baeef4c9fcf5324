//! Words over the maze: "ready", the countdown, and what is wrong with a file that was just saved.

use bevy::prelude::*;

use super::Stage;
use crate::app::menu::prelude::*;
use crate::app::menu::{Metrics, as_sentence};
use crate::app::run::{LiveFile, Moment, Pace, Session};
use crate::app::state::{Awake, EditShared, Frame, KeepShared, Menu, PlaySound, Screen, Sound, is_in_play};
use crate::art::{Sprite, palette};
use crate::format::Report;
use crate::game::{CurrentLevel, Phase, PlayerId};
use crate::grid::Direction;
use crate::level::Ticks;
use crate::storage::Action;

/// How much of a source line is shown on each side of its fault.
const CONTEXT: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (choose_cue.pipe(show_cue), show_errors).in_set(Frame::Present));
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Cue {
    AwaitsSteering,
    Ready,
    Count(u32),
    /// In a match, who is the roll and in how many seconds.
    Round(PlayerId, u32),
    OutOfLives,
}

#[derive(Component)]
struct Errors;

fn choose_cue(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    moment: Option<Res<Moment>>,
    session: Option<Res<Session>>,
    pace: Res<Pace>,
) -> Option<Cue> {
    let moment = moment?;
    match moment.phase {
        _ if !is_in_play(**screen, **menu) => None,
        _ if pace.count() > 0 => Some(Cue::Count(pace.count())),
        _ if pace.awaits_steering() => Some(Cue::AwaitsSteering),
        Phase::Starting if moment.setup.goal().is_some() => None,
        Phase::Ready(left) if moment.setup.goal().is_some() => {
            Some(Cue::Round(moment.party.next_roll, left.0.div_ceil(Ticks::PER_SECOND).max(1)))
        }
        Phase::Starting | Phase::Ready(_) => Some(Cue::Ready),
        Phase::Lost => session?.is_practice.then_some(Cue::OutOfLives),
        _ => None,
    }
}

fn show_cue(
    In(cue): In<Option<Cue>>,
    shown: Option<Single<(Entity, &Cue)>>,
    level: If<Res<CurrentLevel>>,
    moment: Option<Res<Moment>>,
    session: Option<Res<Session>>,
    stage: Res<Stage>,
    metrics: Res<Metrics>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if cue == shown.as_ref().map(|shown| *shown.1) && !level.is_changed() && !metrics.is_changed() {
        return;
    }
    awake.stay();
    if let Some(shown) = shown {
        commands.entity(shown.0).despawn();
    }
    let Some((cue, moment)) = cue.zip(moment) else { return };
    let (title, size) = match cue {
        Cue::Count(count) => (count.to_string(), 60.0),
        Cue::Round(_, count) => (count.to_string(), 36.0),
        Cue::OutOfLives => ("Out of lives".to_owned(), 30.0),
        Cue::Ready | Cue::AwaitsSteering => ("Ready!".to_owned(), 30.0),
    };
    let roll = if let Cue::Round(player, _) = cue { Some(player) } else { None };
    if roll.is_some() && !metrics.is_changed() {
        commands.trigger(PlaySound(Sound::Countdown));
    }
    let hint = level.design.advice().filter(|_| moment.clock.played == Ticks::ZERO && roll.is_none());
    let advice = if metrics.is_touched { "Swipe anywhere to start" } else { "Steer to start" };
    let is_shared = cue == Cue::AwaitsSteering && session.is_some_and(|session| session.run.is_shared());
    let offers = || {
        let buttons = children![
            pointer_button("Open in editor", ask(EditShared)),
            pointer_button("Keep it", ask(KeepShared))
        ];
        (Node { margin: UiRect::top(px(6)), ..flow(8.0) }, buttons)
    };
    let words = Children::spawn((
        all(roll.map(|player| {
            (
                row(10.0),
                children![
                    icon(Sprite::Bun(player, 2, Direction::Right), 44.0),
                    line(
                        &format!("Player {} is the roll", player.0 + 1),
                        30,
                        24.0,
                        palette::PLAYERS[player.0]
                    )
                ],
            )
        })),
        one(centred(&title, size, GOLD)),
        all(hint.map(|hint| centred(hint, 16.0, CREAM))),
        all((cue == Cue::AwaitsSteering).then(|| centred(advice, 14.0, MUTED))),
        all(is_shared.then(offers)),
        all((cue == Cue::OutOfLives).then(|| prompt(Action::Rewind, "Hold to rewind"))),
    ));
    // It goes in the half of the window that the player is not in.
    let is_low =
        moment.players[0].position.cell().y >= stage.viewport.cell_at(stage.viewport.size.as_vec2() / 2.0).y;
    let place = if is_low { JustifyContent::Start } else { JustifyContent::End };
    let width = px((metrics.size().x - 20.0).min(620.0));
    let frame = card(Node { max_width: width, padding: UiRect::axes(px(26), px(12)), ..stack(4.0) }, RAISED);
    // On an upright phone the window's own top is the HUD's.
    let margin = if metrics.is_slim() {
        px(stage.region.min.y as f32 / metrics.scale + 20.0)
    } else if roll.is_some() {
        vh(2)
    } else {
        vh(13)
    };
    commands.spawn((
        cue,
        layer(15, Node { justify_content: place, padding: UiRect::vertical(margin), ..stack(0.0) }),
        children![(frame, words)],
    ));
}

fn show_errors(
    live: Option<Res<LiveFile>>,
    shown: Query<Entity, With<Errors>>,
    stage: Res<Stage>,
    metrics: Res<Metrics>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if live.as_ref().is_some_and(|live| !live.is_changed()) && !metrics.is_changed() {
        return;
    }
    shown.iter().for_each(|old| commands.entity(old).despawn());
    let Some(live) = live.filter(|live| live.errors.has_errors()) else { return };
    awake.stay();
    // Over the HUD, since play goes on.
    let beside = (metrics.size().x - stage.region.max.x as f32 / metrics.scale - 20.0).min(420.0);
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(14),
        bottom: px(14),
        width: if stage.is_narrow { percent(96) } else { px(beside) },
        padding: UiRect::all(px(12)),
        overflow: Overflow::clip(),
        ..column(6.0)
    };
    commands.spawn((Errors, GlobalZIndex(15), card(corner, ERROR), explanation(&live.errors)));
}

fn explanation(report: &Report) -> impl Bundle + use<> {
    let problem = report.first();
    let (before, fault, after) = problem.excerpt();
    let before: String = before
        .trim_start()
        .chars()
        .skip(before.trim_start().chars().count().saturating_sub(CONTEXT))
        .collect();
    let after: String = after.chars().take(CONTEXT).collect();
    let mark = Node { min_width: px(8), min_height: px(18), padding: UiRect::horizontal(px(2)), ..default() };
    let marked = (mark, BackgroundColor(color(ERROR)), children![line(fault, CONTEXT, 15.0, GROUND)]);
    let more =
        if report.0.len() > 1 { format!("{} more to fix. ", report.0.len() - 1) } else { String::new() };
    children![
        text(&as_sentence(&problem.message), 18.0, ERROR),
        text(&format!("{}, line {}, column {}", problem.file, problem.line, problem.column), 13.0, MUTED),
        (
            row(0.0),
            children![line(&before, CONTEXT, 15.0, CREAM), marked, line(&after, CONTEXT, 15.0, CREAM)]
        ),
        text(&as_sentence(&problem.help), 15.0, GOOD),
        text(&format!("{more}The last good level stays until you save again."), 13.0, MUTED),
    ]
}
