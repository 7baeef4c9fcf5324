//! Words over the maze: "ready", the countdown, and what is wrong with a file that was just saved.

use bevy::prelude::*;

use super::Stage;
use crate::app::Frame;
use crate::app::images::color;
use crate::app::play::{Pace, Session, Trouble};
use crate::app::screens::Screen;
use crate::app::ui::{Awake, Metrics, Ui, as_sentence};
use crate::art::palette;
use crate::format::Report;
use crate::game::{Clock, CurrentLevel, Phase, PlayerId, Position};
use crate::level::Ticks;
use crate::storage::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cue>();
    let is_outdated = resource_changed::<Cue>
        .or_eager(resource_changed::<Trouble>)
        .or_eager(resource_changed::<Metrics>)
        .or_eager(resource_changed::<CurrentLevel>);
    app.add_systems(Update, (choose, build.run_if(is_outdated)).chain().in_set(Frame::Present));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Cue {
    #[default]
    None,
    Ready,
    Count(u32),
    OutOfLives,
}

#[derive(Component)]
struct Banner;

fn choose(
    (screen, phase, pace, session): (Res<State<Screen>>, Res<Phase>, Res<Pace>, Res<Session>),
    mut cue: ResMut<Cue>,
) {
    cue.set_if_neq(match *phase {
        _ if **screen != Screen::Playing => Cue::None,
        _ if pace.count() > 0 => Cue::Count(pace.count()),
        Phase::Starting | Phase::Ready(_) => Cue::Ready,
        Phase::Lost if session.is_practice => Cue::OutOfLives,
        _ => Cue::None,
    });
}

fn build(world: &mut World) {
    world.resource_mut::<Awake>().stay();
    let (cue, trouble, level) = (
        *world.resource::<Cue>(),
        world.resource::<Trouble>().0.clone(),
        world.resource::<CurrentLevel>().clone(),
    );
    if cue == Cue::None && trouble.0.is_empty() {
        return Ui::clear::<Banner>(world);
    }
    // The cue goes in the half of the window that the player is not in.
    let player = world
        .query_filtered::<&Position, With<PlayerId>>()
        .iter(world)
        .next()
        .map_or(0, |position| position.cell().y);
    let stage = *world.resource::<Stage>();
    let is_low = player >= stage.viewport.cell_at(stage.viewport.size.as_vec2() / 2.0).y;
    let place = if is_low { JustifyContent::Start } else { JustifyContent::End };
    let is_first_life = world.resource::<Clock>().played == Ticks::ZERO;

    let node = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: place,
        padding: UiRect::vertical(vh(13)),
        ..default()
    };
    let mut ui = Ui::replace(world, Banner, 15, node);
    if !trouble.0.is_empty() {
        // Over the HUD, since play goes on.
        let beside =
            (ui.metrics().size().x - stage.region.max.x as f32 / ui.metrics().scale - 20.0).min(420.0);
        let corner = Node {
            position_type: PositionType::Absolute,
            right: px(14),
            bottom: px(14),
            width: if stage.is_narrow { percent(96) } else { px(beside) },
            ..default()
        };
        ui.card(
            Node { row_gap: px(6), padding: UiRect::all(px(12)), overflow: Overflow::clip(), ..corner },
            palette::ERROR,
            |ui| explain(ui, &trouble),
        );
    }
    if cue == Cue::None {
        return;
    }
    let card = Node {
        max_width: px(620),
        align_items: AlignItems::Center,
        row_gap: px(4),
        padding: UiRect::axes(px(26), px(12)),
        ..default()
    };
    ui.card(card, palette::RAISED, |ui| match cue {
        Cue::Count(count) => drop(ui.centred(count.to_string(), 60.0, palette::GOLD)),
        Cue::OutOfLives => {
            ui.heading("Out of lives");
            ui.prompt(Action::Rewind, "Hold to rewind");
        }
        _ => {
            ui.heading("Ready!");
            if let Some(hint) = level.design.hint.as_ref().filter(|_| is_first_life) {
                ui.centred(hint, 16.0, palette::CREAM);
            }
        }
    });
}

fn explain(ui: &mut Ui<'_>, report: &Report) {
    /// How much of the source line is shown on each side of the fault.
    const CONTEXT: usize = 12;
    let problem = report.first();
    ui.text(as_sentence(&problem.message), 18.0, palette::ERROR);
    ui.text(
        format!("{}, line {}, column {}", problem.file, problem.line, problem.column),
        13.0,
        palette::MUTED,
    );
    let (before, fault, after) = problem.excerpt();
    let before: String = before
        .trim_start()
        .chars()
        .skip(before.trim_start().chars().count().saturating_sub(CONTEXT))
        .collect();
    ui.row(0.0, |ui| {
        ui.line(&before, CONTEXT, 15.0, palette::CREAM);
        let marked =
            Node { min_width: px(8), min_height: px(18), padding: UiRect::horizontal(px(2)), ..default() };
        ui.nest((marked, BackgroundColor(color(palette::ERROR))), |ui| {
            ui.line(fault, CONTEXT, 15.0, palette::GROUND);
        });
        ui.line(&after.chars().take(CONTEXT).collect::<String>(), CONTEXT, 15.0, palette::CREAM);
    });
    ui.text(as_sentence(&problem.help), 15.0, palette::GOOD);
    let more =
        if report.0.len() > 1 { format!("{} more to fix. ", report.0.len() - 1) } else { String::new() };
    ui.text(format!("{more}The last good level stays until you save again."), 13.0, palette::MUTED);
}
