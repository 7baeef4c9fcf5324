//! The maze in the middle of the editor, and all that is marked on it.

use bevy::math::Vec2;
use bevy_egui::egui;

use super::Editor;
use super::analysis::Analysis;
use super::settings_panel::Tab;
use super::tools::Tool;
use crate::app::workbench::{self, Surface, ink};
use crate::art::{Canvas, Figure, Sprite, palette, scene};
use crate::editing::Edit;
use crate::grid::{Area, Cell};
use crate::level::{Design, Rgb, Target, Tile};

/// On a maze with more cells than this, the checks wait for the end of a stroke or a drag.
const CHECKED_WHILE_DRAWING: i32 = 96 * 96;

/// All that the picture depends on, apart from the analysis.
#[derive(Clone, PartialEq)]
pub(super) struct Shown {
    design: Design,
    has_heat: bool,
}

impl Editor {
    pub(super) fn maze_panel(&mut self, ui: &mut egui::Ui, takes_pointer: bool) {
        let (rect, area) = (ui.available_rect_before_wrap(), self.document.design.maze.area());
        // A selection ends with its tool, so that Delete never clears cells that are not marked.
        self.tools.selection.take_if(|_| self.tools.tool != Tool::Select);
        if takes_pointer {
            for gesture in self.lens.follow(ui, rect, area, true) {
                self.tools.follow(gesture, &mut self.document);
            }
        }
        self.hovered = self.lens.hovered(ui, rect, area).filter(|_| takes_pointer);
        let was_analysed = self.analyse(ui);

        let mut design = self.document.design.clone();
        if let (Tool::Paste, Some(cell), Some(piece)) = (self.tools.tool, self.hovered, &self.tools.clipboard)
        {
            Edit::Paste(cell, piece.clone()).apply(&mut design, self.tools.mirror);
        }
        let shown = Shown { design, has_heat: !self.bot.heat().is_empty() };
        let (viewport, is_stale) =
            (self.lens.viewport(ui, rect, area), was_analysed || self.shown.as_ref() != Some(&shown));
        self.surface.show(ui, rect, viewport, is_stale, |canvas| {
            draw(canvas, &shown.design, &self.analysis, self.bot.heat());
        });
        self.shown = Some(shown);

        let outline = |area, color| Surface::outline(ui, rect, viewport, area, color);
        outline(area, ink(palette::RAISED));
        if let Some(selection) = self.tools.selection {
            outline(selection, ink(palette::GOLD));
        }
        let Some(cell) = self.hovered else { return };
        match self.tools.tool {
            Tool::Paste => {
                if let Some(footprint) = self.tools.footprint(cell) {
                    outline(footprint, ink(palette::GOOD));
                }
            }
            Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill | Tool::Erase => {
                for image in self.tools.mirror.images(cell, &self.document.design.maze) {
                    outline(
                        Area::between(image, image),
                        ink(if image == cell { palette::CREAM } else { palette::MUTED }),
                    );
                }
            }
            _ => outline(Area::between(cell, cell), ink(palette::GOLD)),
        }
    }

    /// Runs the checks if the level has changed, and tells whether it did.
    fn analyse(&mut self, ui: &egui::Ui) -> bool {
        let (design, ghost) = (&self.document.design, (self.tab == Tab::Ghosts).then_some(self.tools.ghost));
        let is_busy = ui.input(|input| input.pointer.any_down())
            && design.maze.width() * design.maze.height() > CHECKED_WHILE_DRAWING;
        let is_edited = self.analysis.design.as_ref() != Some(design);
        if is_busy || (!is_edited && self.analysis.ghost == ghost) {
            return false;
        }
        if is_edited {
            self.bot.forget();
            self.files.note_edit();
        }
        self.analysis = Analysis::new(&self.document, ghost);
        let names = design.ghosts.values().map(|ghost| &ghost.name).chain([
            &design.name,
            &design.author,
            &design.hint,
        ]);
        names.flatten().for_each(|text| workbench::cover_scripts_of(ui.ctx(), text));
        // The panels were drawn before this.
        ui.ctx().request_repaint();
        true
    }
}

fn draw(canvas: &mut Canvas<'_>, design: &Design, analysis: &Analysis, heat: &[Figure]) {
    let (seen, cell_pixels) =
        (canvas.viewport.visible(design.maze.area()), canvas.viewport.cell_pixels as f32);
    scene::draw_tiles(canvas, design);
    if cell_pixels >= 10.0 {
        let (min, max) = (Figure::point(seen.min) - 0.5, Figure::point(seen.max) + 0.5);
        let upright = (seen.min.x..seen.max.x)
            .map(|x| (Vec2::new(x as f32 + 0.5, min.y), Vec2::new(x as f32 + 0.5, max.y)));
        let level = (seen.min.y..seen.max.y)
            .map(|y| (Vec2::new(min.x, y as f32 + 0.5), Vec2::new(max.x, y as f32 + 0.5)));
        canvas.figures(
            upright
                .chain(level)
                .map(|(from, to)| Figure::line(palette::MUTED, from, to, 1.0 / cell_pixels).faded(0.08)),
        );
    }
    canvas.figures(analysis.preview.iter().chain(heat).copied());
    scene::draw_pieces(canvas, design, &analysis.cast);
    for cell in analysis.cast.iter().map(|ghost| ghost.start) {
        if let Some(Tile::Ghost(Some(number))) = design.maze.get(cell) {
            badge(canvas, Figure::point(cell) + Vec2::splat(0.55), number.into(), palette::CREAM);
        }
    }

    if let Some(settings) = analysis.ghost.and_then(|number| design.ghosts.get(&number)) {
        let corner = settings.corner.map(|cell| design.maze.area().nearest(cell));
        canvas.figures(
            corner.map(|cell| Figure::of(Sprite::Crosshair(palette::CREAM), Figure::point(cell), 1.3)),
        );
        if let Target::Patrol(lists) = &settings.mind.target {
            for (list, color) in lists
                .iter()
                .zip([palette::GOLD, palette::GOOD, palette::DOOR, palette::MUTED].into_iter().cycle())
            {
                (1..)
                    .zip(list)
                    .filter(|&(_, &cell): &(usize, &Cell)| seen.contains(cell))
                    .for_each(|(order, &cell)| badge(canvas, Figure::point(cell), order, color));
            }
        }
    }
    canvas.figures(scene::problem_marks(&analysis.report, seen));
}

fn badge(canvas: &mut Canvas<'_>, centre: Vec2, number: usize, color: Rgb) {
    canvas.figure(Figure::square(color, centre, 0.72));
    canvas.figures(Figure::label(&number.to_string(), palette::GROUND, centre, 0.72));
}
