//! The pack that is being put together, and all that can be done to it.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::analysis::Tab;
use super::command;
use super::requests::{Filed, Save, SaveTo};
use super::work::{Replaced, Work};
use crate::app::sharing::share;
use crate::app::state::{Awake, Frame, Notice, Run, Screen, StartRun};
use crate::format::{Draft, Manifest};
use crate::storage::{Library, Pack, PackFolder, Source, SpareCopy, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PackCommand>().init_resource::<Packing>();
    app.add_observer(|_: On<Replaced>, work: Res<Work>, mut packing: ResMut<Packing>| packing.follow(&work));
    app.add_observer(|_: On<Filed>, work: Res<Work>, mut packing: ResMut<Packing>| packing.follow(&work));
    app.add_systems(
        Update,
        (obey, list).chain().run_if(in_state(Screen::Editor)).after(command::obey).in_set(Frame::React),
    );
}

#[derive(Message, Clone, Debug)]
pub(crate) enum PackCommand {
    /// With none, the tab offers to make one.
    Choose(Option<PathBuf>),
    Create(Manifest),
    Describe(Manifest),
    /// Saves the document as the pack's last level.
    AddLevel,
    /// By its file and not its place, since the folder may have changed.
    Move {
        level: PathBuf,
        by: isize,
    },
    TakeOut(PathBuf),
    Disband,
    Play,
    Share,
}

#[derive(Resource, Default)]
pub(super) struct Packing {
    pub(super) folder: Option<PathBuf>,
    /// It is read only while its tab is open.
    pub(super) listing: Option<Listing>,
    is_stale: bool,
}

pub(super) struct Listing {
    /// Each pack's name and folder.
    pub(super) packs: Vec<(String, PathBuf)>,
    /// The chosen pack's, or what has been typed for a new one.
    pub(super) manifest: Manifest,
    /// What is wrong with its `pack.ron`, which is then left alone.
    pub(super) mistake: Option<String>,
    pub(super) levels: Vec<Listed>,
}

pub(super) struct Listed {
    pub(super) source: Source,
    pub(super) name: String,
    pub(super) has_error: bool,
    pub(super) is_open: bool,
}

impl Packing {
    /// Turns to the document's pack, if it is in one.
    fn follow(&mut self, work: &Work) {
        if let Some(folder) = work.path().and_then(Path::parent).map(|folder| work.store.true_name(folder)) {
            let library = Library(&work.store);
            let is_pack = library.is_manifest(&folder.join(Manifest::FILE))
                || folder.parent() == Some(&work.store.true_name(&work.store.levels_folder()));
            self.folder = is_pack.then_some(folder).or(self.folder.take());
        }
        self.is_stale = true;
    }
}

fn is_same_file(store: &Store, one: Option<&Path>, other: Option<&Path>) -> bool {
    one.zip(other).is_some_and(|(one, other)| store.true_name(one) == store.true_name(other))
}

fn list(
    work: If<Res<Work>>,
    tab: Res<Tab>,
    mut focus: MessageReader<WindowFocused>,
    mut packing: ResMut<Packing>,
    mut awake: ResMut<Awake>,
) {
    // Another program may have changed the folder meanwhile.
    packing.is_stale |= focus.read().count() > 0;
    if *tab != Tab::Pack {
        return packing.listing = None;
    }
    if !std::mem::take(&mut packing.is_stale) && packing.listing.is_some() {
        return;
    }
    let store = &work.store;
    packing.folder.take_if(|folder| !store.exists(folder));
    let pack = packing.folder.as_ref().map(|folder| Pack::in_folder(store, folder));
    let listed = |source: &Source| {
        let draft = source.playable_draft();
        Listed {
            name: draft.as_ref().map_or_else(|_| source.file_name(), Draft::name),
            has_error: draft.and_then(|draft| draft.level()).is_err(),
            is_open: is_same_file(store, source.path(), work.path()),
            source: source.clone(),
        }
    };
    let author = work.design.credit().unwrap_or_default().to_owned();
    packing.listing = Some(Listing {
        packs: Library(store)
            .packs()
            .iter()
            .filter_map(|pack| Some((pack.name(), pack.folder()?.to_owned())))
            .collect(),
        levels: pack.iter().flat_map(|pack| &pack.levels).map(listed).collect(),
        mistake: pack.as_ref().and_then(|pack| Some(pack.read_manifest().1.0.first()?.summary())),
        manifest: pack
            .map_or(Manifest { author, ..default() }, |pack| Manifest { name: pack.name(), ..pack.manifest }),
    });
    awake.stay();
}

