//! What a stroke of the pointer does to the level.

use super::patrol::Patrol;
use super::{Edit, History, Mirror, copy};
use crate::grid::{Area, Cell};
use crate::level::{Design, Maze, Tile};

/// One step of a stroke. Its cell may be off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press { cell: Cell, is_secondary: bool },
    Drag(Cell),
    Release,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Line,
    Rectangle,
    Fill,
    Erase,
    Pick,
    Select,
    /// The next click puts the clipboard down.
    Paste,
    /// Adds, drags and deletes the stops in this patrol list of the selected ghost.
    Patrol(usize),
    /// The next click is the selected ghost's corner.
    Corner,
    /// Changes nothing. The editor shows what happened to the bot where it is clicked.
    Watch,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    from: Cell,
    last: Cell,
    tile: Tile,
    /// The selection that it is dragging.
    carried: Option<Area>,
}

#[derive(Debug)]
pub struct Tools {
    pub tool: Tool,
    pub tile: Tile,
    pub mirror: Mirror,
    pub fills_rectangles: bool,
    /// The number of the ghost that the panel shows and the brush places.
    pub ghost: u8,
    pub selection: Option<Area>,
    pub clipboard: Option<Maze>,
    stroke: Option<Stroke>,
    /// The patrol stop that is being dragged.
    stop: Option<(Patrol, usize)>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            tile: Tile::Wall,
            mirror: Mirror::default(),
            fills_rectangles: false,
            ghost: 1,
            selection: None,
            clipboard: None,
            stroke: None,
            stop: None,
        }
    }
}

impl Tools {
    pub const fn is_stroking(&self) -> bool {
        self.stroke.is_some() || self.stop.is_some()
    }

