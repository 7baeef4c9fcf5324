//! Running the rules in the window: which level comes next, at what pace, and what is recorded.

mod driver;
mod extras;
mod flow;
mod records;
mod reload;
mod session;

use bevy::prelude::*;

pub(super) use driver::Pace;
pub(super) use flow::{begin, carry_on, next_level, quit, restart_level, show_title, start_at_once};
pub(super) use records::{campaign_key, furthest_level, stars_earned};
pub(super) use reload::Trouble;
pub(super) use session::{Run, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((driver::plugin, extras::plugin, flow::plugin, records::plugin, reload::plugin));
}
