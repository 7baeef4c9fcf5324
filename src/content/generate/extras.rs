//! Special floor for a generated maze.
//!
//! An arrow or a gate goes only where there is a way round it that passes no gate. So every cell can
//! still reach every other, however the gates stand, and nothing has to be checked afterwards.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::mirrored;
use crate::grid::{Cell, Direction, Grid};
use crate::level::{Design, Maze, Tile};
use crate::pathing::{Search, Visit};

/// There is one helping of each extra for so many dots, which is what a maze of the usual size has.
const DOTS_A_HELPING: usize = 280;
/// The longest way round an arrow or a gate that is worth having.
const LONGEST_DETOUR: u32 = 48;

/// A kind of special floor that a generated maze can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Extra {
    /// Flour and syrup
    Costs,
    /// One-way floor
    Arrows,
    /// Pairs of dead ends that lead to each other
    Portals,
    /// Gates, and switches for them
    Gates,
}

impl Extra {
    /// Whether a generated `maze` has room for it. A small grid has none for portals and gates.
    pub fn fits(self, maze: &Maze) -> bool {
        matches!(self, Self::Costs | Self::Arrows) || maze.width().min(maze.height()) >= super::MIN_SIDE
    }
}

struct Furnisher<'a> {
    maze: &'a mut Maze,
    /// With the arrows so far.
    grid: Grid,
    search: Search,
    rng: Pcg32,
}

/// Adds `extras` to a design from [`generate`](super::generate). Their order makes no difference. A small
/// grid takes only those that [fit](Extra::fits) it.
///
/// ```
/// use breadfirst::content::{Extra, add_extras, generate};
///
/// let mut design = generate(7, 32, 32)?;
/// add_extras(&mut design, 7, &[Extra::Arrows, Extra::Gates]);
/// assert_eq!(design.level()?.design.format_version(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn add_extras(design: &mut Design, seed: u64, extras: &[Extra]) {
    if !Extra::Gates.fits(&design.maze) {
        return super::small::add_extras(&mut design.maze, extras, &mut Pcg32::seed_from_u64(!seed));
    }
    let helpings = (design.maze.cells_where(Tile::is_food).count() / DOTS_A_HELPING).max(1);
    let mut furnisher = Furnisher {
        grid: design.maze.grid(Tile::admits_player, design.wrap),
        maze: &mut design.maze,
        search: Search::default(),
        rng: Pcg32::seed_from_u64(!seed),
    };
    // Those that are choosiest about their place go first.
    if extras.contains(&Extra::Portals) {
        furnisher.portals(helpings);
    }
    if extras.contains(&Extra::Gates) {
        furnisher.alcoves((0..helpings).map(|_| Tile::Switch));
        if !furnisher.maze.any(|tile| tile == Tile::Switch) {
            furnisher.corridors(1, 1, |_, _| Tile::Switch);
        }
        furnisher.corridors(2 * helpings, 1, |number, _| Tile::Gate { is_open: number % 2 == 1 });
    }
    if extras.contains(&Extra::Arrows) {
        furnisher.corridors(3 * helpings, 2, |_, way| Tile::Arrow(way));
    }
    if extras.contains(&Extra::Costs) {
        furnisher.corridors(
            4 * helpings,
            3,
            |number, _| if number % 2 == 0 { Tile::SYRUP } else { Tile::FLOUR },
        );
    }
}

