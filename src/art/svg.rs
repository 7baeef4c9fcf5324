//! Diagrams as SVG files, in which sprites stay drawings and text stays text.

use std::collections::HashMap;
use std::fmt::Write;

use bevy::math::{Rect, Vec2};

use super::sprite::FILES;
use super::{Decor, Figure, Paper, Sprite, Viewport, lettering};
use crate::level::{Maze, Rgb};

/// How the file of every square sprite begins.
const FILE_START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100""#;

/// An SVG file in the making.
#[derive(Debug)]
pub(super) struct Svg {
    viewport: Viewport,
    symbols: String,
    numbers: HashMap<Sprite, usize>,
    body: String,
    /// The last plain rectangle, which those that continue its row are joined to. That keeps a large maze's file
    /// small, and leaves no seams in its walls.
    run: Option<(Rect, Rgb, f32)>,
}

impl Svg {
    pub(super) fn new(viewport: Viewport, ground: Rgb) -> Self {
        let run = Some((Rect::from_corners(Vec2::ZERO, viewport.size.as_vec2()), ground, 1.0));
        Self { viewport, symbols: String::new(), numbers: HashMap::new(), body: String::new(), run }
    }

    pub(super) fn finish(mut self) -> String {
        self.end_run();
        let [width, height] = self.viewport.size.to_array();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" text-anchor=\"middle\" \
             font-family=\"Inter, Helvetica, Arial, sans-serif\" font-weight=\"bold\">\n\
             <style>svg > rect {{ shape-rendering: crispEdges }}</style>\n<defs>\n{}</defs>\n{}</svg>\n",
            self.symbols, self.body
        )
    }

    fn end_run(&mut self) {
        if let Some((rect, color, opacity)) = self.run.take() {
            let [x, y, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()].map(rounded);
            let place = format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
            _ = writeln!(self.body, "<rect {place} fill=\"{color}\"{}/>", faded(opacity));
        }
    }

    fn text(&mut self, text: &str, color: Rgb, centre: Vec2, height: f32, attributes: &str) {
        self.end_run();
        let (centre, height) = (self.viewport.pixel_at(centre), height * self.viewport.cell_pixels as f32);
        let [x, y, size] =
            [centre.x, centre.y + height * (lettering::BASELINE - 0.5), height * lettering::SIZE]
                .map(rounded);
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        _ = writeln!(
            self.body,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{color}\"{attributes}>{text}</text>"
        );
    }

    /// The number of the symbol that holds `sprite`.
    fn symbol(&mut self, sprite: Sprite) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(sprite).or_insert_with(|| {
            let (color, turn) = sprite.color_and_turn();
            let matrix = [turn.sx, turn.ky, turn.kx, turn.sy, turn.tx, turn.ty]
                .map(|value| rounded(value).to_string());
            _ = writeln!(
                self.symbols,
                "<g id=\"s{next}\" color=\"{color}\" transform=\"matrix({})\">",
                matrix.join(" ")
            );
            for name in sprite.files() {
                let file = FILES.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8());
                // Programs disagree about one SVG inside another, and not about a group.
                let group = file.unwrap_or_default().replace(FILE_START, "<g").replace("</svg>", "</g>");
                // Names inside one file are its own, and here all files share a page.
                let own =
                    |file: String, before: &str| file.replace(before, &format!("{before}s{next}-{name}-"));
                self.symbols += &["id=\"", "url(#", "href=\"#"].into_iter().fold(group, own);
            }
            self.symbols += "</g>\n";
            next
        })
    }
}

impl Paper for Svg {
    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
    }

    fn try_tiles(&mut self, _: &Maze, _: Decor, _: bool) -> bool {
        false
    }

    fn figure(&mut self, figure: Figure) {
        let size = figure.size * self.viewport.cell_pixels as f32;
        let rect = Rect::from_center_size(self.viewport.pixel_at(figure.centre), size);
        match (figure.sprite, &mut self.run) {
            (Some(Sprite::Glyph(glyph, color)), _) => {
                self.label(&glyph.to_string(), color, figure.centre, figure.size.y);
            }
            (Some(sprite), _) => {
                self.end_run();
                let number = self.symbol(sprite);
                let ([x, y], scale) = (rect.min.to_array().map(rounded), (size.y * 10.0).round() / 1000.0);
                let transform = format!("translate({x} {y}) scale({scale})");
                _ = writeln!(
                    self.body,
                    "<use xlink:href=\"#s{number}\" transform=\"{transform}\"{}/>",
                    faded(figure.opacity)
                );
            }
            (None, Some((run, color, opacity)))
                if (*color, *opacity) == (figure.color, figure.opacity)
                    && [run.max.x, run.min.y, run.max.y].map(f32::to_bits)
                        == [rect.min.x, rect.min.y, rect.max.y].map(f32::to_bits) =>
            {
                run.max.x = rect.max.x;
            }
            (None, _) => {
                self.end_run();
                self.run = Some((rect, figure.color, figure.opacity));
            }
        }
    }

    /// Its length is fixed, since a reader without the typeface gets another that may be wider.
    fn words(&mut self, text: &str, color: Rgb, centre: Vec2, height: f32) {
        let length = rounded(lettering::width(text) * height * self.viewport.cell_pixels as f32);
        self.text(
            text,
            color,
            centre,
            height,
            &format!(" textLength=\"{length}\" lengthAdjust=\"spacingAndGlyphs\""),
        );
    }

    fn label(&mut self, text: &str, color: Rgb, centre: Vec2, height: f32) {
        self.text(text, color, centre, height, "");
    }
}

fn faded(opacity: f32) -> String {
    if opacity < 1.0 { format!(" opacity=\"{}\"", rounded(opacity)) } else { String::new() }
}

fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
