//! Score, lives and keys on one side of the maze, and the ghosts on the other.

use bevy::prelude::*;

use super::{SIDE_WIDTH, Stage, XRayView};
use crate::app::Frame;
use crate::app::editor::TRIAL_KEY;
use crate::app::images::color;
use crate::app::input::{Bindings, Device};
use crate::app::play::{Pace, Run, Session};
use crate::app::profile::Profile;
use crate::app::ui::{Metrics, Ui};
use crate::art::{Sprite, look, palette};
use crate::game::{Clock, CurrentLevel, Tally};
use crate::grid::Direction;
use crate::level::{GhostSpec, Level, Rgb};
use crate::storage::Action;

const MOST_GHOSTS_LISTED: usize = 6;
const MOST_LIVES_DRAWN: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (build.run_if(is_outdated), update_readouts).chain().in_set(Frame::Present));
}

#[derive(Component)]
struct Hud;

/// A line of the HUD that changes too often to build it all again.
#[derive(Component, Clone, Copy)]
enum Readout {
    Score,
    /// With the best score from before this game.
    Best(u64),
    Time,
    Pace,
    Expanded,
}

fn is_outdated(
    (level, metrics, device, bindings): (Res<CurrentLevel>, Res<Metrics>, Res<Device>, Res<Bindings>),
    (stage, xray, tally): (Res<Stage>, Res<XRayView>, Query<&Tally>),
    mut shown: Local<(Option<u32>, IRect, bool, bool, Option<usize>)>,
) -> bool {
    let now = (
        tally.iter().next().map(|tally| tally.lives),
        stage.region,
        stage.is_shown,
        xray.is_on(),
        xray.xray.picked,
    );
    std::mem::replace(&mut *shown, now) != now
        || level.is_changed()
        || metrics.is_changed()
        || device.is_changed()
        || bindings.is_changed()
}

fn build(world: &mut World) {
    let (stage, session, level) = (
        *world.resource::<Stage>(),
        world.resource::<Session>().clone(),
        world.resource::<CurrentLevel>().clone(),
    );
    if !stage.is_shown || matches!(session.run, Run::Backdrop | Run::Interlude(_)) {
        return Ui::clear::<Hud>(world);
    }
    let metrics = *world.resource::<Metrics>();
    let [before, after] = [stage.region.min, metrics.window.as_ivec2() - stage.region.max]
        .map(|pixels| pixels.as_vec2() / metrics.scale);
    // A maze that scrolls runs on under the HUD, which then has to hide it.
    let cover = BackgroundColor(if stage.scrolls(level.design.maze.area()) {
        color(palette::GROUND)
    } else {
        Color::NONE
    });
    let direction = if stage.is_narrow { FlexDirection::Column } else { FlexDirection::Row };
    let mut ui = Ui::replace(
        world,
        Hud,
        1,
        Node { flex_direction: direction, justify_content: JustifyContent::SpaceBetween, ..default() },
    );
    if stage.is_narrow {
        let bar = |height: f32, across| Node {
            height: px(height),
            align_items: across,
            justify_content: JustifyContent::SpaceEvenly,
            padding: UiRect::all(px(8)),
            ..default()
        };
        ui.nest((bar(before.y, AlignItems::End), cover), |ui| standing(ui, &session, &level, true));
        ui.nest((bar(after.y, AlignItems::Start), cover), |ui| roster(ui, &level, true));
        return;
    }
    let side = |width: f32, towards| Node { width: px(width), justify_content: towards, ..default() };
    let column = Node {
        width: px(SIDE_WIDTH),
        flex_direction: FlexDirection::Column,
        row_gap: px(16),
        padding: UiRect::axes(px(20), px(24)),
        overflow: Overflow::clip(),
        ..default()
    };
    ui.nest((side(before.x, JustifyContent::End), cover), |ui| {
        ui.nest(column.clone(), |ui| {
            standing(ui, &session, &level, false);
            ui.spawn(Node { flex_grow: 1.0, ..default() });
            keys(ui, &session);
        });
    });
    ui.nest((side(after.x, JustifyContent::Start), cover), |ui| {
        ui.nest(Node { padding: UiRect::new(px(12), px(6), px(24), px(24)), ..column }, |ui| {
            roster(ui, &level, false);
        });
    });
}

