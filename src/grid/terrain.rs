//! What makes one step unlike another: costs, arrows and portals.

use super::{Board, Cell, Direction, Grid, Node, WALL};

/// All of it is empty on plain floor, which then costs a search nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Terrain {
    /// By node.
    costs: Vec<u8>,
    highest_cost: u8,
    /// For each node, those that have a step to it, in no order.
    back_links: Vec<[Node; 4]>,
    /// The links as they would be with no arrows.
    two_way_links: Vec<[Node; 4]>,
    /// Twins stand side by side.
    portals: Vec<Portal>,
    /// The estimate from each portal to each other, row by row.
    hops: Vec<u32>,
}

/// One end of a pair of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    pub cell: Cell,
    /// The step that leads to its twin, which is away from its one open side.
    pub onward: Direction,
}

impl Grid {
    /// Makes entering `cell` cost so much, and at least 1.
    ///
    /// ```
    /// use breadfirst::grid::{Cell, Grid};
    ///
    /// let mut grid = Grid::from_rows(&["   "], false);
    /// grid.set_cost(Cell::new(1, 0), 4);
    /// assert_eq!([0, 1].map(|x| grid.cost(Cell::new(x, 0))), [1, 4]);
    /// ```
    pub fn set_cost(&mut self, cell: Cell, cost: u8) {
        let node = self.node(cell);
        if node != WALL {
            self.terrain.costs.resize(self.cells.len(), 1);
            self.terrain.costs[node as usize] = cost.max(1);
            self.terrain.highest_cost = self.terrain.highest_cost.max(cost);
        }
    }

    /// Lets `cell` be left only by `way`, and entered by any step but the opposite one.
    ///
    /// ```
    /// use breadfirst::grid::{Cell, Direction, Grid};
    ///
    /// let mut grid = Grid::from_rows(&["   "], false);
    /// grid.add_arrow(Cell::new(1, 0), Direction::Right);
    /// assert_eq!(grid.step(Cell::new(2, 0), Direction::Left), None);
    /// ```
    pub fn add_arrow(&mut self, cell: Cell, way: Direction) {
        if !self.has_arrows() {
            self.terrain.back_links.clone_from(&self.links);
            self.terrain.two_way_links.clone_from(&self.links);
        }
        for other in Direction::ALL.into_iter().filter(|&other| other != way) {
            self.cut(self.node(cell), other);
        }
        self.cut(self.node(self.wrapped(cell.ahead(way, 1))), way.opposite());
    }

    /// Joins two cells by one step each way. Unless both are floor with a wall onward, it does nothing.
    ///
    /// ```
    /// use breadfirst::grid::{Cell, Direction, Grid, Portal};
    ///
    /// let mut grid = Grid::from_rows(&["  #  "], false);
    /// let near = Portal { cell: Cell::new(1, 0), onward: Direction::Right };
    /// grid.add_portals([near, Portal { cell: Cell::new(4, 0), onward: Direction::Right }]);
    /// assert_eq!(grid.step(near.cell, Direction::Right), Some(Cell::new(4, 0)));
    /// assert_eq!(grid.facing_after(near.cell, Direction::Right), Direction::Left);
    /// ```
    pub fn add_portals(&mut self, twins: [Portal; 2]) {
        let is_dead_end = |end: &Portal| {
            self.is_walkable(end.cell)
                && !self.is_walkable(self.wrapped(end.cell.ahead(end.onward, 1)))
                && self.portal_at(end.cell).is_none()
        };
        if twins[0].cell == twins[1].cell || !twins.iter().all(is_dead_end) {
            return;
        }
        for [here, there] in [twins, [twins[1], twins[0]]] {
            let (from, to) = (self.node(here.cell) as usize, self.node(there.cell));
            let Terrain { back_links, two_way_links, .. } = &mut self.terrain;
            for links in
                [&mut self.links, back_links, two_way_links].into_iter().filter(|all| !all.is_empty())
            {
                links[from][here.onward as usize] = to;
            }
        }
        self.terrain.portals.extend(twins);
        self.terrain.hops = self.hops();
    }

