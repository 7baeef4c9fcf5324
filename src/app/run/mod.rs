//! Which level is on, at what pace, and what it earns. It knows no screen: it is asked through the
//! events in `state`, and answers with [`RunNews`].

mod agents;
mod flow;
mod live_file;
mod pace;
mod records;
mod reload;
mod session;
mod steering;
mod ticking;

use bevy::prelude::*;

pub(crate) use flow::RunNews;
pub(crate) use live_file::LiveFile;
pub(crate) use pace::Pace;
pub(crate) use records::stars_earned;
pub(crate) use session::{Moment, Session};
#[cfg(test)]
pub(crate) use steering::Bots;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        flow::plugin,
        pace::plugin,
        steering::plugin,
        ticking::plugin,
        records::plugin,
        reload::plugin,
    ));
}
