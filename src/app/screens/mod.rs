//! The game's pages. Each is one file, which spawns its page on entering its `Menu`.

mod card;
mod cleared;
mod controls;
mod ending;
mod endless;
mod fade;
mod flow;
mod game_over;
mod help;
mod interlude;
mod levels;
mod match_over;
mod pause;
mod scores;
mod settings;
mod shared;
mod shelves;
mod title;
mod together;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, fade::plugin, shared::plugin));
    app.add_plugins((title::plugin, levels::plugin, endless::plugin, scores::plugin, help::plugin));
    app.add_plugins((settings::plugin, controls::plugin, together::plugin, match_over::plugin));
    app.add_plugins((
        card::plugin,
        pause::plugin,
        cleared::plugin,
        game_over::plugin,
        interlude::plugin,
        ending::plugin,
    ));
}
