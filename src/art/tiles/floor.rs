//! The backdrop, and the small things that lie on it.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use resvg::tiny_skia::{Pixmap, Transform};

use super::brush::{Brush, GROUND, fade, paint, stamp};
use super::id::LITTER_COUNT;
use super::shape::AROUND;
use crate::art::{Sprite, canvas, palette};

pub(super) fn bare(brush: &Brush, phase: u32) -> Pixmap {
    let ground = canvas::ground(brush.size, brush.size);
    match brush.materials() {
        Some(materials) => brush.over(&ground, phase, |spot, _| (materials.floor)(spot)),
        None => ground,
    }
}

/// Floor that passes for either phase, where little of it shows.
pub(super) fn between([one, other]: &[Pixmap; 2]) -> Pixmap {
    stamp(one, other, 0.5, Transform::identity())
}

pub(super) fn crumb(floor: &Pixmap) -> Pixmap {
    stamp(floor, &Sprite::Crumb.draw(floor.height()), 1.0, Transform::identity())
}

pub(super) fn slow(brush: &Brush, floor: &Pixmap) -> Pixmap {
    brush.over(floor, 0, |spot, floor| {
        let ripple = spot.point.y - 0.16 * spot.point.y.signum() - 0.05 * (spot.point.x * TAU).sin();
        floor.lerp(spot.tint, 0.3 * spot.cover(ripple.abs() - brush.half_line() * 0.7))
    })
}

/// A level door and an upright one.
pub(super) fn doors(brush: &Brush, floor: &Pixmap) -> [Pixmap; 2] {
    [Vec2::Y, Vec2::X].map(|across| {
        brush.over(floor, 0, |spot, floor| {
            let away = spot.point.dot(across).abs();
            let line = spot.cover(away - brush.half_line() * 1.2);
            floor.lerp(paint(palette::DOOR), line.max(0.3 * fade(away, 0.25)))
        })
    })
}

/// The floor fading into bare ground, for a cell just off each side and corner of the maze.
pub(super) fn fringes(brush: &Brush, floor: &Pixmap) -> [Pixmap; 8] {
    AROUND.map(|(x, y)| {
        let outwards = Vec2::new(x as f32, y as f32);
        brush.over(floor, 0, |spot, floor| {
            let away = (spot.point * outwards + outwards.abs() / 2.0).length().min(1.0);
            floor.lerp(GROUND, away * away * (3.0 - 2.0 * away))
        })
    })
}

/// The floor with the place's litter on it, each time turned further and fainter.
pub(super) fn littered(brush: &Brush, floor: &Pixmap) -> Vec<Pixmap> {
    if brush.materials().is_none() {
        return vec![floor.clone(); LITTER_COUNT as usize];
    }
    let (litter, middle) = (Sprite::Litter(brush.decor.place).draw(brush.size), brush.size as f32 / 2.0);
    let lie = |turns: u32| {
        let turn = Transform::from_rotate_at(90.0 * turns as f32, middle, middle);
        stamp(floor, &litter, 1.0 - 0.2 * turns as f32, turn)
    };
    (0..LITTER_COUNT).map(lie).collect()
}
