//! Blocks of ice, edged with frost and hung with icicles.

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, WHITE, fade, hex};
use crate::art::tiles::pattern::{courses, from_lines, noise};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim: |spot| spot.tint.lerp(WHITE, 0.35 + 0.4 * noise(spot.at, 8, 8)) * 0.95,
    face,
    glow: hex(0x0a_1e_2c),
    rim_width: 0.065,
    corner_radius: 0.09,
    roughness: 0.035,
};

fn floor(spot: Spot) -> Paint {
    let seam = from_lines(spot.at.x + spot.at.y, 1.0).min(from_lines(spot.at.x - spot.at.y, 1.0));
    let plate = hex(0x0a_19_2d) * (0.92 + 0.2 * noise(spot.at, 2, 2));
    plate.lerp(hex(0x12_27_3e), 0.7 * spot.cover(seam - 0.022))
}

fn top(spot: Spot) -> Paint {
    let block = courses(spot.at, 2, 2, 0.5);
    let clear = hex(0x48_a8_e8).lerp(spot.tint, 0.65);
    let depth = 0.17 + 0.14 * block.luck - 0.32 * block.from_centre.y + 0.25 * fade(block.inset, 0.14);
    let slant = block.from_centre.x + 0.7 * block.from_centre.y + 0.3 * block.luck;
    let glints = spot.cover((slant.abs() - 0.06).min((slant - 0.16).abs() - 0.018));
    let ice = hex(0x0a_1e_4c).lerp(clear, depth).lerp(WHITE, 0.11 * glints);
    ice.lerp(clear.lerp(WHITE, 0.5), 0.32 * spot.cover(block.inset - 0.014))
}

fn face(spot: Spot, down: f32) -> Paint {
    let icicle = courses(spot.at.with_y(0.5), 10, 1, 0.0);
    let taper = 0.085 * (1.0 - down / (0.55 + 0.7 * icicle.luck));
    let ice = hex(0x14_3c_72).lerp(spot.tint, 0.16);
    ice.lerp(spot.tint.lerp(WHITE, 0.5) * 0.75, spot.cover(icicle.from_centre.x.abs() - taper))
}
