//! Score, lives and keys on one side of the maze, and the ghosts on the other.

use bevy::prelude::*;

use super::keys::{prompts, touch_keys};
use super::roster::{roster, update_expanded};
use super::standings::{self, Status, standings};
use super::xray::XRayView;
use super::{SIDE_WIDTH, Stage};
use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::run::{Moment, Pace, Session};
use crate::app::state::{Frame, Run};
use crate::art::{Sprite, look};
use crate::game::tuning::LONGEST_MATCH;
use crate::game::{CurrentLevel, MAX_PLAYERS};
use crate::grid::Direction;
use crate::level::{Level, Rgb, Ticks};

const MOST_LIVES_DRAWN: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (build, update_readouts, standings::update, update_expanded).chain().in_set(Frame::Present),
    );
}

/// The HUD's root, with all that it was built for besides the level and the window.
#[derive(Component, Clone, Copy, PartialEq)]
struct Hud {
    lives: u32,
    is_assisted: bool,
    region: IRect,
    has_xray: bool,
    picked: Option<usize>,
    /// For each of several players.
    statuses: [Option<Status>; MAX_PLAYERS],
}

/// A line of the HUD that changes too often to build it all again.
#[derive(Component, Clone, Copy)]
enum Readout {
    Score,
    /// With the best score from before this game.
    Best(u64),
    Time,
    Pace,
}

fn build(
    shown: Option<Single<(Entity, &Hud)>>,
    level: If<Res<CurrentLevel>>,
    session: Option<Res<Session>>,
    moment: Option<Res<Moment>>,
    stage: Res<Stage>,
    metrics: Res<Metrics>,
    view: Res<XRayView>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let game = session.zip(moment).filter(|(session, _)| stage.is_shown && !session.is_a_show());
    let wanted = game.as_ref().map(|(session, moment)| Hud {
        lives: moment.tally().lives,
        is_assisted: session.is_assisted,
        region: stage.region,
        has_xray: view.is_on(),
        picked: view.xray.picked,
        statuses: std::array::from_fn(|seat| {
            Some(Status::of(moment.players.get(seat)?, *session.company.as_ref()?.seats.get(seat)?, session))
        }),
    });
    if wanted == shown.as_ref().map(|shown| *shown.1) && !level.is_changed() && !metrics.is_changed() {
        return;
    }
    if let Some(shown) = shown {
        commands.entity(shown.0).despawn();
    }
    let Some((hud, (session, moment))) = wanted.zip(game) else { return };

    let best = profile.scores.table(session.shown_table()).first().map_or(0, |entry| entry.score);
    let standing = standing(&session, &level, hud, best, stage.is_narrow, *metrics);
    let has_agent = session.guests.agents.as_ref().is_some_and(|agents| agents.plans);
    let statuses: Vec<Status> = hud.statuses.into_iter().flatten().collect();
    let (is_a_match, is_narrow) = (session.setup.goal().is_some(), stage.is_narrow);
    // With several players, a narrow window has room for them and not for the ghosts.
    let roster = Children::spawn((
        all((is_narrow && !statuses.is_empty()).then(|| standings(&statuses, is_a_match, true, true))),
        all((!is_narrow || statuses.is_empty()).then(|| {
            (
                Node { flex_grow: 1.0, ..list_of_ghosts(is_narrow, *metrics) },
                roster(&level, &moment, &view, has_agent, is_narrow, *metrics),
            )
        })),
    ));
    let [before, after] = [stage.region.min, metrics.window.as_ivec2() - stage.region.max]
        .map(|room| room.as_vec2() / metrics.scale);
    // A maze that scrolls runs on under the HUD, which then has to hide it.
    let cover =
        BackgroundColor(if stage.scrolls(level.design.maze.area()) { color(GROUND) } else { Color::NONE });
    let root = |node| (hud, layer(1, Node { justify_content: JustifyContent::SpaceBetween, ..node }));
    if stage.is_narrow {
        let evenly =
            Node { justify_content: JustifyContent::SpaceEvenly, padding: UiRect::all(px(8)), ..flow(6.0) };
        let bar = |height: f32, align_content, align_items| {
            (Node { height: px(height), align_content, align_items, ..evenly.clone() }, cover)
        };
        let mut above = bar(before.y, AlignContent::End, AlignItems::Start);
        if metrics.is_slim() {
            above.0.display = Display::Grid;
            above.0.grid_template_columns =
                vec![GridTrack::flex(1.0), GridTrack::px(120.0), GridTrack::px(120.0)];
        }
        let below = (bar(after.y, AlignContent::Start, AlignItems::Start), roster);
        commands.spawn((root(column(0.0)), children![(above, standing), below]));
    } else {
        let side =
            |width: f32, justify_content| (Node { width: px(width), justify_content, ..default() }, cover);
        let (margin, gap) = if metrics.is_short() {
            (10.0, 6.0)
        } else if session.company.is_some() {
            (16.0, 11.0)
        } else {
            (24.0, 16.0)
        };
        let list = |left: i32, right: i32| {
            let padding = UiRect::new(px(left), px(right), px(margin), px(margin));
            Node { width: px(SIDE_WIDTH), padding, overflow: Overflow::clip(), ..column(gap) }
        };
        let left = (side(before.x, JustifyContent::End), children![(list(20, 20), standing)]);
        let right = (side(after.x, JustifyContent::Start), children![(list(12, 6), roster)]);
        commands.spawn((root(Node::default()), children![left, right]));
    }
}

