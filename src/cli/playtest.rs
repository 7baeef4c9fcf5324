//! `breadfirst playtest`

use std::io::Write;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::agents::Agents;
use super::input::{self, Input};
use super::output::{self, Failure, Outcome};
use super::party::Party;
use crate::art::{self, scene};
use crate::bot::{Playtest, Skill, Summary};
use crate::format::printable;
use crate::level::Ticks;

const MOST_GAMES: i64 = 1_000_000;

/// Have the bot or an agent play many games, and sum them up
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst playtest levels --games 100 --skill novice")]
pub(super) struct RunPlaytest {
    /// Files, folders, codes or built-in levels
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = Playtest::default().games, value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    /// The first game's seed. Each further game takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How well the bot plays
    #[arg(long, value_enum, default_value_t)]
    skill: Skill,
    /// Give a game up after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = Playtest::default().tick_limit.0, value_parser = output::tick_count())]
    ticks: u32,
    /// Print one JSON array, with an object for each level
    #[arg(long)]
    json: bool,
    /// Draw where the bot was caught
    #[arg(long, value_name = "F.png", value_parser = output::png_path)]
    heatmap: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    party: Party,
    #[command(flatten)]
    agents: Agents,
}

#[derive(Serialize)]
struct Row {
    level: String,
    file: String,
    /// With none, an agent played.
    skill: Option<Skill>,
    #[serde(flatten)]
    summary: Summary,
    caught_by: Vec<Catcher>,
}

#[derive(Serialize)]
struct Catcher {
    ghost: usize,
    name: String,
    catches: u32,
}

impl RunPlaytest {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let (players, mode) = self.party.settle(&[], &self.agents)?;
        let sources = self.input.some_sources(&self.paths)?;
        // Found out now, and not after a long test.
        if let Some(folder) =
            self.heatmap.as_ref().and_then(|path| path.parent()).filter(|folder| !folder.join(".").is_dir())
        {
            return Err(Failure::Input(format!(
                "there is no folder {} for the heat map",
                output::shown(folder)
            )));
        }
        let playtest = Playtest {
            games: self.games,
            seed: self.seed,
            skill: self.skill,
            players,
            mode,
            tick_limit: Ticks(self.ticks),
        };
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(u64::from(self.games) * sources.len() as u64).with_style(style);
        let cores = rayon::current_num_threads().min(self.games as usize);
        let mut crews =
            (0..cores).filter_map(|_| self.agents.start().transpose()).collect::<Result<Vec<_>, _>>()?;
        let (mut rows, mut pictures) = (Vec::new(), Vec::new());
        for source in &sources {
            let Ok(level) = bar.suspend(|| input::load(source).map_err(Failure::report)) else { continue };
            bar.suspend(|| self.agents.check(&level));
            let summary = if crews.is_empty() {
                playtest.run(&level, || {
                    bar.inc(1);
                    true
                })
            } else {
                playtest.run_hosted(&level, &mut crews, || bar.inc(1)).map_err(|fault| {
                    bar.finish_and_clear();
                    Failure::Input(format!("on {}, {fault}", printable(&source.label())))
                })?
            };
            if self.heatmap.is_some() {
                let caption = format!(
                    "{}: where the {} was caught",
                    printable(&level.name),
                    if self.agents.steers() { "agent" } else { "bot" }
                );
                let longest = (2400 / (sources.len() as f32).sqrt().ceil() as u32).min(1024);
                pictures
                    .push((caption, scene::picture(&level.design, longest, scene::heat(&summary.caught))));
            }
            let counts = level.ghosts.iter().zip(summary.catches_by_ghost(level.ghosts.len())).enumerate();
            let caught_by = counts
                .map(|(ghost, (spec, catches))| Catcher { ghost, name: spec.name.to_string(), catches })
                .collect();
            rows.push(Row {
                level: level.name.clone(),
                file: source.label(),
                skill: (!self.agents.steers()).then_some(self.skill),
                summary,
                caught_by,
            });
        }
        bar.finish_and_clear();

        if let Some(path) = self.heatmap.filter(|_| !pictures.is_empty()) {
            output::save_picture(&path, &art::png(&art::sheet(&pictures))?)?;
        }
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&rows)?)?;
        } else if !rows.is_empty() {
            table(&rows, out)?;
            out.flush()?;
            for Row { level, summary, .. } in rows.iter().filter(|row| row.summary.unfinished > 0) {
                let (level, count, ticks) = (printable(level), summary.unfinished, self.ticks);
                output::note(format_args!(
                    "on {level}, {count} of {} games were given up at {ticks} ticks",
                    summary.games
                ));
            }
        }
        if rows.len() < sources.len() { Err(Failure::Reported) } else { Ok(()) }
    }
}

fn table(rows: &[Row], out: &mut impl Write) -> Outcome {
    if rows.iter().any(|row| row.summary.matches.is_some()) {
        return table_of_matches(rows, out);
    }
    // The name comes last, so that the columns line up whatever script it is in.
    writeln!(out, "Games  Cleared  No life lost  Median time  Median score  Level")?;
    for Row { level, summary, .. } in rows {
        let share = |count: u32| format!("{}%", u64::from(count) * 100 / u64::from(summary.games));
        let time = summary.median_ticks.map_or_else(|| "-".to_owned(), |ticks| ticks.to_string());
        let (games, cleared, flawless, score) =
            (summary.games, share(summary.cleared), share(summary.flawless), summary.median_score);
        writeln!(
            out,
            "{games:>5}  {cleared:>7}  {flawless:>12}  {time:>11}  {score:>12}  {}",
            printable(level)
        )?;
    }
    Ok(())
}

fn table_of_matches(rows: &[Row], out: &mut impl Write) -> Outcome {
    writeln!(out, "Games  Median time  Median swaps  Wins by seat         Level")?;
    for (row, matches) in rows.iter().filter_map(|row| Some((row, row.summary.matches.as_ref()?))) {
        let (games, swaps) = (row.summary.games, matches.median_swaps);
        let time = row.summary.median_ticks.map_or_else(|| "-".to_owned(), |ticks| ticks.to_string());
        let wins: Vec<String> = matches
            .wins
            .iter()
            .map(|&wins| format!("{:>3}%", u64::from(wins) * 100 / u64::from(games)))
            .collect();
        writeln!(
            out,
            "{games:>5}  {time:>11}  {swaps:>12}  {:<19}  {}",
            wins.join(" "),
            printable(&row.level)
        )?;
    }
    Ok(())
}
