//! Changes to a maze, as values.

use super::resizing;
use crate::grid::{Area, Cell, Direction, Grid};
use crate::level::limits::COORDINATES;
use crate::level::{Design, Layout, Maze, Passages, Target, Tile};
use crate::pathing::{Search, Visit};

/// The axes across which painting is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Mirror {
    /// `cell` and its mirror images, some of which may be the same cell.
    pub fn images(self, cell: Cell, maze: &Maze) -> [Cell; 4] {
        let x = if self.left_right { maze.width() - 1 - cell.x } else { cell.x };
        let y = if self.top_bottom { maze.height() - 1 - cell.y } else { cell.y };
        [cell, Cell::new(x, cell.y), Cell::new(cell.x, y), Cell::new(x, y)]
    }

    /// `tile` as it looks in the mirror.
    const fn reflect(self, tile: Tile) -> Tile {
        match tile {
            Tile::Arrow(way @ (Direction::Left | Direction::Right)) if self.left_right => {
                Tile::Arrow(way.opposite())
            }
            Tile::Arrow(way @ (Direction::Up | Direction::Down)) if self.top_bottom => {
                Tile::Arrow(way.opposite())
            }
            _ => tile,
        }
    }
}

/// One change to a maze. Whatever falls off the map is left out.
///
/// ```
/// use breadfirst::grid::Cell;
/// use breadfirst::editing::{Edit, Mirror};
/// use breadfirst::level::{Design, Tile};
///
/// let mut design = Design::from_rows(&["       "]);
/// let mirror = Mirror { left_right: true, ..Mirror::default() };
/// Edit::Line(Cell::new(0, 0), Cell::new(1, 0), Tile::Wall).apply(&mut design, mirror);
/// assert_eq!(design.rows().next().unwrap(), "##   ##");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A line whose cells touch by their sides, so that it can be walked or walls things in. Arrows point along it.
    Line(Cell, Cell, Tile),
    /// The border of a rectangle.
    Frame(Area, Tile),
    /// A whole rectangle.
    Block(Area, Tile),
    /// All tiles like the one at this cell that touch it.
    Fill(Cell, Tile),
    /// A piece of maze, with its top left corner at this cell. Never mirrored.
    Paste(Cell, Maze),
    /// Turns a rectangle over on these axes, with the patrol stops and corners in it.
    Flip(Area, Mirror),
    /// Moves a rectangle, with the patrol stops and corners in it, so that its top left is at this cell.
    Move(Area, Cell),
    /// Gives each `G` a number of its own, while there are any left, so that it can have settings.
    NumberGhosts,
    /// Adds so many lines just inside the border on one side, or with a negative number takes them away. The
    /// border and its tunnels stay.
    Grow(Direction, i32),
    /// A new width and height, by growing on the right and at the bottom.
    Resize(i32, i32),
    /// Dots on all bare floor that the player can reach, and no food where it cannot.
    RefillDots,
}

impl Edit {
    /// Makes the change.
    pub fn apply(&self, design: &mut Design, mirror: Mirror) {
        let maze = &mut design.maze;
        match *self {
            Self::Line(from, to, Tile::Arrow(_)) if from != to => {
                let cells: Vec<Cell> = line(from, to).collect();
                for step in cells.windows(2) {
                    let way = Direction::ALL.into_iter().find(|&way| step[0].ahead(way, 1) == step[1]);
                    paint(maze, step.iter().copied(), way.map_or_default(Tile::Arrow), mirror);
                }
            }
            Self::Line(from, to, tile) => paint(maze, line(from, to), tile, mirror),
            Self::Frame(area, tile) => paint(maze, area.border(), tile, mirror),
            Self::Block(area, tile) => paint(maze, area.cells(), tile, mirror),
            Self::Fill(cell, tile) => paint(maze, patch(maze, cell), tile, mirror),
            Self::Paste(corner, ref piece) => {
                for (cell, tile) in piece.iter() {
                    paint(maze, [Cell::new(corner.x + cell.x, corner.y + cell.y)], tile, Mirror::default());
                }
            }
            Self::Grow(side, lines) => resizing::grow(design, side, lines),
            Self::Resize(width, height) => {
                let (wider, taller) = (width - maze.width(), height - maze.height());
                resizing::grow(design, Direction::Right, wider);
                resizing::grow(design, Direction::Down, taller);
            }
            Self::Flip(area, axes) => {
                let piece = copy(maze, area);
                let flipped = |cell: Cell| {
                    let [.., image] =
                        axes.images(Cell::new(cell.x - area.min.x, cell.y - area.min.y), &piece);
                    Cell::new(area.min.x + image.x, area.min.y + image.y)
                };
                area.cells()
                    .zip(piece.iter())
                    .for_each(|(cell, (_, tile))| maze.set(flipped(cell), axes.reflect(tile)));
                carry_meanings(design, area, flipped);
            }
            Self::Move(area, corner) => {
                let piece = copy(maze, area);
                paint(maze, area.cells(), Tile::Floor, Mirror::default());
                Self::Paste(corner, piece).apply(design, mirror);
                carry_meanings(design, area, |cell| {
                    Cell::new(cell.x + corner.x - area.min.x, cell.y + corner.y - area.min.y)
                });
            }
            Self::NumberGhosts => {
                let ghosts = design.ghost_starts();
                let highest = ghosts
                    .iter()
                    .filter_map(|ghost| ghost.1)
                    .chain(design.ghosts.keys().copied())
                    .max()
                    .unwrap_or(0);
                for (&(cell, _), number) in
                    ghosts.iter().filter(|ghost| ghost.1.is_none()).zip(highest + 1..=9)
                {
                    design.maze.set(cell, Tile::Ghost(Some(number)));
                }
            }
            Self::RefillDots => refill_dots(design),
        }
    }
}

