//! A learner's way through the lessons: which is on, and what has been tried.

use bevy::prelude::*;

use super::experiment::{Experiment, marked_ends};
use super::lessons::{LESSONS, Lesson, Turn, dodge, predict, route};
use crate::art::{Figure, Sprite, palette};
use crate::editing::Edit;
use crate::grid::{Area, Cell, Direction};
use crate::level::Tile;
use crate::pathing::{Path, Weight};

/// How the last attempt went.
pub(super) enum Verdict {
    Right(String),
    Wrong(String),
}

/// There while a lesson is on.
#[derive(Resource)]
pub(crate) struct Course {
    pub(crate) index: usize,
    pub(crate) solved: Vec<bool>,
    pub(super) is_done: bool,
    pub(super) verdict: Option<Verdict>,
    /// Whether the frontier is listed, which would give a prediction away.
    pub(super) lists_frontier: bool,
    /// The right cells that have been picked.
    picked: Vec<Cell>,
    /// The cell that was wrong, or that was asked to be shown.
    pointed: Option<(Cell, bool)>,
    fresh_route: Option<Path>,
    /// The experiment that the lessons took the place of.
    pub(super) shelved: Experiment,
}

impl Course {
    pub(super) fn begin(index: usize, lab: &mut Experiment) -> Self {
        let mut course = Self {
            index,
            solved: vec![false; LESSONS.len()],
            is_done: false,
            verdict: None,
            lists_frontier: false,
            picked: Vec::new(),
            pointed: None,
            fresh_route: None,
            shelved: lab.clone(),
        };
        course.go_to(index, lab);
        course
    }

    pub(super) fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    /// Starts a lesson from its beginning.
    pub(super) fn go_to(&mut self, index: usize, lab: &mut Experiment) {
        self.index = index.min(LESSONS.len() - 1);
        self.is_done = false;
        self.verdict = None;
        self.picked.clear();
        self.pointed = None;
        self.fresh_route = None;
        let (lesson, maps_loaded) = (self.lesson(), lab.maps_loaded + 1);
        let design = lesson.design();
        let ends = marked_ends(&design);
        *lab = Experiment {
            searches: lesson.searches.clone(),
            labels: lesson.labels,
            maps_loaded,
            cells_a_second: 3.0,
            ..Experiment::on(design, ends)
        };
        if let Turn::Weigh { from, .. } = lesson.turn {
            lab.method.weight = Weight::new(from.into()).unwrap_or_default();
        }
        lab.rerun();
        lab.last_shown = match lesson.turn {
            Turn::Predict { after, .. } => Some(after),
            Turn::WalkBack => Some(lab.search_steps() - 1),
            _ => Some(lab.search_steps()),
        };
        self.lists_frontier = !matches!(lesson.turn, Turn::Predict { .. });
        lab.step_by(0.0);
    }

    /// How many of the picks that the task takes have been made, if it takes several.
    pub(super) fn tally(&self, lab: &Experiment) -> Option<(usize, usize)> {
        match self.lesson().turn {
            Turn::Predict { count, .. } => Some((self.picked.len(), count as usize)),
            Turn::WalkBack => Some((self.picked.len(), route(lab).len() - 1)),
            _ => None,
        }
    }

    /// The learner has pointed at `cell`.
    pub(super) fn pick(&mut self, cell: Cell, lab: &mut Experiment) {
        let turn = self.lesson().turn;
        let outcome = match turn {
            _ if !lab.grid.area().contains(cell) => return,
            Turn::Fool { with, most } => {
                self.change(cell, Tile::from_mark(with), most, lab);
                return self.judge(lab);
            }
            Turn::Weigh { .. } => return,
            _ if self.is_done => return,
            _ if !lab.grid.is_walkable(cell) => Err("That is a wall.".to_owned()),
            Turn::Predict { .. } => predict(cell, lab),
            Turn::WalkBack => self.walk_back(cell, lab),
            Turn::Dodge { steps } => dodge(cell, steps, lab).map(|fresh| {
                let words = format!("To {cell}, the other way is shorter: {} steps.", fresh.len());
                self.fresh_route = Some(fresh);
                lab.edit(&Edit::Block(Area::between(lab.ends.1, lab.ends.1), Tile::Floor));
                words
            }),
        };
        self.pointed = outcome.is_err().then_some((cell, false));
        self.picked.extend(outcome.is_ok().then_some(cell));
        self.lists_frontier |= outcome.is_err();
        if outcome.is_ok() && self.tally(lab).is_none_or(|(picked, needed)| picked == needed) {
            self.finish(lab);
            lab.is_playing = true;
        }
        self.verdict = Some(outcome.map_or_else(Verdict::Wrong, Verdict::Right));
    }

    /// Looks at a maze or a weight that the learner has changed.
    pub(super) fn judge(&mut self, lab: &mut Experiment) {
        lab.last_shown = None;
        lab.rerun();
        lab.last_shown = Some(lab.search_steps());
        let outcome = self.lesson().turn.assess(lab);
        self.pointed = None;
        if outcome.is_ok() {
            self.finish(lab);
        }
        self.verdict = Some(outcome.map_or_else(Verdict::Wrong, Verdict::Right));
    }

    /// Points at a right answer or, for a weight, names one.
    pub(super) fn hint(&mut self, lab: &mut Experiment) {
        if self.is_done {
            return;
        }
        let answer = self.answer(lab);
        let words = match answer {
            Some(cell) => format!("Try {cell}."),
            None => format!("Try a weight of {}.", self.right_weight(lab).unwrap_or_default().get()),
        };
        self.pointed = answer.map(|cell| (cell, true));
        self.verdict = Some(Verdict::Right(words));
    }

