//! An experiment as text, for a file or a link.
//!
//! It is an ordinary level, whose ghost and player are the two ends, so every command and the editor read it. What
//! only the lab needs is in a comment on its first line.

use serde::{Deserialize, Serialize};

use super::experiment::{Experiment, marked_ends};
use crate::art::Labels;
use crate::format::Draft;
use crate::grid::Cell;
use crate::level::{Design, Tile};
use crate::pathing::{Algorithm, Heuristic, Method, Ties, Weight};

const PREFIX: &str = "// Lab";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    searches: Vec<Algorithm>,
    order: String,
    ties: Ties,
    heuristic: Heuristic,
    weight: Option<f64>,
    labels: Labels,
    step: u32,
    /// The ends, where the maze cannot mark them.
    #[serde(skip_serializing_if = "Option::is_none")]
    ends: Option<[(i32, i32); 2]>,
    /// A digit for each cell in reading order, where some have costs that no mark stands for.
    #[serde(skip_serializing_if = "String::is_empty")]
    costs: String,
}

impl Experiment {
    /// Whether its maze has costs that a level cannot hold.
    pub(super) fn has_odd_costs(&self) -> bool {
        self.design.maze.any(Tile::has_no_mark)
    }

    /// Its maze as a level, with the first ghost on the start and the player on the goal where they can stand.
    pub(super) fn to_design(&self) -> Design {
        let (mut design, (start, goal)) = (self.design.clone(), self.ends);
        design.maze = design.maze.map(|tile| if tile.has_no_mark() { Tile::Floor } else { tile });
        let first_ghost = |design: &Design| design.ghost_starts().first().copied();
        let ghost = first_ghost(&design);
        let marks = [
            (ghost.map(|(cell, _)| cell), start, Tile::Ghost(ghost.and_then(|(_, number)| number))),
            (design.player(), goal, Tile::Player),
        ];
        for was in marks.iter().filter_map(|mark| mark.0) {
            design.maze.set(was, Tile::Floor);
        }
        for (_, end, tile) in marks {
            if design.maze.get(end).is_some_and(|under| under.admits_player() && !under.is_special()) {
                design.maze.set(end, tile);
            }
        }
        design
    }

    pub(super) fn to_text(&self) -> String {
        let (design, Method { order, ties, heuristic, weight, .. }) = (self.to_design(), self.method);
        let marked = marked_ends(&design);
        let digit = |(_, tile)| if let Tile::Costly(cost) = tile { char::from(b'0' + cost) } else { '1' };
        let settings = Settings {
            searches: self.searches.clone(),
            order: order.letters(),
            ties,
            heuristic,
            weight: Some(weight.get()),
            labels: self.labels,
            step: self.time as u32,
            ends: (marked != (Some(self.ends.0), Some(self.ends.1)))
                .then_some([self.ends.0.into(), self.ends.1.into()]),
            costs: if self.has_odd_costs() {
                self.design.maze.iter().map(digit).collect()
            } else {
                String::new()
            },
        };
        format!("{PREFIX}{}\n{}", ron::to_string(&settings).unwrap_or_default(), design.to_ron())
    }

    /// Takes up any map, and its settings if the lab saved it. Tells whether it has some that cannot be read.
    pub(super) fn open(&mut self, draft: &Draft) -> bool {
        let comment = draft
            .text()
            .lines()
            .next()
            .and_then(|line| line.strip_prefix(PREFIX))
            .filter(|rest| rest.starts_with('('));
        let (mut design, mut ends) = (draft.design_between_ends(), draft.ends());
        let Some(Ok(settings)) = comment.map(ron::from_str::<Settings>) else {
            self.load(design, ends);
            return comment.is_some();
        };
        for (cell, digit) in design.maze.area().cells().zip(settings.costs.bytes()) {
            if matches!(digit, b'3' | b'5'..=b'9') && design.maze.get(cell) != Some(Tile::Wall) {
                design.maze.set(cell, Tile::Costly(digit - b'0'));
            }
        }
        if let Some(given) = settings.ends {
            ends = given.map(|(x, y)| Some(design.maze.area().nearest(Cell::new(x, y)))).into();
        }
        if !settings.searches.is_empty() {
            self.searches = settings.searches.into_iter().take(self.room()).collect();
        }
        self.method = Method {
            order: settings.order.parse().unwrap_or_default(),
            ties: settings.ties,
            heuristic: settings.heuristic,
            weight: settings.weight.and_then(Weight::new).unwrap_or_default(),
            ..self.method
        };
        self.labels = settings.labels;
        self.load(design, ends);
        self.step_by(settings.step.into());
        false
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::format::Shared;
    use crate::testing::{seeded, special_designs};

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn a_link_opens_on_the_very_state_that_made_it(mut design in special_designs("####      ....GP1"), picks: [prop::sample::Index; 3], step in 0..30_u32) {
            let floor = design.ghost_grid().cells().to_vec();
            prop_assume!(!floor.is_empty());
            let [start, goal, odd] = picks.map(|pick| *pick.get(&floor));
            if step % 2 == 0 && design.maze.get(odd) == Some(Tile::Floor) {
                design.maze.set(odd, Tile::Costly(7));
            }
            let mut lab = Experiment::on(design, (Some(start), Some(goal)));
            lab.searches = vec![Algorithm::AStar, Algorithm::Bidirectional];
            lab.method = Method { order: "ldru".parse().unwrap(), weight: Weight::new(1.7).unwrap(), heuristic: Heuristic::Euclidean, ties: Ties::Oldest, ..lab.method };
            lab.labels = Labels::Sums;
            lab.rerun();
            lab.replay();
            lab.step_by(step.into());
            let link = format!("https://example.org/#lab={}", Shared::Level(lab.to_text()).code().unwrap());
            let mut opened = Experiment::default();
            prop_assert!(!opened.open(&Draft::parse("link", &link).unwrap()));
            prop_assert_eq!((&opened.traces, opened.progress(), opened.labels), (&lab.traces, lab.progress(), lab.labels));
        }
    }

    #[test]
    fn a_saved_map_gives_other_commands_the_same_ends() {
        let lab =
            Experiment::on(Design::from_rows(&["G P  "]), (Some(Cell::new(2, 0)), Some(Cell::new(4, 0))));
        assert_eq!(
            Draft::parse("saved.ron", &lab.to_text()).unwrap().ends(),
            (Some(lab.ends.0), Some(lab.ends.1))
        );
    }
}
