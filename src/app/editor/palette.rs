//! The left panel: tools, tiles and mirrors.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use super::analysis::{Analysis, Tab};
use super::command::{Command, Toolbox};
use super::work::Work;
use crate::app::workbench::{Icons, Root, section};
use crate::art::{Figure, Painter, Pixmap, Sprite, Viewport, fixtures, look, scene};
use crate::editing::{Edit, Tool, Tools};
use crate::grid::Direction;
use crate::level::{Design, Maze, Tile};

/// A tool or a tile, as it is offered.
pub(super) struct Choice<T> {
    pub(super) value: T,
    name: &'static str,
    pub(super) key: Key,
    pub(super) tip: &'static str,
}

const fn choice<T>(value: T, name: &'static str, key: Key, tip: &'static str) -> Choice<T> {
    Choice { value, name, key, tip }
}

impl<T> Choice<T> {
    fn hint(&self) -> String {
        format!("{} ({})\n{}", self.name, self.key.name(), self.tip)
    }
}

pub(super) const TOOLS: [Choice<Tool>; 7] = [
    choice(Tool::Brush, "Brush", Key::B, "Drag to paint. The right button erases."),
    choice(Tool::Line, "Line", Key::L, "Drag from one end to the other."),
    choice(Tool::Rectangle, "Rectangle", Key::R, "Drag from one corner to the other."),
    choice(Tool::Fill, "Fill", Key::F, "Click to replace a whole patch of one tile."),
    choice(Tool::Erase, "Erase", Key::E, "Drag to leave bare floor."),
    choice(Tool::Pick, "Pick", Key::I, "Click a tile to paint with it, or a ghost to edit it."),
    choice(Tool::Select, "Select", Key::S, "Drag to select, then drag the selection to move it."),
];

pub(super) const TILES: [Choice<Tile>; 9] = [
    choice(Tile::Wall, "Wall", Key::Num1, "Nothing passes"),
    choice(Tile::Floor, "Floor", Key::Num2, "Bare floor"),
    choice(Tile::Dot, "Dot", Key::Num3, "A crumb to eat"),
    choice(Tile::Pellet, "Pellet", Key::Num4, "Butter, which makes the ghosts edible"),
    choice(Tile::Slow, "Slow", Key::Num5, "Floor that slows ghosts"),
    choice(Tile::Door, "Door", Key::Num6, "A wall to the player, floor to ghosts"),
    choice(Tile::Player, "Player", Key::Num7, "The player's start. Placing it moves it"),
    choice(Tile::Ghost(None), "Ghost", Key::Num8, "The ghost that is selected under Ghosts"),
    choice(Tile::Bonus, "Bonus", Key::Num9, "Where the pastry appears"),
];

const ICON: f32 = 36.0;

pub(super) fn show(
    mut root: ResMut<Root>,
    work: Res<Work>,
    analysis: Res<Analysis>,
    mut tools: ResMut<Toolbox>,
    mut tab: ResMut<Tab>,
    mut icons: ResMut<Icons>,
    mut asked: MessageWriter<Command>,
) {
    let palette = |ui: &mut egui::Ui| {
        section(ui, "Tool");
        egui::Grid::new("tools").spacing([4.0, 4.0]).show(ui, |ui| tool_buttons(ui, &mut tools));
        section(ui, "Paint with");
        egui::Grid::new("tiles").spacing([4.0, 4.0]).show(ui, |ui| {
            for (place, tile) in TILES.iter().enumerate() {
                let icon = icon(
                    ui,
                    &mut icons,
                    &work.design,
                    tile.value,
                    analysis.portrait(&work.design, tools.ghost),
                );
                if tile_button(ui, tile, icon, &tools) {
                    paint_with(tile.value, &mut tools, &mut tab);
                }
                if place % 3 == 2 {
                    ui.end_row();
                }
            }
        });
        section(ui, "Mirror as you draw");
        ui.checkbox(&mut tools.mirror.left_right, "Left and right")
            .on_hover_text("Mirror left and right (M)");
        ui.checkbox(&mut tools.mirror.top_bottom, "Top and bottom")
            .on_hover_text("Mirror top and bottom (Shift+M)");
        ui.add_space(6.0);
        let dots = ui.add_sized([180.0, 44.0], egui::Button::new("Put dots on all\nreachable floor"));
        if dots.on_hover_text("Put dots on all reachable floor (D)").clicked() {
            asked.write(Command::Apply(Edit::DotReachableFloor));
        }
    };
    egui::Panel::left("palette")
        .resizable(false)
        .exact_size(196.0)
        .show(root.ui(), |ui| egui::ScrollArea::vertical().show(ui, palette));
}