    /// What entering `cell` costs. Plain floor costs 1.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u32 {
        if self.has_costs() { self.node_cost(self.node(cell)) } else { 1 }
    }

    /// Whether any cell costs more than 1.
    pub const fn has_costs(&self) -> bool {
        self.terrain.highest_cost > 1
    }

    /// Whether there may be a step that cannot be retraced.
    pub const fn has_arrows(&self) -> bool {
        !self.terrain.back_links.is_empty()
    }

    /// Whether it has any portals.
    pub const fn has_portals(&self) -> bool {
        !self.terrain.portals.is_empty()
    }

    /// The portal at `cell`, and then its twin.
    pub fn portal_at(&self, cell: Cell) -> Option<[Portal; 2]> {
        let portals = &self.terrain.portals;
        portals.iter().position(|portal| portal.cell == cell).map(|end| [portals[end], portals[end ^ 1]])
    }

    /// The way that one faces after a step from `cell`. Only a portal changes it.
    pub fn facing_after(&self, cell: Cell, way: Direction) -> Direction {
        self.portal_at(cell)
            .filter(|[here, _]| here.onward == way)
            .map_or(way, |[_, twin]| twin.onward.opposite())
    }

    /// The steps between two cells if there were no walls. It allows for tunnels and portals, so it never
    /// overestimates, which is what keeps A* routes shortest.
    #[inline]
    pub fn estimate(&self, from: Cell, to: Cell) -> u32 {
        let Terrain { portals, hops, .. } = &self.terrain;
        let mut least = self.direct_estimate(from, to);
        for (first, hops) in portals.iter().zip(hops.chunks(portals.len().max(1))) {
            let lead = self.direct_estimate(from, first.cell);
            for (last, hop) in portals.iter().zip(hops).filter(move |_| lead < least) {
                least = least.min(lead + hop + self.direct_estimate(last.cell, to));
            }
        }
        least
    }

    /// `self` with `lower` under it, such that entering one of `crossings` leads to the other's copy of it.
    /// Both are of one size. It is for exploring only: it has no estimate.
    pub(crate) fn stacked(&self, lower: &Self, crossings: impl Fn(Cell) -> bool) -> Self {
        let (area, offset) = (self.area(), self.cells.len() as Node - 1);
        let layers = [(self, 0), (lower, offset)];
        let node = |layer: usize, cell| match layers[layer].0.node(cell) {
            WALL => WALL,
            node => node + layers[layer].1,
        };
        let mut both = Self::new(&Board::default(), false);
        both.nodes = Board::from_fn(area.width(), 2 * area.height(), |Cell { x, y }| {
            node((y / area.height()) as usize, Cell::new(x, y % area.height()))
        });
        both.terrain.costs.push(1);
        for (layer, (grid, _)) in layers.into_iter().enumerate() {
            for &cell in grid.cells() {
                let lead = |next| node(layer ^ usize::from(crossings(next)), next);
                both.cells.push(Cell::new(cell.x, cell.y + layer as i32 * area.height()));
                both.links.push(Direction::ALL.map(|way| grid.step(cell, way).map_or(WALL, lead)));
                both.terrain.costs.push(grid.cost(cell) as u8);
            }
        }
        both.terrain.highest_cost = self.terrain.highest_cost;
        both.terrain.back_links = vec![[WALL; 4]; both.links.len()];
        for (from, links) in (0..).zip(&both.links) {
            for &to in links.iter().filter(|&&to| to != WALL) {
                replace_first(&mut both.terrain.back_links[to as usize], WALL, from);
            }
        }
        both
    }

    /// Each portal's cell, with its twin's.
    pub(crate) fn twins(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let portals = &self.terrain.portals;
        (0..portals.len()).map(|end| (portals[end].cell, portals[end ^ 1].cell))
    }

    pub(crate) fn highest_cost(&self) -> u32 {
        self.terrain.highest_cost.max(1).into()
    }

    #[inline]
    pub(crate) fn node_cost(&self, node: Node) -> u32 {
        self.terrain.costs.get(node as usize).map_or(1, |&cost| cost.into())
    }

    /// For each node, where its steps lead.
    pub(crate) fn all_links(&self) -> &[[Node; 4]] {
        &self.links
    }

    /// For each node, those that have a step to it.
    pub(crate) fn back_links(&self) -> &[[Node; 4]] {
        if self.has_arrows() { &self.terrain.back_links } else { &self.links }
    }

    /// For each node, where its steps would lead with no arrows.
    pub(crate) fn two_way_links(&self) -> &[[Node; 4]] {
        if self.has_arrows() { &self.terrain.two_way_links } else { &self.links }
    }

    fn cut(&mut self, from: Node, way: Direction) {
        let to = std::mem::replace(&mut self.links[from as usize][way as usize], WALL);
        replace_first(&mut self.terrain.back_links[to as usize], from, WALL);
    }

    /// Floyd and Warshall's method, over the few portals.
    fn hops(&self) -> Vec<u32> {
        let (portals, count) = (&self.terrain.portals, self.terrain.portals.len());
        let pairs = || (0..count).flat_map(|from| (0..count).map(move |to| (from, to)));
        let direct = |from: usize, to: usize| self.direct_estimate(portals[from].cell, portals[to].cell);
        let mut hops: Vec<u32> =
            pairs().map(|(from, to)| if to == from ^ 1 { 1 } else { direct(from, to) }).collect();
        for by in 0..count {
            for (from, to) in pairs() {
                hops[from * count + to] =
                    hops[from * count + to].min(hops[from * count + by] + hops[by * count + to]);
            }
        }
        hops
    }
}

fn replace_first(nodes: &mut [Node; 4], old: Node, new: Node) {
    if let Some(node) = nodes.iter_mut().find(|node| **node == old) {
        *node = new;
    }
}
