use super::*;
use crate::pathing::{Algorithm, Path, Search};

fn read(file: &str, bytes: &[u8], marks: &str, wrap: bool) -> Result<Draft, Report> {
    let draft = Draft::read(file, bytes, &ReadOptions { marks: marks.parse().unwrap(), wrap })?;
    draft.map()?;
    Ok(draft)
}

/// The length of the route that a bare `path` finds.
fn length(draft: &Draft) -> Option<usize> {
    let ((start, goal), mut path) = (draft.ends(), Path::default());
    Search::default()
        .find(&draft.design_between_ends().ghost_grid(), start?, goal?, Algorithm::Bfs.into(), &mut path)
        .ok()?;
    Some(path.len())
}

fn refusal(file: &str, text: &str) -> String {
    let report = read(file, text.as_bytes(), "", false).expect_err(text);
    assert_eq!(report.0.len(), 1, "{report}");
    report.summary()
}

/// One maze, whose route has 8 steps, with `marks` for its wall, floor, start and goal.
fn drawn(marks: &str, between: &str) -> String {
    let marks: Vec<char> = marks.chars().collect();
    let row = |row: &str| {
        row.bytes().map(|kind| marks[usize::from(kind - b'0')].to_string()).collect::<Vec<_>>().join(between)
    };
    ["0000000", "0210130", "0110110", "0111110", "0000000"].map(row).join("\n") + "\n"
}

#[test]
fn each_dialect_with_each_separator_gives_the_same_route() {
    for marks in ["# P.", "#.GP", "# AB", "#.SE", "#.sf", "# SG", "% P.", "10PE", "10SF"] {
        for between in ["", " ", "  ", ",", ", ", ";", "\t"] {
            let text = drawn(marks, between);
            let typed = [
                text.replace('\n', "\r\n"),
                text.replace('\n', " \n"),
                text.replace('\n', "\n\n"),
                format!("\n\n{text}\n\n"),
                format!("5 7\n{text}"),
                format!("7\n5\n{text}"),
                text,
            ];
            for text in typed {
                let draft = read("maze.dat", text.as_bytes(), "", false)
                    .unwrap_or_else(|report| panic!("{text}{report}"));
                assert_eq!((length(&draft), draft.design().maze.height()), (Some(8), 5), "{text}");
            }
        }
    }
}

