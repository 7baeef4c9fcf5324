use serde_json::{Value, json};

use crate::shell::Shell;

fn events(line: &str) -> Vec<Value> {
    Shell::new().run(line, 0).0.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn events_name_their_player_only_when_there_are_several() {
    let together = events("simulate 1 --players 2 --keys 0:left --keys 0:right --ticks 100");
    let dots = |player: u64| {
        together.iter().filter(|event| event["event"] == "dot" && event["player"] == player).count() as u64
    };
    let end = together.last().unwrap();
    assert!(dots(0) > 0 && dots(1) > 0);
    assert_eq!(
        (&end["scores"], &end["score"]),
        (&json!([dots(0) * 10, dots(1) * 10]), &json!((dots(0) + dots(1)) * 10))
    );
    assert_eq!(events("simulate 1 --players 1 --bot"), events("simulate 1 --bot"));
    assert!(
        events("simulate 1 --bot")
            .iter()
            .all(|event| event.get("player").is_none() && event.get("scores").is_none())
    );
}

#[test]
fn a_match_ends_with_its_winner_and_a_playtest_counts_wins_by_seat() {
    let played = events("simulate bake-off --players 3 --mode versus --goal 3000 --bot");
    let [won, end] = played.last_chunk().unwrap();
    assert!(
        won["event"] == "won"
            && end["scores"][won["player"].as_u64().unwrap() as usize].as_u64() >= Some(3000)
    );
    let row =
        &Shell::new().json("playtest bake-off --players 3 --mode versus --goal 2000 --games 6 --json", 0)[0];
    assert_eq!(row["wins"].as_array().unwrap().iter().map(|wins| wins.as_u64().unwrap()).sum::<u64>(), 6);
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    for (line, words) in [
        ("--players 2 --keys 0:left", "once for each player"),
        ("--players 5", "1..=4"),
        ("--players 1 --mode versus", "at least 2"),
        ("--mode coop --goal 100", "--mode versus"),
        ("--players 2 --agent true", "one player"),
    ] {
        assert!(Shell::new().run(&format!("simulate 1 {line}"), 2).1.contains(words), "{line}");
    }
}
