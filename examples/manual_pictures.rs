//! Draws the manual's pictures into `docs/images`, apart from the screenshots. It also shows how to
//! play and draw a game with no window.
//!
//! `cargo run --no-default-features --example manual_pictures`

use std::error::Error;
use std::sync::Arc;

use breadfirst::art::{
    self, Labels, Painter, Poster, SearchPicture, Size, Subject, Theme, Viewport, XRay, scene,
};
use breadfirst::bot::{Bot, Skill};
use breadfirst::content::{campaign, generate};
use breadfirst::format::Draft;
use breadfirst::game::{Game, Intent, PlayerId, Recording, Setup};
use breadfirst::grid::{Cell, Direction};
use breadfirst::level::{Design, Level, Ticks};
use breadfirst::pathing::{Algorithm, Search, Trace};

type Outcome = Result<(), Box<dyn Error>>;

const STREETS: [&str; 9] = [
    "#################",
    "#...P...........#",
    "#.###.##.##.###.#",
    "#.#.....#.....#.#",
    "#.#.###.#.###.#.#",
    "#.......#.......#",
    "#.###.#####.###.#",
    "#...........1...#",
    "#################",
];

fn main() -> Outcome {
    for (name, ghost) in [
        ("player", ""),
        ("ahead", "target: Ahead(6)"),
        ("flank", "target: Flank"),
        ("shy", "target: Shy(20), corner: (1, 7)"),
        ("cutoff", "target: Cutoff"),
        ("patrol", "target: Patrol([[(7, 3), (15, 3)]])"),
        ("wander", "target: Wander"),
        ("dijkstra", "search: Dijkstra"),
        ("bidirectional", "search: Bidirectional"),
        ("astar", "search: AStar"),
        ("greedy", "search: Greedy"),
        ("dfs", "search: Dfs"),
        ("arcade", "search: Arcade"),
        ("junction", "replan: AtJunction"),
        ("cell", "replan: EveryCell"),
    ] {
        mind_at_work(name, ghost)?;
    }
    searches()?;
    costs()?;
    worksheet()?;
    levels()?;
    x_ray_play()
}

fn save(name: &str, bytes: &[u8]) -> Outcome {
    Ok(std::fs::write(format!("{}/docs/images/{name}", env!("CARGO_MANIFEST_DIR")), bytes)?)
}

fn mind_at_work(name: &str, ghost: &str) -> Outcome {
    let mut rows = STREETS;
    if name == "flank" {
        rows[1] = "#G..P...........#";
    }
    if name == "dijkstra" {
        rows[3] = "#.#.....#==...#.#";
        rows[5] = "#.......#.===...#";
    }
    if ["junction", "cell"].contains(&name) {
        rows[7] = "#........1......#";
    }
    let level: Arc<Level> =
        Draft::parse("streets.ron", &format!("(maze: {rows:?}, ghosts: {{1: ({ghost})}})"))?.level()?.into();
    let mut game = Game::new(level.clone(), Setup::default());
    for _ in 0..if name == "cell" { 1 } else { 7 } {
        game.tick(Intent::holding(Direction::Right));
    }
    let (moment, area) = (game.snapshot(), level.design.maze.area());
    let mut xray = XRay::picking(
        ["dijkstra", "bidirectional", "astar", "greedy", "dfs", "player"].contains(&name).then_some(0),
    );
    xray.is_calm = true;
    let mut painter = Painter::default();
    let mut canvas = painter.canvas(Viewport::picture(area, 380, 22));
    scene::draw_moment(&mut canvas, &level, &moment, Some(&mut xray));
    save(&format!("mind-{name}.png"), &art::png(&canvas.pixels)?)
}

fn levels() -> Outcome {
    let mut panes = Vec::new();
    for (number, level) in (1..).zip(campaign::all_levels()) {
        let draft = level.draft()?;
        panes.push((format!("{number}. {}", draft.name()), scene::thumbnail(draft.design(), 320)));
    }
    // As a PNG it would be several times the size.
    save("levels.gif", &art::Gif::of([(art::sheet(&panes), 0)].into_iter())?)?;
    let rows = [
        "#################",
        "#@..:::...===..&#",
        "###.###.#.###.###",
        "#...>>>.#..[..].#",
        "#.#####.#.#####.#",
        "#&#@....P....!..#",
        "#################",
    ];
    save("floor.png", &art::png(&scene::picture(&Design::from_rows(&rows), 680, []))?)
}

