//! A browser. The other half of this is the page, in the repository's `web/` folder.

mod files;
mod page;
mod picker;
mod slices;
mod speakers;
mod store;
mod window;

pub(crate) use files::{FileWatch, hand_over, plugin};
pub(crate) use page::{
    has_command_key, has_full_screen, is_touch_first, link_to, take_full_screen_change, tell_page,
};
pub(crate) use picker::FilePicker;
pub(crate) use slices::breathe;
pub(crate) use store::store;
pub use window::add_engine;
pub(crate) use window::{fonts_for_other_scripts, key_letters, resize_window, set_full_screen, set_icon};
