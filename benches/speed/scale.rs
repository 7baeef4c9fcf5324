//! What ten times the cells, ghosts or games costs, through the real program.

use std::hint::black_box;
use std::process::{Command, Stdio};

use breadfirst::art::{Labels, Painter, SearchPicture, Theme, Viewport, scene};
use breadfirst::content::generate;
use breadfirst::editing::{Edit, Mirror};
use breadfirst::grid::Cell;
use breadfirst::level::{Design, GhostSettings, Mind, Replan, Tile};
use breadfirst::pathing::{Method, Search, Trace};
use breadfirst::storage::Document;

use crate::{race, table};

/// A generated maze with so many `EveryCell` BFS ghosts, spread over its upper part.
pub fn crowded(side: i32, ghosts: usize) -> Design {
    let mut design = generate(1, side, side).unwrap();
    design.maze = design.maze.map(|tile| if matches!(tile, Tile::Ghost(_)) { Tile::Floor } else { tile });
    let dots: Vec<Cell> =
        design.maze.cells_where(|tile| tile == Tile::Dot).filter(|cell| cell.y < side / 3).collect();
    (0..ghosts).for_each(|ghost| design.maze.set(dots[ghost * dots.len() / ghosts], Tile::Ghost(Some(1))));
    design.ghosts.insert(
        1,
        GhostSettings {
            mind: Mind { replan: Replan::EveryCell, ..Mind::default() },
            ..GhostSettings::default()
        },
    );
    design
}

pub fn report() {
    let folder = tempfile::tempdir().unwrap();
    for (side, ghosts) in [(320, 4), (1012, 4), (320, 100), (320, 1000)] {
        let design = crowded(side, ghosts);
        std::fs::write(folder.path().join(format!("{side}-{ghosts}.ron")), design.to_ron()).unwrap();
        std::fs::write(
            folder.path().join(format!("{side}-{ghosts}.txt")),
            design.rows().collect::<Vec<_>>().join("\n"),
        )
        .unwrap();
    }
    let run = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_breadfirst"));
        assert!(
            command
                .args(line.split(' '))
                .current_dir(&folder)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success(),
            "{line}"
        );
    };
    let cells = ("cells", "320-4", "1012-4");
    table(&["What", "Ten times the", "Before, ms", "After, ms", "Ratio"]);
    for (line, (what, small, large)) in [
        ("check {}.ron", cells),
        ("path {}.ron", cells),
        ("simulate {}.ron --ticks 600 --keys 0:left", cells),
        ("simulate {}.ron --ticks 300 --keys 0:left", ("ghosts", "320-100", "320-1000")),
        ("playtest {}.ron --games 2 --ticks 600", cells),
        ("playtest 1 --games {}", ("games", "20", "200")),
        ("generate --seed 1 --size {}", ("cells", "320x320", "1012x1012")),
        ("import {}.txt", cells),
        ("render {}.ron -o out.png", cells),
    ] {
        let times = race([&mut || run(&line.replace("{}", small)), &mut || run(&line.replace("{}", large))]);
        row(&format!("`{}`", line.split(' ').next().unwrap()), what, times);
    }
    workbench();
}

/// What the editor does after a stroke, and the lab after a change, on the library calls that they make.
fn workbench() {
    let stroke = |side: i32| {
        let (mut document, mut painter) = (Document::new(&crowded(side, 4)), Painter::default());
        move || {
            let tile = if document.design.maze.get(Cell::new(0, 0)) == Some(Tile::Wall) {
                Tile::Floor
            } else {
                Tile::Wall
            };
            Edit::Line(Cell::new(0, 0), Cell::new(9, 0), tile).apply(&mut document.design, Mirror::default());
            document.history.commit(&document.design);
            black_box(document.check());
            scene::draw_tiles(
                &mut painter.canvas(Viewport::fitting(document.design.maze.area(), (1012, 1012).into())),
                &document.design,
            );
        }
    };
    let search = |side: i32| {
        let (design, mut painter) = (crowded(side, 4), Painter::default());
        move || {
            let (grid, ends) = (design.ghost_grid(), (design.ghost_starts()[0].0, design.player().unwrap()));
            let trace = Trace::new(&mut Search::default(), &grid, ends.0, ends.1, Method::default());
            let picture = SearchPicture {
                design: &design,
                grid: &grid,
                ends,
                trace: &trace,
                progress: trace.step_count(),
                labels: Labels::Distance,
            };
            picture
                .draw(&mut painter.canvas(Viewport::fitting(grid.area(), (1012, 1012).into())), Theme::Dark);
        }
    };
    row(
        "The editor: a stroke, its checks and its picture",
        "cells",
        race([&mut stroke(320), &mut stroke(1012)]),
    );
    row("The lab: a search and its picture", "cells", race([&mut search(320), &mut search(1012)]));
}

fn row(name: &str, what: &str, [before, after]: [f64; 2]) {
    println!("| {name} | {what} | {:.0} | {:.0} | {:.1}× |", before * 1e3, after * 1e3, after / before);
}