fn standing(ui: &mut Ui<'_>, session: &Session, level: &Level, is_narrow: bool) {
    let stat = |ui: &mut Ui<'_>, name: &str, fill: &dyn Fn(&mut Ui<'_>)| {
        ui.column(2.0, |ui| {
            ui.line(&name.to_uppercase(), 28, 12.0, palette::MUTED);
            fill(ui);
        });
    };
    let readout = |ui: &mut Ui<'_>, readout: Readout, size: f32, ink: Rgb| {
        // A fixed size spares the rest of the HUD a new layout at every crumb.
        let node = Node { width: px(if is_narrow { 120 } else { 210 }), height: px(size * 1.2), ..default() };
        ui.text("", size, ink).insert((readout, node, TextLayout::no_wrap()));
    };
    let kind = match session.run {
        Run::Campaign(index) => format!("Level {}", index + 1),
        Run::Endless(_) => format!("Seed {}", session.setup.seed),
        Run::Trial(_) => "Trying out".to_owned(),
        _ => level.design.author.as_ref().map_or_else(|| "Level".to_owned(), |author| format!("By {author}")),
    };
    let table = session.shown_table(level);
    let best = ui.world.resource::<Profile>().scores.table(&table).first().map_or(0, |entry| entry.score);
    let lives = crate::game::Snapshot::take(ui.world).unwrap().players[0].tally.lives;

    stat(ui, &kind, &|ui| ui.line(&level.name, 18, 21.0, level.design.color.mix(Rgb::WHITE, 0.35)));
    stat(ui, if session.is_assisted { "Score (assisted)" } else { "Score" }, &|ui| {
        readout(ui, Readout::Score, if is_narrow { 21.0 } else { 40.0 }, palette::CREAM);
    });
    if session.is_practice {
        stat(ui, "Practice", &|ui| readout(ui, Readout::Pace, 21.0, palette::GOLD));
    } else {
        stat(ui, "Best", &|ui| readout(ui, Readout::Best(best), 21.0, palette::GOLD));
    }
    stat(ui, &format!("Time (par {})", level.rules.par), &|ui| {
        readout(ui, Readout::Time, 21.0, palette::CREAM);
    });
    stat(ui, "Lives", &|ui| {
        let (drawn, count) = match lives {
            _ if session.setup.endless_lives => (1, "∞".to_owned()),
            0..=MOST_LIVES_DRAWN => (lives, String::new()),
            _ => (1, format!("× {lives}")),
        };
        ui.row(4.0, |ui| {
            (0..drawn).for_each(|_| ui.sprite(Sprite::Roll(2, Direction::Right), 28.0));
            ui.line(&count, 8, 21.0, palette::CREAM);
        });
    });
    if !is_narrow {
        stat(ui, "Bonus", &|ui| {
            ui.row(8.0, |ui| {
                ui.sprite(look::pastry(level.rules.bonus_points), 34.0);
                ui.line(&level.rules.bonus_points.to_string(), 8, 21.0, palette::CREAM);
            });
        });
    }
}

fn keys(ui: &mut Ui<'_>, session: &Session) {
    ui.column(5.0, |ui| {
        if matches!(session.run, Run::Trial(_)) {
            ui.line(&format!("{TRIAL_KEY:?} goes back to the editor"), 40, 13.0, palette::GOLD);
        }
        if session.is_practice {
            ui.prompt(Action::Rewind, "Hold to rewind");
            ui.prompt(Action::SlowMotion, "Change speed");
            ui.prompt(Action::SingleTick, "Single tick");
        }
        ui.prompt(Action::XRay, "X-ray");
        if ui.world.resource::<XRayView>().is_on() {
            ui.prompt(Action::PickGhost, "Pick a ghost");
        }
        ui.prompt(Action::SaveGif, "Save a GIF");
        ui.prompt(Action::Pause, "Pause");
    });
}

