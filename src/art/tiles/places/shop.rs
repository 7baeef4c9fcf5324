//! Glazed counters with striped awnings, on a chequered floor.

use bevy::math::Vec2;

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, WHITE, fade, hex};
use crate::art::tiles::pattern::{courses, from_lines};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim: |spot| spot.tint.lerp(WHITE, 0.3),
    face,
    glow: hex(0x0c_0e_18),
    rim_width: 0.07,
    corner_radius: 0.19,
    roughness: 0.0,
};

fn floor(spot: Spot) -> Paint {
    let square = if spot.at.x < 1.0 { hex(0x15_1a_38) } else { hex(0x0e_12_2b) };
    square.lerp(spot.tint, 0.015)
}

fn top(spot: Spot) -> Paint {
    let slanted = Vec2::new(spot.at.x + spot.at.y, spot.at.y - spot.at.x);
    let tile = courses(slanted * 1.5, 2, 1, 0.0);
    let glaze = hex(0x14_18_44)
        .lerp(spot.tint, 0.33 - 0.14 * tile.from_centre.element_sum() + 0.12 * tile.bevel(0.2));
    let shine = 0.2 * fade(tile.from_centre.distance(Vec2::new(-0.24, -0.1)), 0.3);
    glaze.lerp(WHITE, shine) * (1.0 - 0.3 * spot.cover(tile.inset / 2.0 - 0.012))
}

fn face(spot: Spot, down: f32) -> Paint {
    let cloth = (spot.tint * 0.7).lerp(hex(0xe6_dc_d2), spot.cover(from_lines(spot.at.x, 0.5) - 0.125));
    let scallop = 1.05 - 28.0 * from_lines(spot.at.x, 0.25).powi(2);
    (cloth * (0.55 + 0.4 * down)).lerp(hex(0x08_0a_1c), spot.cover((scallop - down) * 0.2))
}
