//! The typeface, and short labels drawn with it.

use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use super::sprite::blank;
use crate::level::Rgb;

/// For headings, buttons and figures. Each use of the crate's own constant would be another copy in the program.
pub static BOLD: &[u8] = ttf_inter::REGULAR;
/// For sentences.
#[cfg(feature = "window")]
pub static REGULAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/regular.otf"));

/// The size of the type, and how far down its baseline is, as shares of a line's height.
pub(super) const SIZE: f32 = 0.8;
pub(super) const BASELINE: f32 = 0.79;

/// How wide a line is for each pixel of its height.
pub(super) fn width(words: &str) -> f32 {
    Line::of(words, Size::new(100.0 * SIZE)).width / 100.0
}

/// One centred line of text, as tall as the picture.
pub(super) fn text(words: &str, width: u32, height: u32, Rgb([red, green, blue]): Rgb) -> Pixmap {
    let mut pixels = blank(width, height);
    let line = Line::of(words, Size::new(height as f32 * SIZE));
    if let Some(path) = line.path.finish() {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let centred = Transform::from_translate((width as f32 - line.width) / 2.0, height as f32 * BASELINE);
        pixels.fill_path(&path, &paint, FillRule::Winding, centred, None);
    }
    pixels
}

/// The outlines of letters side by side. Labels are short and in Latin letters, so they do without shaping.
#[derive(Default)]
struct Line {
    path: PathBuilder,
    width: f32,
}

impl Line {
    fn of(words: &str, size: Size) -> Self {
        let mut line = Self::default();
        let Ok(font) = FontRef::new(BOLD) else { return line };
        let (letters, outlines) = (font.charmap(), font.outline_glyphs());
        let metrics = font.glyph_metrics(size, LocationRef::default());
        for glyph in words.chars().map(|letter| letters.map(letter).unwrap_or_default()) {
            if let Some(outline) = outlines.get(glyph) {
                outline.draw(size, &mut line).ok();
            }
            line.width += metrics.advance_width(glyph).unwrap_or_default();
        }
        line
    }
}

// A font's y runs up, and a picture's down.
impl OutlinePen for Line {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.width + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.width + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.width + x1, -y1, self.width + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let left = self.width;
        self.path.cubic_to(left + x1, -y1, left + x2, -y2, left + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
