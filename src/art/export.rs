//! Pictures as PNG and GIF files.

use std::io;
use std::sync::Arc;

use bevy::math::{URect, UVec2};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::gif_palette::{Palette, Rgba, UNCHANGED};
use super::{Canvas, Painter, Viewport, XRay, canvas, lettering, palette, party, scene};
use crate::game::Recording;
use crate::level::{Level, Ticks};

/// GIFs count in hundredths of a second, and three ticks are exactly five.
const TICKS_A_FRAME: u32 = 3;
/// The longer side of a GIF of play, and the smallest cell that it shrinks to before it scrolls.
const REPLAY_PIXELS: (u32, u32) = (640, 12);

/// `pixels` as a PNG file.
///
/// # Errors
///
/// If the encoder fails.
pub fn png(pixels: &Pixmap) -> io::Result<Vec<u8>> {
    pixels.encode_png().map_err(io::Error::other)
}

/// Pictures in a grid, each under its caption.
pub fn sheet(panes: &[(String, Pixmap)]) -> Pixmap {
    // Near to square, and one wider if that fills the last row.
    let (count, square) = (panes.len() as u32, (panes.len() as f32).sqrt().ceil().max(1.0) as u32);
    let columns = if count > 9 && count.is_multiple_of(square + 1) { square + 1 } else { square };
    let pane = panes
        .iter()
        .fold(UVec2::new(320, 1), |size, (_, pixels)| size.max(UVec2::new(pixels.width(), pixels.height())));
    let (caption_height, gap) = ((pane.x / 24).clamp(14, 32), 8);
    let slot = pane + UVec2::new(gap, caption_height + gap);
    let mut sheet =
        canvas::ground(slot.x * columns + gap, slot.y * (panes.len() as u32).div_ceil(columns) + gap);
    for (place, (caption, pixels)) in (0..).zip(panes) {
        let corner = UVec2::new(place % columns, place / columns) * slot + gap;
        let mut draw = |pixels: &Pixmap, down: u32| {
            let at = (corner + UVec2::new((pane.x - pixels.width()) / 2, down)).as_ivec2();
            sheet.draw_pixmap(
                at.x,
                at.y,
                pixels.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        };
        draw(&lettering::text(caption, pane.x, caption_height, palette::CREAM), 0);
        draw(pixels, caption_height);
    }
    sheet
}

/// A looping GIF in the making. Each frame holds only the pixels that changed, in a palette that
/// suits them, which keeps files small and colours true.
#[derive(Default)]
pub struct Gif {
    encoder: Option<gif::Encoder<Vec<u8>>>,
    last: Option<Pixmap>,
    palette: Option<Palette>,
}

/// A picture, and for how many hundredths of a second a GIF shows it.
pub type GifFrame = (Pixmap, u16);

impl Gif {
    /// A whole GIF file.
    ///
    /// # Errors
    ///
    /// If there are no frames, or the encoder fails.
    pub fn of(mut frames: impl Iterator<Item = GifFrame>) -> io::Result<Vec<u8>> {
        let mut gif = Self::default();
        frames.try_for_each(|(pixels, hundredths)| gif.add(pixels, hundredths))?;
        gif.finish()
    }

    /// Adds a frame, which must be as large as the first, to be shown for `hundredths` of a second.
    ///
    /// # Errors
    ///
    /// If the encoder fails.
    pub fn add(&mut self, pixels: Pixmap, hundredths: u16) -> io::Result<()> {
        let width = pixels.width();
        let is_new = |index: &usize| {
            self.last.as_ref().is_none_or(|last| last.pixels()[*index] != pixels.pixels()[*index])
        };
        let changed: Vec<usize> = (0..pixels.pixels().len()).filter(is_new).collect();
        let point = |index: usize| UVec2::new(index as u32 % width, index as u32 / width);
        let bounds = changed.iter().fold(
            URect::from_center_size(point(*changed.first().unwrap_or(&0)), UVec2::ZERO),
            |bounds, &index| bounds.union_point(point(index)),
        );
        let size = bounds.size() + 1;

        let rgba = |index: usize| pixels.data().as_chunks::<4>().0[index];
        let colors: Vec<Rgba> = changed.iter().map(|&index| rgba(index)).collect();
        // Learning is most of a frame's cost, and one frame's sprites are mostly the last one's.
        let kept =
            self.palette.take().and_then(|palette| Some((palette.entries_if_it_suits(&colors)?, palette)));
        let (entries, palette) = kept.unwrap_or_else(|| Palette::learn(&colors));
        let mut indices = vec![UNCHANGED; size.element_product() as usize];
        for (&index, entry) in changed.iter().zip(entries) {
            let at = point(index) - bounds.min;
            indices[(at.y * size.x + at.x) as usize] = entry;
        }
        let colors = self.palette.insert(palette).table();
        let mut frame =
            gif::Frame::from_palette_pixels(size.x as u16, size.y as u16, indices, colors, Some(UNCHANGED));
        (frame.left, frame.top, frame.delay, frame.dispose) =
            (bounds.min.x as u16, bounds.min.y as u16, hundredths, gif::DisposalMethod::Keep);

        let encoder = if let Some(encoder) = &mut self.encoder {
            encoder
        } else {
            let mut encoder = gif::Encoder::new(Vec::new(), width as u16, pixels.height() as u16, &[])
                .map_err(io::Error::other)?;
            encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
            self.encoder.insert(encoder)
        };
        self.last = Some(pixels);
        encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// The file.
    ///
    /// # Errors
    ///
    /// If it has no frames.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder
            .ok_or_else(|| io::Error::other("there is nothing to show yet"))?
            .into_inner()
            .map_err(io::Error::other)
    }
}

/// The last `ticks` of `recording` as the frames of a GIF, under the X-ray if one is given.
pub fn replay_frames(
    level: &Arc<Level>,
    recording: &Recording,
    ticks: Ticks,
    mut xray: Option<XRay>,
) -> impl Iterator<Item = GifFrame> {
    let area = level.design.maze.area();
    let (whole, cells) =
        (Viewport::picture(area, REPLAY_PIXELS.0, 32), UVec2::new(area.width() as u32, area.height() as u32));
    let frame = if whole.cell_pixels >= REPLAY_PIXELS.1 {
        whole.size
    } else {
        (cells * 2 * REPLAY_PIXELS.1).min(UVec2::splat(REPLAY_PIXELS.0))
    };
    let mut painter = Painter::default();
    let moments = recording.replay(level.clone(), ticks);
    moments.filter(|moment| moment.clock.ticks.0.is_multiple_of(TICKS_A_FRAME)).map(move |moment| {
        let (time, (_, smallest)) = ((TICKS_A_FRAME * 100 / Ticks::PER_SECOND) as u16, REPLAY_PIXELS);
        let mut draw = |canvas: &mut Canvas<'_>| scene::draw_moment(canvas, level, &moment, xray.as_mut());
        if moment.players.len() > 1 && whole.cell_pixels < smallest {
            return (
                scene::split(&mut painter, frame, &party::panes(&moment, area, frame, smallest, 1.0), draw),
                time,
            );
        }
        let mut canvas = painter.canvas(Viewport::following(
            area,
            frame,
            smallest,
            party::place_of(&moment, &moment.players[0], 1.0),
        ));
        draw(&mut canvas);
        (canvas.pixels, time)
    })
}
