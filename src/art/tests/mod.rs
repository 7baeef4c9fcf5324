mod play;
mod searches;

use std::collections::{BTreeSet, HashSet};

use bevy::math::{UVec2, Vec2};

use super::*;
use crate::content::campaign;
use crate::game::{Game, Intent, Setup};
use crate::grid::{Cell, Direction};
use crate::level::{Design, Mind, Replan, Rgb, SearchKind, Target, Venue};
use crate::pathing::{Algorithm, Method, Search, Trace};

pub(super) fn grey(pixels: &Pixmap) -> Vec<i32> {
    pixels
        .pixels()
        .iter()
        .map(|pixel| {
            (30 * i32::from(pixel.red()) + 59 * i32::from(pixel.green()) + 11 * i32::from(pixel.blue())) / 100
        })
        .collect()
}

/// Asserts that every two pictures differ clearly in at least one pixel in fifty.
#[track_caller]
pub(super) fn assert_distinct_in_grey(pictures: &[Vec<i32>]) {
    for (place, one) in pictures.iter().enumerate() {
        for (other_place, other) in pictures.iter().enumerate().take(place) {
            let differing = one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > 40).count();
            assert!(differing * 50 > one.len(), "{place} and {other_place} differ in {differing} pixels");
        }
    }
}

#[test]
fn minds_modes_and_overlay_marks_differ_in_greyscale() {
    let red = Rgb::hex(0xff_4d_4d);
    let minds = (Target::examples().into_iter().map(|target| Mind { target, ..Mind::default() }))
        .chain(SearchKind::ALL[1..].iter().map(|&search| Mind { search, ..Mind::default() }))
        .chain(Replan::ALL[1..].iter().map(|&replan| Mind { replan, ..Mind::default() }));
    let Sprite::Ghost(plain) = look::portrait(&Mind::default(), red) else { panic!() };
    let faces = [Face::Scared, Face::Recovering]
        .map(|face| Sprite::Ghost(GhostLook { face, color: palette::FRIGHTENED, ..plain }));
    let marks = [
        Sprite::Eaten(Direction::Down, red),
        Sprite::Flag(red),
        Sprite::Crosshair(red),
        Sprite::Diamond(red),
    ];
    let sprites = minds.map(|mind| look::portrait(&mind, red)).chain(faces).chain(marks);
    assert_distinct_in_grey(&sprites.map(|sprite| grey(&sprite.draw(36))).collect::<Vec<_>>());
}

#[test]
fn fixtures_differ_in_greyscale() {
    let gate = |swing, starts_open| Sprite::Gate { swing, is_upright: false, starts_open };
    let sprites = [gate(0, false), gate(0, true), gate(4, false), gate(4, true)]
        .into_iter()
        .chain((0..3).map(Sprite::Portal))
        .chain(Direction::ALL.map(Sprite::Chevron))
        .chain([true, false].map(|is_flipped| Sprite::Switch { is_flipped }));
    assert_distinct_in_grey(&sprites.map(|sprite| grey(&sprite.draw(36))).collect::<Vec<_>>());
}

#[test]
fn a_gate_stands_across_its_corridor() {
    let maze = Design::from_rows(&["#### #", " [ #]#", "#### #"]).maze;
    let sprite = |x| fixtures::fixture(&maze, Cell::new(x, 1)).and_then(|figure| figure.sprite);
    assert_eq!(sprite(1), Some(Sprite::Gate { swing: 0, is_upright: true, starts_open: false }));
    assert_eq!(sprite(4), Some(Sprite::Gate { swing: 4, is_upright: false, starts_open: true }));
    assert_eq!(sprite(2), None);
}

#[test]
fn the_usual_ghost_colours_stay_apart_for_the_colour_blind() {
    // Viénot, Brettel and Mollon's projections of linear RGB for protanopia and deuteranopia.
    let views = [
        [[0.112, 0.888, 0.0], [0.112, 0.888, 0.0], [0.004, -0.004, 1.0]],
        [[0.293, 0.707, 0.0], [0.293, 0.707, 0.0], [-0.022, 0.022, 1.0]],
    ];
    let level = Design::from_rows(&["P.GGGGGG"]).level().unwrap();
    for view in views {
        let seen = |Rgb(color): Rgb| {
            let linear = bevy::math::Vec3::from(color.map(|channel| (f32::from(channel) / 255.0).powf(2.2)));
            bevy::math::Vec3::from(view.map(|row| linear.dot(row.into()).max(0.0).powf(1.0 / 2.2) * 255.0))
        };
        for (place, one) in level.ghosts.iter().enumerate() {
            for other in &level.ghosts[..place] {
                assert!(
                    seen(one.color).distance(seen(other.color)) > 40.0,
                    "{} and {}",
                    one.name,
                    other.name
                );
            }
        }
    }
}

