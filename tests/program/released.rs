//! What release 0.1.0 printed and stored, which every later one must match. The files in
//! `tests/fixtures/released/output` were recorded from that release, and never change.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use breadfirst::content::{campaign, endless};
use breadfirst::storage::{Scores, Source, Store};
use serde_json::Value;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released")
}

fn recorded(name: &str) -> String {
    std::fs::read_to_string(folder().join("output").join(name)).unwrap()
}

#[test]
fn commands_print_what_they_printed() {
    let commands = include_str!("../fixtures/released/commands");
    assert_eq!(commands.lines().count(), 24);
    for (name, line) in commands.lines().map(|line| line.split_once(": ").unwrap()) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_breadfirst"));
        // Text grids no longer wrap by themselves, and this is the changelog's upgrade step.
        let upgrade = line.contains("tunnel.txt").then_some("--wrap");
        let output = command.args(line.split(' ').chain(upgrade)).current_dir(folder()).output().unwrap();
        let (now, then) = (String::from_utf8(output.stdout).unwrap(), recorded(name));
        if name == "search-waves.jsonl" {
            assert_parts_where_a_scattering_ghost_turned_back(&now, &then);
        } else if line.contains("--json") {
            assert!(
                holds(&serde_json::from_str(&now).unwrap(), &serde_json::from_str(&then).unwrap()),
                "{name}: {now}"
            );
        } else {
            assert!(now == then, "{name} differs: {line}");
        }
    }
}

/// Whether `now` is `then`, but for keys that have been added.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, value)| now.get(key) == Some(value))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// The one change to the rules, which the changelog gives.
fn assert_parts_where_a_scattering_ghost_turned_back(now: &str, then: &str) {
    let same = now.lines().zip(then.lines()).take_while(|(now, then)| now == then).count();
    let events: Vec<Value> = then.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let route = &events[same];
    let earlier = |kind: &'static str| {
        events[..same]
            .iter()
            .rev()
            .filter(move |event| event["event"] == kind && event["ghost"] == route["ghost"])
    };
    assert_eq!(earlier("mode").next().unwrap()["mode"], "scatter");
    let (came_from, steps) =
        (&earlier("ghost_cell").nth(1).unwrap()["cell"], route["cells"].as_array().unwrap());
    assert!(steps[1] == *came_from || steps.len() == 2, "{route}");
}

#[test]
fn endless_seeds_give_the_mazes_that_they_gave() {
    for (seed, round) in [(1, 1), (1, 5), (20_270_104, 2), (999_999, 21)] {
        assert_eq!(endless::round(seed, round).to_ron(), recorded(&format!("endless-{seed}-{round}.out")));
    }
}

#[test]
fn scores_are_filed_under_the_keys_that_they_were() {
    let mut keys = String::new();
    let mut levels = Vec::new();
    for built_in in campaign::levels() {
        let level = built_in.draft().unwrap().level().unwrap();
        writeln!(keys, "{} {}", built_in.file_name, Scores::level_key(&level)).unwrap();
        levels.push(level);
    }
    writeln!(keys, "campaign {}", Scores::campaign_key(levels.iter())).unwrap();
    let files =
        "every-field.ron hunters.ron sentries.ron closed.txt tunnel.txt bare.txt course.lay streets.map";
    for name in files.split(' ') {
        let level = Source::file(&Store::on_disk(), folder().join(name)).level().unwrap();
        writeln!(keys, "{name} {}", Scores::level_key(&level)).unwrap();
    }
    assert_eq!(keys, recorded("score-keys"));
}
