//! Scattering crumbs and rising points. They keep the game's time, so a pause holds them too.

use bevy::prelude::*;

use crate::app::run::Moment;
use crate::app::state::Frame;
use crate::art::scene::Staging;
use crate::art::{Figure, Sprite, palette, party};
use crate::game::GameEvent;
use crate::grid::Cell;
use crate::level::{Rgb, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>();
    app.add_systems(Update, start.in_set(Frame::Present));
}

enum Kind {
    /// So many crumbs fly so many cells.
    Burst(u32, f32),
    Points(String),
    /// Stars fly out from a rescue, in a ring of this colour.
    Cheer(Rgb),
}

struct Effect {
    kind: Kind,
    cell: Cell,
    since: Ticks,
    lasts: Ticks,
}

#[derive(Resource, Default)]
pub(super) struct Effects(Vec<Effect>);

fn start(mut events: MessageReader<GameEvent>, moment: If<Res<Moment>>, mut effects: ResMut<Effects>) {
    let clock = moment.clock;
    // The clock goes back at a rewind and at a new level.
    effects.0.retain(|effect| (effect.since.0..effect.since.0 + effect.lasts.0).contains(&clock.ticks.0));
    let mut add =
        |kind, cell, lasts| effects.0.push(Effect { kind, cell, since: clock.ticks, lasts: Ticks(lasts) });
    for &event in events.read() {
        match event {
            GameEvent::Dot { cell, .. } => add(Kind::Burst(3, 0.9), cell, 16),
            GameEvent::Pellet { cell, .. } | GameEvent::Caught { cell, .. } => {
                add(Kind::Burst(12, 2.6), cell, 32);
            }
            GameEvent::Bonus { cell, points, .. } | GameEvent::GhostEaten { cell, points, .. } => {
                add(Kind::Burst(9, 1.9), cell, 26);
                add(Kind::Points(points.to_string()), cell, 70);
            }
            GameEvent::Revived { cell, player, .. } => {
                add(Kind::Burst(18, 3.4), cell, 40);
                add(Kind::Cheer(palette::PLAYERS[player.0]), cell, 40);
            }
            GameEvent::Swap { player, points } if points > 0 => {
                let place = party::place_of(&moment, &moment.players[player.0], 1.0).round();
                add(Kind::Points(points.to_string()), Cell::new(place.x as i32, place.y as i32), 90);
            }
            _ => {}
        }
    }
}

impl Effects {
    pub(super) fn add_figures(
        &self,
        now: Ticks,
        Staging { progress, is_calm, .. }: Staging<'_>,
        figures: &mut Vec<Figure>,
    ) {
        for effect in &self.0 {
            let age = ((now.0 - effect.since.0) as f32 + progress) / effect.lasts.0 as f32;
            let (origin, flown, opacity) =
                (Figure::point(effect.cell), 1.0 - (1.0 - age).powi(3), 1.0 - age.powi(3));
            match effect.kind {
                Kind::Burst(..) | Kind::Cheer(_) if is_calm => {}
                Kind::Cheer(color) => {
                    let star = |number: u8| {
                        origin
                            + Vec2::from_angle(f32::from(number) * std::f32::consts::TAU / 6.0 + age)
                                * 2.6
                                * flown
                    };
                    figures.push(
                        Figure::of(Sprite::Halo(color), origin, (2.0 + 5.0 * flown).round()).faded(opacity),
                    );
                    figures.extend((0..6).map(|number| {
                        Figure::of(Sprite::Star { earned: true }, star(number), 1.0).faded(opacity)
                    }));
                }
                Kind::Burst(crumbs, reach) => {
                    // Steps of the golden angle look random and never clump.
                    let crumb = |number: u32| {
                        let way = Vec2::from_angle((number + effect.since.0 % 97) as f32 * 2.4)
                            * (0.6 + 0.2 * (number % 3) as f32);
                        Figure::of(Sprite::Crumb, origin + way * reach * flown, 0.6).faded(opacity)
                    };
                    figures.extend((0..crumbs).map(crumb));
                }
                Kind::Points(ref points) => {
                    let centre = origin - Vec2::Y * if is_calm { 1.2 } else { 0.6 + 1.2 * flown };
                    figures.extend(
                        Figure::label(points, palette::CREAM, centre, 1.15).map(|digit| digit.faded(opacity)),
                    );
                }
            }
        }
    }
}