fn roster(ui: &mut Ui<'_>, level: &Level, is_narrow: bool) {
    let view = ui.world.resource::<XRayView>();
    let (picked, has_legend) =
        (view.xray.picked, view.is_on() && !is_narrow && level.ghosts.len() <= MOST_GHOSTS_LISTED);
    let first = picked.map_or(0, |picked| picked / MOST_GHOSTS_LISTED * MOST_GHOSTS_LISTED);
    for (index, ghost) in level.ghosts.iter().enumerate().skip(first).take(MOST_GHOSTS_LISTED) {
        introduce(ui, ghost, picked == Some(index), is_narrow);
    }
    if level.ghosts.len() > MOST_GHOSTS_LISTED {
        ui.line(&format!("{} in all", level.ghosts.len()), 20, 13.0, palette::MUTED);
    }
    if has_legend {
        ui.spawn(Node { flex_grow: 1.0, ..default() });
        ui.column(4.0, |ui| {
            for (mark, meaning) in [
                (Sprite::Crosshair(palette::CREAM), "What it aims at"),
                (Sprite::Diamond(palette::CREAM), "Where it thinks again"),
            ] {
                ui.row(8.0, |ui| {
                    ui.sprite(mark, 22.0);
                    ui.line(meaning, 30, 13.0, palette::MUTED);
                });
            }
        });
    }
}

fn introduce(ui: &mut Ui<'_>, ghost: &GhostSpec, is_picked: bool, is_narrow: bool) {
    let (direction, across) = if is_narrow {
        (FlexDirection::Column, AlignItems::Center)
    } else {
        (FlexDirection::Row, AlignItems::Start)
    };
    ui.nest(
        Node { flex_direction: direction, align_items: AlignItems::Center, column_gap: px(8), ..default() },
        |ui| {
            ui.sprite(look::portrait(&ghost.mind, ghost.color), if is_narrow { 44.0 } else { 56.0 });
            ui.nest(Node { flex_direction: FlexDirection::Column, align_items: across, ..default() }, |ui| {
                ui.line(&ghost.name, 14, 18.0, ghost.color.mix(Rgb::WHITE, 0.15));
                ui.line(&ghost.mind.title(), 24, 12.0, palette::MUTED);
                ui.line(ghost.mind.habit(), 26, if is_narrow { 12.0 } else { 14.0 }, palette::CREAM);
                if is_picked {
                    ui.text("", 12.0, palette::GOLD).insert((Readout::Expanded, TextLayout::no_wrap()));
                } else if ui.world.resource::<XRayView>().is_on() {
                    ui.line(&ghost.mind.manner(), 26, 12.0, palette::GOOD);
                }
            });
        },
    );
}

fn update_readouts(
    (clock, pace, xray, session): (Res<Clock>, Res<Pace>, Res<XRayView>, Res<Session>),
    tally: Single<&Tally>,
    mut readouts: Query<(&Readout, &mut Text)>,
) {
    for (readout, text) in &mut readouts {
        text.map_unchanged(|text| &mut text.0).set_if_neq(match *readout {
            Readout::Score => tally.score.to_string(),
            Readout::Best(before) => before.max(if session.counts() { tally.score } else { 0 }).to_string(),
            Readout::Time => clock.played.to_string(),
            Readout::Pace => pace.describe().to_owned(),
            Readout::Expanded => match xray.xray.picked_trace() {
                Some(trace) => {
                    format!("{} expanded {} cells", trace.method().algorithm.name(), trace.expanded())
                }
                None => "Not searching now".to_owned(),
            },
        });
    }
}
