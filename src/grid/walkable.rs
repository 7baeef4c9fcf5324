//! The walkable cells and the steps between them.

use super::terrain::Terrain;
use super::{Area, Board, Cell, Direction};

/// A walkable cell's number. Searches index flat arrays with it, and so never hash.
pub(crate) type Node = u32;

/// The number that all walls share, and all cells off the map.
pub(crate) const WALL: Node = 0;

const NO_WAY_ROUND: u32 = u32::MAX;

/// Which cells can be walked on, and where each step leads.
///
/// ```
/// use breadfirst::grid::{Cell, Direction, Grid};
///
/// let grid = Grid::from_rows(&["  #", "#  "], false);
/// let exits: Vec<_> = grid.exits(Cell::new(1, 0)).collect();
/// assert_eq!(exits, [(Direction::Down, Cell::new(1, 1)), (Direction::Left, Cell::new(0, 0))]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) nodes: Board<Node>,
    pub(super) cells: Vec<Cell>,
    pub(super) links: Vec<[Node; 4]>,
    pub(super) terrain: Terrain,
    /// The steps right round each axis, which are [`NO_WAY_ROUND`] without a tunnel.
    ways_round: (u32, u32),
}

impl Grid {
    /// On a shorter axis, a step round the back would reach a cell that is a neighbour anyway.
    pub(crate) const SHORTEST_WRAP: i32 = 3;

    /// Links the walkable cells. With `wrap`, a step off one edge enters at the opposite edge
    /// where both cells are walkable.
    pub fn new(walkable: &Board<bool>, wrap: bool) -> Self {
        let (width, height) = (walkable.width(), walkable.height());
        let mut cells = vec![Cell::default()];
        let nodes = Board::from_fn(width, height, |cell| {
            if walkable.get(cell) != Some(true) {
                return WALL;
            }
            cells.push(cell);
            cells.len() as Node - 1
        });

        let both_open = |one, other| walkable.get(one) == Some(true) && walkable.get(other) == Some(true);
        let wraps_x = wrap
            && width >= Self::SHORTEST_WRAP
            && (0..height).any(|y| both_open(Cell::new(0, y), Cell::new(width - 1, y)));
        let wraps_y = wrap
            && height >= Self::SHORTEST_WRAP
            && (0..width).any(|x| both_open(Cell::new(x, 0), Cell::new(x, height - 1)));

        let way_round = |span: i32, wraps| if wraps { span as u32 } else { NO_WAY_ROUND };
        let mut grid = Self {
            nodes,
            cells,
            links: Vec::new(),
            terrain: Terrain::default(),
            ways_round: (way_round(width, wraps_x), way_round(height, wraps_y)),
        };
        grid.links = (grid.cells.iter())
            .map(|cell| Direction::ALL.map(|way| grid.node(grid.wrapped(cell.ahead(way, 1)))))
            .collect();
        grid.links[WALL as usize] = [WALL; 4];
        grid
    }

    /// A grid drawn as rows of text: `#` is a wall and anything else is floor.
    pub fn from_rows(rows: &[&str], wrap: bool) -> Self {
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let walkable = Board::from_fn(width as i32, rows.len() as i32, |cell| {
            rows[cell.y as usize].as_bytes().get(cell.x as usize) != Some(&b'#')
        });
        Self::new(&walkable, wrap)
    }

    /// The whole map, walls included.
    pub const fn area(&self) -> Area {
        self.nodes.area()
    }

    /// Whether a tunnel joins the left and right edges, and whether one joins top and bottom.
    pub const fn wraps(&self) -> (bool, bool) {
        (self.ways_round.0 != NO_WAY_ROUND, self.ways_round.1 != NO_WAY_ROUND)
    }

    /// The walkable cells in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[1..]
    }

    /// Whether `cell` is on the map and no wall.
    pub fn is_walkable(&self, cell: Cell) -> bool {
        self.node(cell) != WALL
    }

    /// Where one step from `cell` leads, or `None` if the way is blocked.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.link(self.node(cell), direction);
        (next != WALL).then(|| self.cell(next))
    }

    /// The open ways out of `cell`, in the order up, right, down, left.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> + Clone {
        (Direction::ALL.into_iter().zip(*self.links(self.node(cell))))
            .filter(|&(_, next)| next != WALL)
            .map(|(direction, next)| (direction, self.cell(next)))
    }

    /// The step that leads from one cell to the other, if one does.
    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.exits(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// `start`, then each cell that `steps` lead through, up to the first blocked one.
    pub fn walk(&self, start: Cell, steps: &[Direction]) -> impl Iterator<Item = Cell> {
        let mut steps = steps.iter();
        std::iter::successors(Some(start), move |&cell| self.step(cell, *steps.next()?))
    }

    /// Whether `cell` has three or more exits.
    pub fn is_junction(&self, cell: Cell) -> bool {
        self.exits(cell).count() >= 3
    }

    /// The steps between two cells if there were no walls and no portals. It allows for tunnels.
    #[inline]
    pub(crate) fn direct_estimate(&self, from: Cell, to: Cell) -> u32 {
        let (across, down) = self.gaps(from, to);
        across + down
    }

    /// The columns and the rows between two cells, each round the back where a tunnel makes that shorter.
    #[inline]
    pub(crate) fn gaps(&self, from: Cell, to: Cell) -> (u32, u32) {
        let shorter = |gap: u32, way_round: u32| gap.min(way_round.wrapping_sub(gap));
        (shorter(from.x.abs_diff(to.x), self.ways_round.0), shorter(from.y.abs_diff(to.y), self.ways_round.1))
    }

    /// `cell`, brought back on the map if it is one step off an edge that wraps.
    pub(crate) fn wrapped(&self, cell: Cell) -> Cell {
        let wrap = |value: i32, span: i32, wraps: bool| match value {
            -1 if wraps => span - 1,
            _ if wraps && value == span => 0,
            _ => value,
        };
        Cell::new(
            wrap(cell.x, self.nodes.width(), self.wraps().0),
            wrap(cell.y, self.nodes.height(), self.wraps().1),
        )
    }

    /// How long an array must be for every [`Node`] to index it.
    pub(crate) fn node_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(crate) fn node(&self, cell: Cell) -> Node {
        self.nodes.get(cell).unwrap_or(WALL)
    }

    #[inline]
    pub(crate) fn cell(&self, node: Node) -> Cell {
        self.cells[node as usize]
    }

    #[inline]
    pub(crate) fn link(&self, node: Node, direction: Direction) -> Node {
        self.links[node as usize][direction as usize]
    }

    /// The neighbours of `node`, indexed by [`Direction`].
    #[inline]
    pub(crate) fn links(&self, node: Node) -> &[Node; 4] {
        &self.links[node as usize]
    }
}
