//! The end of a campaign, with a bow from each kind of ghost.

use std::collections::HashSet;
use std::ops::Range;

use bevy::prelude::*;

use super::card::traits;
use crate::app::menu::prelude::*;
use crate::app::run::Session;
use crate::app::state::{Menu, Run, Screen, go};
use crate::art::{Sprite, look};
use crate::content::campaign::Campaign;
use crate::grid::Direction;
use crate::level::{GhostSpec, Venue};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Ending), spawn_ending);
}

const NIGHT_SOUVENIRS: [Sprite; 8] = [
    Sprite::Prop(Venue::Pantry, GOLD),
    Sprite::Prop(Venue::Yard, GOOD),
    Sprite::Portal(0),
    Sprite::Portal(1),
    Sprite::Switch { is_flipped: true },
    Sprite::Portal(2),
    Sprite::Prop(Venue::Cellar, GOLD),
    Sprite::Moon,
];

/// The heading, the story and the thanks of each campaign.
const WORDS: [[&str; 3]; 2] = [
    [
        "The sun is up, and the shop is open.",
        "Not a crumb is left. The flour settles, having searched everywhere.",
        "Thank you for playing. After closing time, the Night Shift begins.",
    ],
    [
        "The moon goes down behind the chimneys.",
        "The syrup is mopped, the gates are latched, and every route has come to its end.",
        "Thank you for playing. The endless night and the editor await.",
    ],
];

fn spawn_ending(session: If<Res<Session>>, mut commands: Commands) {
    let campaign =
        if let Run::Pack(pack, _) = &session.run { pack.campaign() } else { None }.unwrap_or_default();
    let [title, story, thanks] = WORDS[campaign as usize];
    let levels = campaign.levels().into_iter().filter_map(|level| level.draft().ok()?.level().ok());
    let souvenir = |place: u8| match campaign {
        Campaign::First => Sprite::Pastry(place),
        Campaign::NightShift => NIGHT_SOUVENIRS[usize::from(place)],
    };
    let mut met = HashSet::new();
    let is_new = |ghost: &GhostSpec| traits(ghost).map(|one| met.insert(one)).contains(&true);
    let cast = levels.flat_map(|level| level.ghosts).filter(is_new).map(|ghost| {
        let parts = children![
            icon(look::portrait(&ghost.mind, ghost.color), 62.0),
            line(&ghost.mind.title(), 20, 12.0, MUTED)
        ];
        (Node { width: px(112), ..stack(0.0) }, parts)
    });
    let pastries = |kinds: Range<u8>| all(kinds.map(|kind| icon(souvenir(kind), 56.0)));
    let thanks = centred(thanks, 16.0, GOLD);
    let content = children![
        (flow(0.0), children![icon(Sprite::Logo, 80.0)]),
        heading(title),
        centred(story, 18.0, CREAM),
        (
            flow(8.0),
            Children::spawn((
                pastries(0..4),
                one(icon(Sprite::Roll(2, Direction::Right), 130.0)),
                pastries(4..8)
            ))
        ),
        (flow(4.0), Children::spawn(all(cast))),
        (thanks, Node { margin: UiRect::vertical(px(8)), ..default() }),
        (flow(0.0), children![button("See your score", see_score)]),
    ];
    commands.spawn((dialog(Menu::Ending, 860.0, content), on_back(see_score)));
}

fn see_score(_: On<Activate>, mut commands: Commands) {
    go(&mut commands, Screen::Playing, Menu::GameOver);
}
