//! Changes to a maze, as values.

use crate::grid::{Area, Cell, Grid};
use crate::level::limits::COORDINATES;
use crate::level::{Design, MAX_SIDE, Maze, Target, Tile};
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
    /// A line whose cells touch by their sides, so that it can be walked or walls things in.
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
    /// A new width and height. The top left stays put, new cells are wall, and an edge that was
    /// closed stays closed.
    Resize(i32, i32),
    /// Dots on all bare floor that the player can reach.
    DotReachableFloor,
}

impl Edit {
    /// Makes the change.
    pub fn apply(&self, design: &mut Design, mirror: Mirror) {
        let maze = &mut design.maze;
        match *self {
            Self::Line(from, to, tile) => paint(maze, line(from, to), tile, mirror),
            Self::Frame(area, tile) => paint(maze, area.border(), tile, mirror),
            Self::Block(area, tile) => paint(maze, area.cells(), tile, mirror),
            Self::Fill(cell, tile) => paint(maze, patch(maze, cell), tile, mirror),
            Self::Paste(corner, ref piece) => {
                for (cell, tile) in piece.iter() {
                    paint(maze, [Cell::new(corner.x + cell.x, corner.y + cell.y)], tile, Mirror::default());
                }
            }
            Self::Resize(width, height) => {
                let (width, height) = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
                let old = maze.area().max;
                let is_wall = |x, y| maze.get(Cell::new(x, y)) == Some(Tile::Wall);
                *maze = Maze::from_fn(width, height, |cell| {
                    let closes = (cell.x == width - 1 && is_wall(old.x, cell.y))
                        || (cell.y == height - 1 && is_wall(cell.x, old.y));
                    maze.get(cell).filter(|_| !closes).unwrap_or(Tile::Wall)
                });
            }
            Self::Flip(area, axes) => {
                let piece = copy(maze, area);
                let flipped = |cell: Cell| {
                    let [.., image] =
                        axes.images(Cell::new(cell.x - area.min.x, cell.y - area.min.y), &piece);
                    Cell::new(area.min.x + image.x, area.min.y + image.y)
                };
                area.cells().zip(piece.iter()).for_each(|(cell, (_, tile))| maze.set(flipped(cell), tile));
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
            Self::DotReachableFloor => _ = design.dot_reachable_floor(),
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
        for image in mirror.images(cell, maze) {
            maze.set(image, tile);
        }
    }
}

/// Takes the cells that ghosts' settings name along with `area`. One off the map goes with the whole maze.
fn carry_meanings(design: &mut Design, area: Area, moved: impl Fn(Cell) -> Cell) {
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