    /// Chooses what to paint, and a tool that paints if the current one does not.
    pub fn choose_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if let Tile::Ghost(Some(number)) = tile {
            self.ghost = number;
        }
        if is_placed_singly(tile) || !matches!(self.tool, Tool::Line | Tool::Rectangle | Tool::Fill) {
            self.tool = Tool::Brush;
        }
    }

    pub fn follow(&mut self, gesture: Gesture, design: &mut Design, history: &mut History) {
        match gesture {
            Gesture::Press { cell, is_secondary } => {
                history.commit(design);
                if self.click(cell, is_secondary, design) {
                    return;
                }
                if matches!(self.tile, Tile::Ghost(_)) && self.tool == Tool::Brush && !is_secondary {
                    self.take_ghost(cell, design);
                }
                if matches!(self.tile, Tile::Portal(_)) && self.tool == Tool::Brush && !is_secondary {
                    let Some(portal) = portal_for(cell, &design.maze) else { return };
                    self.tile = portal;
                }
                let tile = if is_secondary || self.tool == Tool::Erase { Tile::Floor } else { self.tile };
                self.stroke = Some(Stroke {
                    from: cell,
                    last: cell,
                    tile,
                    carried: self.selection.filter(|area| self.tool == Tool::Select && area.contains(cell)),
                });
                self.drag(cell, design, history);
            }
            Gesture::Drag(cell) => self.drag(cell, design, history),
            Gesture::Release => {
                self.stroke = None;
                self.stop = None;
            }
        }
    }

    /// The tools that need no drag. Tells whether the current one is such.
    fn click(&mut self, cell: Cell, is_secondary: bool, design: &mut Design) -> bool {
        let Some(tile) = design.maze.get(cell) else {
            let can_start_outside = matches!(self.tool, Tool::Brush | Tool::Line | Tool::Rectangle)
                && !is_placed_singly(self.tile);
            return !can_start_outside && !matches!(self.tool, Tool::Erase | Tool::Select);
        };
        match (self.tool, &self.clipboard) {
            (Tool::Fill, _) => Edit::Fill(cell, if is_secondary { Tile::Floor } else { self.tile })
                .apply(design, self.mirror),
            (Tool::Pick, _) => {
                self.choose_tile(if matches!(tile, Tile::Unknown(_)) { Tile::Floor } else { tile });
            }
            (Tool::Paste, Some(piece)) => {
                Edit::Paste(cell, piece.clone()).apply(design, self.mirror);
                self.selection = self.footprint(cell);
                self.tool = Tool::Select;
            }
            (Tool::Corner, _) => {
                design.ghosts.entry(self.ghost).or_default().corner = Some(cell);
                self.tool = Tool::Brush;
            }
            (Tool::Patrol(list), _) => match (Patrol { ghost: self.ghost, list }) {
                patrol if patrol.stops(design).is_none() => self.tool = Tool::Brush,
                patrol if is_secondary => patrol.delete(design, cell),
                patrol => self.stop = patrol.grip(design, cell).map(|index| (patrol, index)),
            },
            (Tool::Watch, _) => {}
            _ => return false,
        }
        true
    }

    fn drag(&mut self, cell: Cell, design: &mut Design, history: &History) {
        if let Some((patrol, index)) = self.stop {
            return patrol.shift(design, index, cell);
        }
        let Some(Stroke { from, last, tile, carried }) = self.stroke else { return };
        self.stroke = Some(Stroke { from, last: cell, tile, carried });
        let inside = |cell| history.committed().maze.area().nearest(cell);
        let area = Area::between(inside(from), inside(cell));
        let is_freehand = matches!(self.tool, Tool::Brush | Tool::Erase) && !is_placed_singly(tile);
        if !is_freehand {
            // Shapes follow the pointer, so each is drawn afresh on the maze as the stroke found it.
            design.clone_from(history.committed());
        }
        let edit = match (self.tool, carried) {
            _ if is_freehand => Edit::Line(last, cell, tile),
            (Tool::Line, _) => Edit::Line(from, cell, tile),
            (Tool::Rectangle, _) if self.fills_rectangles => Edit::Block(area, tile),
            (Tool::Rectangle, _) => Edit::Frame(area, tile),
            (Tool::Select, None) => return self.selection = Some(area),
            (Tool::Select, Some(source)) => {
                let moved = |corner: Cell| Cell::new(corner.x + cell.x - from.x, corner.y + cell.y - from.y);
                self.selection = Some(Area::between(moved(source.min), moved(source.max)));
                Edit::Move(source, moved(source.min))
            }
            _ => {
                if design.maze.get(from) == Some(tile) {
                    design.maze.set(from, Tile::Floor);
                }
                Edit::Line(inside(cell), inside(cell), tile)
            }
        };
        edit.apply(design, if is_placed_singly(tile) { Mirror::default() } else { self.mirror });
    }

    /// Where the clipboard would land with its top left corner at `corner`.
    pub fn footprint(&self, corner: Cell) -> Option<Area> {
        let size = self.clipboard.as_ref()?.area().max;
        Some(Area::between(corner, Cell::new(corner.x + size.x, corner.y + size.y)))
    }

    pub fn copy(&mut self, design: &Design) {
        self.clipboard = self.selection.map(|area| copy(&design.maze, area)).or(self.clipboard.take());
    }

    /// Turns the selection over or, with none, the whole maze.
    pub fn flip(&self, design: &mut Design, axes: Mirror) {
        let whole = design.maze.area();
        let area = self
            .selection
            .map_or(whole, |area| Area::between(whole.nearest(area.min), whole.nearest(area.max)));
        Edit::Flip(area, axes).apply(design, Mirror::default());
    }

    /// Picks up the ghost at `cell` or, if there is none, readies one that is not yet in the maze.
    fn take_ghost(&mut self, cell: Cell, design: &Design) {
        let placed = design.ghost_starts();
        let is_free = |number: &u8| placed.iter().all(|ghost| ghost.1 != Some(*number));
        match design.maze.get(cell) {
            Some(ghost @ Tile::Ghost(_)) => self.choose_tile(ghost),
            _ => self.choose_tile(Tile::Ghost([self.ghost].into_iter().chain(1..=9).find(is_free))),
        }
    }

    pub fn clear_selected(&self, design: &mut Design) {
        if let Some(area) = self.selection {
            Edit::Block(area, Tile::Floor).apply(design, Mirror::default());
        }
    }
}

/// The portal at `cell` or, with none there, the one to place next: a missing twin, or else the first of a new pair.
fn portal_for(cell: Cell, maze: &Maze) -> Option<Tile> {
    let placed = |times: usize| {
        (0..Tile::PORTAL_PAIRS)
            .map(Tile::Portal)
            .find(|&pair| maze.cells_where(|tile| tile == pair).count() == times)
    };
    maze.get(cell).filter(|tile| matches!(tile, Tile::Portal(_))).or_else(|| placed(1)).or_else(|| placed(0))
}

/// A drag moves these to their place, where it would paint a trail of any other tile.
const fn is_placed_singly(tile: Tile) -> bool {
    matches!(tile, Tile::Player | Tile::Ghost(_) | Tile::Bonus | Tile::Portal(_))
}
