//! Rough stone with moss in the joints, on damp flags.

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, hex};
use crate::art::tiles::pattern::{courses, noise, stones};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim,
    face,
    glow: hex(0x00_00_00),
    rim_width: 0.07,
    corner_radius: 0.14,
    roughness: 0.07,
};

const STONE: Paint = hex(0xa8_a4_b4);

fn floor(spot: Spot) -> Paint {
    let flag = courses(spot.at, 1, 1, 0.0);
    let stone = hex(0x14_15_23) * (0.82 + 0.24 * noise(spot.at, 2, 2) + 0.14 * noise(spot.at, 8, 8));
    stone.lerp(hex(0x0b_0b_14), spot.cover(flag.inset - 0.01 - 0.035 * noise(spot.at, 4, 4)))
}

fn top(spot: Spot) -> Paint {
    let stone = stones(spot.at, 2);
    let light = 0.3 + 0.2 * stone.luck + 0.1 * noise(spot.at, 10, 10) + 0.24 * stone.bevel(0.12);
    let joint = hex(0x12_10_1a).lerp(hex(0x2c_4c_2c), noise(spot.at, 2, 2).powi(2));
    (STONE.lerp(spot.tint, 0.2 + 0.25 * stone.luck) * light).lerp(joint, spot.cover(stone.inset - 0.02))
}

fn rim(spot: Spot) -> Paint {
    let stone = stones(spot.at, 2);
    STONE.lerp(spot.tint, 0.55) * (0.92 + 0.2 * stone.luck - 0.4 * spot.cover(stone.inset - 0.015))
}

fn face(spot: Spot, down: f32) -> Paint {
    let stone = stones(spot.at.with_y(0.6), 2);
    let light = (0.36 + 0.1 * stone.luck - 0.16 * down) * (1.0 - 0.6 * spot.cover(stone.inset - 0.02));
    STONE.lerp(spot.tint, 0.3) * light
}
