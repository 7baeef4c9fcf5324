//! The seam by which someone outside the game takes part in one that has no window.

use std::convert::Infallible;

use crate::game::{Game, Intent};

/// Runs a game's ticks, and may have a say in them.
pub trait Host {
    /// Why it could not go on.
    type Fault;

    /// Whether it steers the first player, so that nobody else need.
    fn steers(&self) -> bool {
        false
    }

    /// Plays one tick of `game`, with an intent for each player.
    ///
    /// # Errors
    ///
    /// If it cannot go on.
    fn tick(&mut self, game: &mut Game, intents: &mut [Intent]) -> Result<(), Self::Fault>;

    /// Hears that `game` will have no more ticks.
    fn end(&mut self, _game: &Game) {}
}

/// The host that has no say.
impl Host for () {
    type Fault = Infallible;

    #[inline]
    fn tick(&mut self, game: &mut Game, intents: &mut [Intent]) -> Result<(), Infallible> {
        game.tick_together(intents);
        Ok(())
    }
}
