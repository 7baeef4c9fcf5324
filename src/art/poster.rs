//! A whole picture for a slide or a worksheet: a level, or searches side by side with captions, rulers and a key.

use bevy::math::{IVec2, UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::paper::SMALLEST_LABEL;
use super::svg::Svg;
use super::{
    Figure, GifFrame, Labels, Painter, Paper, SearchPicture, Sprite, Theme, Viewport, lettering, scene,
};
use crate::grid::{Area, Cell};
use crate::level::{Design, Rgb};
use crate::pathing::{Algorithm, Method};

/// The most frames that a GIF spends on the search, and then on the walk.
const GIF_FRAMES: (u32, u32) = (90, 40);
/// The same for a search whose rate was asked for, so that a slow one shows every step.
const MOST_FRAMES: u32 = 400;
const FRAMES_A_SECOND: f64 = 12.5;
/// The room round a maze, in cells, which its rulers take.
const MARGINS: f32 = 1.3;
/// How many lines of text a pane's caption takes, and how many the key under all panes.
const CAPTION_LINES: f32 = 2.7;
const KEY_LINES: f32 = 3.2;

/// How large a picture is, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Its longer side is about this, or less where cells would be huge, or more where they would vanish.
    About(u32),
    Longest(u32),
    Exactly(u32, u32),
}

/// What a poster shows.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    Level(&'a Design, Labels),
    /// At least one, all on one maze.
    Searches(&'a [SearchPicture<'a>]),
}

/// A subject, and how it is to look.
#[derive(Clone, Copy, Debug)]
pub struct Poster<'a> {
    pub subject: Subject<'a>,
    pub theme: Theme,
    pub size: Size,
}

/// Where things go, in pixels.
#[derive(Clone, Copy)]
struct Layout {
    size: UVec2,
    columns: u32,
    /// Where the first pane starts, and the room of each.
    corner: Vec2,
    pane: Vec2,
    cell_pixels: u32,
    /// The height of a line of text.
    line: f32,
}

