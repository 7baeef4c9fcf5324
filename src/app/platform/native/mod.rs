//! The desktop: Linux, Windows and macOS.

mod console;
mod engine;
mod files;
mod fonts;
mod gpu;
mod keyboard;
mod picker;
mod speakers;
mod watch;
mod window;

pub use engine::add_engine;
pub(crate) use files::{hand_over, link_to, plugin, store};
pub(crate) use fonts::fonts_for_other_scripts;
pub(crate) use keyboard::{has_command_key, is_touch_first, key_letters};
pub(crate) use picker::FilePicker;
pub(crate) use watch::FileWatch;
pub(crate) use window::{
    has_full_screen, resize_window, set_full_screen, set_icon, take_full_screen_change, tell_page,
};

/// Long work awaits this between its steps. Here it has a thread of its own, and so need not pause.
pub(crate) fn breathe() -> impl Future<Output = ()> + Send {
    std::future::ready(())
}