/// An empty room with a wall round it and the player in it.
pub fn blank(width: i32, height: i32) -> Design {
    let mut maze = Maze::filled(width, height, Tile::Floor);
    let area = maze.area();
    paint(&mut maze, area.border(), Tile::Wall, Mirror::default());
    maze.set(Cell::new(width / 2, height * 3 / 4), Tile::Player);
    Design::new(maze)
}

/// The tiles in `area`, ready for [`Edit::Paste`].
pub fn copy(maze: &Maze, area: Area) -> Maze {
    Maze::from_fn(area.width(), area.height(), |cell| {
        maze.get(Cell::new(area.min.x + cell.x, area.min.y + cell.y)).unwrap_or_default()
    })
}

fn paint(maze: &mut Maze, cells: impl IntoIterator<Item = Cell>, tile: Tile, mirror: Mirror) {
    if tile == Tile::Player {
        // There is only ever one, so painting the player moves it.
        if let Some(cell) = cells.into_iter().filter(|&cell| maze.area().contains(cell)).last() {
            *maze = maze.map(|tile| if tile == Tile::Player { Tile::Floor } else { tile });
            maze.set(cell, tile);
        }
        return;
    }
    for cell in cells {
        let axes = [
            (false, false),
            (mirror.left_right, false),
            (false, mirror.top_bottom),
            (mirror.left_right, mirror.top_bottom),
        ];
        // The cell itself comes last, since on an axis it is its own image.
        for (image, (left_right, top_bottom)) in mirror.images(cell, maze).into_iter().zip(axes).rev() {
            maze.set(image, Mirror { left_right, top_bottom }.reflect(tile));
        }
    }
}

fn refill_dots(design: &mut Design) {
    if design.player().is_some() {
        let reached = Passages::of(&Layout::new(design)).reached_from_start();
        let stranded = |cell: &Cell| design.maze.get(*cell).is_some_and(Tile::is_food);
        let lost: Vec<Cell> = reached.cells_where(|is_reached| !is_reached).filter(stranded).collect();
        paint(&mut design.maze, lost, Tile::Floor, Mirror::default());
        design.dot_reachable_floor();
    }
}

/// Takes the cells that ghosts' settings name along with `area`. One off the map goes with the whole maze.
pub(super) fn carry_meanings(design: &mut Design, area: Area, moved: impl Fn(Cell) -> Cell) {
    let is_whole = area == design.maze.area();
    for ghost in design.ghosts.values_mut() {
        let lists = if let Target::Patrol(lists) = &mut ghost.mind.target { &mut lists[..] } else { &mut [] };
        for cell in lists.iter_mut().flatten().chain(&mut ghost.corner) {
            // A typo may be too far off for arithmetic, and is for the checks to find.
            if area.contains(*cell)
                || (is_whole && [cell.x, cell.y].iter().all(|&at| COORDINATES.contains(&at.into())))
            {
                *cell = moved(*cell);
            }
        }
    }
}

fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let stray =
        move |cell: &Cell| (i64::from(cell.x - from.x) * down - i64::from(cell.y - from.y) * across).abs();
    std::iter::successors(Some(from), move |&cell| {
        let sideways = Cell::new(cell.x + (to.x - cell.x).signum(), cell.y);
        let upright = Cell::new(cell.x, cell.y + (to.y - cell.y).signum());
        [sideways, upright].into_iter().filter(|&next| next != cell).min_by_key(stray)
    })
}

fn patch(maze: &Maze, seed: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    let alike = Grid::new(&maze.map(|tile| Some(tile) == maze.get(seed)), false);
    Search::default().explore(&alike, seed, |reached| {
        cells.push(reached.cell);
        Visit::Expand
    });
    cells
}