const fn poster<'a>(pictures: &'a [SearchPicture<'a>], side: u32) -> Poster<'a> {
    Poster { subject: Subject::Searches(pictures), theme: Theme::Dark, size: Size::About(side) }
}

fn costs() -> Outcome {
    let design = Design {
        wrap: false,
        ..Design::from_rows(&[
            "           ",
            "    :::    ",
            "   :===:   ",
            " G :===: P ",
            "   :===:   ",
            "   :===:   ",
        ])
    };
    let (grid, ends) = (design.ghost_grid(), (Cell::new(1, 3), Cell::new(9, 3)));
    let traces = [Algorithm::Bfs, Algorithm::Dijkstra]
        .map(|algorithm| Trace::new(&mut Search::default(), &grid, ends.0, ends.1, algorithm.into()));
    let pictures = traces.each_ref().map(|trace| SearchPicture {
        design: &design,
        grid: &grid,
        ends,
        trace,
        progress: trace.step_count(),
        labels: Labels::Distance,
    });
    save("costs.png", &art::png(&poster(&pictures, 1100).pixels(&mut Painter::default()))?)
}

fn worksheet() -> Outcome {
    let design = generate(4, 7, 5)?;
    let (grid, start) = (design.ghost_grid(), design.ghost_starts()[0].0);
    let ends = (start, design.player().ok_or("the maze has no player")?);
    let trace = Trace::new(&mut Search::default(), &grid, ends.0, ends.1, Algorithm::Bfs.into());
    let pictures = [0, trace.step_count()].map(|progress| SearchPicture {
        design: &design,
        grid: &grid,
        ends,
        trace: &trace,
        progress,
        labels: Labels::Order,
    });
    save(
        "worksheet.png",
        &art::png(
            &Poster { theme: Theme::Light, ..poster(&pictures, 1000) }.pixels(&mut Painter::default()),
        )?,
    )
}

fn searches() -> Outcome {
    let rows = [
        "              ",
        "         #    ",
        "   ####  #    ",
        " G    #  #  P ",
        "      #  #    ",
        "   ####  #### ",
        "              ",
    ];
    let design = Design { wrap: false, ..Design::from_rows(&rows) };
    let (grid, start) = (design.ghost_grid(), design.ghost_starts()[0].0);
    let goal = design.player().ok_or("the maze has no player")?;
    let traces = [Algorithm::Bfs, Algorithm::AStar, Algorithm::Greedy, Algorithm::Dfs]
        .map(|algorithm| Trace::new(&mut Search::default(), &grid, start, goal, algorithm.into()));
    let pictures = traces.each_ref().map(|trace| SearchPicture {
        design: &design,
        grid: &grid,
        ends: (start, goal),
        trace,
        progress: trace.step_count(),
        labels: Labels::Distance,
    });
    save("bfs.gif", &art::Gif::of(poster(&pictures[..1], 760).frames(None, None))?)?;
    save("four-searches.png", &art::png(&poster(&pictures, 1000).pixels(&mut Painter::default()))?)
}

fn x_ray_play() -> Outcome {
    let level: Arc<Level> = campaign::levels()[0].draft()?.level()?.into();
    let (mut game, length) = (Game::new(level.clone(), Setup::default()), Ticks::from_seconds(8.0));
    let (mut bot, mut recording) =
        (Bot::new(PlayerId(0), Skill::Expert, 0).watching(&mut game), Recording::new(length));
    while game.clock().ticks < Ticks::from_seconds(29.0) {
        let intent = bot.steer(&game);
        recording.tick(game.world_mut(), &[intent]);
    }
    save("xray.gif", &art::Gif::of(art::replay_frames(&level, &recording, length, Some(XRay::default())))?)
}
