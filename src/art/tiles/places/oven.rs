//! Firebrick with embers in the joints, on a sooty hearth.

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, fade, hex};
use crate::art::tiles::pattern::{courses, noise};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim: |spot| spot.tint.lerp(hex(0xff_b8_70), 0.3) * (0.84 + 0.2 * noise(spot.at, 3, 3)),
    face,
    glow: hex(0x40_12_02),
    rim_width: 0.06,
    corner_radius: 0.12,
    roughness: 0.0,
};

const EMBER: Paint = hex(0xff_7a_1c);

fn floor(spot: Spot) -> Paint {
    let slab = courses(spot.at, 2, 1, 0.0);
    let clay = hex(0x1d_0f_1a) * (0.84 + 0.16 * slab.luck + 0.16 * noise(spot.at, 3, 3));
    clay.lerp(hex(0x11_09_14), spot.cover(slab.inset - 0.025))
}

fn top(spot: Spot) -> Paint {
    let brick = courses(spot.at, 3, 3, 0.5);
    let light = 0.32 + 0.18 * brick.luck + 0.1 * noise(spot.at, 9, 9) + 0.18 * brick.bevel(0.09);
    let clay = hex(0xa8_38_30).lerp(spot.tint, 0.34) * light;
    let heat = fade(1.0 - noise(spot.at, 2, 2), 0.62);
    let joint = hex(0x24_0a_0c).lerp(EMBER * 1.15, heat);
    (clay + EMBER * 0.25 * heat * fade(brick.inset, 0.14)).lerp(joint, spot.cover(brick.inset - 0.024))
}

fn face(spot: Spot, down: f32) -> Paint {
    let brick = courses(spot.at.with_y(0.5), 6, 1, 0.0);
    let clay = hex(0x3c_12_10).lerp(EMBER, down * down * (0.35 + 0.4 * brick.luck));
    clay.lerp(hex(0x1c_08_0a), spot.cover(brick.inset - 0.02))
}
