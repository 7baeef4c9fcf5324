//! Breadfirst: a maze-chase game in which every ghost is a search algorithm.
//!
//! Each layer imports only from those below it. The linked ones are the library, and the rest are the
//! program's own.
//!
//! | Layer | Job |
//! | --- | --- |
//! | `cli` | The commands. |
//! | `browser` | What the web page calls, in place of the commands. |
//! | `app` | The window: game, menus, editor and lab. Needs the `desktop` or the `web` feature. |
//! | `start` | What a command or an address tells the window. |
//! | [`agent`] | Other programs that steer, plan or search: the protocol, and their processes. |
//! | `storage` | Settings, scores and levels, on disk or in a browser's store. |
//! | [`art`] | Sprites and tiles as pixels; PNG and GIF. |
//! | [`bot`] | The autopilot and playtests. |
//! | [`game`] | The rules, as Bevy components, resources and systems. |
//! | [`content`] | The campaign, the endless mode and the generator. |
//! | `editing` | The editor's operations and history. |
//! | [`format`](mod@format) | RON in and out, other people's mazes, and messages. |
//! | [`level`] | What a level is, and its checks. |
//! | [`pathing`] | Searches and distance fields. |
//! | [`grid`] | Cells, directions and walkability. |

pub mod agent;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod app;
pub mod art;
pub mod bot;
#[cfg(all(feature = "web", target_family = "wasm"))]
mod browser;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
pub mod content;
#[doc(hidden)]
pub mod editing;
pub mod format;
pub mod game;
pub mod grid;
pub mod level;
pub mod pathing;
#[doc(hidden)]
pub mod start;
#[doc(hidden)]
pub mod storage;
#[cfg(test)]
mod testing;

/// Runs the example in the manual as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/pathing.md")]
struct PathingManual;
