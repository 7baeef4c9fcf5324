//! The cards that introduce a ghost before it is first met.

use bevy::prelude::*;

use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::state::{Menu, PlaySound, Sound};
use crate::art::look;
use crate::game::CurrentLevel;
use crate::level::{GhostSpec, Level, Rgb};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Card), spawn_card);
}

/// A ghost in the level with a target, a search or a way of replanning that the player has not met.
pub(super) fn next_stranger<'a>(level: &'a Level, profile: &Profile) -> Option<&'a GhostSpec> {
    level.ghosts.iter().find(|ghost| traits(ghost).iter().any(|one| !profile.scores.seen.contains(one)))
}

/// As they are stored in the player's `seen`.
pub(super) fn traits(GhostSpec { mind, .. }: &GhostSpec) -> [String; 3] {
    [
        format!("target: {}", mind.target.outline()),
        format!("search: {:?}", mind.search),
        format!("replan: {:?}", mind.replan),
    ]
}

fn spawn_card(
    level: If<Res<CurrentLevel>>,
    profile: Res<Profile>,
    metrics: Res<Metrics>,
    mut commands: Commands,
) {
    let Some(ghost) = next_stranger(&level, &profile) else { return commands.set_state(Menu::None) };
    let content = children![
        centred("NEW IN THE BAKERY", 13.0, MUTED),
        (
            flow(0.0),
            children![icon(
                look::portrait(&ghost.mind, ghost.color),
                if metrics.is_short() { 110.0 } else { 190.0 }
            )]
        ),
        centred(
            &format!("{} the {}", ghost.name, ghost.mind.title()),
            30.0,
            ghost.color.mix(Rgb::WHITE, 0.15)
        ),
        centred(ghost.mind.habit(), 19.0, CREAM),
        centred(&format!("How it searches: {}", ghost.mind.manner()), 15.0, MUTED),
        (centred(ghost.mind.advice(), 16.0, GOLD), Node { margin: UiRect::vertical(px(10)), ..default() }),
        button("Got it", dismiss),
    ];
    commands.spawn((dialog(Menu::Card, 500.0, content), on_back(dismiss)));
}

fn dismiss(_: On<Activate>, level: Res<CurrentLevel>, mut profile: ResMut<Profile>, mut commands: Commands) {
    let met = next_stranger(&level, &profile).map(traits);
    profile.scores.seen.extend(met.into_iter().flatten());
    if next_stranger(&level, &profile).is_some() {
        commands.set_state(Menu::Card);
    } else {
        commands.trigger(PlaySound(Sound::Ready));
        commands.set_state(Menu::None);
    }
}
