//! The sounds that are asked for, and those of the game's events.

use bevy::prelude::*;

use super::output::Output;
use crate::app::profile::Profile;
use crate::app::run::{Moment, Session};
use crate::app::state::{Frame, PlaySound, Run, Sound};
use crate::art::look;
use crate::game::{GameEvent, MAX_PLAYERS, Reason};
use crate::grid::Cell;
use crate::level::Ticks;

/// Dots eaten no more than this far apart make one streak, along which the munching rises.
const STREAK_GAP: Ticks = Ticks(20);
/// A streak rises by a fifth over this many dots.
const STREAK_LENGTH: f32 = 28.0;
const MUNCH_VOLUME: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_systems(Update, follow_game.in_set(Frame::Present));
}

#[derive(Default)]
struct Streak {
    last_dot: Ticks,
    dots: f32,
}

fn play(request: On<PlaySound>, output: Res<Output>, profile: Res<Profile>) {
    output.play(request.0, request.0.volume(&profile.settings), 1.0);
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    session: If<Res<Session>>,
    moment: If<Res<Moment>>,
    output: Res<Output>,
    profile: Res<Profile>,
    mut streak: Local<Streak>,
    mut last_cells: Local<[Cell; MAX_PLAYERS]>,
) {
    let mut sounds: Vec<Sound> =
        events.read().filter_map(|&event| sound_of(event, &moment, &mut last_cells)).collect();
    // Two of one sound in one frame would only be twice as loud.
    sounds.dedup();
    for sound in sounds.into_iter().filter(|_| !matches!(session.run, Run::Backdrop)) {
        let volume = sound.volume(&profile.settings);
        if sound == Sound::Munch {
            let goes_on = moment.clock.played.0.abs_diff(streak.last_dot.0) <= STREAK_GAP.0;
            let dots = if goes_on { (streak.dots + 1.0).min(STREAK_LENGTH) } else { 0.0 };
            *streak = Streak { last_dot: moment.clock.played, dots };
            output.play(sound, volume * MUNCH_VOLUME, 1.5_f32.powf(dots / STREAK_LENGTH));
        } else {
            output.play(sound, volume, 1.0);
        }
    }
}

/// `last_cells` follow the players, whose steps through a portal have no event of its own.
fn sound_of(event: GameEvent, moment: &Moment, last_cells: &mut [Cell; MAX_PLAYERS]) -> Option<Sound> {
    Some(match event {
        GameEvent::Dot { .. } => Sound::Munch,
        GameEvent::Pellet { .. } => Sound::Pellet,
        GameEvent::BonusAppeared { .. } | GameEvent::Refilled => Sound::BonusAppears,
        GameEvent::Bonus { .. } => Sound::Bonus,
        GameEvent::GhostEaten { .. } => Sound::GhostEaten,
        GameEvent::ExtraLife { .. } => Sound::ExtraLife,
        GameEvent::Caught { .. } if moment.players.len() == 1 => Sound::Caught,
        GameEvent::LifeLost => Sound::Caught,
        GameEvent::Down { .. } if moment.phase.is_in_play() => Sound::Down,
        GameEvent::Revived { .. } => Sound::Revived,
        GameEvent::Swap { .. } => Sound::Swap,

        GameEvent::Switch { .. } => Sound::Gate,
        GameEvent::Route { ghost, reason: Reason::Blocked }
            if look::is_surprised(moment.ghosts.get(ghost)?, moment.clock) =>
        {
            Sound::Surprise
        }
        GameEvent::PlayerCell { player, cell } => {
            let from = std::mem::replace(&mut last_cells[player.0], cell);
            moment.walkable.player_grid.portal_at(cell).filter(|[_, twin]| twin.cell == from)?;
            Sound::Portal
        }
        GameEvent::Cleared | GameEvent::Won { .. } => Sound::Cleared,
        _ => return None,
    })
}
