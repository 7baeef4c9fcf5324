//! The game's icon in the formats that systems ask for.

use anyhow::{Context, Result};
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::project::Project;

pub const SVG: &str = "assets/sprites/icon.svg";

fn draw(project: &Project, side: u32) -> Result<Pixmap> {
    let tree = Tree::from_data(&project.read(SVG)?, &Options::default(), &Resolvers::default())?;
    let mut pixels = Pixmap::new(side, side).context("an icon needs a size")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

pub fn png(project: &Project, side: u32) -> Result<Vec<u8>> {
    Ok(draw(project, side)?.encode_png()?)
}

/// For Windows.
pub fn ico(project: &Project) -> Result<Vec<u8>> {
    let (mut icon, mut bytes) = (IconDir::new(ResourceType::Icon), Vec::new());
    for side in [16, 32, 48, 256] {
        let image = IconImage::from_rgba_data(side, side, draw(project, side)?.take_demultiplied());
        icon.add_entry(IconDirEntry::encode(&image)?);
    }
    icon.write(&mut bytes)?;
    Ok(bytes)
}

/// For macOS: one PNG in two nested chunks, each a tag and a length that counts those eight bytes.
pub fn icns(project: &Project) -> Result<Vec<u8>> {
    let chunk = |tag: &[u8; 4], body: &[u8]| [tag, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    Ok(chunk(b"icns", &chunk(b"ic09", &png(project, 512)?)))
}
