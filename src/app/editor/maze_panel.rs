//! The maze in the middle of the editor, or a replay in its place.

use bevy::prelude::*;
use bevy_egui::egui;

use super::analysis::{Analysis, Tab};
use super::bot_test::BotTest;
use super::command::Toolbox;
use super::cursor::{Cursor, Hovered};
use super::maze_picture::draw;
use super::problems::ShowCell;
use super::questions::Questions;
use super::replay::{Replay, Watch};
use super::replay_bar;
use super::requests::FitView;
use super::work::{Replaced, Work};
use crate::app::profile::Profile;
use crate::app::workbench::{MazeView, Root, Surface, ink};
use crate::art::{palette, scene};
use crate::editing::{Edit, Gesture, Tool, Tools};
use crate::grid::{Area, Cell};
use crate::level::{Design, Maze, Rgb, Ticks};
use crate::storage::Document;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().init_resource::<Hovered>();
    app.add_observer(|_: On<Replaced>, mut view: ResMut<View>| view.fit()).add_observer(show_cell);
    app.add_observer(|_: On<FitView>, mut view: ResMut<View>| view.fit());
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct View(MazeView);

/// The picture, and what it shows.
#[derive(Default)]
pub(super) struct Picture {
    surface: Surface,
    design: Option<Design>,
    has_heat: bool,
    /// The seed and the tick of a replay's moment.
    moment: Option<(u64, Ticks)>,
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
    tab: Res<Tab>,
    profile: Res<Profile>,
    mut cursor: ResMut<Cursor>,
    mut replay: Option<ResMut<Replay>>,
    mut picture: Local<Picture>,
    mut commands: Commands,
) {
    let is_locked = work.unreadable().is_some();
    let Document { design, history, .. } = &mut work.document;
    // A selection ends with its tool, so that Delete never clears cells that are not marked.
    if tools.tool != Tool::Select {
        tools.selection = None;
    }
    egui::CentralPanel::no_frame().show(root.ui(), |ui| {
        let rect = ui.available_rect_before_wrap();
        let area = replay.as_ref().map_or(&*design, |replay| &replay.level.design).maze.area();
        if let Some((factor, cell)) = cursor.zoom.take().zip(cursor.shown()) {
            view.zoom_to(ui, rect, area, cell, factor);
        }
        let pointed = if questions.is_empty() { view.follow(ui, rect, area, true) } else { Vec::new() };
        for gesture in cursor.gestures.drain(..).chain(pointed).filter(|_| !is_locked) {
            if let (Tool::Watch, Gesture::Press { cell, .. }) = (tools.tool, gesture) {
                commands.trigger(Watch(cell));
            }
            tools.follow(gesture, design, history);
        }
        // A stroke, a slider's drag and a visit to a text field each make one step of undo.
        if !ui.input(|input| input.pointer.any_down())
            && !tools.is_stroking()
            && !ui.ctx().text_edit_focused()
        {
            history.commit(design);
        }
        hovered.0 =
            cursor.shown().or(view.hovered(ui, rect, area)).filter(|_| questions.is_empty() && !is_locked);
        let viewport = view.viewport(ui, rect, area);
        if let Some(replay) = replay.as_deref_mut() {
            replay_bar::show(ui, rect, replay, &mut commands);
            let Replay { moments, time, level, xray, .. } = replay;
            if let Some(moment) = moments.get(*time as usize) {
                let now = Some((moment.setup.seed, moment.clock.ticks));
                let is_stale =
                    picture.design.take().is_some() | (std::mem::replace(&mut picture.moment, now) != now);
                xray.is_calm = profile.settings.reduced_motion;
                return picture.surface.show(ui, rect, viewport, is_stale, |canvas| {
                    scene::draw_moment(canvas, level, moment, Some(xray));
                });
            }
        }
        let mut shown = design.clone();
        if let (Tool::Paste, Some(cell), Some(piece)) = (tools.tool, hovered.0, &tools.clipboard) {
            Edit::Paste(cell, piece.clone()).apply(&mut shown, tools.mirror);
        }
        let heat = bot
            .last
            .as_ref()
            .filter(|_| *tab == Tab::Bot || tools.tool == Tool::Watch)
            .map(|last| &last.heat[..]);
        let is_stale = analysis.is_changed()
            || bot.is_changed() && bot.progress().is_none()
            || picture.design.as_ref() != Some(&shown)
            || picture.has_heat != heat.is_some();
        ui.set_opacity(if is_locked { 0.25 } else { 1.0 });
        picture.surface.show(ui, rect, viewport, is_stale, |canvas| {
            draw(canvas, &shown, &analysis, heat.unwrap_or_default());
        });
        picture.design = Some(shown);
        picture.has_heat = heat.is_some();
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