fn list_of_ghosts(is_narrow: bool, metrics: Metrics) -> Node {
    let across = Node {
        justify_content: JustifyContent::SpaceEvenly,
        align_items: AlignItems::Start,
        flex_shrink: 1.0,
        ..flow(6.0)
    };
    if is_narrow { across } else { column(if metrics.is_short() { 6.0 } else { 16.0 }) }
}

fn stat<B: Bundle>(name: &str, value: B) -> impl Bundle + use<B> {
    (column(2.0), children![line(&name.to_uppercase(), 28, 12.0, MUTED), value])
}

fn standing(
    session: &Session,
    level: &Level,
    hud: Hud,
    best: u64,
    is_narrow: bool,
    metrics: Metrics,
) -> impl Bundle + use<> {
    // A fixed size spares the rest of the HUD a new layout at every crumb.
    let readout = |readout: Readout, size: f32, ink| {
        (
            readout,
            line("", 1, size, ink),
            Node { width: px(if is_narrow { 120 } else { 210 }), height: px(size * 1.2), ..default() },
        )
    };
    let kind = match &session.run {
        Run::Pack(pack, index) if pack.campaign().is_some() => format!("Level {}", pack.number(*index)),
        Run::Pack(pack, index) => format!("{} of {} · {}", index + 1, pack.levels.len(), pack.name()),
        Run::Endless(..) => format!("Seed {}", session.setup.seed),
        Run::Trial(_) => "Trying out".to_owned(),
        _ => level.design.credit().map_or_else(|| "Level".to_owned(), |author| format!("By {author}")),
    };
    let score = if hud.is_assisted { "Score (assisted)" } else { "Score" };
    let (third, shown_there) =
        if session.is_practice { ("Practice", Readout::Pace) } else { ("Best", Readout::Best(best)) };
    let (drawn, count) = match hud.lives {
        _ if session.setup.endless_lives => (1, "∞".to_owned()),
        0..=MOST_LIVES_DRAWN => (hud.lives, String::new()),
        lives => (1, format!("× {lives}")),
    };
    let rolls = all((0..drawn).map(|_| icon(Sprite::Roll(2, Direction::Right), 28.0)));
    let points = level.rules.bonus_points;
    let bonus =
        (row(8.0), children![icon(look::pastry(points), 34.0), line(&points.to_string(), 8, 21.0, CREAM)]);
    let (goal, statuses) = (session.setup.goal(), hud.statuses.into_iter().flatten().collect::<Vec<_>>());
    let (are_several, is_scored) = (!statuses.is_empty(), goal.is_none());
    let is_tight =
        metrics.is_short() || (statuses.len() > 2 && (session.is_practice || (is_scored && hud.has_xray)));
    let race = goal.map_or_else(|| "Players".to_owned(), |goal| format!("First to {goal}"));
    let time = if is_scored { format!("Time (par {})", level.rules.par) } else { "Time left".to_owned() };
    Children::spawn((
        all((is_narrow && metrics.is_touched).then(|| touch_keys(session, hud.has_xray, true))),
        one(stat(&kind, line(&level.name, 18, 21.0, level.design.color.mix(Rgb::WHITE, 0.35)))),
        all(is_scored.then(|| {
            stat(
                score,
                readout(
                    Readout::Score,
                    if is_narrow || is_tight && are_several { 21.0 } else { 40.0 },
                    CREAM,
                ),
            )
        })),
        all((are_several && !is_narrow)
            .then(|| stat(&race, standings(&statuses, !is_scored, is_tight, false)))),
        all((!is_scored && is_narrow)
            .then(|| stat("Goal", line(&goal.unwrap_or(0).to_string(), 8, 21.0, GOLD)))),
        all((session.is_practice || (is_scored && !(are_several && metrics.is_short())))
            .then(|| stat(third, readout(shown_there, 21.0, GOLD)))),
        one(stat(&time, readout(Readout::Time, 21.0, CREAM))),
        all(is_scored
            .then(|| stat("Lives", (row(4.0), Children::spawn((rolls, one(line(&count, 8, 21.0, CREAM)))))))),
        all((!is_narrow && !metrics.is_short() && !are_several).then(|| stat("Bonus", bonus))),
        all((!is_narrow && !metrics.is_touched).then(|| prompts(session, hud.has_xray))),
        all((!is_narrow && metrics.is_touched).then(|| touch_keys(session, hud.has_xray, false))),
    ))
}

fn update_readouts(
    moment: If<Res<Moment>>,
    session: If<Res<Session>>,
    pace: Res<Pace>,
    mut readouts: Query<(&Readout, &mut Text)>,
) {
    let score = moment.tally().score;
    for (readout, mut text) in &mut readouts {
        text.set_if_neq(Text(match *readout {
            Readout::Score => score.to_string(),
            Readout::Best(before) => before.max(if session.counts() { score } else { 0 }).to_string(),
            Readout::Time if moment.setup.goal().is_some() => {
                Ticks(LONGEST_MATCH.0.saturating_sub(moment.clock.unpaused().0)).to_string()
            }
            Readout::Time => moment.clock.played.to_string(),
            Readout::Pace => pace.describe().to_owned(),
        }));
    }
}
