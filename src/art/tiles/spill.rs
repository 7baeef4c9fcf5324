//! Flour and syrup. One is pale and grainy, and the other golden, smooth and wet. Both are brightest in the
//! middle and thin out at a wavy edge, where a wall is dark in the middle and has a bright rim.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use resvg::tiny_skia::Pixmap;

use super::brush::{Brush, Paint, Spot, WHITE, fade, hex};
use super::pattern::{noise, scramble};
use super::shape::{Outline, Quarter, piece_together};

const PATCH: Outline = Outline { half: Vec2::splat(0.4), corner_radius: 0.38, nook_radius: 0.1 };
const FLOUR: Paint = hex(0xff_f8_ee);
const SYRUP: Paint = hex(0xc0_6c_06);
const HONEY: Paint = hex(0xff_d0_50);
/// The centre and radius of each bubble in a cell of syrup.
const BUBBLES: [(Vec2, f32); 2] = [(Vec2::new(0.1, 0.05), 0.1), (Vec2::new(-0.2, -0.07), 0.05)];

pub(super) fn flour(brush: &Brush, floor: &Pixmap) -> Vec<Pixmap> {
    let grains = brush.size.min(40) as f32;
    let thickness = if brush.materials().is_some() { 0.84 } else { 1.0 };
    every_shape(brush, floor, FLOUR * 0.8, |quarter, spot, floor| {
        // A spill has one phase only, so its patterns must repeat in every cell.
        let lumps = noise(spot.at * 2.0, 2, 2) - 0.5;
        let outside = PATCH.outside(quarter, spot.point) + 0.06 * waves(spot.point) + 0.1 * lumps;
        let depth = ((0.1 - outside) / 0.38).clamp(0.0, 1.0);
        let drift = depth * depth * (3.0 - 2.0 * depth) * (0.92 + 0.12 * lumps - 0.07 * waves(spot.point));
        let square = (spot.at * grains).as_ivec2();
        let grain = (scramble(square.x, square.y) % 256) as f32 / 255.0;
        let stray = if grain > 0.88 { 0.55 * (depth * 7.0).min(1.0) * (1.1 - depth) } else { 0.0 };
        floor.lerp(FLOUR, (thickness * (drift * (0.96 + 0.06 * grain) + stray)).min(1.0))
    })
}

pub(super) fn syrup(brush: &Brush, floor: &Pixmap) -> Vec<Pixmap> {
    every_shape(brush, floor, SYRUP, |quarter, spot, floor| {
        let edge = |point: Vec2| PATCH.outside(quarter, point) + 0.065 * waves(point);
        let outside = edge(spot.point);
        let light = (edge(spot.point - Vec2::new(0.007, 0.007)) - outside) * 100.0;
        let shallows = floor.lerp(hex(0xa0_3c_00), 0.55);
        let mut color = SYRUP.lerp(shallows, fade(-outside, 0.36));
        // Light goes in at the top left as a glint, and comes out at the bottom right as a glow.
        color = color.lerp(HONEY, 0.45 * fade((outside + 0.16).abs(), 0.14) * (-light).max(0.0));
        let glint = ((light - 0.4) * 4.0).clamp(0.0, 1.0) * (0.3 + 2.0 * waves(spot.point)).clamp(0.0, 0.9);
        color = color.lerp(hex(0xff_f8_e0), glint * spot.cover((outside + 0.15).abs() - 0.035));
        for (centre, radius) in BUBBLES {
            let from_centre = spot.point - centre;
            let skin = spot.cover((from_centre.length() - radius).abs() - 0.016);
            color = color.lerp(HONEY, skin * (0.5 + 0.2 * from_centre.element_sum() / radius));
            color =
                color.lerp(WHITE, 0.7 * spot.cover((from_centre + radius * 0.36).length() - radius * 0.22));
        }
        floor.lerp(color, spot.cover(outside))
    })
}

fn every_shape(
    brush: &Brush,
    floor: &Pixmap,
    flat: Paint,
    color_at: impl Fn(Quarter, Spot, Paint) -> Paint,
) -> Vec<Pixmap> {
    piece_together(0.0, |quarter| {
        brush.over(
            floor,
            0,
            |spot, floor| if brush.is_flat() { flat } else { color_at(quarter, spot, floor) },
        )
    })
}

/// From -1 to 1, and once up and down along any edge of a cell.
fn waves(point: Vec2) -> f32 {
    ((point.x + point.y) * TAU + 0.9).sin() * 0.7 + ((point.x - point.y) * TAU).cos() * 0.3
}
