use super::*;
use crate::bot::{Bot, Skill};
use crate::level::Tile;

const RING: [&str; 5] = ["#########", "#1     P#", "# ##### #", "#.      #", "#########"];

impl Scene {
    fn set(&mut self, at: Cell, tile: Tile) -> &mut Self {
        self.game.world_mut().resource_mut::<WalkableCells>().set(at, tile);
        self
    }

    fn steps_left(&self) -> usize {
        self.ghost(0).route.steps_left().len()
    }
}

#[test]
fn routes_and_remembered_fields_follow_a_changed_cell_there_and_back() {
    // `EveryCell` walks down a remembered field.
    let mut scene = Scene::new(&RING, "ghosts: {1: (replan: EveryCell)}");
    let open = scene.run(1).game.snapshot();
    assert_eq!(scene.set(cell(5, 1), Tile::Wall).run(9).steps_left(), 11);
    open.restore(scene.game.world_mut());
    assert_eq!(scene.run(9).steps_left(), 5);
    // Another change, in place of the one that was rewound.
    open.restore(scene.game.world_mut());
    assert_eq!(scene.set(cell(4, 3), Tile::Wall).run(9).steps_left(), 5);
}

#[test]
fn a_committed_ghost_plans_only_when_it_meets_the_new_wall() {
    let mut scene = Scene::new(&RING, "");
    scene.run(1).set(cell(5, 1), Tile::Wall).run_until(|scene| scene.plans.len() == 2);
    let (_, reason, cells) = scene.plans_of(0).remove(1);
    assert_eq!((reason, cells[0], cells.len()), (Reason::Blocked, cell(4, 1), 14));
}

#[test]
fn the_player_and_the_bot_go_by_the_changed_maze() {
    let rows = ["#######", "#.   P#", "# ### #", "#     #", "#######"];
    let mut scene = Scene::new(&rows, "");
    assert_eq!(scene.set(cell(3, 1), Tile::Wall).hold(Left).run(60).player().position.cell(), cell(4, 1));
    let mut bot = Bot::new(PlayerId(0), Skill::Expert, 0).watching(&mut scene.game);
    for _ in 0..200 {
        scene.game.tick(bot.steer(&scene.game));
    }
    assert_eq!(scene.game.phase(), Phase::Won);
}
