//! What a search knows of one cell, in words.

use crate::art::SearchPicture;
use crate::grid::Cell;
use crate::pathing::{Algorithm, CellState, Discovery, Estimate, Heuristic, Weight, short_number};

/// A few lines, which tell nothing of later steps.
pub(super) fn of(picture: &SearchPicture<'_>, cell: Cell) -> Vec<String> {
    let (trace, grid) = (picture.trace, picture.grid);
    if !grid.is_walkable(cell) {
        return vec!["No search enters it.".to_owned()];
    }
    let mut lines =
        Vec::from_iter((grid.cost(cell) > 1).then(|| format!("It costs {} to enter.", grid.cost(cell))));
    let Some(state) = trace.state(cell, picture.step()) else {
        lines.push(
            if picture.step() < trace.step_count() { "Not found yet." } else { "Never found." }.to_owned(),
        );
        lines.extend(estimate(picture, Estimate::new(grid, picture.ends.1, trace.method()).at(cell)));
        return lines;
    };
    let found = state.discovery();
    if trace.is_reported() {
        lines.push(format!("Your search visited it at step {}.", found.found_at));
        return lines;
    }
    lines.push(match trace.parent(&found) {
        Some(parent) => format!("Found at step {}, from {}.", found.found_at, parent.cell),
        None => "The search sets out from here.".to_owned(),
    });
    let (end, method) = (if found.is_from_goal { "goal" } else { "start" }, trace.method());
    let measure = if method.algorithm.weighs_costs() && grid.has_costs() { "cost" } else { "steps" };
    lines.push(format!("g = {}, the {measure} from the {end}.", found.distance));
    lines.extend(estimate(picture, found.estimate));
    if let Some(('f', total)) = trace.priority(&found) {
        let weight = if method.is_tuned() && method.weight != Weight::ONE {
            format!("{} × ", method.weight.get())
        } else {
            String::new()
        };
        lines.push(format!(
            "f = {} + {weight}{} = {}.",
            found.distance,
            short_number(found.estimate, 2),
            short_number(total, 2)
        ));
    }
    lines.push(match (state, found.taken_at) {
        (CellState::Visited(_), Some(step)) => match trace.found(step) {
            [] => format!("Taken at step {step}."),
            added => format!("Taken at step {step}, which added {}.", cells(added)),
        },
        _ => format!("Waiting in the {}.", method.frontier_name()),
    });
    lines
}

pub(super) fn cells(found: &[Discovery]) -> String {
    found.iter().map(|found| found.cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn estimate(picture: &SearchPicture<'_>, value: f64) -> Option<String> {
    let method = picture.trace.method();
    let meaning = match (method.algorithm, method.heuristic) {
        (Algorithm::AStar, Heuristic::Euclidean) => "the straight line to the goal",
        (Algorithm::AStar, Heuristic::Zero) => "whatever is left",
        (Algorithm::AStar | Algorithm::Greedy | Algorithm::Jump, _) => "the steps to the goal with no walls",
        _ => return None,
    };
    Some(format!("h = {}, {meaning}.", short_number(value, 2)))
}

#[cfg(test)]
mod tests {
    use super::super::experiment::{Experiment, empty};
    use super::*;

    #[test]
    fn a_cell_s_story_grows_with_the_search() {
        let mut lab = Experiment::on(empty(4, 2), (Some(Cell::new(0, 0)), Some(Cell::new(3, 0))));
        lab.searches = vec![Algorithm::AStar];
        lab.method.weight = Weight::new(1.5).unwrap();
        lab.rerun();
        let mut story = |time| {
            lab.time = time;
            of(&lab.pictures()[0], Cell::new(1, 0)).join(" ")
        };
        assert_eq!(story(0.0), "Not found yet. h = 2, the steps to the goal with no walls.");
        assert!(story(1.0).ends_with("f = 1 + 1.5 × 2 = 4. Waiting in the heap."));
        assert!(
            story(2.0).starts_with("Found at step 1, from (0,0). g = 1,")
                && story(2.0).ends_with("step 2, which added (2,0) (1,1).")
        );
    }
}
