use super::*;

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
        picture.draw(&mut canvas, Theme::Dark);
        grey(&canvas.pixels)
    });
    assert_distinct_in_grey(&cells.collect::<Vec<_>>());
}

#[test]
fn each_kind_of_label_is_drawn() {
    let design = Design::from_rows(&["P   ."]);
    let (grid, ends) = (design.ghost_grid(), (Cell::new(0, 0), Cell::new(2, 0)));
    let trace = Trace::new(&mut Search::default(), &grid, ends.0, ends.1, Method::default());
    for labels in [
        Labels::Coordinates,
        Labels::Distance,
        Labels::Estimate,
        Labels::Total,
        Labels::Sums,
        Labels::Order,
        Labels::Parents,
    ] {
        let mut painter = Painter::default();
        let mut canvas =
            painter.canvas(Viewport { size: UVec2::splat(40), cell_pixels: 60, origin: (-70, -10).into() });
        SearchPicture { design: &design, grid: &grid, ends, trace: &trace, progress: 3, labels }
            .draw(&mut canvas, Theme::Dark);
        assert!(grey(&canvas.pixels).iter().any(|&light| light > 240), "{labels:?}");
    }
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
                let bytes =
                    Gif::of(poster(&[picture], Theme::Dark, Size::About(300)).frames(None, None)).unwrap();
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

fn poster<'a>(pictures: &'a [SearchPicture<'a>], theme: Theme, size: Size) -> Poster<'a> {
    Poster { subject: Subject::Searches(pictures), theme, size }
}

const ROOM: [&str; 3] = ["G  =  ", " #>#  ", "     P"];
const CORNERS: (Cell, Cell) = (Cell::new(0, 0), Cell::new(5, 2));

#[test]
fn a_gif_keeps_the_rate_and_the_last_step_that_are_asked_for() {
    with_picture(&ROOM, CORNERS, Algorithm::Bfs, |picture| {
        let times: Vec<u16> = poster(&[picture], Theme::Light, Size::About(200))
            .frames(Some(3.0), Some(6))
            .map(|frame| frame.1)
            .collect();
        assert_eq!(times, [33, 34, 33, 33, 34, 33, 200]);
    });
}

#[test]
fn a_picture_is_as_large_as_was_asked_for_any_number_of_searches() {
    with_picture(&ROOM, CORNERS, Algorithm::Bfs, |picture| {
        for count in 1..=7 {
            let size = |size| {
                let pixels =
                    poster(&vec![picture; count], Theme::Light, size).pixels(&mut Painter::default());
                (pixels.width(), pixels.height())
            };
            let (width, height) = size(Size::Longest(301));
            assert_eq!((size(Size::Exactly(320, 181)), width.max(height)), ((320, 181), 301));
        }
    });
}

#[test]
fn the_svg_shows_what_the_png_does() {
    with_picture(&ROOM, CORNERS, Algorithm::AStar, |picture| {
        let pictures = [SearchPicture { progress: 9, labels: Labels::Parents, ..picture }];
        let poster = poster(&pictures, Theme::Light, Size::Longest(500));
        let (pixels, svg) = (poster.pixels(&mut Painter::default()), poster.svg());
        let mut drawn = Pixmap::new(pixels.width(), pixels.height()).unwrap();
        let tree = resvg::usvg::Tree::from_str(
            &svg,
            &resvg::usvg::Options::default(),
            &resvg::usvg::Resolvers::default(),
        )
        .unwrap();
        resvg::render(&tree, resvg::tiny_skia::Transform::identity(), &mut drawn.as_mut());
        // This renderer leaves text out.
        let unlike =
            grey(&pixels).iter().zip(grey(&drawn)).filter(|&(&one, other)| one.abs_diff(other) > 60).count();
        assert!(unlike * 25 < pixels.pixels().len() && svg.contains(">A*</text>"), "{unlike}");
    });
}

#[test]
fn a_worksheet_gives_no_answer_away() {
    with_picture(&ROOM, CORNERS, Algorithm::Bfs, |picture| {
        let svg =
            |progress| poster(&[SearchPicture { progress, ..picture }], Theme::Light, Size::About(900)).svg();
        assert!(
            svg(0).contains("from (0,0) to (5,2)") && !svg(0).contains("length 7") && !svg(0).contains(">9<")
        );
        assert!(svg(picture.trace.step_count()).contains("length 7") && svg(99).contains(">9<"));
    });
}
