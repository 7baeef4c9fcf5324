//! Maps, links and pictures on their way into and out of the lab.

use std::path::PathBuf;

use bevy::prelude::*;

use super::course::Course;
use super::experiment::Experiment;
use super::lesson_panel;
use super::picker::Picker;
use crate::app::jobs::{self, Pictures};
use crate::app::menu::as_sentence;
use crate::app::platform::{self, CopyText, FileArrived, FilePicker, IN_BROWSER, Picked};
use crate::app::profile::Profile;
use crate::app::state::{Notice, OpenEditor};
use crate::app::workbench::{Root, pasted};
use crate::art::{self, Painter, Poster, Size, Subject, Theme};
use crate::format::{Draft, LAB_LINK, Shared, has_extension};
use crate::storage::{Source, Store};

const ODD_COSTS: &str = "A level has costs of 1, 2 and 4 only. Outside the lab, the others are plain floor";

#[derive(Message, Clone)]
pub(super) enum FileCommand {
    Choose,
    Open(Source),
    Save,
    /// With the file's extension.
    Picture(&'static str, Theme),
    CopyLink,
    Edit,
}

pub(super) fn follow(
    mut root: ResMut<Root>,
    mut lab: ResMut<Experiment>,
    mut picker: ResMut<Picker>,
    mut pictures: ResMut<Pictures>,
    mut asked: MessageReader<FileCommand>,
    mut arrivals: MessageReader<FileArrived>,
    course: Option<Res<Course>>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let (context, store) = (root.ui().ctx().clone(), &profile.store);
    let paste = pasted(&context)
        .map(|text| Source::shared(&text))
        .filter(|text| picker.is_closed() && !text.is_stray_paste());
    let mut source = arrivals.read().last().map(|file| file.0.clone()).or(paste);
    picker.dialog.take_if(|_| source.is_some());
    if let Some(picked) = picker.dialog.as_mut().and_then(|dialog| dialog.show(&context)) {
        picker.dialog = None;
        match picked {
            Picked::File(path) if picker.is_for_saving => commands.trigger(save(&lab, store, path)),
            Picked::File(path) => source = Some(Source::file(store, path)),
            Picked::Nothing => {}
        }
    }
    let folder = || store.true_name(".".as_ref());
    for command in asked.read() {
        if matches!(command, FileCommand::Save | FileCommand::Edit) && lab.has_odd_costs() {
            commands.trigger(Notice::Warning(ODD_COSTS.to_owned()));
        }
        match command {
            FileCommand::Choose => {
                *picker = Picker { dialog: Some(FilePicker::to_open(folder())), is_for_saving: false }
            }
            FileCommand::Open(chosen) => source = Some(chosen.clone()),
            FileCommand::Save if IN_BROWSER => {
                let text = lab.to_text();
                pictures.save(store, "search".to_owned(), "ron", async move { Ok(text.into_bytes()) });
            }
            FileCommand::Save => {
                *picker =
                    Picker { dialog: Some(FilePicker::to_save(folder(), "search.ron")), is_for_saving: true }
            }
            &FileCommand::Picture(extension, theme) => {
                save_picture(lab.clone(), extension, theme, store, &mut pictures);
            }
            FileCommand::CopyLink => copy_link(&lab, course.as_deref(), &mut commands),
            FileCommand::Edit => {
                commands.trigger(OpenEditor(Some(Source::piped(
                    "search.ron".to_owned(),
                    lab.to_design().to_ron().into(),
                ))));
            }
        }
    }
    match source.as_ref().map(Source::map) {
        Some(Ok(draft)) => {
            if let Some(course) = &course {
                lesson_panel::leave(course, &mut lab, &mut commands);
            }
            open(&mut lab, &draft, &mut commands);
            draft.notes().iter().for_each(|note| commands.trigger(Notice::News(as_sentence(note))));
        }
        Some(Err(report)) => commands.trigger(Notice::Warning(report.summary())),
        None => {}
    }
}

pub(super) fn open(lab: &mut Experiment, draft: &Draft, commands: &mut Commands) {
    if lab.open(draft) {
        commands.trigger(Notice::Warning(
            "The lab's settings on the file's first line cannot be read".to_owned(),
        ));
    }
}

fn save(lab: &Experiment, store: &Store, mut path: PathBuf) -> Notice {
    // The dialog has asked only about the very name that it was given.
    if !has_extension(&path, "ron") && path.add_extension("ron") && store.exists(&path) {
        return Notice::Warning(format!(
            "Not saved: {} exists. Choose it in the list to replace it",
            path.display()
        ));
    }
    match store.write(&path, lab.to_text().as_bytes()) {
        Ok(()) => Notice::News(format!("Saved {}", path.display())),
        Err(error) => Notice::Warning(format!("Cannot save {}: {error}", path.display())),
    }
}

fn copy_link(lab: &Experiment, course: Option<&Course>, commands: &mut Commands) {
    let (fragment, words) = match (course.filter(|_| IN_BROWSER), Shared::Level(lab.to_text()).code()) {
        (Some(course), _) => (format!("lesson={}", course.index + 1), "Copied a link to this lesson"),
        (_, Ok(code)) if IN_BROWSER => (format!("{LAB_LINK}{code}"), "Copied a link to the lab as it is now"),
        (_, Ok(code)) => (
            format!("{LAB_LINK}{code}"),
            "Copied a code. Paste it into the lab, or after the # of the site's address",
        ),
        (_, Err(fault)) => return commands.trigger(Notice::Warning(as_sentence(&fault.to_string()))),
    };
    commands.trigger(CopyText(platform::link_to(fragment)));
    commands.trigger(Notice::News(words.to_owned()));
}

fn save_picture(
    lab: Experiment,
    extension: &'static str,
    theme: Theme,
    store: &Store,
    pictures: &mut Pictures,
) {
    pictures.save(store, "search".to_owned(), extension, async move {
        let searches = lab.pictures();
        let poster = |side| Poster { subject: Subject::Searches(&searches), theme, size: Size::About(side) };
        match extension {
            "gif" => jobs::gif(poster(900).frames(None, lab.last_shown)).await,
            "svg" => Ok(poster(1400).svg().into_bytes()),
            _ => art::png(&poster(1400).pixels(&mut Painter::default())),
        }
    });
}
