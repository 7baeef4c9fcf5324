//! Moonlit slates over attic windows, with the night sky between.

use super::Materials;
use crate::art::tiles::brush::{Paint, Spot, WHITE, fade, hex};
use crate::art::tiles::pattern::{courses, noise, scales};

pub(super) const MATERIALS: Materials = Materials {
    floor,
    top,
    rim: |spot| spot.tint.lerp(WHITE, 0.25) * 0.92,
    face,
    glow: hex(0x08_0a_1c),
    rim_width: 0.06,
    corner_radius: 0.07,
    roughness: 0.0,
};

fn floor(spot: Spot) -> Paint {
    hex(0x0e_10_31).lerp(hex(0x14_15_3c), noise(spot.at, 1, 3))
}

fn top(spot: Spot) -> Paint {
    let slate = scales(spot.at, 2);
    let light = 0.38 + 0.18 * slate.luck + 0.75 * slate.from_centre.y;
    hex(0x70_7c_b8).lerp(spot.tint, 0.42) * light * (1.0 - 0.55 * fade(slate.inset, 0.06))
}

fn face(spot: Spot, down: f32) -> Paint {
    let bay = courses(spot.at.with_y(0.5), 4, 1, 0.0);
    let window = spot.cover((bay.from_centre.x.abs() - 0.11).max(((down - 0.52).abs() - 0.26) * 0.2));
    // Few are lit, and those dimly, since a row of lights would look like dots.
    let pane = if spot.at.x < 0.5 { hex(0xa8_74_48) } else { hex(0x10_12_2c) };
    (hex(0x34_32_60).lerp(spot.tint, 0.12) * (0.75 + 0.35 * down)).lerp(pane, window)
}
