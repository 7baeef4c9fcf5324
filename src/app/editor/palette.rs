//! The left panel: tools, tiles and mirrors.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use super::analysis::{Analysis, Tab};
use super::command::{Command, Toolbox};
use super::work::Work;
use crate::app::workbench::{Icons, Root, scrolling, section};
use crate::art::{Figure, Painter, Pixmap, Sprite, Viewport, fixtures, look, scene};
use crate::editing::{Edit, Tool, Tools};
use crate::grid::Direction;
use crate::level::{Design, Maze, Tile};

/// A tool or a tile, as it is offered.
pub(super) struct Choice<T> {
    pub(super) value: T,
    pub(super) name: &'static str,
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

pub(super) const TOOLS: [Choice<Tool>; 8] = [
    choice(Tool::Brush, "Brush", Key::B, "Drag to paint. The right button erases."),
    choice(Tool::Line, "Line", Key::L, "Drag from one end to the other."),
    choice(Tool::Rectangle, "Rectangle", Key::R, "Drag from one corner to the other."),
    choice(Tool::Fill, "Fill", Key::F, "Click to replace a whole patch of one tile."),
    choice(Tool::Erase, "Erase", Key::E, "Drag to leave bare floor."),
    choice(Tool::Pick, "Pick", Key::I, "Click a tile to paint with it, or a ghost to edit it."),
    choice(Tool::Select, "Select", Key::S, "Drag to select, then drag the selection to move it."),
    choice(Tool::Watch, "Watch", Key::C, "Click where the bot was caught, to see how."),
];

pub(super) const TILES: [Choice<Tile>; 16] = [
    choice(Tile::Wall, "Wall", Key::Num1, "Nothing passes"),
    choice(Tile::Floor, "Floor", Key::Num2, "Bare floor"),
    choice(Tile::Dot, "Dot", Key::Num3, "A crumb to eat"),
    choice(Tile::Pellet, "Pellet", Key::Num4, "Butter, which makes the ghosts edible"),
    choice(Tile::Slow, "Slow", Key::Num5, "Floor that slows ghosts"),
    choice(Tile::Door, "Door", Key::Num6, "A wall to the player, floor to ghosts"),
    choice(Tile::Player, "Player", Key::Num7, "The player's start. Placing it moves it"),
    choice(Tile::Ghost(None), "Ghost", Key::Num8, "The ghost that is selected under Ghosts"),
    choice(Tile::Bonus, "Bonus", Key::Num9, "Where the pastry appears"),
    choice(Tile::FLOUR, "Flour", Key::U, "Everyone crosses it at half speed"),
    choice(Tile::SYRUP, "Syrup", Key::Y, "Everyone crosses it at a quarter of their speed"),
    choice(Tile::Arrow(Direction::Right), "Arrow", Key::A, "One way only. Choose it again to turn it"),
    choice(Tile::Portal(0), "Portal", Key::P, "Leads to its twin. There are three pairs"),
    choice(Tile::Gate { is_open: false }, "Gate", Key::G, "Shut until a switch is stepped on"),
    choice(Tile::Gate { is_open: true }, "Open", Key::O, "A gate that is open until a switch is stepped on"),
    choice(Tile::Switch, "Switch", Key::W, "Flips every gate"),
];

const ICON: f32 = 30.0;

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
        egui::Grid::new("tiles").spacing([4.0, 4.0]).min_col_width(42.0).show(ui, |ui| {
            for (place, tile) in TILES.iter().enumerate() {
                let is_chosen = is_kind(tools.tile, tile.value);
                let icon = icon(
                    ui,
                    &mut icons,
                    &work.design,
                    if is_chosen { tools.tile } else { tile.value },
                    analysis.portrait(&work.design, tools.ghost),
                );
                if tile_button(ui, tile, icon, is_chosen) {
                    paint_with(tile.value, &mut tools, &mut tab);
                }
                if place % 4 == 3 {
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
        let dots = ui.add_sized([180.0, 28.0], egui::Button::new("Refill the dots"));
        if dots.on_hover_text("Dots on all floor that the player can reach, and none elsewhere (D)").clicked()
        {
            asked.write(Command::Apply(Edit::RefillDots));
        }
    };
    egui::Panel::left("palette")
        .resizable(false)
        .exact_size(196.0)
        .show(root.ui(), |ui| scrolling(ui, palette));
}

pub(super) fn paint_with(tile: Tile, tools: &mut Tools, tab: &mut Tab) {
    match (tile, tools.tile) {
        (Tile::Ghost(_), _) => {
            *tab = Tab::Ghosts;
            tools.choose_tile(Tile::Ghost(Some(tools.ghost)));
        }
        (Tile::Arrow(_), Tile::Arrow(way)) => {
            tools.choose_tile(Tile::Arrow(Direction::ALL[(way as usize + 1) % 4]));
        }
        _ => tools.choose_tile(tile),
    }
}

/// Whether one button stands for both.
fn is_kind(one: Tile, other: Tile) -> bool {
    matches!(
        (one, other),
        (Tile::Ghost(_), Tile::Ghost(_))
            | (Tile::Arrow(_), Tile::Arrow(_))
            | (Tile::Portal(_), Tile::Portal(_))
    ) || one == other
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
            return icons.get(ui, format!("{tile:?} {} {:?}", design.color, design.place), ICON, |pixels| {
                swatch(design, tile, pixels)
            });
        }
    };
    icons.sprite(ui, sprite, ICON)
}

/// Tells whether it was clicked.
fn tile_button(ui: &mut egui::Ui, tile: &Choice<Tile>, icon: egui::Image<'_>, is_chosen: bool) -> bool {
    let button =
        ui.add_sized([42.0, 53.0], egui::Button::new("").selected(is_chosen)).on_hover_text(tile.hint());
    let place =
        egui::Rect::from_center_size(button.rect.center() - egui::vec2(0.0, 8.0), egui::Vec2::splat(ICON));
    icon.corner_radius(6).paint_at(ui, place);
    let (caption, font) =
        (button.rect.center_bottom() - egui::vec2(0.0, 4.0), egui::FontId::proportional(11.0));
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
