//! The places in and around the bakery where a level can be set.

use serde::{Deserialize, Serialize};

/// Where a level is set, which gives it its walls, its backdrop and its tune. It changes nothing in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Venue {
    #[default]
    Shop,
    Oven,
    ColdRoom,
    Mill,
    Pantry,
    Yard,
    Cellar,
    Roof,
}

impl Venue {
    /// Every place, in the order in which the campaigns visit them.
    pub const ALL: [Self; 8] = [
        Self::Shop,
        Self::Oven,
        Self::ColdRoom,
        Self::Mill,
        Self::Pantry,
        Self::Yard,
        Self::Cellar,
        Self::Roof,
    ];

    /// The name that players see.
    pub const fn name(self) -> &'static str {
        [
            "The shop",
            "The oven",
            "The cold room",
            "The mill",
            "The pantry",
            "The yard",
            "The cellar",
            "The roof",
        ][self as usize]
    }
}
