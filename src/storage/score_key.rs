//! The number that a level's scores and stars are filed under.
//!
//! It is a stored format: a hash of a text that must stay the same, byte for byte, in every release.
//! That text looks like a level file, but owes nothing to the writer of those, which is free to change.

use std::hash::Hasher;

use crate::format::as_first_released;
use crate::grid::Cell;
use crate::level::{Design, GhostSettings, Level, Number, Replan, RuleSettings, SearchKind, Target, Wait};

/// Changes when the maze or the rules do, but not with names, colours, comments or layout.
pub(super) fn fingerprint(level: &Level) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    let text_grid = level.typed_grid.as_ref().map(as_first_released);
    hasher.write(canonical_text(text_grid.as_ref().unwrap_or(&level.design)).as_bytes());
    hasher.finish()
}

fn canonical_text(design: &Design) -> String {
    let mut lines = vec!["Level(".to_owned(), "    version: 1,".to_owned()];
    lines.extend((!design.wrap).then(|| "    wrap: false,".to_owned()));
    lines.push("    maze: [".to_owned());
    lines.extend(design.rows().map(|row| format!("        \"{row}\",")));
    lines.push("    ],".to_owned());
    let ghosts: Vec<String> = (design.ghosts.iter())
        .filter_map(|(number, settings)| Some(format!("        {number}: {},", ghost(settings)?)))
        .collect();
    if !ghosts.is_empty() {
        lines.push(format!("    ghosts: {{\n{}\n    }},", ghosts.join("\n")));
    }
    lines.extend(rules(&design.rules).map(|rules| format!("    rules: {rules},")));
    lines.join("\n") + "\n)\n"
}

fn ghost(ghost: &GhostSettings) -> Option<String> {
    let target = match &ghost.mind.target {
        Target::Player => None,
        Target::Patrol(lists) => {
            Some(format!("Patrol({})", list(lists, |stops| list(stops, |&stop| cell(stop)))))
        }
        // Their `Debug` forms are the words of the format, which a fixture holds still.
        other => Some(format!("{other:?}")),
    };
    let wait = |wait| match wait {
        Wait::Seconds(seconds) => format!("Seconds({})", number(seconds)),
        Wait::Dots(dots) => format!("Dots({dots})"),
    };
    record([
        ("target", target),
        ("search", (ghost.mind.search != SearchKind::Bfs).then(|| format!("{:?}", ghost.mind.search))),
        ("replan", (ghost.mind.replan != Replan::AtEnd).then(|| format!("{:?}", ghost.mind.replan))),
        ("speed", ghost.speed.map(number)),
        ("wait", ghost.wait.map(wait)),
        ("corner", ghost.corner.map(cell)),
    ])
}

fn rules(rules: &RuleSettings) -> Option<String> {
    let unless = |value: Number, usual: &str| Some(number(value)).filter(|text| text != usual);
    record([
        ("player_speed", unless(rules.player_speed, "80")),
        ("ghost_speed", unless(rules.ghost_speed, "75")),
        ("fright_seconds", unless(rules.fright_seconds, "6")),
        ("waves", (!rules.waves.is_empty()).then(|| list(&rules.waves, |&seconds| number(seconds)))),
        ("rush_dots", unless(rules.rush_dots, "0")),
        ("bonus_points", unless(rules.bonus_points, "100")),
        ("par_seconds", rules.par_seconds.map(number)),
    ])
}

/// The fields that have a value, or nothing if none has.
fn record<const N: usize>(fields: [(&str, Option<String>); N]) -> Option<String> {
    let given: Vec<String> =
        fields.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}", value?))).collect();
    (!given.is_empty()).then(|| format!("({})", given.join(", ")))
}

fn list<T>(items: &[T], item: impl Fn(&T) -> String) -> String {
    format!("[{}]", items.iter().map(item).collect::<Vec<_>>().join(", "))
}

fn cell(cell: Cell) -> String {
    format!("({}, {})", cell.x, cell.y)
}

fn number(Number(value): Number) -> String {
    if value.fract() == 0.0 { (value as i32).to_string() } else { format!("{value:?}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Draft;

    #[test]
    fn it_follows_play_and_not_looks() {
        const SAMPLE: &str = include_str!("../format/tests/sample.ron");
        let key = |from: &str, to: &str| {
            fingerprint(&Draft::parse("a.ron", &SAMPLE.replacen(from, to, 1)).unwrap().level().unwrap())
        };
        for (from, to) in
            [("Rye", "Oat"), ("Proving", "Top"), ("// after a row", ""), ("70", "70.0, rush_dots: -0.0")]
        {
            assert_eq!(key(from, to), 16_355_050_134_370_023_020, "{to}");
        }
        for (from, to) in [("70", "71"), ("#o.", "#.."), ("AStar", "Dfs"), ("Level(", "Level(wrap: false,")] {
            assert_ne!(key(from, to), key("", ""), "{to}");
        }
    }
}
