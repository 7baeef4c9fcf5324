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
pub mod scene;
mod search_picture;
mod sprite;
#[cfg(test)]
mod tests;
mod tiles;
mod viewport;
mod xray;

pub use canvas::{Canvas, Painter};
pub use export::{Gif, GifFrame, png, replay_frames, sheet};
pub use figure::Figure;
#[cfg(feature = "window")]
pub use lettering::{BOLD, REGULAR};
pub use resvg::tiny_skia::Pixmap;
pub use search_picture::{Labels, SearchPicture};
pub use sprite::{Face, GhostLook, Sprite};
pub use tiles::{Decor, TileId, TileSet};
pub use viewport::Viewport;
pub use xray::XRay;
