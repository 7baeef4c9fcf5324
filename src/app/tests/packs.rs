use super::*;
use crate::app::editor::{PackCommand, Work};
use crate::app::platform::FileArrived;
use crate::app::state::{EditShared, KeepShared, QuitRun};
use crate::format::{Manifest, Shared};
use crate::storage::{Library, Pack};

fn hall(name: &str) -> String {
    format!("(name: {name:?}, maze: [\"#{}P#\"], wrap: false)", ".".repeat(name.len()))
}

impl Desk {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(FileArrived(Source::shared(text))).frames(6)
    }

    fn packs(&self) -> Vec<Pack> {
        Library(&self.get::<Profile>().store).packs()
    }

    /// Clears a hall, and gives its name.
    fn clear_hall(&mut self) -> String {
        let name = self.get::<CurrentLevel>().name.clone();
        self.frames(2).down(KeyCode::ArrowLeft).until(|desk| desk.menu() == Menu::Cleared);
        self.key(KeyCode::ArrowLeft, ButtonState::Released, None).frames(3);
        name
    }
}

#[test]
fn a_pack_is_made_ordered_and_played_in_the_editor_and_opens_from_its_code_elsewhere() {
    let mut desk = Desk::new();
    desk.ask(OpenEditor(None)).frames(3);
    desk.send(PackCommand::Create(Manifest { name: "Buns".to_owned(), author: "Zoë".to_owned() })).frames(2);
    for name in ["A", "Bb", "Ccc"] {
        desk.paste(&hall(name)).send(PackCommand::AddLevel).frames(2);
    }
    let level = desk.get::<Work>().path().unwrap().to_owned();
    desk.send(PackCommand::Move { level, by: -2 }).frames(2);
    assert!(
        desk.get::<Work>().path().unwrap().ends_with("buns/01-ccc.ron") && !desk.get::<Work>().is_modified()
    );
    assert_eq!(desk.send(PackCommand::Play).frames(3).clear_hall(), "Ccc");
    assert_eq!(desk.ask(QuitRun).frames(2).screen(), Screen::Editor);

    let code = desk.packs()[0].code().unwrap();
    let mut other = Desk::new();
    other.open(Menu::Levels).paste(&code).paste(&code);
    assert!(other.packs().len() == 1 && other.packs()[0].credit() == Some("Zoë") && other.shows("2. A"));
    other.ask(StartRun::chosen(Run::Pack(other.packs().remove(0).into(), 0)));
    let names = [(); 3].map(|()| (other.clear_hall(), other.press(&[KeyCode::Enter]).menu()));
    assert_eq!(names.each_ref().map(|(name, _)| name), ["Ccc", "A", "Bb"]);
    let key = other.packs()[0].key();
    assert_eq!((names[2].1, other.profile().scores.table(&key)[0].score), (Menu::GameOver, 60));
}

#[test]
fn a_code_plays_at_once_and_is_kept_or_edited_without_replacing_anything() {
    let mut desk = Desk::new();
    let own = desk.profile().store.levels_folder().join("rye.ron");
    desk.profile()
        .store
        .make_folder(own.parent().unwrap())
        .and_then(|()| std::fs::write(&own, "mine"))
        .unwrap();
    let text = "(name: \"Rye\", maze: [\"#.P  G#\"])";
    desk.paste(&format!("https://example.org/#{}", Shared::Level(text.to_owned()).code().unwrap()));
    assert!((desk.screen(), desk.menu()) == (Screen::Playing, Menu::None) && desk.shows("Open in editor"));

    let store = desk.ask(KeepShared).profile().store.clone();
    let texts: Vec<_> = Library(&store).others().iter().filter_map(Source::ron_text).collect();
    assert_eq!(texts, [text, "mine"]);
    assert_eq!(desk.ask(EditShared).frames(3).screen(), Screen::Editor);
    assert_eq!((desk.get::<Work>().path(), desk.get::<Work>().text().as_str()), (None, text));
}

#[test]
fn a_bad_paste_is_refused_with_its_cause() {
    let mut desk = Desk::new();
    let code = Shared::Level(hall("Hall")).code().unwrap();
    assert!(
        desk.paste(&code[..24]).shows("cut short") && desk.paste("hello").shows("no level, code or link")
    );
    assert_eq!((desk.screen(), desk.menu()), (Screen::Title, Menu::Title));
}

#[test]
fn after_a_level_the_next_in_its_folder_is_offered_and_a_pack_skips_a_broken_one() {
    let mut desk = Desk::new();
    let folder = desk.folder.path().to_owned();
    for (file, text) in [("1.ron", hall("One")), ("2.ron", "(maze:".to_owned()), ("10.ron", hall("Ten"))] {
        std::fs::write(folder.join(file), text).unwrap();
    }
    for path in [folder.join("1.ron"), folder] {
        let run = Run::of(&desk.get::<Profile>().store, desk.source(path));
        desk.ask(StartRun::at_once(run)).clear_hall();
        assert_eq!(desk.press(&[KeyCode::Enter]).get::<CurrentLevel>().name, "Ten");
    }
    assert!(desk.shows("Skipped"));
    let pack = Pack::in_folder(&desk.get::<Profile>().store, desk.folder.path());
    assert_eq!(desk.ask(StartRun::at_once(Run::Pack(pack.into(), 1))).get::<CurrentLevel>().name, "Ten");
}
