use std::sync::Arc;

use bevy::math::IVec2;
use proptest::prelude::*;

use super::*;
use crate::bot::{Bot, Skill};
use crate::content::{campaign, endless};
use crate::level::{Design, Level, Tile};
use crate::pathing::{Algorithm, Path};
use crate::testing::{intents, minds, playable_designs, seeded};

/// An eaten ghost freezes the game for 24 ticks, and so may several in a row.
const LONGEST_STANDSTILL: u32 = 200;

fn start(design: &Design, seed: u64) -> Game {
    Game::new(design.level().unwrap().into(), Setup { seed, endless_lives: true, ..Setup::default() })
}

/// Watches a game for anything that must never happen.
struct Referee {
    last: Snapshot,
    idle: Vec<u32>,
}

impl Referee {
    fn new(game: &Game) -> Self {
        Self { last: game.snapshot(), idle: vec![0; game.level().ghosts.len()] }
    }

    fn watch(&mut self, game: &Game) {
        let now = game.snapshot();
        let last = std::mem::replace(&mut self.last, now.clone());
        let count = |is_wanted: fn(&GameEvent) -> bool| {
            game.events().iter().filter(|event| is_wanted(event)).count() as u32
        };
        let eaten = count(|event| matches!(event, GameEvent::Dot { .. } | GameEvent::Pellet { .. }));
        assert!(
            now.dots.left() + eaten == last.dots.left() || count(|event| *event == GameEvent::Refilled) == 1
        );
        assert!(now.players.iter().zip(&last.players).all(|(now, last)| now.tally.score >= last.tally.score));
        if last.phase == Phase::Starting {
            return self.idle.fill(0);
        }
        let is_legal = |grid: &crate::grid::Grid, from: Position, to: Position| {
            from.cell() == to.cell() || grid.exits(from.cell()).any(|exit| exit.1 == to.cell())
        };
        assert!(now.players.iter().all(|player| player.tally.lives == now.tally().lives));
        assert!(now.players.iter().any(|player| player.role.is_standing()) || !now.phase.is_in_play());
        let rolls = now.players.iter().filter(|player| !matches!(player.role, Role::Ghost(_))).count();
        assert_eq!(rolls, if now.setup.goal().is_some() { 1 } else { now.players.len() });
        for (player, before) in now.players.iter().zip(&last.players) {
            let was = before.position;
            assert!(before.role.is_standing() || player.position == was, "{player:?} has moved");
            // Players move before the gates do, and ghosts after.
            assert!(is_legal(&last.walkable.player_grid, was, player.position));
            assert!(now.walkable.player_grid.is_walkable(player.position.cell()));
            if let Some(Tile::Arrow(way)) =
                now.walkable.maze().get(was.cell()).filter(|_| player.position.cell() == was.cell())
            {
                assert!(
                    player.motion.0 == IVec2::ZERO || player.heading.0 != way.opposite(),
                    "{player:?} defies an arrow"
                );
            }
            assert!(
                player.position.past_centre(Right).abs() + player.position.past_centre(Down).abs()
                    <= tuning::CELL / 2
            );
        }
        for (index, (before, ghost)) in last.ghosts.iter().zip(&now.ghosts).enumerate() {
            let grid = now.walkable.grid_for(ghost.mode);
            assert!(grid.is_walkable(ghost.position.cell()), "{ghost:?} is in a shut gate");
            let was_legal = is_legal(now.walkable.grid_for(before.mode), before.position, ghost.position);
            assert!(was_legal || is_legal(grid, before.position, ghost.position), "{before:?} to {ghost:?}");
            for (player, was) in
                now.players.iter().zip(&last.players).filter(|(_, was)| was.role == Role::Roll)
            {
                let (from, to) = (was.position.cell(), player.position.cell());
                let has_swapped = (before.position.cell(), ghost.position.cell()) == (to, from) && from != to;
                let has_met = game
                    .events()
                    .iter()
                    .any(|event| is_caught(event) || is_ghost_eaten(event) || *event == GameEvent::Refilled);
                let is_through_portal = grid.portal_at(from).is_some_and(|[_, twin]| twin.cell == to);
                assert!(
                    !(has_swapped && is_through_portal)
                        || has_met
                        || ghost.mode.is_harmless()
                        || now.dots.left() == 0
                );
            }
            assert!(!ghost.mode.is_frightened || (now.fright.is_on() && !ghost.mode.is_harmless()));
            let should_move =
                matches!(ghost.mode.name(), ModeName::Chase | ModeName::Scatter | ModeName::Eaten)
                    && grid.exits(ghost.position.cell()).next().is_some()
                    && now.phase == Phase::Playing
                    && now.steerer_of(index).is_none();
            self.idle[index] =
                if should_move && ghost.position == before.position { self.idle[index] + 1 } else { 0 };
            assert!(self.idle[index] < LONGEST_STANDSTILL, "{ghost:?} stands still");
        }
    }
}

