//! Walls: blocks with a top, a rim and a face, or plain outlines.

use bevy::math::Vec2;
use resvg::tiny_skia::{Pixmap, Transform};

use super::brush::{Brush, GROUND, Paint, Spot, WHITE, fade, stamp};
use super::pattern::noise;
use super::places::Materials;
use super::shape::{Outline, Quarter, piece_together};
use crate::art::Sprite;

/// Half the thickness of a thin plain wall, in cells. The rest of the cell is left to the glow, which
/// makes corridors look wide enough for the actors.
const HALF_WALL: f32 = 0.24;
/// Half the size of a lone block's top. With its face below, it leaves about as much room as a plain wall.
const HALF_TOP: Vec2 = Vec2::new(0.26, 0.19);
const FACE_HEIGHT: f32 = 0.2;
/// How far a block's shadow and glow reach: to the edge of its tile.
const HALO: f32 = 0.5 - HALF_TOP.y - FACE_HEIGHT / 2.0;

pub(super) fn every_shape(brush: &Brush, phase: u32, floor: &Pixmap) -> Vec<Pixmap> {
    match brush.materials() {
        Some(materials) => piece_together(FACE_HEIGHT / 2.0, |quarter| {
            brush.over(floor, phase, |spot, floor| block(brush, materials, quarter, spot, floor))
        }),
        None => {
            piece_together(0.0, |quarter| brush.over(floor, phase, |spot, _| plain(brush, quarter, spot)))
        }
    }
}

/// The inside of a thick wall, with something from the place on top.
pub(super) fn with_prop(brush: &Brush, solid: &Pixmap) -> Pixmap {
    if brush.materials().is_none() {
        return solid.clone();
    }
    let prop = Sprite::Prop(brush.decor.place, brush.decor.color).draw(brush.size);
    stamp(solid, &prop, 1.0, Transform::identity())
}

fn plain(brush: &Brush, quarter: Quarter, spot: Spot) -> Paint {
    if brush.is_flat() {
        return GROUND.lerp(spot.tint, 0.6);
    }
    let outline =
        Outline { half: Vec2::splat(HALF_WALL), corner_radius: HALF_WALL, nook_radius: 0.5 - HALF_WALL };
    let outside = outline.outside(quarter, spot.point);
    let glow = if outside > 0.0 {
        0.4 * fade(outside, 0.5 - HALF_WALL)
    } else {
        0.15 + 0.3 * fade(-outside, HALF_WALL)
    };
    GROUND
        .lerp(spot.tint, glow)
        .lerp(spot.tint.lerp(WHITE, 0.22), spot.cover(outside.abs() - brush.half_line()))
}

fn block(brush: &Brush, materials: &Materials, quarter: Quarter, spot: Spot, floor: Paint) -> Paint {
    let radius = materials.corner_radius;
    let outline = Outline { half: HALF_TOP, corner_radius: radius, nook_radius: radius };
    let point = spot.point + Vec2::new(0.0, FACE_HEIGHT / 2.0);
    // The whole block is its top, dragged down by the height of its face.
    let from_block = outline.outside(quarter, point - Vec2::new(0.0, point.y.clamp(0.0, FACE_HEIGHT)));
    let from_top = outline.outside(quarter, point);
    let bump =
        if materials.roughness > 0.0 { materials.roughness * (noise(spot.at, 5, 5) - 0.5) } else { 0.0 };
    let (on_block, on_top) = (spot.cover(from_block + bump), spot.cover(from_top + bump));

    let halo = fade(from_block, HALO);
    let mut color =
        floor * (1.0 - 0.7 * halo) + materials.glow.lerp(spot.tint * materials.glow.length(), 0.2) * halo;
    if on_block > 0.0 && on_top < 1.0 {
        color =
            color.lerp((materials.face)(spot, ((from_top + bump) / FACE_HEIGHT).clamp(0.0, 1.0)), on_block);
    }
    if on_top > 0.0 {
        let past_rim = -from_top - bump - materials.rim_width.max(0.95 / brush.size as f32);
        let top = (materials.top)(spot) * (1.0 - 0.4 * fade(past_rim, 0.09));
        // A step towards the light shows which way this stretch of the rim faces.
        let light = (outline.outside(quarter, point - Vec2::new(0.006, 0.008)) - from_top) * 100.0;
        let rim = (materials.rim)(spot) * (0.94 + 0.1 * light);
        color = color.lerp(top.lerp(rim, spot.cover(past_rim)), on_top);
    }
    color
}
