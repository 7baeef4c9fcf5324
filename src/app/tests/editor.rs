use std::fs;
use std::path::Path;

use super::*;
use crate::app::editor::{Answer, Questions, Toolbox, Work, advice};
use crate::level::{Design, Tile};

const ROOM: &str = "// Mine.\n(maze: [\"#######\", \"#P   .#\", \"#     #\", \"#######\"])\n";

impl Desk {
    /// The editor, on a new file at `name` in the test's folder.
    pub(super) fn edit(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().canonicalize().unwrap().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, ROOM)).unwrap();
        self.ask(OpenEditor(Some(self.source(path.clone())))).frames(5);
        path
    }

    pub(super) fn design(&self) -> Design {
        self.get::<Work>().design.clone()
    }

    fn add_dots(&mut self) -> &mut Self {
        self.write(KeyCode::KeyD, "d")
    }

    pub(super) fn save(&mut self) -> &mut Self {
        self.chord(COMMAND, KeyCode::KeyS, Some("s"))
    }

    /// The title, the explanation and the file of the question that is being asked.
    pub(super) fn question(&self) -> String {
        let wording = self.get::<Questions>().front().and_then(|first| first.wording(self.get::<Work>()));
        wording
            .map_or_default(|it| format!("{} {} {}", it.title, it.explanation, it.file.unwrap_or_default()))
    }

    fn answer(&mut self, answer: Answer) -> &mut Self {
        self.send(answer).frames(3)
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn an_edit_is_undone_redone_and_saved_among_the_comments() {
    let mut desk = Desk::new();
    let (file, before) = (desk.edit("a.ron"), desk.design());
    let after = desk.add_dots().design();
    assert_eq!(desk.chord(COMMAND, KeyCode::KeyZ, Some("z")).design(), before);
    assert_eq!(desk.chord(COMMAND, KeyCode::KeyY, Some("y")).save().design(), after);
    assert_eq!(read(&file), ROOM.replace("P   ", "P...").replace("#     #", "#.....#"));
}

#[test]
fn a_save_takes_the_field_that_is_being_typed_in() {
    let mut desk = Desk::new();
    let file = desk.edit("a.ron");
    desk.click(1096.0, 260.0).write(KeyCode::Digit9, "9").save();
    assert_eq!(desk.source(file).draft().unwrap().design().maze.width(), 9);
    assert!(!desk.get::<Work>().is_modified());
}

#[test]
fn quitting_with_unsaved_work_asks_first() {
    let mut desk = Desk::new();
    let file = desk.edit("a.ron");
    assert!(desk.add_dots().ask(state::Quit).frames(3).question().starts_with("Save your changes?"));
    assert!(desk.press(&[KeyCode::Escape]).question().is_empty() && desk.app.should_exit().is_none());
    desk.ask(state::Quit).frames(3).send(Answer::Save).frames(1);
    assert!(desk.app.should_exit().is_some() && read(&file) != ROOM);
}

#[test]
fn every_spare_copy_is_offered_with_its_folder_and_the_open_file_s_first() {
    let mut desk = Desk::new();
    let files = ["one/a.ron", "two/a.ron"].map(|name| desk.folder.path().canonicalize().unwrap().join(name));
    for name in ["one/a.ron", "two/a.ron"] {
        desk.edit(name);
        desk.answer(Answer::Cancel).add_dots();
        desk = desk.reopened();
    }
    for first in [0, 1] {
        desk.ask(OpenEditor(Some(desk.source(files[first].clone())))).frames(3);
        assert!(desk.question().ends_with(files[first].to_str().unwrap()), "{}", desk.question());
        assert!(desk.answer(Answer::Cancel).question().ends_with(files[1 - first].to_str().unwrap()));
        desk = desk.reopened();
    }
    desk.ask(OpenEditor(Some(desk.source(files[1].clone())))).frames(3).answer(Answer::Recover).save();
    assert!(read(&files[0]) == ROOM && read(&files[1]).contains("P...."));
}

#[test]
fn a_file_that_goes_away_counts_as_unsaved_and_its_folder_is_not_made_again() {
    let mut desk = Desk::new();
    let file = desk.edit("old/a.ron");
    fs::rename(file.parent().unwrap(), desk.folder.path().join("new")).unwrap();
    assert!(desk.ask(state::Quit).frames(3).question().contains("deleted or moved"));
    assert!(desk.answer(Answer::Save).shows("Choose another") && !file.parent().unwrap().exists());
}

#[test]
fn an_outside_change_is_taken_up_or_under_unsaved_work_asked_about() {
    let mut desk = Desk::new();
    let file = desk.edit("a.ron");
    fs::write(&file, ROOM.replace("(maze", "(name: \"Theirs\", maze")).unwrap();
    desk.wait_for(|desk| desk.shows("read again")).add_dots();
    fs::write(&file, ROOM).unwrap();
    desk.wait_for(|desk| desk.question().starts_with("The file has changed")).answer(Answer::Overwrite);
    assert!(read(&file).contains("Theirs") && read(&file).contains("P...."));
}

#[test]
fn a_trial_game_returns_to_the_unsaved_work() {
    let mut desk = Desk::new();
    desk.edit("a.ron");
    let design = desk.add_dots().design();
    assert_eq!((desk.press(&[KeyCode::F5]).screen(), desk.state().dots.left()), (Screen::Playing, 9));
    assert_eq!((desk.press(&[KeyCode::F5]).screen(), desk.design()), (Screen::Editor, design));
}

#[test]
fn digits_go_by_place_backspace_deletes_and_advice_names_the_key() {
    let mut desk = Desk::new();
    desk.edit("a.ron");
    // What the 7 key prints on a French keyboard.
    assert_eq!(desk.write(KeyCode::Digit7, "è").get::<Toolbox>().tile, Tile::Player);
    desk.chord(COMMAND, KeyCode::KeyA, Some("a")).press(&[KeyCode::Backspace]);
    assert!(
        desk.get::<Work>().check().problems.0.iter().any(|problem| advice(problem).contains("Player (7)"))
    );
}

#[test]
fn untouched_it_sleeps() {
    let mut desk = Desk::new();
    desk.edit("a.ron");
    assert!(desk.add_dots().falls_asleep());
}

#[test]
fn alt_with_enter_answers_no_question() {
    let mut desk = Desk::new();
    desk.edit("a.ron");
    desk.add_dots().ask(state::Quit).frames(3).chord(KeyCode::AltLeft, KeyCode::Enter, None);
    assert!(desk.question().starts_with("Save your changes?"));
}

#[test]
fn the_click_that_opens_it_paints_nothing_and_the_tools_start_afresh() {
    let mut desk = Desk::new();
    let (file, design) = (desk.edit("a.ron"), desk.design());
    desk.write(KeyCode::KeyM, "m").click(35.0, 19.0).frames(2);
    assert_eq!(desk.screen(), Screen::Title);
    let (window, request) = (desk.click(600.0, 390.0).window(), OpenEditor(Some(desk.source(file))));
    let press = MouseButtonInput { button: MouseButton::Left, state: ButtonState::Pressed, window };
    desk.ask(request).send(WindowEvent::from(press)).send(press).frames(3);
    assert!(desk.design() == design && !desk.get::<Toolbox>().mirror.left_right);
    assert_ne!(desk.click(600.0, 390.0).design(), design);
}

#[test]
fn a_maze_is_drawn_from_the_keyboard_and_a_drag_is_one_step_of_undo() {
    use KeyCode::{ArrowDown, ArrowRight, Enter, ShiftLeft};
    let mut desk = Desk::new();
    desk.edit("a.ron");
    let rows = |desk: &mut Desk| desk.design().rows().skip(1).take(2).collect::<Vec<_>>();
    desk.write(KeyCode::KeyY, "y").press(&[ArrowRight, Enter, ArrowDown]).write(KeyCode::KeyA, "a");
    desk.down(ShiftLeft)
        .press(&[ArrowRight, ArrowRight])
        .key(ShiftLeft, ButtonState::Released, None)
        .frames(3);
    assert_eq!(rows(&mut desk), ["#P=  .#", "# >>> #"]);
    assert_eq!(rows(desk.chord(ShiftLeft, Enter, None)), ["#P=  .#", "# >>  #"]);
    (0..2).for_each(|_| _ = desk.chord(COMMAND, KeyCode::KeyZ, Some("z")));
    assert_eq!(rows(&mut desk), ["#P=  .#", "#     #"]);
}

#[test]
fn broken_text_opens_to_be_mended_and_keeps_its_line_endings() {
    let mut desk = Desk::new();
    fs::write(desk.file(), "// Mine.\r\n(maze: [\"#P.#\"]\r\n").unwrap();
    desk.ask(OpenEditor(Some(desk.source(desk.file())))).frames(5);
    assert!(desk.add_dots().shows("mend the text first") && !desk.get::<Work>().is_modified());
    desk.write(KeyCode::KeyT, "t").write(KeyCode::Digit0, ")").save();
    assert_eq!(read(&desk.file()), "// Mine.\r\n(maze: [\"#P.#\"]\r\n)");
    assert!(desk.design().rows().eq(["#P.#"]) && desk.falls_asleep());
}

#[test]
fn text_that_cannot_be_read_yet_is_offered_back_after_a_crash() {
    let mut desk = Desk::new();
    let file = desk.edit("a.ron");
    desk.write(KeyCode::KeyT, "t").write(KeyCode::KeyX, "x");
    let typed = desk.get::<Work>().text();
    assert!(typed == format!("{ROOM}x") && desk.get::<Work>().unreadable().is_some(), "{typed}");
    let mut desk = desk.reopened();
    desk.ask(OpenEditor(Some(desk.source(file)))).frames(3).answer(Answer::Recover);
    assert_eq!(desk.get::<Work>().text(), typed);
}

#[test]
fn typing_goes_on_after_a_save_and_undo_takes_back_the_text_of_this_level_only() {
    let mut desk = Desk::new();
    let file = desk.edit("a.ron");
    desk.write(KeyCode::KeyT, "t").write(KeyCode::Slash, "//").save();
    assert_eq!(
        read(desk.write(KeyCode::KeyH, "h").save().get::<Work>().path().unwrap()),
        format!("{ROOM}//h")
    );
    desk.press(&[KeyCode::Escape]).chord(COMMAND, KeyCode::KeyZ, Some("z"));
    while desk.get::<Work>().history.can_undo() {
        desk.chord(COMMAND, KeyCode::KeyZ, Some("z"));
    }
    assert_eq!(read(desk.save().get::<Work>().path().unwrap()), ROOM);

    let other = "(maze: [\"P.\"])";
    fs::write(&file, other).unwrap();
    desk.wait_for(|desk| desk.shows("read again")).write(KeyCode::KeyT, "t").frames(90);
    assert_eq!(desk.chord(COMMAND, KeyCode::KeyZ, Some("z")).get::<Work>().text(), other);
}

#[test]
fn text_that_cannot_be_read_replaces_a_level_only_when_asked_and_is_shown_when_it_comes_from_outside() {
    let mut desk = Desk::new();
    let file = desk.edit("a.ron");
    desk.write(KeyCode::KeyT, "t").write(KeyCode::KeyX, "x").save();
    assert!(desk.question().starts_with("Save text that cannot") && read(&file) == ROOM);
    assert!(read(desk.answer(Answer::Overwrite).get::<Work>().path().unwrap()).ends_with('x'));
    fs::write(&file, "(maze: [").unwrap();
    desk.wait_for(|desk| desk.get::<Work>().text() == "(maze: [");
    assert!(!desk.get::<Work>().is_modified());
}
