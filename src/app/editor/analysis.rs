//! What the checks and the rules make of the level as it is now.

use bevy::prelude::*;

use super::command::{self, Toolbox};
use super::work::{Replaced, Work};
use crate::app::input::Pointers;
use crate::app::state::{Awake, Frame, OpenEditor};
use crate::art::{Figure, Sprite, look, palette};
use crate::editing::legs;
use crate::game::{Game, GameEvent, Intent, Setup};
use crate::grid::Direction;
use crate::level::{
    Checked, Design, GhostSpec, Layout, Level, Problems, Release, Speed, Target, Ticks, Tile,
};
use crate::storage::Scores;

/// How far the preview follows a ghost that only steers.
const STEERED_CELLS: usize = 60;
const MOST_PATROLS: usize = 9;

/// On a maze with more cells than this, the checks wait for the end of a stroke or a drag.
const CHECKED_WHILE_DRAWING: i32 = 96 * 96;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().init_resource::<Tab>();
    app.add_observer(|_: On<Replaced>, mut analysis: ResMut<Analysis>| analysis.design = None);
    app.add_observer(|_: On<OpenEditor>, mut tab: ResMut<Tab>| *tab = Tab::default());
    app.add_systems(Update, analyse.after(command::obey).in_set(Frame::React));
}

/// What the right panel shows. Under `Ghosts`, the selected ghost is previewed.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Level,
    Rules,
    Ghosts,
    Bot,
    Pack,
    Text,
}

impl Tab {
    pub(super) const ALL: [Self; 6] =
        [Self::Level, Self::Rules, Self::Ghosts, Self::Bot, Self::Pack, Self::Text];
}

#[derive(Resource, Default)]
pub(super) struct Analysis {
    /// The design that it is about, unless it must be made again.
    design: Option<Design>,
    typings: u64,
    /// What tells this level from one that plays otherwise, if it can be played.
    pub(super) play_key: Option<String>,
    /// The ghost that it previews.
    pub(super) ghost: Option<u8>,
    /// Errors first.
    pub(super) problems: Problems,
    pub(super) cast: Vec<GhostSpec>,
    pub(super) dots: usize,
    /// The selected ghost's first route.
    pub(super) preview: Vec<Figure>,
}

impl Analysis {
    /// The first ghost that is marked with `number`, or with none the first plain one.
    pub(super) fn placed(&self, number: Option<u8>) -> Option<&GhostSpec> {
        let maze = &self.design.as_ref()?.maze;
        self.cast.iter().find(|ghost| maze.get(ghost.start) == Some(Tile::Ghost(number)))
    }

    /// How the ghost with `number` looks, or would look.
    pub(super) fn portrait(&self, design: &Design, number: u8) -> Sprite {
        let mind = design.ghosts.get(&number).map_or_default(|ghost| ghost.mind.clone());
        look::portrait(&mind, self.placed(Some(number)).map_or(palette::MUTED, |ghost| ghost.color))
    }
}

fn analyse(
    work: If<Res<Work>>,
    tools: Res<Toolbox>,
    tab: Res<Tab>,
    pointers: Pointers,
    mut analysis: ResMut<Analysis>,
    mut awake: ResMut<Awake>,
) {
    let (design, ghost) = (&work.design, (*tab == Tab::Ghosts).then_some(tools.ghost));
    let is_busy =
        pointers.is_any_down() && design.maze.width() * design.maze.height() > CHECKED_WHILE_DRAWING;
    let is_edited = analysis.design.as_ref() != Some(design) || analysis.typings != work.typings();
    if is_busy || (!is_edited && analysis.ghost == ghost) {
        return;
    }
    let Checked { level, mut problems } = work.check();
    problems.0.sort_by_key(|problem| problem.kind.severity());
    let cast = level.as_ref().map_or_else(|| design.cast(&Layout::new(design)), |level| level.ghosts.clone());
    let play_key = level.as_ref().map(Scores::level_key);
    let mut preview = level.and_then(|level| preview(level, ghost?)).unwrap_or_default();
    preview.extend(ghost.and_then(|number| patrol_rounds(design, number, &cast)).into_iter().flatten());
    let dots = design.maze.cells_where(Tile::is_food).count();
    *analysis = Analysis {
        design: Some(design.clone()),
        typings: work.typings(),
        play_key,
        ghost,
        problems,
        cast,
        dots,
        preview,
    };
    awake.stay();
}

/// Asks the real rules: the ghost is let loose at once, on a player that stands still.
fn preview(mut level: Level, number: u8) -> Option<Vec<Figure>> {
    let index = level.layout.ghosts.iter().position(|&(_, placed)| placed == Some(number))?;
    let (color, start) = (level.ghosts[index].color, level.ghosts[index].start);
    level.rules.waves.clear();
    level.ghosts.iter_mut().for_each(|ghost| ghost.release = Release::After(Ticks(u32::MAX)));
    level.ghosts[index].release = Release::After(Ticks::ZERO);
    level.ghosts[index].speed = Speed(300);

    let mut game = Game::new(level.into(), Setup { lives: 1, ..Setup::default() });
    let mut steps: Vec<Direction> = Vec::new();
    while steps.len() < STEERED_CELLS && !game.phase().is_over() && game.clock().ticks < Ticks(600) {
        let heading = game.route(index)?.steps_left().first().copied();
        game.tick(Intent::default());
        let route = game.route(index)?;
        if route.algorithm().is_some() {
            steps = route.path().steps().to_vec();
            break;
        }
        steps.extend(
            heading
                .filter(|_| game.events().iter().any(|event| matches!(event, GameEvent::GhostCell { .. }))),
        );
    }
    Some(
        Figure::trail(color, game.level().layout.ghost_grid.walk(start, &steps), &steps, 0.0, 0.16).collect(),
    )
}

/// The ways between the stops of each patrol list. The one that closes a loop is fainter.
fn patrol_rounds(design: &Design, number: u8, cast: &[GhostSpec]) -> Option<Vec<Figure>> {
    let mind = &design.ghosts.get(&number)?.mind;
    let Target::Patrol(lists) = &mind.target else { return None };
    let placed = cast.iter().find(|ghost| design.maze.get(ghost.start) == Some(Tile::Ghost(Some(number))));
    let (grid, color, mut figures) =
        (design.ghost_grid(), placed.map_or(palette::CREAM, |ghost| ghost.color), Vec::new());
    for stops in lists.iter().take(MOST_PATROLS) {
        for (from, path) in legs(&grid, mind, stops) {
            let (shift, opacity) = if from + 1 == stops.len() { (-0.2, 0.55) } else { (0.2, 1.0) };
            let trail = Figure::trail(color, path.cells(&grid), path.steps(), shift, 0.14);
            figures.extend(trail.map(|figure| figure.faded(opacity)));
        }
    }
    Some(figures)
}
