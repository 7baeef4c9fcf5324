//! The level being edited, and the spare copy that follows it.

use std::io;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use crate::app::input::Pointers;
use crate::app::platform::{self, FileWatch, IN_BROWSER};
use crate::app::state::Notice;
use crate::level::Design;
use crate::storage::{Document, FileState, SpareCopy, Store, file_name_for};

const SPARE_COPY_EVERY: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    // A tab can close after any frame, so there each stroke is kept as it ends.
    let may_be_last = |pointers: Pointers| IN_BROWSER && !pointers.is_any_down();
    app.add_systems(Last, keep_spare_copy.run_if(on_real_timer(SPARE_COPY_EVERY).or_eager(may_be_last)));
    app.add_observer(|_: On<Add<Work>>| platform::tell_page("editing", "true"));
    app.add_observer(|_: On<Remove<Work>>| platform::tell_page("editing", ""));
}

/// There from opening the editor to leaving it, through any trial game.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Work {
    #[deref]
    pub(crate) document: Document,
    pub(super) store: Store,
    pub(super) watch: Option<FileWatch>,
    spare: Option<SpareCopy>,
    /// The design and the count of typings that the spare copy was last made for, if that was unsaved.
    spared: Option<(Design, u64)>,
}

/// Another document has taken the place of the last.
#[derive(Event)]
pub(super) struct Replaced;

impl Work {
    pub(super) const fn new(document: Document, store: Store) -> Self {
        Self { document, store, watch: None, spare: None, spared: None }
    }

    pub(super) fn look_at_file(&mut self) -> FileState {
        self.document.look_at_file(&self.store)
    }

    /// Takes up recovered work, along with the place of its spare copy.
    pub(super) fn take_up(&mut self, document: Document, place: SpareCopy) {
        self.spare.replace(place).iter().for_each(SpareCopy::clear);
        self.document = document;
    }

    /// The name of its file or, with none, one that would suit it, less the extension.
    pub(super) fn file_stem(&self) -> String {
        let own = self.path().and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        own.unwrap_or_else(|| file_name_for(self.design.title().unwrap_or("my level")))
    }

    /// What to call its file in a pack, where the name that players see matters most.
    pub(super) fn stem_in_pack(&self) -> String {
        file_name_for(&self.name())
    }

    /// What to call it in a message.
    pub(super) fn name(&self) -> String {
        self.design.title().map_or_else(|| self.file_stem(), str::to_owned)
    }

    /// Brings the spare copy up to date, which with nothing unsaved is to remove it.
    pub(super) fn update_spare_copy(&mut self) -> io::Result<()> {
        self.spared =
            self.document.is_modified().then(|| (self.document.design.clone(), self.document.typings()));
        platform::tell_page("unsaved", if self.spared.is_some() { "true" } else { "" });
        if self.spared.is_none() {
            self.spare.iter().for_each(SpareCopy::clear);
            return Ok(());
        }
        let place = self.spare.take().map_or_else(|| SpareCopy::new(&self.store), Ok)?;
        self.spare.insert(place).keep(&self.document.unsaved())
    }
}

/// However the program ends, if it drops its world, the last strokes are kept too.
impl Drop for Work {
    fn drop(&mut self) {
        drop(self.update_spare_copy());
    }
}

pub(super) fn keep_spare_copy(mut work: If<ResMut<Work>>, mut commands: Commands) {
    let spared = work.spared.as_ref().map(|(design, typings)| (design, *typings));
    if spared != work.is_modified().then_some((&work.design, work.typings()))
        && let Err(error) = work.update_spare_copy()
    {
        commands.trigger(Notice::Warning(format!(
            "Cannot keep a spare copy of your work, so save often: {error}"
        )));
    }
}