#[test]
fn spreadsheets_and_json_are_grids_too() {
    for (file, text) in [
        ("a.csv", "\"1\",\"0\",\"1\",\n1,0,1,\n1,0,1,\n,,,\n"),
        ("a.txt", "1.0,0.0,1.0\n1.0,0.0,1.0\n1.0,0.0,1.0\n"),
        ("a.json", "[[1, 0, 1], [1, 0, 1], [1, 0, 1]]"),
        ("a.txt", r##"["# #", ["#", " ", "#"], "#-#"]"##),
    ] {
        assert_eq!(length(&read(file, text.as_bytes(), "", false).unwrap()), Some(2), "{text}");
    }
    assert!(refusal("a.csv", "wall,floor\n1,0\n").contains("`wall` is more than one mark"));
    assert!(refusal("a.json", r#"{"maze": []}"#).contains("no JSON array of rows"));
}

#[test]
fn only_ron_wraps_unless_asked() {
    let text = b"## ##\n#  ##\n# ###\n#  ##\n## ##\n";
    let [plain, wrapped] = [false, true].map(|wrap| read("a.txt", text, "", wrap).unwrap());
    assert_eq!((length(&plain), length(&wrapped)), (Some(6), Some(1)));
    assert!(plain.tunnel_hint().is_some() && wrapped.tunnel_hint().is_none());
    assert!(read("a.level", b"// Mine\nLevel(maze: [\"P.\"])", "", false).unwrap().design().wrap);
    let ron = read("a.ron", b"(maze: [\"Px\"], wrap: false)", "x=.", true).unwrap();
    assert_eq!(ron.text(), "(maze: [\"P.\"], wrap: true)");
}

#[test]
fn where_rows_have_one_length_every_space_is_floor() {
    for (text, steps) in [
        ("P# \n## \n.  \n", None),
        ("#P \n## \n#. \n", Some(4)),
        ("    \nP##.\n####", Some(5)),
        (" \n    \nP##.\n####\n  \n", Some(5)),
    ] {
        assert_eq!(length(&read("a.txt", text.as_bytes(), "", false).unwrap()), steps, "{text}");
    }
}

#[test]
fn a_long_row_of_a_layout_is_cut_and_text_below_a_map_is_ignored() {
    let layout = read("a.lay", b"%%%%%\n%P G%%%\n%%%%%\n", "", false).unwrap();
    assert_eq!((length(&layout), layout.design().maze.width()), (Some(2), 5));
    let map =
        read("a.map", b"type octile\nheight 1\nwidth 2\nmap\n.@\n\nFrom the old town.\n", "", false).unwrap();
    assert_eq!(map.design().rows().collect::<Vec<_>>(), [" #"]);
}

#[test]
fn ones_are_walls_with_a_note_whose_marks_turn_that_round() {
    let draft = read("a.ber", drawn("10PE", "").replace("00001", "0C001").as_bytes(), "", false).unwrap();
    assert!(length(&draft) == Some(8) && draft.notes()[0].ends_with("--marks '1= ,0=#'"));
    let reversed = read("a.ber", drawn("01PE", "").as_bytes(), "1= ,0=#", false).unwrap();
    assert!(length(&reversed) == Some(8) && reversed.notes().is_empty());
}

#[test]
fn what_fits_no_dialect_is_refused_with_every_mark_and_a_line_that_settles_it() {
    for (marks, listed, settled) in [
        ("1 P.", "--marks '1=#':", "1=#"),
        ("* P.", "--marks '*=#':", "*=#"),
        ("X.SE", "--marks 'X=#':", "X=#"),
        ("1023", "--marks '2=?,3=?'", "2=P,3=."),
        ("█_'!", r"--marks '!=?,'\''=?,_=?,█=#'", "█=#,_= ,'=P,!=."),
    ] {
        let text = drawn(marks, "");
        assert!(refusal("a.txt", &text).contains(listed), "{}", refusal("a.txt", &text));
        assert_eq!(length(&read("a.txt", text.as_bytes(), settled, false).unwrap()), Some(8), "{marks}");
    }
    assert!(refusal("a.lay", "%%%%\n%Fx%\n%%%%").contains("`F`, `x`"));
    assert!(
        refusal("a.txt", &format!("{}1 1\n", drawn("# P.", ""))).contains("line 6: this line of numbers")
    );
}

#[test]
fn ends_that_are_in_doubt_are_not_guessed() {
    for text in ["#P.P#", "#P..#", "# # ##\n#    #\n#### #", "###\n# #\n###"] {
        assert_eq!(length(&read("a.txt", text.as_bytes(), "", false).unwrap()), None, "{text}");
    }
}

fn png(width: u32, color: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, (pixels.len() / color.samples()) as u32 / width);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    bytes
}

#[test]
fn in_a_picture_a_pixel_is_a_cell_and_dark_is_wall() {
    let grey = [0, 200, 90, 0, 255, 0, 20, 140, 0];
    let colored: Vec<u8> = grey.iter().flat_map(|&light| [light; 3]).collect();
    let see_through: Vec<u8> = grey.iter().flat_map(|&light| [0, 0, 0, 255 - light]).collect();
    for (color, pixels) in [
        (png::ColorType::Grayscale, &grey[..]),
        (png::ColorType::Rgb, &colored),
        (png::ColorType::Rgba, &see_through),
    ] {
        let draft = read("from a pipe", &png(3, color, pixels), "", false).unwrap();
        assert_eq!(
            (draft.design().rows().collect::<Vec<_>>(), length(&draft)),
            (vec!["# #".to_owned(); 3], Some(2))
        );
    }
    let wide = read("a.png", &png(1025, png::ColorType::Grayscale, &[0; 1025]), "", false);
    assert!(wide.unwrap_err().summary().contains("1025 cells wide"));
    assert!(refusal("a.png", "#P.#").contains("the picture cannot be read"));
}

#[test]
fn from_opening_to_opening_no_route_leads_round_the_outside() {
    let rows = [
        "       ", " # ### ", " #   # ", " ### # ", " #   # ", " # ### ", " #   # ", " ### # ", " #   # ",
        " # ### ", "       ",
    ];
    let pixels: Vec<u8> = rows.concat().bytes().map(|mark| if mark == b'#' { 0 } else { 255 }).collect();
    for bytes in [rows.join("\n").into_bytes(), png(7, png::ColorType::Grayscale, &pixels)] {
        assert_eq!(length(&read("a", &bytes, "", false).unwrap()), Some(16));
    }
}

#[test]
fn a_maze_that_is_drawn_twice_as_wide_says_so() {
    let plain = "#########\n#P# #   #\n# #   #.#\n#   #####\n#########";
    let doubled = plain.replace('#', "##").replace(' ', "  ").replace('P', "P ").replace('.', ". ");
    let notes = |text: &str| read("a.txt", text.as_bytes(), "", false).unwrap().notes().concat();
    assert!(notes(plain).is_empty() && notes(&doubled).contains("2 columns to a cell"));
}

#[test]
fn a_refusal_names_what_is_really_in_the_way() {
    assert!(refusal("a.txt", &format!("Maze 1\n{}", drawn("# P.", ""))).contains("remove any title"));
    assert!(refusal("a.BMP", "BM\0\0").contains("save it as a PNG"));
    let pale = read("a.png", &png(2, png::ColorType::Grayscale, &[170, 255]), "", false);
    assert!(pale.unwrap_err().summary().contains("no pixel is dark enough"));
}

#[test]
fn a_goal_among_dots_decimals_and_a_renamed_benchmark_are_read() {
    assert_eq!(length(&read("a.txt", drawn("#.ST", "").as_bytes(), "S=P,T=.", false).unwrap()), Some(8));
    let decimals = "1.0e+00 0.0e+00 1.0e+00\n".repeat(3);
    for text in [&decimals, "type octile\nheight 3\nwidth 3\nmap\n@.@\n@.@\n@.@\n"] {
        assert_eq!(length(&read("a.txt", text.as_bytes(), "", false).unwrap()), Some(2), "{text}");
    }
}