impl Poster<'_> {
    /// Whether each cell gets a pixel at this size.
    pub fn fits(&self) -> bool {
        self.layout().cell_pixels > 0
    }

    /// As pixels.
    pub fn pixels(&self, painter: &mut Painter) -> Pixmap {
        let layout = self.layout();
        let mut canvas = painter.canvas(Viewport { size: layout.size, cell_pixels: 1, origin: IVec2::ZERO });
        canvas.figure(Figure::line(self.theme.inks().ground, Vec2::ZERO, layout.size.as_vec2(), 1.0));
        self.draw(&mut canvas, layout);
        canvas.pixels
    }

    /// As an SVG file.
    pub fn svg(&self) -> String {
        let layout = self.layout();
        let mut svg =
            Svg::new(Viewport { size: layout.size, ..Viewport::default() }, self.theme.inks().ground);
        self.draw(&mut svg, layout);
        svg.finish()
    }

    /// The frames of a GIF of its searches on one clock, up to the step `until` or else to the end of the walk
    /// along their routes. Without a `rate` in steps a second, that comes from the map alone, so a search that
    /// expands less is seen to finish sooner.
    pub fn frames(self, rate: Option<f64>, until: Option<u32>) -> impl Iterator<Item = GifFrame> {
        let (pictures, area) = (self.searches(), self.area());
        let longest =
            |measure: fn(&SearchPicture<'_>) -> u32| pictures.iter().map(measure).max().unwrap_or(0);
        let searching = longest(|picture| picture.trace.step_count()).min(until.unwrap_or(u32::MAX));
        let walking = longest(|picture| SearchPicture::end_of(picture.trace) - picture.trace.step_count());
        let walking = if until.is_some() { 0 } else { walking };
        let usual = |steps: u32, frames: u32| f64::from(steps.div_ceil(frames).max(1)) * FRAMES_A_SECOND;
        let search = match rate {
            Some(rate) => timeline(searching, rate, MOST_FRAMES),
            None => timeline(
                searching,
                usual(longest(|picture| picture.grid.cells().len() as u32), GIF_FRAMES.0),
                GIF_FRAMES.0,
            ),
        };
        let walk =
            timeline(walking, usual((area.width() + area.height()) as u32, GIF_FRAMES.1), GIF_FRAMES.1);
        let moments = (search.map(|(step, time)| (step, 0, time)))
            .chain(walk.map(move |(walked, time)| (searching, walked, time)))
            .chain([(searching, walking, 200)]);
        let mut painter = Painter::default();
        moments.map(move |(step, walked, hundredths)| {
            let at = |&picture| SearchPicture {
                progress: SearchPicture { progress: step, ..picture }.step() + walked,
                ..picture
            };
            let now: Vec<SearchPicture<'_>> = pictures.iter().map(at).collect();
            let subject = if now.is_empty() { self.subject } else { Subject::Searches(&now) };
            (Poster { subject, ..self }.pixels(&mut painter), hundredths)
        })
    }

    fn area(&self) -> Area {
        match self.subject {
            Subject::Level(design, _) => design.maze.area(),
            Subject::Searches(pictures) => pictures.first().map_or_default(|first| first.grid.area()),
        }
    }

    fn layout(&self) -> Layout {
        let (count, area) = (self.searches().len() as u32, self.area());
        let bounds = match self.size {
            Size::About(side) | Size::Longest(side) => Vec2::splat(side as f32),
            Size::Exactly(width, height) => UVec2::new(width, height).as_vec2(),
        };
        let line = if count == 0 { 0.0 } else { (bounds.max_element() / 48.0).min(bounds.y / 24.0).round() };
        let has_rulers = count > 0 || self.theme == Theme::Light;
        let cells = Vec2::new(area.width() as f32, area.height() as f32)
            + if has_rulers { MARGINS } else { 2.0 / 3.0 };
        let (caption, key) = (Vec2::Y * line * CAPTION_LINES, Vec2::Y * line * KEY_LINES);
        let panes = |columns: u32| UVec2::new(columns, count.max(1).div_ceil(columns)).as_vec2();
        let cell_pixels =
            |columns: u32| (((bounds - key) / panes(columns) - caption) / cells).min_element() as u32;
        // Of equally good ones this is the last, which is the most side by side.
        let full_rows = (count.clamp(1, 2)..=count.max(1))
            .filter(|&columns| count <= columns || count % columns != 1 || count > 4);
        let columns = full_rows.max_by_key(|&columns| cell_pixels(columns)).unwrap_or(1);
        let cell_pixels = match self.size {
            Size::About(_) => cell_pixels(columns).clamp(1, if count == 0 { 64 } else { 96 }),
            _ => cell_pixels(columns),
        };
        // Narrow mazes leave room for their captions.
        let least_width = Vec2::X * (line * (30.0 / columns as f32).max(22.0)).min(bounds.x / columns as f32);
        let pane = (cells * cell_pixels as f32 + caption).max(least_width).floor();
        let used = pane * panes(columns) + key;
        let size = match self.size {
            Size::About(_) => used,
            Size::Longest(_) if used.x >= used.y => used.with_x(bounds.x),
            Size::Longest(_) => used.with_y(bounds.y),
            Size::Exactly(..) => bounds,
        };
        Layout {
            size: size.as_uvec2(),
            columns,
            corner: ((size - used) / 2.0).floor(),
            pane,
            cell_pixels,
            line,
        }
    }

    fn draw(&self, paper: &mut dyn Paper, layout: Layout) {
        let (area, inks, line) = (self.area(), self.theme.inks(), layout.line);
        let maze = Vec2::new(area.width() as f32, area.height() as f32) * layout.cell_pixels as f32;
        let pane_at = |place: u32| {
            layout.corner + layout.pane * UVec2::new(place % layout.columns, place / layout.columns).as_vec2()
        };
        let maze_in = |place: u32| {
            let origin = pane_at(place) + (layout.pane - maze + Vec2::Y * line * CAPTION_LINES) / 2.0;
            Viewport { size: layout.size, cell_pixels: layout.cell_pixels.max(1), origin: origin.as_ivec2() }
        };
        if let Subject::Level(design, labels) = self.subject {
            paper.set_viewport(maze_in(0));
            scene::draw_level(paper, design, self.theme, labels == Labels::Coordinates);
            if self.theme == Theme::Light {
                draw_rulers(paper, area, inks.faint_text);
            }
            return;
        }
        for (place, picture) in (0..).zip(self.searches()) {
            paper.set_viewport(maze_in(place));
            picture.draw(paper, self.theme);
            draw_rulers(paper, area, inks.faint_text);
        }
        for (place, picture) in (0..).zip(self.searches()) {
            let (start, goal) = picture.ends;
            let counts = if picture.progress == 0 {
                format!("from {start} to {goal}")
            } else {
                picture.counts().join("  ·  ")
            };
            set_lines(paper, layout, pane_at(place) + Vec2::X * layout.pane.x / 2.0);
            write_within(paper, &picture.trace.name(), inks.text, 1.05, 1.3, layout.pane.x / line);
            write_within(paper, &counts, inks.faint_text, 2.25, 0.9, layout.pane.x / line);
        }
        let size = layout.size.as_vec2();
        set_lines(paper, layout, Vec2::new(size.x / 2.0, size.y - layout.corner.y - line * KEY_LINES));
        self.draw_key(paper, size.x / line);
    }

    /// The colours and the rules that a reader needs, within so many lines' `width`.
    fn draw_key(&self, paper: &mut dyn Paper, width: f32) {
        let (inks, searches) = (self.theme.inks(), self.searches());
        let Some(sorting) = searches.iter().max_by_key(|picture| picture.trace.method().algorithm.sorts())
        else {
            return;
        };
        let has_two_sides =
            searches.iter().any(|picture| picture.trace.method().algorithm == Algorithm::Bidirectional);
        let marks = [
            ("Start", [Sprite::Pad(inks.start), Sprite::Diamond(Rgb::WHITE)]),
            ("Goal", [Sprite::Pad(inks.goal), Sprite::Crosshair(inks.text)]),
            ("Taken", [Sprite::Pad(inks.visited); 2]),
            ("From the goal", [Sprite::Pad(inks.visited_back); 2]),
            ("Frontier", [Sprite::PadRing(inks.frontier); 2]),
            ("Route", [Sprite::Pad(inks.route); 2]),
        ];
        let marks = marks.into_iter().filter(|&(name, _)| has_two_sides || name != "From the goal");
        let (height, room) = (0.8, |name: &str| lettering::width(name) * 0.8 + 2.0);
        let mut left = 0.35 - marks.clone().map(|(name, _)| room(name)).sum::<f32>() / 2.0;
        for (name, [below, above]) in marks {
            let centre = Vec2::new(left + 0.5, 0.8);
            paper.figure(Figure::of(below, centre, 0.95));
            paper.figures((above != below).then(|| Figure::of(above, centre, 0.7)));
            paper.words(name, inks.faint_text, centre + Vec2::X * (room(name) / 2.0 - 0.2), height);
            left += room(name);
        }
        let rules = Method::tie_rules(sorting.trace.method());
        let notes = sorting.labels.meaning().into_iter().chain([&*rules]).collect::<Vec<_>>().join(" ");
        write_within(paper, &notes, inks.faint_text, 2.1, height, width);
    }
}

