//! The maze in the middle of the editor, and all that is marked on it.

use bevy::prelude::*;
use bevy_egui::egui;

use super::analysis::Analysis;
use super::bot_test::BotTest;
use super::command::Toolbox;
use super::problems::ShowCell;
use super::questions::Questions;
use super::requests::FitView;
use super::work::{Replaced, Work};
use crate::app::workbench::{MazeView, Root, Surface, ink};
use crate::art::{Canvas, Figure, Sprite, palette, scene};
use crate::editing::{Edit, Tool, Tools};
use crate::grid::{Area, Cell};
use crate::level::{Design, Maze, Rgb, Target, Tile};
use crate::storage::Document;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().init_resource::<Hovered>();
    app.add_observer(|_: On<Replaced>, mut view: ResMut<View>| view.fit()).add_observer(show_cell);
    app.add_observer(|_: On<FitView>, mut view: ResMut<View>| view.fit());
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct View(MazeView);

/// The cell under the pointer.
#[derive(Resource, Default)]
pub(super) struct Hovered(pub(super) Option<Cell>);

/// The picture, and the design and the heat map that it shows.
#[derive(Default)]
pub(super) struct Picture {
    surface: Surface,
    design: Option<Design>,
    has_heat: bool,
}

fn show_cell(request: On<ShowCell>, mut tools: ResMut<Toolbox>, mut view: ResMut<View>) {
    tools.tool = Tool::Select;
    tools.selection = Some(Area::between(request.0, request.0));
    view.look_at(request.0);
}

pub(super) fn show(
    mut root: ResMut<Root>,
    mut work: ResMut<Work>,
    mut tools: ResMut<Toolbox>,
    mut view: ResMut<View>,
    mut hovered: ResMut<Hovered>,
    analysis: Res<Analysis>,
    bot: Res<BotTest>,
    questions: Res<Questions>,
    mut picture: Local<Picture>,
) {
    let Document { design, history, .. } = &mut work.document;
    // A selection ends with its tool, so that Delete never clears cells that are not marked.
    if tools.tool != Tool::Select {
        tools.selection = None;
    }
    egui::CentralPanel::no_frame().show(root.ui(), |ui| {
        let (rect, area) = (ui.available_rect_before_wrap(), design.maze.area());
        if questions.is_empty() {
            view.follow(ui, rect, area, true)
                .into_iter()
                .for_each(|gesture| tools.follow(gesture, design, history));
        }
        // A stroke, a slider's drag and a visit to a text field each make one step of undo.
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
            history.commit(design);
        }
        hovered.0 = view.hovered(ui, rect, area).filter(|_| questions.is_empty());

        let mut shown = design.clone();
        if let (Tool::Paste, Some(cell), Some(piece)) = (tools.tool, hovered.0, &tools.clipboard) {
            Edit::Paste(cell, piece.clone()).apply(&mut shown, tools.mirror);
        }
        let (viewport, has_heat) = (view.viewport(ui, rect, area), !bot.heat().is_empty());
        let is_stale =
            analysis.is_changed() || picture.design.as_ref() != Some(&shown) || picture.has_heat != has_heat;
        picture
            .surface
            .show(ui, rect, viewport, is_stale, |canvas| draw(canvas, &shown, &analysis, bot.heat()));
        picture.design = Some(shown);
        picture.has_heat = has_heat;
        for (area, color) in outlines(&tools, &design.maze, hovered.0) {
            Surface::outline(ui, rect, viewport, area, ink(color));
        }
    });
}

/// The maze, the selection, and where the tool would act.
fn outlines(tools: &Tools, maze: &Maze, hovered: Option<Cell>) -> Vec<(Area, Rgb)> {
    let mut outlines = vec![(maze.area(), palette::RAISED)];
    outlines.extend(tools.selection.map(|area| (area, palette::GOLD)));
    let Some(cell) = hovered else { return outlines };
    match tools.tool {
        Tool::Paste => outlines.extend(tools.footprint(cell).map(|area| (area, palette::GOOD))),
        Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill | Tool::Erase => {
            let shade = |image| if image == cell { palette::CREAM } else { palette::MUTED };
            outlines.extend(
                tools.mirror.images(cell, maze).map(|image| (Area::between(image, image), shade(image))),
            );
        }
        _ => outlines.push((Area::between(cell, cell), palette::GOLD)),
    }
    outlines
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
    canvas.figures(scene::problem_marks(analysis.problems.cells(), seen));
}

fn badge(canvas: &mut Canvas<'_>, centre: Vec2, number: usize, color: Rgb) {
    canvas.figure(Figure::square(color, centre, 0.72));
    canvas.figures(Figure::label(&number.to_string(), palette::GROUND, centre, 0.72));
}