#[test]
fn every_layer_of_every_frame_has_its_file_and_every_file_is_used() {
    let white = Rgb::WHITE;
    let mut sprites =
        vec![Sprite::Logo, Sprite::Icon, Sprite::Butter, Sprite::Crumb, Sprite::Arrow(Direction::Up, white)];
    sprites.extend(
        [Sprite::Flag, Sprite::Crosshair, Sprite::Diamond, Sprite::Spot, Sprite::Pad, Sprite::PadRing]
            .map(|mark| mark(white)),
    );
    sprites.extend([true, false].map(|earned| Sprite::Star { earned }));
    sprites.extend((0..8).flat_map(|frame| {
        [Sprite::Crumble(frame), Sprite::Pastry(frame), Sprite::Roll(frame % 4, Direction::Up)]
    }));
    sprites.extend(Direction::ALL.map(|way| Sprite::Eaten(way, white)));
    sprites.extend([Sprite::Chevron(Direction::Up), Sprite::Surprise, Sprite::Moon]);
    for player in (0..4).map(crate::game::PlayerId) {
        sprites.extend((0..4).map(|mouth| Sprite::Bun(player, mouth, Direction::Up)));
        sprites.extend([Sprite::Down(player), Sprite::Badge(player), Sprite::Halo(white)]);
    }
    sprites.extend((0..3).map(Sprite::Portal));
    sprites.extend([true, false].map(|is_flipped| Sprite::Switch { is_flipped }));
    sprites.extend((0..5).map(|swing| Sprite::Gate { swing, is_upright: false, starts_open: swing > 2 }));
    sprites
        .extend(Venue::ALL.into_iter().flat_map(|place| [Sprite::Prop(place, white), Sprite::Litter(place)]));
    let faces = Direction::ALL.map(Face::Looking).into_iter().chain([
        Face::Scared,
        Face::Recovering,
        Face::Surprised,
    ]);
    for (place, (target, face)) in Target::examples().into_iter().zip(faces.cycle()).enumerate() {
        let (outline, search, replan) =
            (target.outline(), SearchKind::ALL[place % SearchKind::ALL.len()], Replan::ALL[place % 3]);
        sprites.extend(
            [0, 1].map(|billow| {
                Sprite::Ghost(GhostLook { outline, search, replan, face, billow, color: white })
            }),
        );
    }

    let wanted: BTreeSet<String> =
        sprites.into_iter().flat_map(Sprite::files).map(|name| name + ".svg").collect();
    let present = sprite::FILES.files().map(|file| file.path().display().to_string());
    assert_eq!(wanted, present.collect());
    for file in sprite::FILES.files() {
        let tree = sprite::parse(file.contents_utf8().unwrap(), white);
        assert!(tree.is_some_and(|tree| tree.root().has_children()), "{}", file.path().display());
    }
}

#[test]
fn plain_tiles_meet_with_no_seam_at_any_size() {
    let design = Design::from_rows(&["######", "######", "######", "######"]);
    for cell_pixels in 7..40 {
        let mut painter = Painter::default();
        let mut canvas = painter.canvas(Viewport::picture(design.maze.area(), cell_pixels * 6, 64));
        canvas.tiles(&design.maze, Decor::plain(design.color), |_| true);
        // Along the top edge of the block, from the first cell's centre to the last's, nothing may vary.
        let (from, to) = (
            canvas.viewport.pixel_at(Vec2::ZERO).as_uvec2() + 1,
            canvas.viewport.pixel_at(Vec2::new(5.0, 3.0)).as_uvec2(),
        );
        for y in 0..to.y {
            assert_eq!(
                (from.x..to.x)
                    .map(|x| canvas.pixels.pixel(x, y).unwrap().blue())
                    .collect::<HashSet<_>>()
                    .len(),
                1,
                "{cell_pixels} {y}"
            );
        }
    }
}

#[test]
fn a_gif_decodes_to_the_frames_that_went_in() {
    let frames =
        ["P.G ", " .PG", " .PG"].map(|row| scene::picture(&Design::from_rows(&["####", row]), 128, []));
    let mut gif = Gif::default();
    for frame in &frames {
        gif.add(frame.clone(), 5).unwrap();
    }
    let bytes = gif.finish().unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut screen) = (options.read_info(&bytes[..]).unwrap(), vec![0; frames[0].data().len()]);
    for expected in &frames {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (
                usize::from(frame.left) + index % usize::from(frame.width),
                usize::from(frame.top) + index / usize::from(frame.width),
            );
            screen[(y * expected.width() as usize + x) * 4..][..4].copy_from_slice(pixel);
        }
        let error: usize =
            screen.iter().zip(expected.data()).map(|(one, other)| usize::from(one.abs_diff(*other))).sum();
        assert!(error < screen.len() * 2, "{error}");
    }
}
