//! The states, the order of a frame, and the requests that the other modules send each other.

mod runs;
mod seats;

use std::time::Duration;

use bevy::input::InputSystems;
use bevy::prelude::*;

use crate::level::Venue;
use crate::start::LabStart;
use crate::storage::Source;
pub(crate) use runs::{Run, StartRun};
pub(crate) use seats::{Company, Controller, Seat};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>().add_computed_state::<Running>().init_resource::<Awake>();
    app.configure_sets(PreUpdate, (Frame::Read, Frame::Act).chain().after(InputSystems));
    app.configure_sets(Update, (Frame::React, Frame::Arrange, Frame::Present, Frame::Finish).chain());
}

/// The parts of a frame, in order. States change after `Act`, and the game's ticks follow that.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// Turn the devices' events into actions.
    Read,
    /// Turn actions into requests.
    Act,
    /// Follow the game's events, files and finished jobs.
    React,
    /// Decide where the maze and the panels go.
    Arrange,
    /// Bring what is on screen, and what is heard, up to date.
    Present,
    /// Give what was just spawned its pictures and colours.
    Finish,
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Starting,
    Title,
    Playing,
    Interlude,
    Ending,
    Editor,
    Lab,
}

impl Screen {
    /// Whether it is one of the two tools, which egui draws.
    pub(crate) const fn is_workbench(self) -> bool {
        matches!(self, Self::Editor | Self::Lab)
    }
}

/// The page that lies over the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Menu {
    #[default]
    None,
    Title,
    Levels,
    Endless,
    Together,
    Scores,
    Help,
    Settings,
    Controls,
    Card,
    Pause,
    Cleared,
    GameOver,
    MatchOver,
    Interlude,
    Ending,
}

/// There while the game's time may pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Running;

impl ComputedStates for Running {
    type SourceStates = (Screen, Menu);

    fn compute((screen, menu): (Screen, Menu)) -> Option<Self> {
        let is_a_show = matches!((screen, menu), (Screen::Title, Menu::Title) | (Screen::Interlude, _));
        (is_a_show || is_in_play(screen, menu)).then_some(Self)
    }
}

/// Whether the player is in a game, with no page over it.
pub(crate) fn is_in_play(screen: Screen, menu: Menu) -> bool {
    (screen, menu) == (Screen::Playing, Menu::None)
}

/// Shows `menu` over `screen`.
pub(crate) fn go(commands: &mut Commands, screen: Screen, menu: Menu) {
    commands.set_state_if_different(screen);
    commands.set_state(menu);
}

#[derive(Event, Clone, Copy)]
pub(crate) struct RestartLevel;

/// Goes on from a cleared level or an interlude.
#[derive(Event, Clone, Copy)]
pub(crate) struct NextLevel;

/// Leaves the game for wherever it was started from. The score so far is kept.
#[derive(Event, Clone, Copy)]
pub(crate) struct QuitRun;

/// Opens the editor on a level, or on a new one.
#[derive(Event, Clone)]
pub(crate) struct OpenEditor(pub(crate) Option<Source>);

/// Adds the level or the pack in play, which someone sent, to the player's own.
#[derive(Event, Clone, Copy)]
pub(crate) struct KeepShared;

/// Leaves such a level for the editor.
#[derive(Event, Clone, Copy)]
pub(crate) struct EditShared;

#[derive(Event, Clone, Default)]
pub(crate) struct OpenLab(pub(crate) LabStart);

/// Ends the program, unless someone holds [`AsksBeforeQuitting`] and so answers this themselves.
#[derive(Event, Clone, Copy)]
pub(crate) struct Quit;

#[derive(Resource)]
pub(crate) struct AsksBeforeQuitting;

/// A short message for the player.
#[derive(Event, Clone, Debug)]
pub(crate) enum Notice {
    News(String),
    Warning(String),
}

#[derive(Event, Clone, Copy)]
pub(crate) struct PlaySound(pub(crate) Sound);

/// An effect or a piece of music. The music, `Pulse` and `Fright` are seamless loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    Munch,
    Pellet,
    GhostEaten,
    Bonus,
    BonusAppears,
    ExtraLife,
    Caught,
    Ready,
    Cleared,
    GameOver,
    Gate,
    Portal,
    Surprise,
    Countdown,
    Down,
    Revived,
    Swap,
    MenuMove,
    MenuSelect,
    MenuBack,
    Pulse,
    Fright,
    TitleMusic,
    PlayMusic(Venue),
    Interlude,
    Ending,
}

/// How much longer the window must keep drawing. At zero it sleeps until there is input.
#[derive(Resource, Default)]
pub(crate) struct Awake {
    time: Duration,
    frames: u32,
}

impl Awake {
    /// Keeps it drawing for long enough that whatever just changed is laid out, faded in and shown.
    pub(crate) const fn stay(&mut self) {
        *self = Self { time: Duration::from_millis(250), frames: 4 };
    }

    /// Counts one frame off, and tells whether more are needed.
    pub(crate) fn spend(&mut self, frame: Duration) -> bool {
        self.time = self.time.saturating_sub(frame.min(Duration::from_millis(50)));
        self.frames = self.frames.saturating_sub(1);
        !self.time.is_zero() || self.frames > 0
    }
}
