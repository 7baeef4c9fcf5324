//! What is written in the cells of a search's picture.

use std::collections::HashSet;

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::paper::SMALLEST_LABEL;
use super::{Figure, Inks, Paper, SearchPicture, Sprite, fixtures};
use crate::grid::{Cell, Direction};
use crate::pathing::{Algorithm, CellState, Discovery, Estimate, Method, short_number};

/// What is written in each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Labels {
    None,
    #[default]
    Coordinates,
    /// The steps or the cost from the start
    #[value(name = "g")]
    Distance,
    /// The estimate of what is left, in every cell
    #[value(name = "h")]
    Estimate,
    /// The sum of g and the weighted h
    #[value(name = "f")]
    Total,
    /// f, with g and h below it
    #[value(name = "ghf")]
    Sums,
    /// The step that took the cell from the frontier
    Order,
    /// An arrow to the cell that found it
    #[value(name = "parent", alias = "parents")]
    Parents,
}

impl Labels {
    /// What the labels say, for a picture's key.
    pub const fn meaning(self) -> Option<&'static str> {
        Some(match self {
            Self::None | Self::Coordinates => return None,
            Self::Distance => "Numbers are g.",
            Self::Estimate => "Numbers are h.",
            Self::Total => "Numbers are f.",
            Self::Sums => "Numbers are f, with g and h below.",
            Self::Order => "Numbers give the order of taking. The goal is not expanded.",
            Self::Parents => "Arrows point to parents.",
        })
    }
}

impl SearchPicture<'_> {
    /// Tells whether it wrote any, for which there may be no room.
    pub(super) fn draw_labels(&self, paper: &mut dyn Paper, inks: Inks, on_route: &HashSet<Cell>) -> bool {
        let labels = match self.labels {
            Labels::None | Labels::Coordinates => self.labels,
            _ if self.trace.is_reported() => Labels::Order,
            other => other,
        };
        // A search that does not estimate is shown with what A* would.
        let method = match self.trace.method() {
            own @ Method { algorithm: Algorithm::Greedy, .. } => own,
            own => Method { algorithm: Algorithm::AStar, ..own },
        };
        let (viewport, estimate) = (paper.viewport(), Estimate::new(self.grid, self.ends.1, method));
        let fits = |height: f32| height * viewport.cell_pixels as f32 >= SMALLEST_LABEL;
        if !fits(if labels == Labels::Parents { 1.1 } else { 0.5 }) {
            return false;
        }
        let floor = viewport.visible(self.grid.area()).cells().filter(|&cell| self.grid.is_walkable(cell));
        let texts: Vec<(Cell, Option<String>)> =
            floor.map(|cell| (cell, self.text(labels, cell, &estimate))).collect();
        let widest =
            texts.iter().filter_map(|(_, text)| text.as_deref()).map(Figure::label_width).fold(0.0, f32::max);
        let height = (0.78 / widest).min(0.5);
        for (cell, text) in texts {
            let (centre, found) =
                (Figure::point(cell), self.trace.state(cell, self.step()).map(CellState::discovery));
            let color = match found {
                _ if on_route.contains(&cell) => inks.ground,
                None if cell != self.ends.1 && self.grid.cost(cell) == 1 => inks.faint_text,
                _ => inks.text,
            };
            if self.grid.cost(cell) > 1 && fits(0.26) {
                let corner = centre + Vec2::new(0.33, -0.33);
                paper.figure(Figure::of(Sprite::Pad(inks.text), corner, 0.3));
                paper.label(&self.grid.cost(cell).to_string(), inks.ground, corner, 0.28);
            }
            match (labels, found, text) {
                (Labels::Parents, Some(found), _) => {
                    paper.figures(
                        found
                            .via
                            .map(Direction::opposite)
                            .map(|way| Figure::of(Sprite::Arrow(way, color), centre, 0.6)),
                    );
                }
                (Labels::Sums, Some(found), Some(total)) if fits(0.27) => {
                    paper.label(&total, color, centre - Vec2::Y * 0.12, height.min(0.46));
                    for (across, part) in [(-0.21, found.distance.into()), (0.21, found.estimate)] {
                        let text = short_number(part, 1);
                        let height = (0.36 / Figure::label_width(&text)).min(0.29);
                        paper.label(&text, color, centre + Vec2::new(across, 0.24), height);
                    }
                }
                (.., Some(text)) if fits(height) => paper.label(&text, color, centre, height),
                _ => {}
            }
        }
        labels != Labels::None && fits(height)
    }

    fn text(&self, labels: Labels, cell: Cell, estimate: &Estimate<'_>) -> Option<String> {
        let state = self.trace.state(cell, self.step());
        let found: Option<Discovery> = state.map(CellState::discovery);
        match labels {
            Labels::None | Labels::Parents => None,
            Labels::Coordinates => {
                fixtures::fixture(&self.design.maze, cell).is_none().then(|| cell.to_string())
            }
            Labels::Distance => Some(found?.distance.to_string()),
            Labels::Estimate => Some(short_number(estimate.at(cell), 1)),
            Labels::Total | Labels::Sums => Some(short_number(self.trace.total(&found?), 1)),
            Labels::Order => {
                Some(found?.taken_at.filter(|_| matches!(state, Some(CellState::Visited(_))))?.to_string())
            }
        }
    }
}
