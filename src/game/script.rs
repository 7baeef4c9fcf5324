//! Keys written down in advance.

use std::str::FromStr;

use super::Intent;
use crate::format::printable;
use crate::grid::Direction;
use crate::level::Ticks;

/// Keys by tick, written `0:left 90:up 120:none`. Each is held from its tick until the next.
///
/// ```
/// use breadfirst::game::Script;
/// use breadfirst::grid::Direction;
/// use breadfirst::level::Ticks;
///
/// let script: Script = "0:left 90:up".parse()?;
/// assert_eq!(script.intent_at(Ticks(89)).held, Some(Direction::Left));
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Vec<(Ticks, Option<Direction>)>);

impl Script {
    /// What a keyboard playing this script would say at `tick`.
    pub fn intent_at(&self, tick: Ticks) -> Intent {
        let pressed = &self.0[..self.0.partition_point(|&(from, _)| from <= tick)];
        pressed
            .last()
            .map_or_else(Intent::default, |&(from, held)| Intent::keys(held, held.filter(|_| from == tick)))
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut keys: Vec<(Ticks, Option<Direction>)> = Vec::new();
        for entry in
            text.split(|gap: char| gap.is_whitespace() || gap == ',').filter(|entry| !entry.is_empty())
        {
            let fault = |cause: &str| format!("in `{}`: {cause}", printable(entry));
            let (tick, key) = entry
                .split_once(':')
                .ok_or_else(|| fault("write a tick, a colon and a key, as in `90:up`"))?;
            let tick = Ticks(
                tick.parse().map_err(|_| fault("the tick is not a whole number from 0 to 4294967295"))?,
            );
            let direction =
                Direction::ALL.into_iter().find(|direction| key.eq_ignore_ascii_case(direction.name()));
            if direction.is_none() && !key.eq_ignore_ascii_case("none") {
                return Err(fault("the keys are up, right, down, left and none"));
            }
            keys.push((tick, direction));
        }
        keys.sort_by_key(|&(tick, _)| tick);
        match keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(format!("tick {} has two keys", pair[0].0.0)),
            None => Ok(Self(keys)),
        }
    }
}