fn obey(
    mut asked: MessageReader<PackCommand>,
    mut work: If<ResMut<Work>>,
    mut packing: ResMut<Packing>,
    mut commands: Commands,
) {
    for command in asked.read() {
        let own_file = work.path().map(Path::to_owned);
        if let Err(error) = carry_out(command, &mut work, &mut packing, &mut commands) {
            commands.trigger(Notice::Warning(format!("Cannot change the pack: {error}")));
        }
        if work.path() != own_file.as_deref() {
            commands.trigger(Filed);
        }
        // The listing holds the name as it is being typed.
        packing.is_stale |= !matches!(command, PackCommand::Describe(_));
    }
}

fn carry_out(
    command: &PackCommand,
    work: &mut Work,
    packing: &mut Packing,
    commands: &mut Commands,
) -> io::Result<()> {
    let (store, stem) = (work.store.clone(), work.stem_in_pack());
    let mut moved = |old: &Path, new: &Path| {
        work.document.follow_rename(&store, old, new);
        SpareCopy::follow_rename(&store, old, new);
    };
    match (command, packing.folder.clone().map(|path| PackFolder::at(&store, path))) {
        (PackCommand::Choose(folder), _) => packing.folder.clone_from(folder),
        (PackCommand::Create(manifest), _) => {
            packing.folder = Some(PackFolder::create(&store, manifest)?.path);
        }
        (_, None) => {}
        (PackCommand::Describe(manifest), Some(folder)) => folder.describe(manifest)?,
        (PackCommand::AddLevel, Some(folder)) => {
            commands.trigger(SaveTo { path: folder.place_at_end(&stem, moved)?, then: None });
        }
        (PackCommand::Move { level, by }, Some(folder)) => {
            let from = folder.read().levels.iter().position(|other| other.path() == Some(level));
            if let Some(from) = from {
                folder.reorder(from, from.saturating_add_signed(*by), moved)?;
            }
        }
        (PackCommand::TakeOut(level), Some(folder)) => {
            moved(level, &folder.take_out(level)?);
            commands.trigger(Notice::News("It is now among your own levels".to_owned()));
        }
        (PackCommand::Disband, Some(folder)) => {
            folder.disband()?;
            packing.folder = None;
        }
        (PackCommand::Play | PackCommand::Share, Some(folder)) => {
            let is_in_it = is_same_file(&store, work.path().and_then(Path::parent), Some(&folder.path));
            if is_in_it && work.is_modified() {
                commands.trigger(Save { then: None });
            }
            commands
                .run_system_cached_with(hand_on, (folder, is_in_it, matches!(command, PackCommand::Play)));
        }
    }
    Ok(())
}

/// Plays or shares the pack as it is on disk, unless the save that had to come first did not.
fn hand_on(
    In((folder, needed_saving, is_to_play)): In<(PackFolder, bool, bool)>,
    work: Res<Work>,
    mut commands: Commands,
) {
    let pack = folder.read();
    match (needed_saving && work.is_modified(), is_to_play) {
        (true, _) => {}
        (_, true) => commands
            .trigger(StartRun { is_from_editor: true, ..StartRun::at_once(Run::Pack(pack.into(), 0)) }),
        (_, false) => share(&mut commands, &pack.name(), pack.code()),
    }
}
