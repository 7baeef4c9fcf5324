use serde_json::json;

use crate::shell::Shell;

#[test]
fn the_json_of_a_path_has_its_ends_and_its_steps() {
    let shell = Shell::new();
    let answer = shell.json("path hall.ron --search a* --json --steps", 0);
    assert_eq!(
        json!([answer["search"], answer["from"], answer["to"], answer["max_frontier"]]),
        json!(["astar", [1, 1], [4, 1], 2])
    );
    assert_eq!(answer["steps"][0], json!({"take": [1, 1], "add": [[2, 1], [1, 2]], "g": 0, "h": 3, "f": 3}));
    assert_eq!(answer["steps"].as_array().unwrap().len(), 4);
    let tuned = shell.json(
        "path hall.ron --from 1,2 --search astar,ucs --heuristic euclidean --weight 2 --json --steps",
        0,
    );
    assert_eq!(
        (tuned[0]["steps"][0]["f"].as_f64(), &tuned[1]["search"]),
        (Some(2.0 * 10_f64.sqrt()), &json!("dijkstra"))
    );
}

#[test]
fn an_option_that_does_nothing_or_cannot_work_says_so() {
    let shell = Shell::new();
    for (line, status, words) in [
        ("path 1 --weight 2", 0, "only A*"),
        ("path 1 --theme light", 0, "--picture"),
        ("path 1 --picture a.png --rate 3", 0, "only a GIF"),
        ("path 1 --search astar --weight -1", 2, "0 to 100"),
        ("path 1 --search astar --weight nan", 2, "0 to 100"),
        ("path 13 --search jump", 1, "use A*"),
        ("path 1 --picture a.gif --size 4000", 2, "at most 2048"),
        ("path 1 --search bfs,dfs,astar --picture a.png --size 64", 2, "under one pixel"),
        ("generate --size 9x9 --with gates", 2, "15x15"),
        ("compare 13 --search jump,bfs", 1, "use A*"),
    ] {
        assert!(shell.run(line, status).1.contains(words), "{line}");
    }
}

#[test]
fn a_worksheet_and_its_answers_come_from_path_or_from_render() {
    let shell = Shell::new();
    shell.run("generate --seed 1 --size 5x5 -o small.ron", 0);
    shell.run("path small.ron --picture one.svg --theme light --labels order --at 3", 0);
    shell.run("render small.ron -o other.svg --theme light --labels order --at 3", 0);
    assert_eq!(shell.read("one.svg"), shell.read("other.svg"));
    shell.run("render small.ron -o one.svg", 0);
    assert!(shell.read("one.svg").starts_with(b"<svg") && shell.read("one.svg") != shell.read("other.svg"));
}

#[test]
fn compare_has_a_row_for_each_map_and_search_and_keeps_names_as_text() {
    let shell = Shell::new();
    let rows = shell.json("compare 1 13 --pairs 30 --seed 4 --json", 0);
    let of = |search: &str, key: &str| -> Vec<f64> {
        rows.as_array()
            .unwrap()
            .iter()
            .filter(|row| row["search"] == search)
            .map(|row| row[key].as_f64().unwrap())
            .collect()
    };
    assert_eq!((of("bfs", "routes"), of("bidirectional", "length")), (vec![30.0; 2], of("bfs", "length")));
    assert_eq!(
        (of("jump", "length"), of("astar", "cost")),
        (vec![of("bfs", "length")[0]], of("dijkstra", "cost"))
    );
    assert!(of("astar", "cost")[1] < of("bfs", "cost")[1]);
    shell.write("=1,2.txt", "#G  P#");
    let csv = shell.run("compare =1,2.txt --search bfs --csv", 0).0;
    assert!(
        csv.starts_with(
            "map,search,routes,length,cost,expanded,microseconds\n\"'=1,2.txt\",bfs,1,3.0,3.0,3.0,"
        ),
        "{csv}"
    );
}

#[test]
fn keys_come_from_a_file_as_any_editor_saves_it() {
    let shell = Shell::new();
    shell.write("keys.txt", "\u{feff}0:left\r\n90:up\r\n");
    let from_file = shell.run("simulate 1 --ticks 200 --keys @keys.txt", 0);
    assert_eq!(from_file, shell.run("simulate 1 --ticks 200 --keys '0:left 90:up'", 0));
    assert!(shell.run("simulate 1 --keys @missing", 2).1.contains("cannot read"));
}
