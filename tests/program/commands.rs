use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::shell::{HALL, Shell};

#[test]
fn every_command_s_help_has_an_example() {
    let shell = Shell::new();
    for command in [
        "",
        "play",
        "edit",
        "lab",
        "check",
        "path",
        "compare",
        "grade",
        "simulate",
        "playtest",
        "generate",
        "import",
        "render",
        "completions",
    ] {
        assert!(
            shell
                .run(&format!("{command} --help"), 0)
                .0
                .contains(&format!(":\n  breadfirst {command}").trim_end().to_owned())
        );
    }
}

#[test]
fn wrong_usage_and_absurd_options_exit_with_2() {
    let shell = Shell::new();
    for line in [
        "bake",
        "path 1 --from 1",
        "path 1 --order uu",
        "simulate 1 --keys 0:jump",
        "simulate 1 --keys 0:up --bot",
        "playtest 1 --games 0",
        "simulate 1 --ticks 4000000000",
        "playtest 1 --games 9999999999",
        "generate --size 3x3",
        "generate --size 99999x99999",
        "render 1 -o hall.ron",
    ] {
        assert_eq!(shell.run(line, 2).0, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_names_the_commands_that_need_none() {
    for line in ["", "play 1", "edit", "lab"] {
        let (_, message) = Shell::new().run(line, 1);
        assert!(message.contains("simulate") && message.lines().count() == 2, "{message}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_never_ends_is_refused() {
    assert!(Shell::new().run("check /dev/zero", 1).1.contains("4 MiB"));
}

#[test]
fn path_draws_the_route_and_lists_its_steps() {
    let shell = Shell::new();
    assert_eq!(
        shell.run("path hall.ron", 0).0,
        "#######\n#S>>E #\n# ### #\n#######\nBFS from (1,1) to (4,1): length 3, 4 expanded\n"
    );
    assert!(
        shell
            .run("path hall.ron --steps", 0)
            .0
            .contains("   1  take (1,1), add (2,1) (1,2)\n      queue, next first: [(2,1) (1,2)]\n")
    );
    let found = json!({
        "search": "astar", "from": [1, 1], "to": [4, 1], "found": true, "length": 3, "cost": 3, "expanded": 3,
        "max_frontier": 2, "cells": [[1, 1], [2, 1], [3, 1], [4, 1]],
    });
    assert_eq!(shell.json("path hall.ron --search astar --ties oldest --order udrl --json", 0), found);
}

#[test]
fn path_never_moves_an_end_and_says_which_is_wrong() {
    for (option, reason) in
        [("--to 0,0", "the goal (0,0) is in a wall"), ("--from -1,9", "the start (-1,9) is off the map")]
    {
        let answer = Shell::new().json(&format!("path hall.ron {option} --json"), 1);
        assert_eq!((&answer["found"], &answer["reason"]), (&json!(false), &json!(reason)));
    }
}

#[test]
fn simulate_prints_events_in_order_and_ends_with_the_totals() {
    let (out, _) = Shell::new().run("simulate hall.ron --keys 0:right", 0);
    let events: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let names: Vec<&Value> = events.iter().map(|event| &event["event"]).collect();
    assert_eq!(names, ["player_cell", "mode", "route", "player_cell", "dot", "cleared", "end"]);
    assert_eq!(
        events[2],
        json!({"tick": 0, "event": "route", "ghost": 0, "reason": "start", "cells": [[1, 1], [2, 1], [3, 1], [4, 1]]})
    );
    assert_eq!(events[6], json!({"tick": 4, "event": "end", "score": 10, "lives": 3, "dots_left": 0}));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = Shell::new();
    let mut child =
        shell.command("simulate 11 --bot").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn check_reports_each_file_of_a_folder() {
    let shell = Shell::new();
    assert_eq!(shell.json("check . --json", 0), json!([]));
    shell.write("bad.ron", &HALL.replace("P.", "P0"));
    let problems = shell.json("check bad.ron --json", 1);
    assert_eq!(
        (&problems[0]["line"], &problems[0]["column"], &problems[0]["severity"]),
        (&json!(3), &json!(7), &json!("error"))
    );
    assert_eq!(shell.run("check .", 1).0, "2 files checked: 1 error, 0 warnings\n");
}

#[test]
fn playtest_keeps_a_name_as_text_and_draws_a_heat_map() {
    let shell = Shell::new();
    let row = &shell.json("playtest hall.ron --games 3 --json --heatmap heat.png", 0)[0];
    assert_eq!(
        [&row["level"], &row["games"], &row["cleared"], &row["flawless"]],
        [&json!("A \"b\" / 迷路\u{1b}"), &json!(3), &json!(3), &json!(3)]
    );
    assert!(
        shell.read("heat.png").starts_with(b"\x89PNG")
            && shell.run("playtest hall.ron", 0).0.contains("迷路\\u{1b}")
    );
}

#[test]
fn no_level_is_replaced_without_force() {
    let shell = Shell::new();
    shell.write("grid.txt", "#X..#");
    for line in ["generate --seed 1 -o hall.ron", "import grid.txt --marks X=o -o hall.ron"] {
        shell.write("hall.ron", HALL);
        assert!(shell.run(line, 1).1.contains("--force") && shell.read("hall.ron") == HALL.as_bytes());
        shell.run(&format!("{line} --force"), 0);
        assert!(
            shell.read("hall.ron") != HALL.as_bytes() && shell.json("check hall.ron --json", 0) == json!([])
        );
    }
}

#[test]
fn pictures_need_no_display_and_no_playable_map() {
    let shell = Shell::new();
    shell.write("bare.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    shell.run("render bare.map -o map.png", 0);
    shell.run("path bare.map --from 0,0 --to 2,0 --picture route.gif", 0);
    shell.run("path bare.map --from 0,0 --to 2000000000,0 --picture far.png", 1);
    assert_eq!(shell.json("check bare.map --json", 0)[0]["severity"], "warning");
    assert!(shell.read("map.png").starts_with(b"\x89PNG") && shell.read("route.gif").starts_with(b"GIF89a"));
}

#[test]
fn every_command_that_takes_a_level_takes_marks_and_wrap() {
    let shell = Shell::new();
    shell.write("grid.dat", "XXXXX\nP X .\nXXXXX\n");
    for line in ["check", "path", "simulate --ticks 9", "playtest --games 1", "import", "render -o a.png"] {
        assert!(shell.run(&format!("{line} grid.dat"), 1).1.contains("--marks 'X=#'"), "{line}");
        shell.run(&format!("{line} grid.dat --marks X=# --wrap"), 0);
    }
    assert!(shell.run("import grid.dat --marks X=#", 0).1.contains("--wrap would make tunnels"));
}

#[cfg(unix)]
#[test]
fn a_slow_pipe_is_read_once_to_its_end() {
    for name in ["-", "/dev/stdin"] {
        let shell = Shell::new();
        let mut command = shell.command(&format!("path {name} --json"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        pipe.write_all(&HALL.as_bytes()[..20]).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(if name == "-" { 0 } else { 1700 }));
        pipe.write_all(&HALL.as_bytes()[20..]).unwrap();
        drop(pipe);
        assert_eq!(
            serde_json::from_slice::<Value>(&child.wait_with_output().unwrap().stdout).unwrap()["length"],
            3
        );
    }
}

#[test]
fn import_prints_a_built_in_level() {
    assert_eq!(Shell::new().run("import 1", 0).0, include_str!("../../levels/01-first-slice.ron"));
}

#[test]
fn check_warns_of_a_hopeless_start_and_an_end_off_the_map_is_given_its_size() {
    let shell = Shell::new();
    shell.write("trap.ron", "(maze: [\"#.G P#\"])");
    assert!(shell.run("check trap.ron", 0).1.contains("warning: no steering survives the first second"));
    assert!(shell.run("path hall.ron --to 9,9", 1).1.contains("off the map, which is 7×4"));
}

#[cfg(unix)]
#[test]
fn a_picture_replaces_a_picture_and_nothing_else() {
    let shell = Shell::new();
    std::os::unix::fs::symlink("hall.ron", shell.0.path().join("link.png")).unwrap();
    for line in ["render 1 -o", "path 1 --picture", "playtest 1 --games 1 --heatmap"] {
        assert!(
            shell.run(&format!("{line} link.png"), 1).1.contains("is no picture")
                && shell.read("hall.ron") == HALL.as_bytes()
        );
        shell.run(&format!("{line} real.png"), 0);
    }
}

#[test]
fn levels_beside_the_program_are_read_from_any_working_folder() {
    let (home, elsewhere) =
        (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), tempfile::tempdir().unwrap());
    let program = home.path().join("breadfirst").with_extension(std::env::consts::EXE_EXTENSION);
    fs::hard_link(env!("CARGO_BIN_EXE_breadfirst"), &program).unwrap();
    let printed = |folder: &std::path::Path, name: &str| {
        fs::create_dir(folder.join("levels")).unwrap();
        fs::write(folder.join("levels/01-first-slice.ron"), format!("(name: {name:?}, maze: [\"P.\"])"))
            .unwrap();
        let output = Command::new(&program).args(["import", "1"]).current_dir(&elsewhere).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(printed(home.path(), "Beside").contains("Beside"));
    assert!(printed(elsewhere.path(), "Here").contains("Here"));
}

#[test]
fn completions_name_the_commands_and_their_options() {
    let script =
        String::from_utf8(Shell::new().command("completions bash").output().unwrap().stdout).unwrap();
    assert!(script.contains("playtest") && script.contains("--heatmap"));
}

#[test]
fn a_code_or_a_link_stands_for_its_level_and_imports_as_the_very_text() {
    let shell = Shell::new();
    let text = format!("// Mine.\r\n{HALL}");
    shell.write("mine.ron", &text);
    let link = shell.run("share mine.ron --site https://example.org/game/", 0).0;
    let code = link.trim().strip_prefix("https://example.org/game/#").unwrap();
    assert_eq!(shell.run(&format!("path {link}"), 0).0, shell.run("path mine.ron", 0).0);
    shell.run(&format!("import {code} -o back.ron"), 0);
    assert_eq!(shell.read("back.ron"), text.as_bytes());
    assert!(shell.run(&format!("check {}", &code[..40]), 1).1.contains("cut short"));
}

#[test]
fn a_pack_s_code_imports_into_a_new_folder_only() {
    let shell = Shell::new();
    let code = include_str!("../fixtures/pack-code-v1.txt");
    shell.run(&format!("import {code} -o buns"), 0);
    assert_eq!(shell.read("buns/02-cave.ron"), include_bytes!("../fixtures/level-v2.ron"));
    assert_eq!(shell.run("share buns", 0).0, code);
    shell.write("buns/README.txt", "Two loaves.");
    shell.run("check buns", 0);
    shell.write("buns/01-hall.ron", "mine");
    shell.run(&format!("import {code} -o buns"), 1);
    assert_eq!(shell.read("buns/01-hall.ron"), b"mine");
}

#[test]
fn playtest_says_which_ghost_makes_the_catches() {
    let shell = Shell::new();
    shell.write("trap.ron", "(maze: [\"#.  1 P#2#\"], wrap: false)");
    let report = shell.json("playtest trap.ron --games 2 --json", 0);
    let expected =
        json!([{"ghost": 0, "name": "Rye", "catches": 6}, {"ghost": 1, "name": "Spelt", "catches": 0}]);
    assert_eq!(report[0]["caught_by"], expected);
}
