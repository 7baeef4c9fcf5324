//! Levels and packs that someone sent: playing them, keeping them and editing them.

use bevy::prelude::*;

use crate::app::menu::prelude::*;
use crate::app::platform::{FileArrived, PasteText};
use crate::app::profile::Profile;
use crate::app::run::Session;
use crate::app::sharing::is_pasting;
use crate::app::state::{
    EditShared, Frame, KeepShared, Menu, Notice, OpenEditor, QuitRun, Run, Screen, StartRun,
};
use crate::format::Report;
use crate::storage::{Library, Source, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_current).add_observer(edit_current);
    let paste = |mut commands: Commands| commands.trigger(PasteText);
    let takes_codes = in_state(Menu::Title).or_else(in_state(Menu::Levels));
    app.add_systems(
        Update,
        (paste.run_if(takes_codes.and_then(is_pasting)), take_arrival).chain().in_set(Frame::React),
    );
}

/// Something has joined the player's own: a pack, or a level with a file.
#[derive(Event)]
pub(super) struct Kept(pub(super) Run);

/// The two offers of a menu, for a run that is shared.
pub(super) fn offers(session: &Session) -> Option<impl Bundle + use<>> {
    let buttons = || children![button("Open in editor", ask(EditShared)), button("Keep it", ask(KeepShared))];
    session.run.is_shared().then(|| (Node { flex_shrink: 0.0, ..column(7.0) }, buttons()))
}

/// The level list keeps what is pasted into it. Anywhere else on the title screen, it is played.
fn take_arrival(
    mut arrivals: MessageReader<FileArrived>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let Some(FileArrived(source)) = arrivals.read().last().filter(|_| **screen == Screen::Title) else {
        return;
    };
    let run = Run::of(&profile.store, source.clone());
    if source.is_stray_paste() {
        commands.trigger(Notice::News("There is no level, code or link on the clipboard".to_owned()));
    } else if **menu == Menu::Levels && source.is_passing() {
        keep(&run, &profile.store, &mut commands);
    } else {
        commands.trigger(StartRun::chosen(run));
    }
}

fn keep_current(_: On<KeepShared>, session: Res<Session>, profile: Res<Profile>, mut commands: Commands) {
    keep(&session.run, &profile.store, &mut commands);
}

fn keep(run: &Run, store: &Store, commands: &mut Commands) {
    let kept: Result<(String, Run), Report> = match run {
        Run::Pack(pack, _) => {
            Library(store).keep_pack(pack).map(|own| (own.name(), Run::Pack(own.into(), 0)))
        }
        Run::Single(level) => Library(store).keep_level(level).and_then(|path| {
            let own = Source::file(store, path);
            Ok((own.draft()?.name(), Run::Single(own)))
        }),
        _ => return,
    };
    match kept {
        Ok((name, own)) => {
            commands.trigger(Notice::News(format!("“{name}” is now under Levels")));
            commands.trigger(Kept(own));
        }
        Err(report) => commands.trigger(Notice::Warning(report.summary())),
    }
}

fn edit_current(_: On<EditShared>, session: Res<Session>, mut commands: Commands) {
    commands.trigger(QuitRun);
    commands.trigger(OpenEditor(session.run.source().cloned()));
}
