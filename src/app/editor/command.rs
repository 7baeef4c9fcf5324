//! What buttons and shortcuts ask for, and the one system that hears it.

use bevy::prelude::*;

use super::questions::{Question, Questions};
use super::requests::{FitView, Leave, Next, Save, StartBotTest};
use super::work::{Replaced, Work};
use crate::app::input::pressed;
use crate::app::platform::{self, CopyText};
use crate::app::run::Session;
use crate::app::sharing::share;
use crate::app::state::{Frame, Notice, OpenEditor, QuitRun, Run, Screen, StartRun};
use crate::editing::{Edit, History, Mirror, Tool, Tools};
use crate::level::Checked;
use crate::storage::{Action, Document, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().init_resource::<Toolbox>();
    app.add_observer(|_: On<Replaced>, mut tools: ResMut<Toolbox>| tools.selection = None);
    app.add_observer(|_: On<OpenEditor>, mut tools: ResMut<Toolbox>| *tools = Toolbox::default());
    let is_sent_back = in_state(Screen::Editor).and_then(pressed(Action::Back));
    app.add_systems(Update, (leave.run_if(is_sent_back), obey, end_trial).chain().in_set(Frame::React));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Toolbox(Tools);

#[derive(Message, Clone, Debug)]
pub(super) enum Command {
    Leave(Next),
    Open,
    Save,
    SaveAs,
    Download,
    Share,
    /// Gives up text that cannot be read.
    RevertText,
    Undo,
    Redo,
    SelectAll,
    Cut,
    Copy,
    Paste,
    Delete,
    Flip(Mirror),
    Apply(Edit),
    Fit,
    Play,
    Playtest,
}

impl Command {
    const fn needs_maze(&self) -> bool {
        !matches!(
            self,
            Self::Leave(_)
                | Self::Open
                | Self::Save
                | Self::SaveAs
                | Self::Download
                | Self::RevertText
                | Self::Fit
        )
    }
}

/// A gamepad cannot draw, but it can go back.
fn leave(mut asked: MessageWriter<Command>) {
    asked.write(Command::Leave(Next::Title));
}

pub(super) fn obey(
    mut asked: MessageReader<Command>,
    mut work: If<ResMut<Work>>,
    mut tools: ResMut<Toolbox>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    for command in asked.read() {
        if work.unreadable().is_some() && command.needs_maze() {
            commands.trigger(Notice::News("Not yet: mend the text first".to_owned()));
            continue;
        }
        let Document { design, history, .. } = &mut work.document;
        history.commit(design);
        if matches!(command, Command::Cut | Command::Copy) && tools.selection.is_some() {
            // Else an older code on the clipboard would be pasted in their place.
            commands.trigger(CopyText("(cells of a Breadfirst maze)".to_owned()));
        }
        match command {
            Command::Leave(next) => commands.trigger(Leave(next.clone())),
            Command::Open => questions.ask(Question::FileToOpen),
            Command::Save => commands.trigger(Save { then: None }),
            Command::SaveAs => questions.ask(Question::NameToSaveAs(None)),
            Command::Fit => commands.trigger(FitView),
            Command::Undo => work.travel(History::undo),
            Command::Redo => work.travel(History::redo),
            Command::SelectAll => {
                tools.tool = Tool::Select;
                tools.selection = Some(design.maze.area());
            }
            Command::Cut => {
                tools.copy(design);
                tools.clear_selected(design);
            }
            Command::Copy => tools.copy(design),
            Command::Paste => tools.tool = if tools.clipboard.is_some() { Tool::Paste } else { Tool::Select },
            Command::Delete => tools.clear_selected(design),
            Command::Flip(axes) => tools.flip(design, *axes),
            Command::Apply(edit) => edit.apply(design, tools.mirror),
            Command::Download => commands.trigger(download(&work)),
            Command::Share => {
                let text = Source::piped(format!("{}.ron", work.file_stem()), work.text().into());
                share(&mut commands, &work.name(), text.code());
            }
            Command::RevertText => work.revert_text(),
            Command::Play | Command::Playtest => match work.check() {
                Checked { level: None, problems } => {
                    commands.trigger(Notice::News(format!("Not yet: {problems}")));
                }
                Checked { level: Some(level), .. } if matches!(command, Command::Playtest) => {
                    commands.trigger(StartBotTest(level));
                }
                Checked { level: Some(level), .. } => commands.trigger(StartRun {
                    is_from_editor: true,
                    ..StartRun::at_once(Run::Trial(level.into()))
                }),
            },
        }
    }
}

fn download(work: &Work) -> Notice {
    match platform::hand_over(&work.store, &work.file_stem(), "ron", work.text().as_bytes()) {
        Ok(words) => Notice::News(words),
        Err(error) => Notice::Warning(error.to_string()),
    }
}

/// The key that plays the unsaved level also comes back.
fn end_trial(keys: Res<ButtonInput<KeyCode>>, session: If<Res<Session>>, mut commands: Commands) {
    if keys.just_pressed(KeyCode::F5) && session.is_from_editor && !session.is_added() {
        commands.trigger(QuitRun);
    }
}
