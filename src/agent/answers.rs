//! Reading the line that an agent answers with.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer};

use super::Fault;
use crate::format::printable;
use crate::grid::{Cell, Direction};

const MOVE: &str =
    r#"answer as in {"move": "up"}, with up, right, down, left or none; `level` and `end` get no answer"#;
const ROUTE: &str = r#"answer as in {"route": [[1, 1], [2, 1]]}, where each cell is two whole numbers; `level` and `end` get no answer"#;

/// The answer to `plan` or `search`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Routed {
    pub(super) route: Option<Vec<Cell>>,
    pub(super) visited: Vec<Cell>,
}

/// The key to hold, if any.
pub(super) fn of_turn(line: &[u8]) -> Result<Option<Direction>, Fault> {
    #[derive(Deserialize)]
    struct Answer {
        r#move: String,
    }
    let word = object::<Answer>(line, MOVE)?.r#move.to_ascii_lowercase();
    match Direction::ALL.into_iter().find(|way| way.name() == word) {
        None if word != "none" => Err(Fault::new("that is no move").advising(MOVE)),
        way => Ok(way),
    }
}

pub(super) fn of_route(line: &[u8]) -> Result<Routed, Fault> {
    #[derive(Deserialize)]
    struct Answer {
        // So that null is an answer, and leaving it out is not.
        #[serde(deserialize_with = "required")]
        route: Option<Vec<(i32, i32)>>,
        visited: Option<Vec<(i32, i32)>>,
    }
    let cells = |pairs: Vec<(i32, i32)>| pairs.into_iter().map(|(x, y)| Cell::new(x, y)).collect();
    let Answer { route, visited } = object(line, ROUTE)?;
    Ok(Routed { route: route.map(cells), visited: visited.map_or_default(cells) })
}

fn required<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::deserialize(deserializer)
}

fn object<T: DeserializeOwned>(line: &[u8], form: &'static str) -> Result<T, Fault> {
    const STRAY: &str = "send anything but answers to standard error, as in print(…, file=sys.stderr)";
    const DUMP: &str = "write it with a JSON library, as in print(json.dumps(answer)), all on one line";
    // Some runtimes start their output with a byte-order mark.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    if line.is_empty() {
        return Err(Fault::fatal(
            "its line is empty, and so is no JSON; a stray print is the usual cause",
            STRAY,
        ));
    }
    if !line.starts_with(b"{") {
        return Err(Fault::fatal("that is no JSON object; a stray print is the usual cause", STRAY));
    }
    serde_json::from_slice(line).map_err(|error| {
        if serde_json::from_slice::<IgnoredAny>(line).is_err() {
            return Fault::fatal("that is no JSON", DUMP);
        }
        let cause = error.to_string();
        Fault::new(match cause.split('`').nth(1).filter(|_| cause.starts_with("missing field")) {
            Some(key) => format!("it has no \"{key}\""),
            None => format!("it has a value of the wrong kind: {}", what_was_found(&cause)),
        })
        .advising(form)
    })
}

/// The value that one of serde's complaints is about.
fn what_was_found(cause: &str) -> String {
    let found = cause.split_once(": ").and_then(|(_, rest)| rest.rsplit_once(", expected"));
    match found.map(|(found, _)| found) {
        Some("sequence") => "a list".to_owned(),
        Some("map") => "an object".to_owned(),
        Some(found) => {
            printable(&found.replace("floating point", "decimal").chars().take(40).collect::<String>())
        }
        None => "a list of the wrong length".to_owned(),
    }
}
