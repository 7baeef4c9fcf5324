//! `breadfirst path`

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::input::Input;
use super::output::{self, Failure, Outcome};
use crate::art::{self, Labels, Painter, SearchPicture};
use crate::format::has_extension;
use crate::grid::{Cell, Grid};
use crate::level::{Design, Tile};
use crate::pathing::{Algorithm, Discovery, Method, Order, Path, Search, Ties, Trace};

/// On a larger map `--steps` leaves out the frontier, which would swamp everything else.
const MOST_CELLS_WITH_FRONTIER: usize = 4096;

/// Find a ghost's route, and draw it on the maze
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst path first-slice --from 1,1 --to 30,30 --search astar")]
pub(super) struct FindPath {
    /// A level or map. It need not be playable
    map: PathBuf,
    /// The start [default: ghost 0 or, with no ghost, the player, or else the first opening]
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    from: Option<Cell>,
    /// The goal [default: the player or, with no ghost, the goal or a lone dot, or else the second opening]
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    to: Option<Cell>,
    /// The search
    #[arg(long, default_value = "bfs", ignore_case = true, value_parser = one_of(search_names(), Algorithm::ALL))]
    search: Algorithm,
    /// The order in which neighbours are tried. Berkeley's course uses udrl
    #[arg(long, default_value = "urdl")]
    order: Order,
    /// Which of equally promising cells A*, greedy and Dijkstra take first
    #[arg(long, default_value = "newest", ignore_case = true, value_parser = one_of(["newest", "oldest"].map(PossibleValue::new), [Ties::Newest, Ties::Oldest]))]
    ties: Ties,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// List every step of the search. With --json they go to standard error
    #[arg(long)]
    steps: bool,
    /// Draw the finished search, or all of it as an animation
    #[arg(long, value_name = "F.png|F.gif", value_parser = picture_path)]
    picture: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Answer {
    found: bool,
    length: Option<usize>,
    cost: Option<u32>,
    expanded: usize,
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl FindPath {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let draft = self.input.map(&self.map)?;
        let has_own_ends = self.from.or(self.to).is_some();
        let design = &if has_own_ends { draft.design().clone() } else { draft.design_between_ends() };
        let (usual_start, usual_goal) = draft.ends();
        let ask = |what: &str| Failure::Usage(format!("the map has no {what}"));
        let start = self.from.or(usual_start).ok_or_else(|| {
            ask("single start, and not just two openings in its border; give --from X,Y and --to X,Y")
        })?;
        let goal = (self.to.or(usual_goal).or(design.player().filter(|_| self.from.is_some())))
            .ok_or_else(|| ask("single goal; give --to X,Y"))?;

        let grid = design.ghost_grid();
        let method = Method { algorithm: self.search, order: self.order, ties: self.ties };
        let trace = Trace::new(&mut Search::default(), &grid, start, goal, method);
        if let Some(file) = &self.picture {
            let picture = [SearchPicture {
                design,
                grid: &grid,
                ends: (start, goal),
                trace: &trace,
                progress: trace.step_count(),
                labels: Labels::Distance,
            }];
            let still = || art::png(&SearchPicture::still(&picture, &mut Painter::default(), 1024));
            output::save_picture(
                file,
                &if has_extension(file, "gif") {
                    art::Gif::of(SearchPicture::frames(&picture))
                } else {
                    still()
                }?,
            )?;
        }
        match (self.steps, self.json) {
            (true, true) => steps(&trace, &grid, &mut std::io::BufWriter::new(std::io::stderr()))?,
            (true, false) => steps(&trace, &grid, out)?,
            (false, _) => {}
        }

        let (path, expanded) = (trace.outcome().as_ref(), trace.expanded());
        if self.json {
            let cells = path.map_or_default(|path| path.cells(&grid).collect());
            let answer = Answer {
                found: path.is_ok(),
                length: path.ok().map(Path::len),
                cost: path.ok().map(|path| path.cost(&grid)),
                expanded,
                cells,
                reason: path.err().map(ToString::to_string),
            };
            writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        } else if let Ok(path) = path {
            draw(design, &grid, path, out)?;
            let cost = if grid.has_costs() { format!(", cost {}", path.cost(&grid)) } else { String::new() };
            writeln!(
                out,
                "{} from {start} to {goal}: length {}{cost}, {expanded} expanded",
                method.algorithm.name(),
                path.len()
            )?;
        }
        path.map(drop).map_err(|reason| {
            Failure::Input(format!("no route: {} ({expanded} expanded)", reason.explained(&grid)))
        })
    }
}

/// Prints the walls and any special floor, with an arrow for each step from the start `S` to the end `E`.
fn draw(design: &Design, grid: &Grid, path: &Path, out: &mut impl Write) -> Outcome {
    let mut marks = design.maze.map(|tile| match tile {
        Tile::Arrow(way) => ['↑', '→', '↓', '←'][way as usize],
        _ if tile.admits_player() && !tile.is_special() => ' ',
        _ => tile.mark(),
    });
    for (cell, &step) in path.cells(grid).zip(path.steps()) {
        marks.set(cell, Tile::Arrow(step).mark());
    }
    marks.set(path.start(), 'S');
    marks.set(path.end(), 'E');
    Ok(marks.rows().try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))?)
}

fn steps(trace: &Trace, grid: &Grid, out: &mut impl Write) -> Outcome {
    let method = trace.method();
    let list =
        |found: &[Discovery]| found.iter().map(|found| trace.describe(found)).collect::<Vec<_>>().join(" ");
    writeln!(out, "{}. {}", method.algorithm.name(), method.tie_rules())?;
    for step in 1..=trace.step_count() {
        write!(out, "{step:>4}  take {}", list(trace.taken(step).as_slice()))?;
        match trace.found(step) {
            _ if step == trace.step_count() && trace.outcome().is_ok() => write!(out, ", which is the goal")?,
            [] => write!(out, ", add nothing")?,
            found => write!(out, ", add {}", list(found))?,
        }
        if grid.cells().len() <= MOST_CELLS_WITH_FRONTIER {
            write!(
                out,
                "\n      {}, next first: [{}]",
                method.algorithm.frontier_name(),
                list(&trace.frontier(step))
            )?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out)?)
}

fn search_names() -> [PossibleValue; 5] {
    let [bfs, a_star, greedy, dfs, dijkstra] =
        ["bfs", "astar", "greedy", "dfs", "dijkstra"].map(PossibleValue::new);
    [bfs, a_star.alias("a*"), greedy, dfs, dijkstra.alias("ucs")]
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    names: [PossibleValue; N],
    values: [T; N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.clone())
        .map(move |chosen| values[names.iter().position(|name| name.matches(&chosen, true)).unwrap_or(0)])
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    (text.trim().trim_matches(['(', ')']).split_once(','))
        .and_then(|(x, y)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .ok_or("write a column and a row, counted from 0, as in 3,5")
}

fn picture_path(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text))
        .filter(|path| ["png", "gif"].iter().any(|kind| has_extension(path, kind)))
        .ok_or("the name must end in .png or .gif")
}