pub(super) fn paint_with(tile: Tile, tools: &mut Tools, tab: &mut Tab) {
    if tile == Tile::Ghost(None) {
        *tab = Tab::Ghosts;
        tools.choose_tile(Tile::Ghost(Some(tools.ghost)));
    } else {
        tools.choose_tile(tile);
    }
}

fn tool_buttons(ui: &mut egui::Ui, tools: &mut Tools) {
    for (place, tool) in TOOLS.iter().enumerate() {
        let button = egui::Button::new(tool.name).selected(tools.tool == tool.value);
        if ui.add_sized([88.0, 28.0], button).on_hover_text(tool.hint()).clicked() {
            tools.tool = tool.value;
        }
        if place % 2 == 1 {
            ui.end_row();
        }
    }
    if tools.tool == Tool::Rectangle {
        ui.checkbox(&mut tools.fills_rectangles, "Filled");
    }
}

fn icon(
    ui: &egui::Ui,
    icons: &mut Icons,
    design: &Design,
    tile: Tile,
    ghost: Sprite,
) -> egui::Image<'static> {
    let sprite = match tile {
        Tile::Player => Sprite::Roll(2, Direction::Right),
        Tile::Ghost(_) => ghost,
        Tile::Pellet => Sprite::Butter,
        Tile::Bonus => look::pastry(design.rules.bonus_points.0 as u32),
        _ => {
            return icons
                .get(ui, format!("{tile:?} {}", design.color), ICON, |pixels| swatch(design, tile, pixels));
        }
    };
    icons.sprite(ui, sprite, ICON)
}

/// Tells whether it was clicked.
fn tile_button(ui: &mut egui::Ui, tile: &Choice<Tile>, icon: egui::Image<'_>, tools: &Tools) -> bool {
    let is_chosen = std::mem::discriminant(&tools.tile) == std::mem::discriminant(&tile.value);
    let button =
        ui.add_sized([57.0, 62.0], egui::Button::new("").selected(is_chosen)).on_hover_text(tile.hint());
    let place =
        egui::Rect::from_center_size(button.rect.center() - egui::vec2(0.0, 8.0), egui::Vec2::splat(ICON));
    icon.corner_radius(6).paint_at(ui, place);
    let (caption, font) =
        (button.rect.center_bottom() - egui::vec2(0.0, 4.0), egui::FontId::proportional(12.0));
    ui.painter().text(caption, egui::Align2::CENTER_BOTTOM, tile.name, font, ui.visuals().text_color());
    button.clicked()
}

/// A little of `tile`, as the game draws it.
fn swatch(design: &Design, tile: Tile, pixels: u32) -> Pixmap {
    let side = if tile == Tile::Wall { 2 } else { 1 };
    let sample =
        Design { color: design.color, place: design.place, ..Design::new(Maze::filled(side, side, tile)) };
    let mut painter = Painter::default();
    let mut canvas = painter.canvas(Viewport::fitting(sample.maze.area(), UVec2::splat(pixels)));
    scene::draw_tiles(&mut canvas, &sample);
    // In play a fixture spills over its cell, but here it has to fit.
    let fixture = fixtures::fixture(&sample.maze, sample.maze.area().min);
    canvas.figures(fixture.map(|figure| Figure { size: Vec2::ONE, ..figure }));
    canvas.pixels
}
