//! Restarting the level when its file is saved.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Pace, Session, flow, records};
use crate::app::Frame;
use crate::app::screens::{self, Screen};
use crate::app::ui::{Notices, Stale};
use crate::app::watch::FileWatch;
use crate::format::{Draft, Report};
use crate::level::Level;
use crate::storage::Source;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trouble>();
    let was_saved = |live: Option<Res<LiveFile>>| live.is_some_and(|live| live.watch.take_change());
    app.add_systems(Update, reload.run_if(was_saved).in_set(Frame::React));
}

/// What is wrong with the file as it is now. The last good level stays in play meanwhile.
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Trouble(pub(in crate::app) Report);

#[derive(Resource)]
struct LiveFile {
    source: Source,
    watch: FileWatch,
    /// The text of the level in play.
    text: String,
}

/// Reads the level from `source`, and from now on watches that and nothing else.
pub(super) fn follow(world: &mut World, source: Option<&Source>) -> Option<Result<Arc<Level>, Report>> {
    world.remove_resource::<LiveFile>();
    world.resource_mut::<Trouble>().set_if_neq(Trouble::default());
    let source = source?;
    // Watching starts first, so that no save can fall in between.
    let watch = source.path().map(|path| FileWatch::new(world, path));
    let draft = source.playable_draft();
    match watch {
        Some(Ok(watch)) => {
            let text = draft.as_ref().map(Draft::text).unwrap_or_default().to_owned();
            world.insert_resource(LiveFile { source: source.clone(), watch, text });
        }
        Some(Err(error)) if draft.is_ok() => {
            world.resource_mut::<Notices>().warn(format!("Saving the level will not reload it: {error}"));
        }
        _ => {}
    }
    Some(draft.and_then(|draft| draft.level()).map(Arc::new))
}

fn reload(world: &mut World) {
    let read =
        world.resource::<LiveFile>().source.playable_draft().and_then(|draft| Ok((draft.level()?, draft)));
    world.resource_mut::<Trouble>().set_if_neq(Trouble(read.as_ref().err().cloned().unwrap_or_default()));
    let Some((level, draft)) =
        read.ok().filter(|(_, draft)| draft.text() != world.resource::<LiveFile>().text)
    else {
        return;
    };
    draft.text().clone_into(&mut world.resource_mut::<LiveFile>().text);

    // What was scored so far belongs to the old maze's tables, and what follows to the new one's.
    records::enter_score(world);
    let table = records::table_of(world, &world.resource::<Session>().run);
    world.resource_mut::<Session>().table = table;
    flow::load(world, level.into());
    world.resource_mut::<Stale>().0 = true;
    if matches!(
        **world.resource::<State<Screen>>(),
        Screen::Paused | Screen::Cleared | Screen::GameOver | Screen::Ending
    ) {
        // Whoever is still in their text editor is not ready to be chased.
        let is_watched = world.resource::<Pace>().has_focus() || world.resource::<Session>().bot.is_some();
        screens::go(world, if is_watched { Screen::Playing } else { Screen::Paused });
    }
}
