//! `breadfirst grade`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::agents::Patience;
use super::input::{self, Input};
use super::output::{self, Failure, Outcome};
use super::{searching, sketch};
use crate::agent::{Exam, Fault, Program, Searcher, Sitting};
use crate::format::printable;
use crate::grid::{Area, Cell};
use crate::pathing::Algorithm;

/// How many wrong answers on one map are listed, besides the one that is drawn.
const MOST_LISTED: usize = 3;
/// The most columns and rows that are drawn, such that two mazes fit a terminal.
const DRAWN: i32 = 38;

/// Mark a program's search
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst grade 1 2 3 --agent 'python3 agents/search.py'")]
pub(super) struct Grade {
    /// Files, folders, codes or built-in levels
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// The program. It runs with your rights
    #[arg(long, value_name = "CMD")]
    agent: Program,
    /// The search that its routes must be as good as
    #[arg(long, default_value = "bfs", ignore_case = true, value_parser = searching::algorithm())]
    search: Algorithm,
    /// How many random starts and goals to ask about on each map
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(0..=output::MOST_PAIRS))]
    pairs: u32,
    /// The seed of those pairs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON array, with an object for each map
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Row {
    map: String,
    asked: usize,
    right: usize,
    faults: Vec<FaultRow>,
}

#[derive(Serialize)]
struct FaultRow {
    from: Cell,
    to: Cell,
    message: String,
}

impl Grade {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let sources = self.input.some_sources(&self.maps)?;
        let mut agent = Searcher::start(&self.patience.given_to(self.agent))?;
        let (mut rows, mut first, mut last_words) = (Vec::new(), None, None::<Fault>);
        for source in &sources {
            let Ok(draft) = input::map(source).map_err(Failure::report) else { continue };
            let exam = Exam::on(&draft, self.pairs, self.seed);
            if exam.questions.is_empty() {
                output::say(format_args!("error: {} has no floor", printable(&source.label())));
                continue;
            }
            let sitting =
                if last_words.is_none() { exam.sit(&mut agent, self.search) } else { Sitting::default() };
            let row = rows.push_mut(row(source.label(), &exam, &sitting));
            if !self.json {
                list(row, sitting.mistakes.len(), out)?;
            }
            let mut faults = sitting.mistakes.iter().map(|mistake| &mistake.fault);
            last_words = last_words.or(faults.clone().find(|fault| fault.is_final).cloned());
            if first.is_none() && faults.next().is_some_and(|fault| !fault.is_final) {
                first = Some((source.label(), exam, sitting));
            }
        }
        let (asked, right) =
            rows.iter().fold((0, 0), |(asked, right), row| (asked + row.asked, right + row.right));
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&rows)?)?;
        } else {
            first.iter().try_for_each(|(map, exam, sitting)| explain(map, exam, sitting, out))?;
            writeln!(out, "\n{right} of {asked} right, as {}", self.search.name())?;
        }
        match last_words {
            Some(fault) => Err(fault.into()),
            None if right < asked || rows.len() < sources.len() => Err(Failure::Reported),
            None => Ok(()),
        }
    }
}

/// What an agent that stopped was never asked counts as wrong, so that every mark is out of the same number.
fn row(map: String, exam: &Exam, sitting: &Sitting) -> Row {
    let wrong = sitting.mistakes.iter().map(|mistake| (mistake.ends, mistake.fault.summary()));
    let missed = exam.questions[sitting.right + sitting.mistakes.len()..].iter();
    let faults = wrong.chain(missed.map(|&ends| (ends, "not asked, since the agent had failed".to_owned())));
    let faults = faults.map(|((from, to), message)| FaultRow { from, to, message }).collect();
    Row { map, asked: exam.questions.len(), right: sitting.right, faults }
}

/// The first of its faults are so many `mistakes`, and the rest were not asked.
fn list(row: &Row, mistakes: usize, out: &mut impl Write) -> Outcome {
    writeln!(out, "{}: {} of {} right", printable(&row.map), row.right, row.asked)?;
    for FaultRow { from, to, message } in &row.faults[..mistakes.min(MOST_LISTED)] {
        writeln!(out, "  {from} to {to}: {}", message.split("; ").next().unwrap_or_default())?;
    }
    if mistakes > MOST_LISTED {
        writeln!(out, "  and {} more", mistakes - MOST_LISTED)?;
    }
    if row.faults.len() > mistakes {
        writeln!(out, "  {} not asked, since the agent had failed", row.faults.len() - mistakes)?;
    }
    Ok(out.flush()?)
}

/// The first wrong answer in full, drawn beside a right one.
fn explain(map: &str, Exam { design, grid, .. }: &Exam, sitting: &Sitting, out: &mut impl Write) -> Outcome {
    let (mistake, [given, best]) = (&sitting.mistakes[0], &sitting.first_routes);
    let heading = format!("The first wrong answer, on {}:", printable(map));
    writeln!(out, "\n{}\n", Fault { heading, ..mistake.fault.clone() })?;
    let mut sketches = [given, best].map(|route| sketch::route(design, grid, route));
    for (sketch, route) in sketches.iter_mut().zip([given, best]) {
        if route.is_empty() {
            sketch.set(mistake.ends.0, 'S');
            sketch.set(mistake.ends.1, 'E');
        }
    }
    // Of a large map, the part where the route breaks or else where the two part.
    let parting =
        given.iter().zip(best).take_while(|(one, other)| one == other).last().map(|(&cell, _)| cell);
    let focus = sketches[0].cells_where(|mark| mark == 'X').next().or(parting).unwrap_or(mistake.ends.0);
    let first = |focus: i32, last: i32| (focus - DRAWN / 2).min(last + 1 - DRAWN).max(0);
    let corner = Cell::new(first(focus.x, grid.area().max.x), first(focus.y, grid.area().max.y));
    let part =
        Area::between(corner, grid.area().nearest(Cell::new(corner.x + DRAWN - 1, corner.y + DRAWN - 1)));
    let width = (part.width() as usize).max(16);
    let titles = [
        if given.is_empty() { "Yours: no route" } else { "Yours" },
        if best.is_empty() { "Right: no route" } else { "A right one" },
    ];
    writeln!(out, "{:width$}    {}", titles[0], titles[1])?;
    for y in part.min.y..=part.max.y {
        let [left, right] = sketches.each_ref().map(|sketch| {
            (part.min.x..=part.max.x).filter_map(|x| sketch.get(Cell::new(x, y))).collect::<String>()
        });
        writeln!(out, "{left:width$}    {right}")?;
    }
    if part != grid.area() {
        writeln!(out, "Only {} to {} is drawn.", part.min, part.max)?;
    }
    Ok(())
}
