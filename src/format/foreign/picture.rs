//! A PNG in which a pixel is a cell, and dark is wall.

use std::io::Cursor;

use png::{Decoder, Transformations};

use crate::format::reading::Reading;
use crate::format::rows::too_large;
use crate::format::span::{Fatal, fatal};
use crate::level::{MAX_SIDE, Maze, Tile};

pub(crate) fn read(bytes: &[u8]) -> Result<Reading, Fatal> {
    let broken =
        |error| fatal(0..0, format!("the picture cannot be read: {error}"), "save it again as a PNG");
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().map_err(broken)?;
    let (width, height) = reader.info().size();
    for (pixels, measure) in [(width, "wide"), (height, "tall")] {
        if pixels > MAX_SIDE as u32 {
            return Err(too_large(0..0, pixels as usize, measure));
        }
    }
    let mut data = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut data).map_err(broken)?;
    let pixels: Vec<&[u8]> = data.chunks(frame.color_type.samples()).collect();
    let maze = Maze::from_fn(frame.width as i32, frame.height as i32, |cell| {
        if is_dark(pixels[(cell.y * frame.width as i32 + cell.x) as usize]) {
            Tile::Wall
        } else {
            Tile::Floor
        }
    });
    if !pixels.iter().any(|pixel| is_dark(pixel)) && pixels.iter().any(|pixel| *pixel != pixels[0]) {
        return Err(fatal(
            0..0,
            "no pixel is dark enough to be a wall",
            "make the walls darker than mid-grey",
        ));
    }
    let note = format!("each of the {width}×{height} pixels is read as a cell, and dark ones as wall");
    Ok(Reading { notes: vec![note], ..Reading::of_maze(maze) })
}

/// As it looks on white paper.
fn is_dark(pixel: &[u8]) -> bool {
    let (light, alpha) = match *pixel {
        [red, green, blue, alpha] => {
            ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100, alpha)
        }
        [grey, alpha] => (grey.into(), alpha),
        _ => return false,
    };
    (255 - light) * u32::from(alpha) > 127 * 255
}
