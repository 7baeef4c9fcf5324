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
fn the_lab_s_layers_differ_in_greyscale() {
    let design = Design { wrap: false, ..Design::from_rows(&["     "]) };
    let (grid, ends) = (design.ghost_grid(), (Cell::new(0, 0), Cell::new(4, 0)));
    let trace = Trace::new(&mut Search::default(), &grid, ends.0, ends.1, Method::default());
    let picture = SearchPicture {
        design: &design,
        grid: &grid,
        ends,
        trace: &trace,
        progress: 2,
        labels: Labels::Parents,
    };
    let cells = (0..5).map(|x| {
        let mut painter = Painter::default();
        let mut canvas =
            painter.canvas(Viewport { size: UVec2::splat(24), cell_pixels: 24, origin: (-24 * x, 0).into() });
        picture.draw(&mut canvas);
        grey(&canvas.pixels)
    });
    assert_distinct_in_grey(&cells.collect::<Vec<_>>());
}

#[test]
fn each_kind_of_label_is_drawn() {
    let design = Design::from_rows(&["P   ."]);
    let (grid, ends) = (design.ghost_grid(), (Cell::new(0, 0), Cell::new(2, 0)));
    let trace = Trace::new(&mut Search::default(), &grid, ends.0, ends.1, Method::default());
    for labels in [Labels::Coordinates, Labels::Distance, Labels::Order, Labels::Parents] {
        let mut painter = Painter::default();
        let mut canvas =
            painter.canvas(Viewport { size: UVec2::splat(40), cell_pixels: 60, origin: (-70, -10).into() });
        SearchPicture { design: &design, grid: &grid, ends, trace: &trace, progress: 3, labels }
            .draw(&mut canvas);
        assert!(grey(&canvas.pixels).iter().any(|&light| light > 240), "{labels:?}");
    }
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
fn the_list_of_figures_fades_an_actor_in_a_tunnel_and_has_ghost_0_in_front() {
    let level = Design::from_rows(&["P    .  ", "########", "#12#####"]).level().unwrap();
    let mut game = Game::new(level.clone().into(), Setup::default());
    (0..3).for_each(|_| game.tick(Intent::holding(Direction::Left)));
    let staging =
        scene::Staging { seen: level.design.maze.area(), progress: 1.0, is_calm: false, xray: None };
    let figures = scene::figures(&level, &game.snapshot(), staging);
    let [.., player, second, first] = figures[..] else { panic!() };
    assert!(matches!(player.sprite, Some(Sprite::Roll(..))) && (0.4..0.6).contains(&player.opacity));
    let colors = [first, second].map(|figure| match figure.sprite {
        Some(Sprite::Ghost(look)) => look.color,
        _ => panic!(),
    });
    assert_eq!(colors, [level.ghosts[0].color, level.ghosts[1].color]);
}

/// The figures of each tick of a game in which one key is held.
fn film(rows: &[&str], way: Direction, ticks: usize, is_calm: bool) -> Vec<Vec<Figure>> {
    let level = Design { wrap: false, ..Design::from_rows(rows) }.level().unwrap();
    let mut game = Game::new(level.clone().into(), Setup::default());
    let staging = scene::Staging { seen: level.design.maze.area(), progress: 1.0, is_calm, xray: None };
    let frame = |_| {
        game.tick(Intent::holding(way));
        scene::figures(&level, &game.snapshot(), staging)
    };
    (0..ticks).map(frame).collect()
}

#[test]
fn a_gate_swings_shut_and_surprises_a_ghost_and_arrows_drift_unless_motion_is_reduced() {
    let rows = ["G    ]  P!#", "######## ##", "######## ##", "#######. ##", "#######> ##", "#######   #"];
    for is_calm in [false, true] {
        let figures = film(&rows, Direction::Right, 60, is_calm).concat();
        let mut swings: Vec<u8> = figures
            .iter()
            .filter_map(
                |figure| if let Sprite::Gate { swing, .. } = figure.sprite? { Some(swing) } else { None },
            )
            .collect();
        swings.dedup();
        assert_eq!(swings, if is_calm { &[4, 0][..] } else { &[4, 3, 2, 1, 0] });
        let mut arrows = figures.iter().filter(|figure| matches!(figure.sprite, Some(Sprite::Chevron(_))));
        assert_eq!(arrows.all(|arrow| arrow.centre == arrow.centre.round()), is_calm);
        assert!(figures.iter().any(|figure| figure.sprite == Some(Sprite::Surprise)));
    }
}

#[test]
fn an_actor_fades_into_a_portal_and_out_of_its_twin() {
    let rows = ["#P@##", "#####", "#.#@#", "#   #"];
    let rolls = film(&rows, Direction::Right, 24, false).into_iter().map(|figures| *figures.last().unwrap());
    let faint: Vec<Vec2> = rolls.filter(|roll| roll.opacity < 0.7).map(|roll| roll.centre).collect();
    assert!(
        faint.iter().any(|at| at.x > 2.0 && at.y < 0.5) && faint.iter().any(|at| at.y > 1.0 && at.y < 2.0),
        "{faint:?}"
    );
}

fn with_picture<T>(
    rows: &[&str],
    ends: (Cell, Cell),
    algorithm: Algorithm,
    take: impl Fn(SearchPicture<'_>) -> T,
) -> T {
    let design = Design { wrap: false, ..Design::from_rows(rows) };
    let grid = design.ghost_grid();
    let trace = Trace::new(&mut Search::default(), &grid, ends.0, ends.1, algorithm.into());
    take(SearchPicture {
        design: &design,
        grid: &grid,
        ends,
        trace: &trace,
        progress: 0,
        labels: Labels::Order,
    })
}

#[test]
fn a_search_is_walked_by_whoever_stands_on_its_start() {
    let walker = |row, x| {
        with_picture(&[row], (Cell::new(x, 0), Cell::new(3, 0)), Algorithm::Bfs, |picture| {
            picture.walker(Direction::Up)
        })
    };
    let second = &Design::from_rows(&["GGP."]).level().unwrap().ghosts[1];
    assert_eq!(walker("GGP.", 1), look::portrait(&second.mind, second.color));
    assert_eq!([walker("GGP.", 2), walker("    ", 0)], [Sprite::Roll(2, Direction::Up); 2]);
    assert!(matches!(walker("   P", 0), Sprite::Ghost(_)));
}

#[test]
fn a_step_takes_the_same_time_in_the_gif_of_every_search() {
    let [bfs, a_star] = [Algorithm::Bfs, Algorithm::AStar].map(|algorithm| {
        with_picture(
            &["                              "; 30],
            (Cell::new(0, 0), Cell::new(12, 12)),
            algorithm,
            |picture| {
                let bytes = Gif::of(SearchPicture::frames(&[picture])).unwrap();
                let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
                let time: u16 = std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.delay)).sum();
                (picture.trace.step_count(), u32::from(time))
            },
        )
    });
    // 900 cells make a pace of ten steps in 8 hundredths.
    assert!(
        bfs.0 > a_star.0 * 10 && (bfs.1 - a_star.1).abs_diff((bfs.0 - a_star.0) * 8 / 10) <= 2,
        "{bfs:?} {a_star:?}"
    );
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
fn the_x_ray_shows_the_search_that_moved_the_ghost() {
    let level = campaign::levels()[0].draft().unwrap().level().unwrap();
    let mut game = Game::new(level.clone().into(), Setup::default());
    game.tick(Intent::default());
    let mut xray = XRay::picking(Some(0));
    assert!(xray.figures(&level, &game.snapshot(), level.design.maze.area()).len() > 100);
    assert_eq!(xray.picked_trace().unwrap().outcome().as_ref(), Ok(game.route(0).unwrap().path()));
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