fn play(game: &mut Game, keys: &[Intent]) -> (Vec<GameEvent>, Snapshot) {
    let mut events = Vec::new();
    for &intent in keys {
        game.tick(intent);
        events.extend(game.events());
    }
    (events, game.snapshot())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_mazes_minds_speeds_and_keys_break_no_rule(design in playable_designs(), keys in intents(80), seed: u64) {
        let mut game = start(&design, seed);
        let mut referee = Referee::new(&game);
        for intent in keys {
            game.tick(intent);
            referee.watch(&game);
        }
    }

    #[test]
    fn several_players_with_random_keys_break_no_rule_and_rewind_exactly(design in playable_designs(), keys in intents(120), players in 2..=4_usize, is_versus: bool, seed: u64) {
        let mode = if is_versus { PlayMode::VERSUS } else { PlayMode::Coop };
        let mut game = Game::new(design.level().unwrap().into(), Setup { seed, players, mode, endless_lives: true, ..Setup::default() });
        let (mut referee, mut recording) = (Referee::new(&game), Recording::new(Ticks(200)));
        for tick in 0..keys.len() / 2 {
            let mut intents: Vec<Intent> = (0..players).map(|seat| keys[(tick + seat * keys.len() / 4) % keys.len()]).collect();
            intents[tick % players].pointed = (tick % 37 == 0).then(|| cell(tick as i32 % 15 - 1, tick as i32 % 14 - 1));
            recording.tick(game.world_mut(), &intents);
            referee.watch(&game);
        }
        prop_assert_eq!(recording.replay(game.level().clone(), Ticks(150)).last(), Some(game.snapshot()));
    }

    #[test]
    fn after_any_flips_a_remembered_field_gives_a_fresh_search_s_route(design in playable_designs(), keys in intents(60)) {
        let mut game = start(&design, 1);
        let mut router = Router::new(&game.snapshot().walkable);
        for intent in keys.chunks(5) {
            let walkable = play(&mut game, intent).1.walkable;
            for &from in walkable.ghost_grid.cells().iter().step_by(9) {
                let [remembered, fresh] = [true, false].map(|often| {
                    let mut path = Path::with_capacity(from, 0);
                    router.plan(&walkable, game.level().player_start, Algorithm::Bfs, often, &mut path);
                    path
                });
                prop_assert_eq!(remembered, fresh);
            }
        }
    }

    #[test]
    fn a_restored_snapshot_plays_on_identically(design in playable_designs(), before in intents(20), after in intents(30)) {
        let (mut game, mut other) = (start(&design, 1), start(&design, 2));
        play(&mut game, &before).1.restore(other.world_mut());
        prop_assert_eq!(play(&mut other, &after), play(&mut game, &after));
    }

    #[test]
    fn a_second_game_equals_a_fresh_start(design in playable_designs(), first in intents(30), second in intents(30)) {
        let (mut used, mut fresh) = (start(&design, 1), start(&design, 2));
        play(&mut used, &first);
        used.restart(fresh.snapshot().setup);
        prop_assert_eq!(play(&mut used, &second), play(&mut fresh, &second));
    }

    #[test]
    fn rewinding_and_replaying_the_same_keys_gives_the_same_game(design in playable_designs(), keys in intents(40), back in 0..500_usize) {
        let (mut game, mut recording) = (start(&design, 3), Recording::new(Ticks(500)));
        for &intent in &keys {
            recording.tick(game.world_mut(), &[intent]);
        }
        let (end, replayed) = (game.snapshot(), recording.replay(game.level().clone(), Ticks(70)).last());
        prop_assert_eq!(replayed.as_ref(), Some(&end));

        let back = back.clamp(1, keys.len());
        recording.rewind(game.world_mut(), Ticks(back as u32));
        prop_assert_eq!(game.clock().ticks.0 as usize, keys.len() - back);
        prop_assert_eq!(play(&mut game, &keys[keys.len() - back..]).1, end);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    /// About 4,000 ticks a case. `PROPTEST_CASES=3000` makes it a soak of over ten million.
    #[test]
    fn bot_played_games_on_generated_mazes_break_no_rule(seed: u64, round in 1..25_u32, minds in prop::collection::vec(minds(), 6), is_novice: bool, players in 1..=4_usize, is_versus: bool, is_night in prop::bool::weighted(0.9)) {
        let mut design = if is_night { endless::night_round(seed, round + 8) } else { endless::round(seed, round) };
        let player = design.player().unwrap();
        for (ghost, mut mind) in design.ghosts.values_mut().zip(minds) {
            if let crate::level::Target::Patrol(lists) = &mut mind.target {
                *lists = vec![vec![player, cell(1, 1)]];
            }
            ghost.mind = mind;
        }
        prop_assume!(design.level().is_ok());
        let setup = Setup { seed, players, mode: if is_versus { PlayMode::VERSUS } else { PlayMode::Coop }, endless_lives: true, ..Setup::default() };
        let mut game = Game::new(design.level().unwrap().into(), setup);
        let skill = if is_novice { Skill::Novice } else { Skill::Expert };
        let mut bots: Vec<_> = (0..players).map(|seat| Bot::new(PlayerId(seat), skill, seed).watching(&mut game)).collect();
        let mut referee = Referee::new(&game);
        for _ in 0..4000 {
            if game.phase().is_over() {
                game.restart(Setup { seed: !seed, ..setup });
                referee = Referee::new(&game);
            }
            game.tick_together(&bots.iter_mut().map(|bot| bot.steer(&game)).collect::<Vec<_>>());
            referee.watch(&game);
        }
    }
}

#[test]
fn a_steady_tick_allocates_nothing() {
    for built_in in campaign::levels() {
        let level: Arc<Level> = built_in.draft().unwrap().level().unwrap().into();
        let mut game = Game::new(level, Setup { endless_lives: true, ..Setup::default() });
        let (mut steady, mut allocating) = (0, 0);
        for tick in 0..6000_usize {
            let is_respawn = game.phase() == Phase::Starting;
            let count =
                allocation_counter::measure(|| game.tick(Intent::holding(Direction::ALL[tick / 37 % 4])))
                    .count_total;
            if tick > 3000 && !is_respawn {
                (steady, allocating) = (steady + 1, allocating + count);
            }
        }
        assert_eq!((allocating, steady > 2000), (0, true), "{}", built_in.file_name);
    }
}
