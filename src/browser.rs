//! What the web page calls.

use clap::ValueEnum;
use wasm_bindgen::prelude::*;

use crate::bot::{Simulation, Skill};
use crate::content::endless;
use crate::game::PlayMode;
use crate::level::Ticks;
use crate::start::Start;
use crate::storage::Source;

/// Starts the game on what follows the `#` in the page's address.
#[wasm_bindgen]
pub fn play(fragment: &str) -> Result<(), JsError> {
    Ok(crate::app::run(Start::at_fragment(fragment))?)
}

/// What `breadfirst simulate` prints for this level file. `steering` is a script of keys, or a bot's skill.
#[wasm_bindgen]
pub fn simulate(file: Vec<u8>, seed: u32, ticks: u32, steering: &str) -> Result<String, JsError> {
    let level = Source::piped("level.ron".to_owned(), file)
        .level()
        .map_err(|report| JsError::new(&report.summary()))?;
    let bot = Skill::from_str(steering, false).ok();
    let keys =
        if bot.is_some() { "" } else { steering }.parse().map_err(|cause: String| JsError::new(&cause))?;
    let mut lines = Vec::new();
    Simulation {
        seed: seed.into(),
        ticks: Ticks(ticks),
        players: 1,
        mode: PlayMode::Coop,
        keys: vec![keys],
        bot,
    }
    .write(level.into(), &mut lines)?;
    Ok(String::from_utf8(lines)?)
}

/// The file of this round of the endless mode.
#[wasm_bindgen(js_name = endlessRound)]
pub fn endless_round(seed: u32, round: u32) -> String {
    endless::round(seed.into(), round).to_ron()
}
