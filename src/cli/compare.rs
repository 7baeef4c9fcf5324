//! `breadfirst compare`

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::input::{self, Input};
use super::output::{self, Failure, Outcome};
use super::searching::{self, Tuning};
use crate::format::printable;
use crate::grid::{Cell, Grid};
use crate::pathing::{Algorithm, Method, NoRoute, Path, Search, random_pairs, short_number};
use crate::storage::Source;

/// A search is timed again and again for this long, and its best time counts.
const TIMING: Duration = Duration::from_millis(15);

/// Run several searches on the same maps, and print what each finds and what that takes
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst compare 1 13 --search bfs,astar,greedy --pairs 100")]
pub(super) struct Compare {
    /// Files, folders, codes or built-in levels
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// The searches, with commas between [default: all that suit the map]
    #[arg(long, value_name = "LIST", ignore_case = true, value_delimiter = ',', value_parser = searching::algorithm())]
    search: Vec<Algorithm>,
    /// Use so many random starts and goals, and not the map's own
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=output::MOST_PAIRS))]
    pairs: Option<u32>,
    /// The seed of those pairs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    tuning: Tuning,
    /// Print one JSON array, with an object for each row
    #[arg(long)]
    json: bool,
    /// Print the rows as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Row {
    map: String,
    search: &'static str,
    /// How many were found. `length` and `cost` are means over those, and the rest over all pairs.
    routes: usize,
    length: Option<f64>,
    cost: Option<f64>,
    expanded: f64,
    microseconds: f64,
}

impl Compare {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let methods =
            self.tuning.methods(if self.search.is_empty() { &Algorithm::ALL } else { &self.search });
        let (mut rows, mut outcome) = (Vec::new(), Ok(()));
        for source in self.input.some_sources(&self.maps)? {
            if let Err(failure) = self.add_rows(&source, &methods, &mut rows) {
                _ = failure.report();
                outcome = Err(Failure::Reported);
            }
        }
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&rows)?)?;
        } else if self.csv {
            out.write_all(&csv(rows)?)?;
        } else if !rows.is_empty() {
            table(&rows, out)?;
        }
        outcome
    }

    fn add_rows(&self, source: &Source, methods: &[Method], rows: &mut Vec<Row>) -> Outcome {
        let (draft, map) = (input::map(source)?, source.label());
        let refuse = |cause: &str| Failure::Input(format!("{}: {cause}", printable(&map)));
        let grid = draft.design_between_ends().ghost_grid();
        let pairs = match (self.pairs, draft.ends()) {
            (Some(count), _) => random_pairs(&grid, count, self.seed),
            (None, (Some(start), Some(goal))) => vec![(start, goal)],
            (None, _) => return Err(refuse("it marks no start and goal; give --pairs N")),
        };
        if pairs.is_empty() {
            return Err(refuse("it has no floor"));
        }
        let suited = methods.iter().filter(|method| method.algorithm.suits(&grid));
        rows.extend(suited.clone().map(|&method| measure(&map, &grid, &pairs, method)));
        if suited.count() < methods.len() && !self.search.is_empty() {
            return Err(refuse(&NoRoute::UnevenFloor.to_string()));
        }
        Ok(())
    }
}

fn measure(map: &str, grid: &Grid, pairs: &[(Cell, Cell)], method: Method) -> Row {
    let (mut search, mut path) = (Search::default(), Path::default());
    let (mut routes, mut length, mut cost, mut expanded) = (0, 0, 0, 0);
    for &(start, goal) in pairs {
        routes += usize::from(search.find(grid, start, goal, method, &mut path).is_ok());
        length += path.len();
        cost += path.cost(grid) as usize;
        expanded += search.expanded();
    }
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while best == Duration::MAX || began.elapsed() < TIMING {
        let lap = Instant::now();
        for &(start, goal) in pairs {
            _ = black_box(search.find(grid, start, goal, method, &mut path));
        }
        best = best.min(lap.elapsed());
    }
    let over_routes = |sum: usize| (routes > 0).then(|| sum as f64 / routes as f64);
    Row {
        map: map.to_owned(),
        search: method.algorithm.word(),
        routes,
        length: over_routes(length),
        cost: over_routes(cost),
        expanded: expanded as f64 / pairs.len() as f64,
        microseconds: (best.as_nanos() / pairs.len() as u128) as f64 / 1000.0,
    }
}

fn csv(rows: Vec<Row>) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for mut row in rows {
        row.map = printable(&row.map);
        // A spreadsheet would run such a name as a formula.
        if row.map.trim_start().starts_with(['=', '+', '-', '@']) {
            row.map.insert(0, '\'');
        }
        writer.serialize(row)?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn table(rows: &[Row], out: &mut impl Write) -> Outcome {
    // The name comes last, so that the columns line up whatever script it is in.
    writeln!(out, "Search         Routes    Length      Cost   Expanded  Microseconds  Map")?;
    for Row { map, search, routes, length, cost, expanded, microseconds } in rows {
        let [length, cost] =
            [length, cost].map(|mean| mean.map_or_else(|| "-".to_owned(), |mean| short_number(mean, 1)));
        let (expanded, map) = (short_number(*expanded, 1), printable(map));
        writeln!(
            out,
            "{search:<13}  {routes:>6}  {length:>8}  {cost:>8}  {expanded:>9}  {microseconds:>12.2}  {map}"
        )?;
    }
    Ok(())
}
