//! How everything looks: sprites and tiles as pixels, and pictures made of them.
//!
//! The window and the PNG and GIF writers all ask here which tile a cell gets and which frame an
//! actor gets, so the game has one look wherever it is drawn.

mod canvas;
mod export;
mod figure;
pub mod fixtures;
mod gif_palette;
mod lettering;
pub mod look;
pub mod palette;
mod paper;
pub mod party;
mod poster;
pub mod scene;
mod search_labels;
mod search_picture;
mod sprite;
mod svg;
#[cfg(test)]
mod tests;
mod theme;
mod tiles;
mod viewport;
mod xray;

pub use canvas::{Canvas, Painter};
pub use export::{Gif, GifFrame, png, replay_frames, sheet};
pub use figure::Figure;
#[cfg(feature = "window")]
pub use lettering::{BOLD, REGULAR};
pub use paper::Paper;
pub use poster::{Poster, Size, Subject};
pub use resvg::tiny_skia::Pixmap;
pub use search_labels::Labels;
pub use search_picture::SearchPicture;
pub use sprite::{Face, GhostLook, Sprite};
pub use theme::{Inks, Theme};
pub use tiles::{Decor, TileId, TileSet};
pub use viewport::Viewport;
pub use xray::XRay;
