//! Clipped hedges in flower, on cobbles.

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, WHITE, hex};
use crate::art::tiles::pattern::{noise, stones};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim: |spot| LEAF.lerp(spot.tint, 0.6) * (0.72 + 0.42 * noise(spot.at, 7, 7)),
    face,
    glow: hex(0x00_06_00),
    rim_width: 0.06,
    corner_radius: 0.19,
    roughness: 0.11,
};

const LEAF: Paint = hex(0x78_d8_68);

fn floor(spot: Spot) -> Paint {
    let cobble = stones(spot.at, 2);
    let stone = hex(0x14_1b_29) * (0.88 + 0.24 * cobble.luck + 0.25 * cobble.bevel(0.12));
    stone.lerp(hex(0x0a_12_1a), spot.cover(cobble.inset - 0.02))
}

fn top(spot: Spot) -> Paint {
    let tuft = stones(spot.at, 4);
    let light = 0.36 + 0.26 * tuft.luck - 1.5 * tuft.from_centre.y - 0.6 * tuft.from_centre.x;
    let leaves =
        hex(0x08_26_20).lerp(LEAF.lerp(spot.tint, 0.28) * 0.8, light * (0.55 + 9.0 * tuft.inset.min(0.05)));
    let blossom = if tuft.luck > 0.9 { spot.cover(tuft.from_centre.length() - 0.05) } else { 0.0 };
    leaves.lerp(spot.tint.lerp(WHITE, 0.1), 0.55 * blossom)
}

fn face(spot: Spot, down: f32) -> Paint {
    hex(0x06_1c_18).lerp(LEAF.lerp(spot.tint, 0.3) * 0.55, noise(spot.at, 9, 9) * (0.9 - 0.5 * down))
}
