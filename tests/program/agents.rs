//! Agents here are shell scripts, apart from those of the ignored tests, which need Python.

use std::time::Duration;

use serde_json::{Value, json};

use crate::shell::Shell;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A shell with `agent.sh`, which notes each line in `heard` and answers each question with `answer`.
fn with_agent(answer: &str) -> Shell {
    let shell = Shell::new();
    let script = format!(
        r#"while read -r line; do echo "$line" >> heard; case "$line" in *'"type":"level"'*|*'"type":"end"'*) ;; *) {answer};; esac; done"#
    );
    shell.write("agent.sh", &script);
    shell
}

fn heard(shell: &Shell) -> Vec<Value> {
    String::from_utf8(shell.read("heard"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_move_is_held_like_a_key_and_asked_for_when_the_protocol_says() {
    let shell = with_agent(r#"echo '{"move": "left"}'"#);
    let played = shell.run("simulate 1 --seed 3 --agent 'sh agent.sh'", 0).0;
    assert_eq!(played, shell.run("simulate 1 --seed 3 --keys 0:left", 0).0);
    let lines = heard(&shell);
    let (level, end, turns) = (&lines[0], &lines[lines.len() - 1], &lines[1..lines.len() - 1]);
    assert_eq!(
        json!([level["type"], level["protocol"], level["seed"], level["wrap"]]),
        json!(["level", 1, 3, true])
    );
    let events: Vec<Value> = played.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(*end, json!({"type": "end", "score": events.last().unwrap()["score"], "cleared": false}));
    let of = |kind: &str| events.iter().filter(|event| event["event"] == kind).cloned().collect::<Vec<_>>();
    let eaten: Vec<&Value> = turns.iter().flat_map(|turn| turn["eaten"].as_array().unwrap()).collect();
    assert!(!eaten.is_empty() && eaten.into_iter().eq(of("dot").iter().map(|event| &event["cell"])));
    for caught in &of("caught")[..2] {
        let next = turns.iter().find(|turn| turn["tick"] == caught["tick"].as_u64().unwrap() + 1).unwrap();
        assert_eq!((&next["cell"], &next["ghosts"]), (&turns[0]["cell"], &turns[0]["ghosts"]));
    }
    let gaps: Vec<u64> = (turns.windows(2).filter(|pair| pair[0]["cell"] == pair[1]["cell"]))
        .map(|pair| pair[1]["tick"].as_u64().unwrap() - pair[0]["tick"].as_u64().unwrap())
        .collect();
    assert!(gaps.len() > 10 && gaps.iter().all(|&gap| gap == 8), "{gaps:?}");
}

#[test]
fn each_fault_ends_the_run_with_the_tick_and_the_cause() {
    for (answer, words) in [
        ("echo here now", "answer: here now"),
        ("exit 3", "exit status: 3"),
        ("sleep 60", "silent for 0.5 s"),
        ("sleep 60 & exit 0", "exited"),
        ("printf '{\"route\": null}'", "answer: {\"route\": null}"),
        ("echo '{\"route\": null}'", "cannot be null"),
        ("echo '{\"route\": [[1,1],[1,0]]}'", "into a wall"),
    ] {
        let timeout = if answer == "sleep 60" || answer.starts_with("printf") { "0.5" } else { "30" };
        let said = with_agent(answer)
            .run(&format!("simulate hall.ron --ghost-agent 'sh agent.sh' --timeout {timeout}"), 1)
            .1;
        assert!(
            said.contains(words) && said.contains("at tick 0") && said.contains("ghost 0 from (1,1)"),
            "{said}"
        );
    }
    assert!(Shell::new().run("simulate 1 --agent 'cat /dev/zero'", 1).1.contains("over 16 MiB"));
    assert!(
        Shell::new()
            .run("simulate 1 --agent no-such-program", 1)
            .1
            .contains("cannot start `no-such-program`")
    );
}

#[test]
fn no_full_pipe_stops_the_game_for_ever() {
    let shell = with_agent(r#"head -c 300000 /dev/zero >&2; echo '{"move": "right"}'"#);
    assert!(shell.run("simulate hall.ron --agent 'sh agent.sh'", 0).0.contains("cleared"));
    shell.run("generate --seed 1 --size 600x600 -o large.ron", 0);
    for deaf in ["sleep 60", r#"yes "{\"move\": \"up\"}""#] {
        let said = shell.run(&format!("simulate large.ron --agent '{deaf}' --timeout 0.3"), 1).1;
        assert!(said.contains("did not read its input"), "{said}");
    }
}

#[test]
fn nothing_that_an_agent_starts_outlives_even_a_killed_game() {
    let shell = with_agent("sleep 60 & echo ready >&2; wait");
    let mut command = shell.command("simulate 1 --agent 'sh agent.sh' --timeout 60");
    let mut game = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut errors = game.stderr.take().unwrap();
    std::io::Read::read_exact(&mut errors, &mut [0; 6]).unwrap();
    game.kill().unwrap();
    game.wait().unwrap();
    // Its standard error ends only when all who share it have gone.
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::io::read_to_string(errors).unwrap()));
    assert!(receiver.recv_timeout(Duration::from_secs(30)).is_ok());
}

#[test]
fn playtest_starts_one_agent_for_each_core_and_keeps_it() {
    let shell = with_agent(r#"echo '{"move": "right"}'"#);
    shell.write("start.sh", "echo >> started; exec sh agent.sh");
    let mut command = shell.command("playtest hall.ron hall.ron --games 7 --agent 'sh start.sh' --json");
    let rows: Value =
        serde_json::from_slice(&command.env("RAYON_NUM_THREADS", "3").output().unwrap().stdout).unwrap();
    assert_eq!(
        (&rows[1]["cleared"], &rows[1]["skill"], shell.read("started").len()),
        (&json!(7), &Value::Null, 3)
    );
    assert_eq!(
        heard(&shell)
            .iter()
            .filter(|line| **line == json!({"type": "end", "score": 10, "cleared": true}))
            .count(),
        14
    );
}

#[test]
fn grade_asks_the_odd_questions_too_and_marks_out_of_the_same_number_after_a_crash() {
    let shell = with_agent(r#"echo '{"route": null}'"#);
    shell.write("split.txt", "413001\n");
    let row = &shell.json("grade split.txt --costs --agent 'sh agent.sh' --pairs 2 --json", 1)[0];
    assert_eq!(json!([row["map"], row["asked"], row["right"]]), json!(["split.txt", 4, 1]));
    assert!(row["faults"][2]["message"].as_str().unwrap().contains("the start is the goal"));
    assert_eq!(
        heard(&shell)[3],
        json!({"type": "search", "rows": ["=  ## "], "wrap": false, "costs": [[4, 1, 3, 0, 0, 1]], "from": [0, 0], "to": [5, 0]})
    );
    let rows = shell.json("grade hall.ron 1 --agent true --json", 1);
    assert_eq!(
        json!([rows[1]["asked"], rows[1]["right"], rows[1]["faults"].as_array().unwrap().len()]),
        json!([23, 0, 23])
    );
}

fn solution(name: &str) -> String {
    format!(r#"'python3 -B "{ROOT}/tests/agents/solutions.py" {name}'"#)
}

fn starter(name: &str) -> String {
    format!(r#"'python3 -B "{ROOT}/agents/{name}.py"'"#)
}

#[test]
#[ignore = "needs Python"]
fn a_bfs_in_python_plays_the_very_game_that_ours_does_on_every_kind_of_floor() {
    let shell = Shell::new();
    for (seed, floor) in [(1, ""), (2, "--with costs,arrows,portals,gates"), (3, "--with gates,portals")] {
        shell.run(&format!("generate --seed {seed} {floor} -o maze.ron --force"), 0);
        let ours = shell.run("simulate maze.ron --bot", 0).0;
        assert_eq!(
            shell.run(&format!("simulate maze.ron --bot --ghost-agent {}", solution("bfs")), 0).0,
            ours
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn right_homework_gets_full_marks_and_wrong_homework_the_reason() {
    let shell = Shell::new();
    shell.run(&format!(r#"grade "{ROOT}/levels" --agent {}"#, solution("bfs")), 0);
    shell.run(&format!(r#"grade "{ROOT}/levels" --search astar --agent {}"#, solution("astar")), 0);
    assert!(shell.run(&format!("grade 1 --agent {}", solution("chatty")), 0).1.contains("searching from"));
    shell.run(&format!("grade hall.ron 2 --search dfs --agent {}", solution("stack")), 0);
    for (agent, search, words) in [
        (solution("stack"), "bfs", "and BFS finds one of"),
        (solution("bfs"), "dijkstra", "its route costs"),
        (solution("overestimate"), "astar", "never overestimate"),
        (solution("backwards"), "bfs", "it is backwards"),
        (starter("search"), "bfs", "it found no route"),
    ] {
        let said = shell.run(&format!("grade 13 --search {search} --agent {agent}"), 1).0;
        assert!(said.contains(words) && said.contains("A right one"), "{said}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_starters_play_and_the_manual_s_lines_finish_the_search() {
    let shell = Shell::new();
    let test = |agent: String| shell.json(&format!("playtest 1 24 --games 2 --ticks 4000 --json {agent}"), 0);
    let [careless, careful] = [starter("player"), solution("careful")]
        .map(|agent| test(format!("--agent {agent}"))[0]["median_score"].as_u64());
    assert!(careless > Some(500) && careful > Some(500), "{careless:?} {careful:?}");
    assert_ne!(test(format!("--ghost-agent {}", starter("ghost"))), test(String::new()));
    let read = |name: &str| std::fs::read_to_string(format!("{ROOT}/{name}")).unwrap();
    let manual = read("docs/agents.md");
    let lines = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    shell.write(
        "search.py",
        &read("agents/search.py").replace("    return None\n", &format!("{lines}    return None\n")),
    );
    shell.write("breadfirst.py", &read("agents/breadfirst.py"));
    shell.run("grade 1 2 3 --agent 'python3 search.py'", 0);
}