impl<'a> Poster<'a> {
    const fn searches(&self) -> &'a [SearchPicture<'a>] {
        if let Subject::Searches(pictures) = self.subject { pictures } else { &[] }
    }
}

/// Makes a line of text the unit of measure, from `origin`.
fn set_lines(paper: &mut dyn Paper, layout: Layout, origin: Vec2) {
    let origin = (origin - layout.line / 2.0).as_ivec2();
    paper.set_viewport(Viewport { size: layout.size, cell_pixels: layout.line as u32, origin });
}

/// Writes `text` so far `down`, and smaller than `height` if it would not fit in `width`.
fn write_within(paper: &mut dyn Paper, text: &str, color: Rgb, down: f32, height: f32, width: f32) {
    paper.words(text, color, Vec2::Y * down, height.min(0.96 * width / lettering::width(text)));
}

/// Numbers the columns and the rows, where there is room.
fn draw_rulers(paper: &mut dyn Paper, area: Area, color: Rgb) {
    let height = (0.55 / Figure::label_width(&area.max.x.max(area.max.y).to_string())).min(0.4);
    let height = height.min(26.0 / paper.viewport().cell_pixels as f32).max(0.2);
    if height * paper.viewport().cell_pixels as f32 >= SMALLEST_LABEL {
        let columns = (0..area.width()).map(|x| (x, Figure::point(Cell::new(x, 0)) - Vec2::Y * 0.8));
        let rows = (0..area.height()).map(|y| (y, Figure::point(Cell::new(0, y)) - Vec2::X * 0.82));
        columns
            .chain(rows)
            .for_each(|(number, centre)| paper.label(&number.to_string(), color, centre, height));
    }
}

/// At most `frames` frames over `steps` at `rate` a second, each with its first step and its time in hundredths.
fn timeline(steps: u32, rate: f64, frames: u32) -> impl Iterator<Item = (u32, u16)> {
    let stride = ((rate / FRAMES_A_SECOND) as u32).max(steps.div_ceil(frames)).max(1);
    let time = move |step: u32| (f64::from(step.min(steps)) * 100.0 / rate).round();
    // Browsers slow a frame of under two hundredths down.
    (0..steps)
        .step_by(stride as usize)
        .map(move |step| (step, (time(step + stride) - time(step)).max(2.0) as u16))
}