impl Furnisher<'_> {
    fn portals(&mut self, helpings: usize) {
        let pairs = if helpings > 1 { Tile::PORTAL_PAIRS } else { self.rng.random_range(1..=2) };
        self.alcoves((0..pairs).map(Tile::Portal));
    }

    /// The cells left of the middle that are `wanted`, shuffled.
    fn places(&mut self, wanted: Tile) -> Vec<Cell> {
        let middle = self.maze.width() / 2 - 1;
        let mut cells: Vec<Cell> =
            self.maze.cells_where(|tile| tile == wanted).filter(|cell| cell.x < middle).collect();
        cells.shuffle(&mut self.rng);
        cells
    }

    /// Cuts each of `tiles` into a wall, and into its reflection.
    fn alcoves(&mut self, tiles: impl Iterator<Item = Tile>) {
        let mut walls = self.places(Tile::Wall);
        let (bottom, third) = (self.maze.height() - 1, self.maze.width() / 3);
        let is_outer = |cell: Cell| cell.y == 0 || cell.y == bottom;
        // Twins should be far apart. Only a portal can be in the outer wall, and that as a last resort.
        walls.sort_by_key(|&cell| (is_outer(cell), cell.x > third));
        let mut walls = walls.into_iter().filter(|cell| cell.x > 0);
        for tile in tiles {
            let Some(cell) = walls.find(|&cell| {
                (tile != Tile::Switch || !is_outer(cell))
                    && self.is_alcove(cell)
                    && self.is_alcove(self.reflection(cell))
            }) else {
                return;
            };
            super::set_both(self.maze, cell, tile);
        }
    }

    fn is_alcove(&self, cell: Cell) -> bool {
        let is_special =
            |x, y| self.maze.get(Cell::new(cell.x + x, cell.y + y)).is_some_and(Tile::is_special);
        let opens_on_dots =
            |onward: Direction| self.maze.get(cell.ahead(onward.opposite(), 1)) == Some(Tile::Dot);
        self.maze.portal(cell, true).is_some_and(|portal| opens_on_dots(portal.onward))
            && !(-2..=2).any(|x| (-2..=2).any(|y| is_special(x, y)))
    }

    /// Lays so many runs of at most `length` cells, and their reflections. `tile` is given each run's number and
    /// direction.
    fn corridors(&mut self, count: usize, length: i32, tile: impl Fn(usize, Direction) -> Tile) {
        let mut laid = 0;
        for cell in self.places(Tile::Dot) {
            let mut ways = Direction::ALL;
            ways.shuffle(&mut self.rng);
            let Some(way) = ways.into_iter().find(|&way| self.is_straight(cell, way)) else { continue };
            if self.lay(cell, way, length, tile(laid, way)) {
                let back = if way.offset().0 == 0 { way } else { way.opposite() };
                self.lay(self.reflection(cell), back, length, tile(laid, back));
                laid += 1;
            }
            if laid == count {
                return;
            }
        }
    }

    fn lay(&mut self, first: Cell, way: Direction, length: i32, tile: Tile) -> bool {
        let run: Vec<Cell> = (0..length)
            .map(|step| first.ahead(way, step))
            .take_while(|&cell| self.is_straight(cell, way))
            .collect();
        let (behind, ahead) = (first.ahead(way, -1), first.ahead(way, run.len() as i32));
        let fits = !run.is_empty()
            && match tile {
                Tile::Arrow(_) => self.has_detour(ahead, behind, &run),
                Tile::Gate { .. } => {
                    self.has_detour(ahead, behind, &run) && self.has_detour(behind, ahead, &run)
                }
                _ => true,
            };
        for &cell in run.iter().filter(|_| fits) {
            self.maze.set(cell, tile);
            if let Tile::Arrow(way) = tile {
                self.grid.add_arrow(cell, way);
            }
        }
        fits
    }

    /// Whether `cell` is a dot in a corridor that runs along `way`, with plain floor before and after it.
    fn is_straight(&self, cell: Cell, way: Direction) -> bool {
        let is_plain = |steps| {
            self.maze
                .get(cell.ahead(way, steps))
                .is_some_and(|tile| tile.admits_player() && !tile.is_special())
        };
        self.maze.get(cell) == Some(Tile::Dot)
            && is_plain(-1)
            && is_plain(1)
            && self.maze.open_sides(cell, true).count() == 2
    }

    fn has_detour(&mut self, from: Cell, to: Cell, avoided: &[Cell]) -> bool {
        let found = self.search.explore(&self.grid, from, |reached| match self.maze.get(reached.cell) {
            _ if reached.cell == to => Visit::Stop,
            Some(Tile::Gate { .. }) => Visit::Skip,
            _ if avoided.contains(&reached.cell) || reached.steps >= LONGEST_DETOUR => Visit::Skip,
            _ => Visit::Expand,
        });
        found.is_some()
    }

    const fn reflection(&self, cell: Cell) -> Cell {
        mirrored(cell, self.maze.width())
    }
}
