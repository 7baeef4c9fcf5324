//! The lab's one maze or several, and drawing on them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect};

use super::experiment::Experiment;
use super::picker::Picker;
use crate::app::workbench::{MazeView, Root, Surface, bold, ink};
use crate::art::{Labels, SearchPicture, palette};
use crate::editing::{Edit, Gesture};
use crate::grid::{Area, Cell};
use crate::level::{Rgb, Tile};
use crate::pathing::Algorithm;

const CAPTION_HEIGHT: f32 = 44.0;

/// What the pointer has hold of.
#[derive(Clone, Copy)]
pub(super) enum Grip {
    End { is_goal: bool },
    Brush(Tile, Cell),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct View(MazeView);

/// The pictures, and the revision, progress and labels that they show.
#[derive(Default)]
pub(super) struct Pictures {
    surfaces: [Surface; Algorithm::ALL.len()],
    shown: Option<(u64, (u32, u32), Labels)>,
}

pub(super) fn show(
    mut root: ResMut<Root>,
    mut lab: ResMut<Experiment>,
    mut view: ResMut<View>,
    picker: Res<Picker>,
    mut grip: Local<Option<Grip>>,
    mut pictures: Local<Pictures>,
) {
    egui::CentralPanel::no_frame().show(root.ui(), |ui| {
        let (mazes, area) =
            (maze_rects(ui.available_rect_before_wrap(), lab.traces.len()), lab.design.maze.area());
        let free = mazes.iter().filter(|_| picker.0.is_none());
        let gestures: Vec<Gesture> = free.flat_map(|&rect| view.follow(ui, rect, area, false)).collect();
        let cell_pixels = view.viewport(ui, mazes[0], area).cell_pixels;
        if gestures.into_iter().filter(|&gesture| follow(gesture, &mut lab, &mut grip, cell_pixels)).count()
            > 0
        {
            lab.rerun();
            lab.is_playing = true;
        }

        let now = Some((lab.revision, lab.progress(), lab.labels));
        let is_stale = std::mem::replace(&mut pictures.shown, now) != now;
        for ((picture, surface), &rect) in lab.pictures().iter().zip(&mut pictures.surfaces).zip(&mazes) {
            let viewport = view.viewport(ui, rect, area);
            surface.show(ui, rect, viewport, is_stale, |canvas| picture.draw(canvas));
            let write = |at, anchor, words: &str, size: f32, color| {
                let font = if size > 13.0 { bold(size) } else { egui::FontId::proportional(size) };
                ui.painter().text(at, anchor, words, font, ink(color))
            };
            if let Some(cell) = view.hovered(ui, rect, area) {
                Surface::outline(ui, rect, viewport, Area::between(cell, cell), ink(palette::CREAM));
                write(
                    rect.left_top() + egui::vec2(10.0, -28.0),
                    Align2::LEFT_CENTER,
                    &format!("Pointer at {cell}"),
                    12.0,
                    palette::MUTED,
                );
            }
            let (title, (figures, color)) =
                (picture.trace.method().algorithm.name(), figures(picture, lab.cheapest));
            write(
                rect.center_top() - egui::vec2(0.0, 28.0),
                Align2::CENTER_CENTER,
                title,
                16.0,
                palette::GOLD,
            );
            write(
                rect.center_top() - egui::vec2(0.0, 9.0),
                Align2::CENTER_CENTER,
                &figures,
                (rect.width() * 1.9 / figures.chars().count() as f32).min(13.0).floor(),
                color,
            );
        }
    });
}

/// `whole` cut into so many panes, each less its caption.
fn maze_rects(whole: Rect, count: usize) -> Vec<Rect> {
    let across = (count as f32).sqrt().ceil() as usize;
    let size = (whole.size() / egui::vec2(across as f32, count.div_ceil(across) as f32)).floor();
    let pane = |place: usize| {
        Rect::from_min_size(
            whole.min + size * egui::vec2((place % across) as f32, (place / across) as f32),
            size,
        )
    };
    (0..count).map(pane).map(|pane| pane.with_min_y(pane.min.y + CAPTION_HEIGHT)).collect()
}

/// Tells whether the maze or an end may have changed.
fn follow(gesture: Gesture, lab: &mut Experiment, grip: &mut Option<Grip>, cell_pixels: u32) -> bool {
    let cell = match gesture {
        Gesture::Release => {
            *grip = None;
            return false;
        }
        Gesture::Drag(cell) => cell,
        Gesture::Press { cell, is_secondary } => {
            let Some(tile) = lab.design.maze.get(cell) else { return false };
            // On a large map an end is drawn larger than its cell, and can be caught by all of that.
            let is_at = |end: Cell| cell.distance_squared(end) <= i64::from(6 / cell_pixels).pow(2);
            *grip = Some(match (is_at(lab.ends.0), is_at(lab.ends.1)) {
                (false, false) => Grip::Brush(
                    if is_secondary
                        || tile == lab.brush
                        || matches!((tile, lab.brush), (Tile::Arrow(_), Tile::Arrow(_)))
                    {
                        Tile::Floor
                    } else {
                        lab.brush
                    },
                    cell,
                ),
                (_, is_goal) => Grip::End { is_goal },
            });
            cell
        }
    };
    match grip {
        Some(Grip::End { is_goal }) => lab.move_end(*is_goal, cell),
        Some(Grip::Brush(tile, last)) => {
            lab.edit(&Edit::Line(std::mem::replace(last, cell), cell, *tile));
        }
        None => {}
    }
    grip.is_some()
}

/// A search's counts so far, and the colour of its verdict.
fn figures(picture: &SearchPicture<'_>, cheapest: Option<u32>) -> (String, Rgb) {
    let trace = picture.trace;
    let counts = format!("{} expanded  ·  frontier up to {}", trace.expanded(), trace.largest_frontier());
    match trace.outcome() {
        _ if picture.progress < trace.step_count() => {
            (format!("{} expanded so far", picture.progress), palette::MUTED)
        }
        Ok(path) => {
            let best = if picture.grid.has_costs() { "cheapest" } else { "shortest" };
            let (not, color) = if Some(path.cost(picture.grid)) == cheapest {
                ("", palette::GOOD)
            } else {
                ("not ", palette::CREAM)
            };
            (format!("{counts}  ·  {}, {not}the {best}", picture.measure(path)), color)
        }
        Err(reason) => (format!("{counts}  ·  no route: {}", reason.explained(picture.grid)), palette::ERROR),
    }
}
