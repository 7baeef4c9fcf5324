//! The game's one source of chance.

use bevy::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

/// PCG gives the same numbers on every platform.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Deref, DerefMut)]
pub(super) struct Chance(Pcg32);

impl Chance {
    pub(super) fn seeded(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }
}
