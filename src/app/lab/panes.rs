//! The lab's one maze or several, and drawing on them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect};

use super::agent::LabAgent;
use super::captions::{figures, report_on, tell_story, write};
use super::course::Course;
use super::experiment::Experiment;
use super::keys::{self, Holder, Keys};
use super::picker::Picker;
use crate::app::workbench::{MazeView, Root, Surface, ink};
use crate::art::{Figure, Labels, Theme, palette};
use crate::editing::{Edit, Gesture};
use crate::grid::{Area, Cell};
use crate::level::Tile;

const CAPTION_HEIGHT: f32 = 44.0;
const CURSOR_KEYS: &str =
    "Arrows move  ·  Enter draws  ·  Shift drags  ·  S and G place the ends  ·  + and − zoom  ·  Esc leaves";

/// What the pointer has hold of.
#[derive(Clone, Copy)]
pub(super) enum Grip {
    End { is_goal: bool },
    Brush(Tile, Cell),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct View {
    #[deref]
    maze: MazeView,
    /// The map that it was last fitted to.
    fitted: u64,
}

/// The pictures, and the revision, progress, labels and marks that they show.
#[derive(Default)]
pub(super) struct Pictures {
    surfaces: Vec<Surface>,
    shown: Option<(u64, (u32, u32), Labels, Vec<Figure>)>,
}

pub(super) fn show(
    mut root: ResMut<Root>,
    mut lab: ResMut<Experiment>,
    mut view: ResMut<View>,
    mut keys: ResMut<Keys>,
    mut course: Option<ResMut<Course>>,
    mut agent: Option<ResMut<LabAgent>>,
    picker: Res<Picker>,
    mut grip: Local<Option<Grip>>,
    mut pictures: Local<Pictures>,
) {
    if std::mem::replace(&mut view.fitted, lab.maps_loaded) != lab.maps_loaded {
        view.fit();
    }
    egui::CentralPanel::no_frame().show(root.ui(), |ui| {
        let (mut room, area) = (ui.available_rect_before_wrap(), lab.grid.area());
        keys::make_focusable(ui, room, &mut keys, lab.ends.0);
        let cursor =
            keys.cursor.shown().filter(|_| keys.holder == Some(Holder::Maze)).map(|cell| area.nearest(cell));
        if keys.holder == Some(Holder::Maze) && course.is_none() {
            room.max.y -= 22.0;
            write(
                ui,
                room.center_bottom() + egui::vec2(0.0, 10.0),
                CURSOR_KEYS,
                room.width(),
                12.0,
                palette::MUTED,
            );
        }
        let mazes = maze_rects(room, lab.traces.len(), area);
        if let Some((factor, cell)) = keys.cursor.zoom.take().zip(cursor) {
            view.zoom_to(ui, mazes[0], area, cell, factor);
        }
        let free = mazes.iter().filter(|_| picker.is_closed());
        let mut gestures: Vec<Gesture> = free.flat_map(|&rect| view.follow(ui, rect, area, false)).collect();
        gestures.append(&mut keys.cursor.gestures);
        let cell_pixels = view.viewport(ui, mazes[0], area).cell_pixels;
        if let Some(course) = &mut course {
            for gesture in gestures {
                if let Gesture::Press { cell, .. } = gesture {
                    course.pick(cell, &mut lab);
                }
            }
        } else if gestures
            .into_iter()
            .filter(|&gesture| follow(gesture, &mut lab, &mut grip, cell_pixels))
            .count()
            > 0
        {
            lab.rerun();
            lab.is_playing = true;
        }
        let marks = course.as_ref().map_or_default(|course| course.figures(&lab));
        let now = Some((lab.revision, lab.progress(), lab.labels, marks.clone()));
        let is_stale = pictures.shown != now;
        pictures.shown = now;
        pictures.surfaces.resize_with(mazes.len(), Surface::default);
        for ((picture, surface), &rect) in lab.pictures().iter().zip(&mut pictures.surfaces).zip(&mazes) {
            let viewport = view.viewport(ui, rect, area);
            surface.show(ui, rect, viewport, is_stale, |canvas| {
                picture.draw(canvas, Theme::Dark);
                canvas.figures(marks.iter().copied());
            });
            if rect.min.x > room.min.x {
                ui.painter().vline(
                    rect.min.x,
                    rect.min.y - CAPTION_HEIGHT..=rect.max.y,
                    (2.0, ink(palette::RAISED)),
                );
            }
            let pointed = view.hovered(ui, rect, area).filter(|_| picker.is_closed() && cursor.is_none());
            if let Some(cell) = cursor.or(pointed) {
                Surface::outline(ui, rect, viewport, Area::between(cell, cell), ink(palette::CREAM));
                if grip.is_none()
                    && (pointed.is_some() || rect == mazes[0])
                    && !egui::Popup::is_any_open(ui.ctx())
                {
                    tell_story(ui, rect, viewport, picture, cell);
                }
            }
            let (mut figures, color) = figures(picture, lab.cheapest);
            if let Some(agent) = agent.as_mut().filter(|_| picture.trace.is_reported()) {
                if agent.is_thinking() || agent.fault.is_some() {
                    figures = String::new();
                }
                report_on(ui, rect, agent);
            }
            write(
                ui,
                rect.center_top() - egui::vec2(0.0, 28.0),
                &picture.trace.name(),
                rect.width(),
                16.0,
                palette::GOLD,
            );
            write(ui, rect.center_top() - egui::vec2(0.0, 9.0), &figures, rect.width(), 13.0, color);
        }
    });
}

/// `whole` cut into so many panes, each less its caption.
fn maze_rects(whole: Rect, count: usize, maze: Area) -> Vec<Rect> {
    let size =
        |across: usize| (whole.size() / egui::vec2(across as f32, count.div_ceil(across) as f32)).floor();
    let cell = |across: usize| {
        ((size(across) - egui::vec2(0.0, CAPTION_HEIGHT))
            / egui::vec2(maze.width() as f32, maze.height() as f32))
        .min_elem() as i32
    };
    let across = [count.min(2), count].into_iter().max_by_key(|&across| cell(across)).unwrap_or(1);
    let size = size(across);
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
            lab.remember();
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
