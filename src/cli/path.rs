//! `breadfirst path`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::Number;

use super::input::Input;
use super::output::{self, Failure, Outcome};
use super::picture::{self, Look};
use super::searching::{self, Ends, Searched, Tuning};
use super::sketch;
use crate::grid::{Cell, Grid};
use crate::pathing::{Algorithm, Discovery, Path, Trace};

/// On a larger map `--steps` leaves out the frontier, which would swamp everything else.
const MOST_CELLS_WITH_FRONTIER: usize = 4096;

/// Find a ghost's route, and draw it on the maze
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst path first-slice --from 1,1 --to 30,30 --search astar")]
pub(super) struct FindPath {
    /// A level or map. It need not be playable
    map: PathBuf,
    #[command(flatten)]
    ends: Ends,
    /// The search, or several with commas between
    #[arg(long, default_value = "bfs", ignore_case = true, value_delimiter = ',', value_parser = searching::algorithm())]
    search: Vec<Algorithm>,
    #[command(flatten)]
    tuning: Tuning,
    /// Print one JSON object, or for several searches an array of them
    #[arg(long)]
    json: bool,
    /// List every step of the search
    #[arg(long)]
    steps: bool,
    /// Draw the finished search, or all of it as an animation
    #[arg(long, value_name = "F.png|F.svg|F.gif", value_parser = picture::path)]
    picture: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    look: Look,
}

#[derive(Serialize)]
struct Answer {
    search: &'static str,
    from: Cell,
    to: Cell,
    found: bool,
    length: Option<usize>,
    cost: Option<u32>,
    expanded: usize,
    max_frontier: usize,
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    take: Cell,
    add: Vec<Cell>,
    g: u32,
    h: Option<Number>,
    f: Option<Number>,
}

impl FindPath {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        if self.picture.is_none() && self.look.is_given() {
            output::note("there is no picture to change; add --picture F.png");
        }
        let searched = self.ends.search(&self.input.map(&self.map)?, &self.tuning.methods(&self.search))?;
        if let Some(file) = &self.picture {
            self.look.save_searches(file, &searched)?;
        }
        let Searched { grid, traces, .. } = &searched;
        if self.json {
            match &traces.iter().map(|trace| answer(&searched, trace, self.steps)).collect::<Vec<_>>()[..] {
                [one] => serde_json::to_writer(&mut *out, one)?,
                several => serde_json::to_writer(&mut *out, several)?,
            }
            writeln!(out)?;
        } else {
            for (place, trace) in traces.iter().enumerate() {
                write!(out, "{}", if place > 0 { "\n" } else { "" })?;
                if self.steps {
                    list_steps(trace, grid, out)?;
                }
                trace.outcome().iter().try_for_each(|path| draw(&searched, trace, path, out))?;
            }
        }
        traces.iter().try_for_each(|trace| {
            trace.outcome().as_ref().map(drop).map_err(|reason| {
                Failure::Input(format!(
                    "no route: {} ({} expanded)",
                    reason.explained(grid),
                    trace.expanded()
                ))
            })
        })
    }
}

fn answer(Searched { grid, ends, .. }: &Searched, trace: &Trace, with_steps: bool) -> Answer {
    let path = trace.outcome().as_ref();
    let number =
        |value: f64| if value.fract() == 0.0 { Some((value as u64).into()) } else { Number::from_f64(value) };
    let step = |step: u32| {
        let taken = trace.taken(step)?;
        let add = trace.found(step).iter().map(|found| found.cell).collect();
        Some(Step {
            take: taken.cell,
            add,
            g: taken.distance,
            h: number(taken.estimate),
            f: number(trace.total(&taken)),
        })
    };
    Answer {
        search: trace.method().algorithm.word(),
        from: ends.0,
        to: ends.1,
        found: path.is_ok(),
        length: path.ok().map(Path::len),
        cost: path.ok().map(|path| path.cost(grid)),
        expanded: trace.expanded(),
        max_frontier: trace.largest_frontier(),
        cells: path.map_or_default(|path| path.cells(grid).collect()),
        reason: path.err().map(ToString::to_string),
        steps: with_steps.then(|| (1..=trace.step_count()).filter_map(step).collect()),
    }
}

fn draw(searched: &Searched, trace: &Trace, path: &Path, out: &mut impl Write) -> Outcome {
    let Searched { design, grid, ends: (start, goal), .. } = searched;
    for row in sketch::route(design, grid, &path.cells(grid).collect::<Vec<_>>()).rows() {
        writeln!(out, "{}", String::from_iter(row))?;
    }
    let cost = if grid.has_costs() { format!(", cost {}", path.cost(grid)) } else { String::new() };
    let (name, length, expanded) = (trace.name(), path.len(), trace.expanded());
    Ok(writeln!(out, "{name} from {start} to {goal}: length {length}{cost}, {expanded} expanded")?)
}

fn list_steps(trace: &Trace, grid: &Grid, out: &mut impl Write) -> Outcome {
    let method = trace.method();
    let list =
        |found: &[Discovery]| found.iter().map(|found| trace.describe(found)).collect::<Vec<_>>().join(" ");
    writeln!(out, "{}. {}", method.name(), method.tie_rules())?;
    for step in 1..=trace.step_count() {
        let is_last = step == trace.step_count() && trace.outcome().is_ok();
        write!(out, "{step:>4}  take {}", list(trace.taken(step).as_slice()))?;
        match trace.found(step) {
            _ if is_last && method.algorithm == Algorithm::Bidirectional => {
                write!(out, ", where the two sides meet")?;
            }
            _ if is_last => write!(out, ", which is the goal")?,
            [] => write!(out, ", add nothing")?,
            found => write!(out, ", add {}", list(found))?,
        }
        if grid.cells().len() <= MOST_CELLS_WITH_FRONTIER {
            write!(out, "\n      {}, next first: [{}]", method.frontier_name(), list(&trace.frontier(step)))?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out)?)
}