    /// A cell that would be right to pick now.
    pub(crate) fn answer(&self, lab: &Experiment) -> Option<Cell> {
        let mut cells = lab.grid.area().cells();
        match self.lesson().turn {
            Turn::Predict { .. } => Some(lab.traces[0].taken(lab.last_shown? + 1)?.cell),
            Turn::WalkBack => route(lab).into_iter().rev().nth(self.picked.len() + 1),
            Turn::Dodge { steps } => cells.find(|&cell| dodge(cell, steps, lab).is_ok()),
            turn @ Turn::Fool { with, most } => cells.find(|&cell| {
                let mut trial = lab.clone();
                self.change(cell, Tile::from_mark(with), most, &mut trial);
                trial.rerun();
                turn.assess(&trial).is_ok()
            }),
            Turn::Weigh { .. } => None,
        }
    }

    pub(super) fn right_weight(&self, lab: &Experiment) -> Option<Weight> {
        (0..=50).filter_map(|tenths| Weight::new(f64::from(tenths) / 10.0)).find(|&weight| {
            let mut trial = lab.clone();
            trial.method.weight = weight;
            trial.rerun();
            self.lesson().turn.assess(&trial).is_ok()
        })
    }

    /// What the lesson draws over the search.
    pub(super) fn figures(&self, lab: &Experiment) -> Vec<Figure> {
        let ring = |color, cell| Figure::of(Sprite::PadRing(color), Figure::point(cell), 1.0);
        let is_tracing = self.lesson().turn == Turn::WalkBack && !self.is_done;
        let mut figures: Vec<Figure> =
            self.picked.iter().filter(|_| is_tracing).map(|&cell| ring(palette::GOOD, cell)).collect();
        if let Some(fresh) = &self.fresh_route {
            figures.extend(Figure::trail(palette::GOLD, fresh.cells(&lab.grid), fresh.steps(), 0.0, 0.16));
            figures.push(Figure::of(Sprite::Roll(2, Direction::Right), Figure::point(fresh.end()), 0.85));
        }
        figures.extend(
            self.pointed
                .map(|(cell, is_right)| ring(if is_right { palette::GOOD } else { palette::ERROR }, cell)),
        );
        figures
    }

    fn finish(&mut self, lab: &mut Experiment) {
        self.is_done = true;
        self.solved[self.index] = true;
        self.lists_frontier = true;
        lab.last_shown = None;
    }

    /// Turns `cell` into `tile` or back. With `most` changes made already, they are taken back first.
    fn change(&self, cell: Cell, tile: Tile, most: usize, lab: &mut Experiment) {
        let (original, now) = (self.lesson().design().maze, lab.design.maze.get(cell));
        if [lab.ends.0, lab.ends.1].contains(&cell) || (now == Some(Tile::Wall) && tile != Tile::Wall) {
            return;
        }
        if original
            .iter()
            .filter(|&(other, was)| other != cell && lab.design.maze.get(other) != Some(was))
            .count()
            >= most
        {
            lab.design.maze = original;
        }
        lab.edit(&Edit::Block(Area::between(cell, cell), if now == Some(tile) { Tile::Floor } else { tile }));
    }

    fn walk_back(&self, cell: Cell, lab: &Experiment) -> Result<String, String> {
        let child = self.picked.last().copied().unwrap_or(lab.ends.1);
        if Some(cell) == self.answer(lab) {
            Ok(format!("Yes: {child} was found from {cell}."))
        } else {
            Err(format!("Not that one. Where does the arrow in {child} point?"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_can_be_solved_by_its_hints_and_not_by_most_cells() {
        assert_eq!(LESSONS.len(), crate::start::LabStart::LESSONS);
        for (index, lesson) in LESSONS.iter().enumerate() {
            let mut lab = Experiment::default();
            let mut course = Course::begin(index, &mut lab);
            if let Turn::Weigh { .. } = lesson.turn {
                let right = course.right_weight(&lab).unwrap();
                for (weight, is_right) in
                    [(Weight::ONE, false), (Weight::new(5.0).unwrap(), false), (right, true)]
                {
                    lab.method.weight = weight;
                    course.judge(&mut lab);
                    assert_eq!(course.is_done, is_right);
                }
                continue;
            }
            let mut is_right = |cell: &Cell| {
                course.go_to(index, &mut lab);
                course.pick(*cell, &mut lab);
                matches!(course.verdict, Some(Verdict::Right(_)))
            };
            let right = lesson.design().maze.area().cells().filter(&mut is_right).count();
            assert!((1..=5).contains(&right), "{}: {right}", lesson.title);
            course.go_to(index, &mut lab);
            while !course.is_done {
                course.pick(course.answer(&lab).expect(&lesson.title), &mut lab);
                assert!(matches!(course.verdict, Some(Verdict::Right(_))), "{}", lesson.title);
            }
            assert_eq!(course.solved.iter().position(|&is_solved| is_solved), Some(index));
        }
    }

    #[test]
    fn a_prediction_shows_nothing_past_its_step_and_a_wrong_one_is_told_why() {
        let mut lab = Experiment::default();
        let mut course = Course::begin(0, &mut lab);
        lab.step_by(99.0);
        assert_eq!(lab.progress(), (1, 0));
        let mut told = |x, y| {
            course.pick(Cell::new(x, y), &mut lab);
            let Some(Verdict::Right(words) | Verdict::Wrong(words)) = &course.verdict else { panic!() };
            words.clone()
        };
        assert!(
            told(0, 0).contains("not been found")
                && told(2, 2).contains("taken already")
                && told(1, 2).contains("but after it")
        );
        assert!(told(2, 1).starts_with("Yes") && told(2, 0).contains("waited longer"));
    }
}
