//! What the checks and the rules make of the level as it is now.

use bevy::prelude::*;

use super::bot_test::{self, BotTest};
use super::command::{self, Toolbox};
use super::work::{Replaced, Work};
use crate::app::input::Pointers;
use crate::app::state::{Awake, Frame, OpenEditor};
use crate::art::{Figure, Sprite, look, palette};
use crate::game::{Game, GameEvent, Intent, Setup};
use crate::grid::{Direction, Grid};
use crate::level::{
    Checked, Design, GhostSpec, Layout, Level, Problems, Release, Speed, Target, Ticks, Tile,
};
use crate::pathing::{Path, Search};

/// How far the preview follows a ghost that only steers.
const STEERED_CELLS: usize = 60;
const MOST_LEGS: usize = 64;

/// On a maze with more cells than this, the checks wait for the end of a stroke or a drag.
const CHECKED_WHILE_DRAWING: i32 = 96 * 96;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().init_resource::<Tab>();
    app.add_observer(|_: On<Replaced>, mut analysis: ResMut<Analysis>| analysis.design = None);
    app.add_observer(|_: On<OpenEditor>, mut tab: ResMut<Tab>| *tab = Tab::default());
    app.add_systems(Update, analyse.after(command::obey).before(bot_test::run).in_set(Frame::React));
}

/// Which settings the right panel shows. Under `Ghosts`, the selected ghost is previewed.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Level,
    Rules,
    Ghosts,
}

#[derive(Resource, Default)]
pub(super) struct Analysis {
    /// The design that it is about, unless it must be made again.
    design: Option<Design>,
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
        let mind = design.ghosts.get(&number).map(|ghost| ghost.mind.clone()).unwrap_or_default();
        look::portrait(&mind, self.placed(Some(number)).map_or(palette::MUTED, |ghost| ghost.color))
    }
}

fn analyse(
    work: If<Res<Work>>,
    tools: Res<Toolbox>,
    tab: Res<Tab>,
    pointers: Pointers,
    mut analysis: ResMut<Analysis>,
    mut bot: ResMut<BotTest>,
    mut awake: ResMut<Awake>,
) {
    let (design, ghost) = (&work.design, (*tab == Tab::Ghosts).then_some(tools.ghost));
    let is_busy =
        pointers.is_any_down() && design.maze.width() * design.maze.height() > CHECKED_WHILE_DRAWING;
    let is_edited = analysis.design.as_ref() != Some(design);
    if is_busy || (!is_edited && analysis.ghost == ghost) {
        return;
    }
    if is_edited {
        *bot = BotTest::None;
    }
    let Checked { level, mut problems } = work.check();
    problems.0.sort_by_key(|problem| problem.kind.severity());
    let cast = level.as_ref().map_or_else(|| design.cast(&Layout::new(design)), |level| level.ghosts.clone());
    let preview = level.and_then(|level| preview(level, ghost?)).unwrap_or_default();
    let dots = design.maze.cells_where(Tile::is_food).count();
    *analysis = Analysis { design: Some(design.clone()), ghost, problems, cast, dots, preview };
    awake.stay();
}

/// Asks the real rules: the ghost is let loose at once, on a player that stands still.
fn preview(mut level: Level, number: u8) -> Option<Vec<Figure>> {
    let index = level.layout.ghosts.iter().position(|&(_, placed)| placed == Some(number))?;
    let (color, start) = (level.ghosts[index].color, level.ghosts[index].start);
    let rounds = patrol_rounds(&level.layout.ghost_grid, &level.ghosts[index]);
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
        Figure::trail(color, game.level().layout.ghost_grid.walk(start, &steps), &steps, 0.0, 0.16)
            .chain(rounds)
            .collect(),
    )
}

/// The ways between the stops of each patrol list.
fn patrol_rounds(grid: &Grid, ghost: &GhostSpec) -> Vec<Figure> {
    let (Target::Patrol(lists), Some(algorithm)) = (&ghost.mind.target, ghost.mind.search.algorithm()) else {
        return Vec::new();
    };
    let (mut search, mut path, mut figures) = (Search::default(), Path::default(), Vec::new());
    for leg in lists.iter().flat_map(|list| list.windows(2)).take(MOST_LEGS) {
        if search.find(grid, leg[0], leg[1], algorithm.into(), &mut path).is_ok() {
            figures.extend(Figure::trail(ghost.color, path.cells(grid), path.steps(), 0.15, 0.1));
        }
    }
    figures
}
