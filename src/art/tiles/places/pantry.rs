//! Wicker hampers on shelves of jars, over a gingham cloth.

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, WHITE, hex};
use crate::art::tiles::pattern::{courses, from_lines};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim: |spot| spot.tint.lerp(STRAW, 0.3) * (0.78 + 2.6 * from_lines(spot.at.x + spot.at.y, 0.25)),
    face,
    glow: hex(0x00_00_00),
    rim_width: 0.085,
    corner_radius: 0.19,
    roughness: 0.0,
};

const STRAW: Paint = hex(0xe8_b8_6c);
const PRESERVES: [Paint; 3] = [hex(0xd8_3c_50), hex(0xe8_a0_30), hex(0x98_58_c8)];

fn floor(spot: Spot) -> Paint {
    let bands = spot.cover(from_lines(spot.at.x, 1.0) - 0.25) + spot.cover(from_lines(spot.at.y, 1.0) - 0.25);
    hex(0x12_0f_26).lerp(hex(0x1e_15_33), bands / 2.0)
}

fn top(spot: Spot) -> Paint {
    let squares = spot.at * 3.0;
    let within = squares.fract() - 0.5;
    let is_level = (squares.floor().element_sum() as i32) % 2 == 0;
    let (along, across) = if is_level { (within.x, within.y) } else { (within.y, within.x) };
    // Two canes side by side, which arch up from under their neighbours.
    let arch = (1.0 - 2.0 * along * along) * (0.5 + 2.2 * from_lines(across, 0.5).min(0.2));
    STRAW.lerp(spot.tint, if is_level { 0.15 } else { 0.6 }) * 0.52 * arch
}

fn face(spot: Spot, down: f32) -> Paint {
    let jar = courses(spot.at.with_y(0.5), 6, 1, 0.0);
    let preserve = PRESERVES[(spot.at.x * 3.0) as usize % 3] * (0.52 + 0.16 * jar.luck);
    let glass = preserve.lerp(WHITE, 0.25 * spot.cover((jar.from_centre.x + 0.06).abs() - 0.016));
    let lidded = (STRAW * 0.6).lerp(glass, spot.cover((0.34 - down) * 0.2));
    let on_jar = spot.cover((jar.from_centre.x.abs() - 0.115).max((0.14 - down) * 0.2));
    hex(0x1e_10_14).lerp(lidded, on_jar).lerp(STRAW * 0.36, spot.cover((0.86 - down) * 0.2))
}
