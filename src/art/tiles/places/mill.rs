//! Nailed planks in a painted frame, on dark floorboards.

use bevy::math::{Vec2, Vec2Swizzles};

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, hex};
use crate::art::tiles::pattern::{courses, from_lines, noise};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim: |spot| spot.tint.lerp(hex(0xf0_c8_88), 0.28) * (0.82 + 0.2 * noise(spot.at, 4, 4)),
    face,
    glow: hex(0x00_00_00),
    rim_width: 0.08,
    corner_radius: 0.06,
    roughness: 0.0,
};

const OAK: Paint = hex(0xc0_7c_3c);

fn floor(spot: Spot) -> Paint {
    let board = courses(spot.at.yx(), 1, 2, 0.25);
    let wood = hex(0x1a_14_1e) * (0.82 + 0.18 * board.luck + 0.22 * noise(spot.at, 12, 1));
    wood.lerp(hex(0x0e_0b_17), spot.cover(board.inset - 0.018))
}

fn top(spot: Spot) -> Paint {
    let plank = courses(spot.at, 1, 3, 0.17);
    let grain = 0.2 * noise(spot.at, 2, 18) + 0.08 * noise(spot.at, 1, 7);
    let wood =
        OAK.lerp(spot.tint, 0.27) * (0.28 + 0.15 * plank.luck + grain + 0.1 * camber(plank.from_centre));
    let nail = spot.cover(plank.from_centre.abs().distance(Vec2::new(0.8, 0.0)) - 0.032);
    wood.lerp(hex(0x22_12_0c), spot.cover(plank.inset - 0.018).max(0.6 * nail))
}

/// 1 at the top of a plank and -1 at the bottom, and near 0 for most of the way.
fn camber(from_centre: Vec2) -> f32 {
    (from_centre.y * -6.0).powi(3)
}

fn face(spot: Spot, down: f32) -> Paint {
    let beam = OAK.lerp(spot.tint, 0.12) * (0.4 - 0.16 * down + 0.12 * noise(spot.at, 2, 18));
    beam.lerp(hex(0x62_66_78) * (1.0 - 0.4 * down), spot.cover(from_lines(spot.at.x, 1.0) - 0.07))
}
