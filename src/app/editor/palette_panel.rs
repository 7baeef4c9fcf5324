//! The left panel: tools, tiles and mirrors.

use bevy::math::UVec2;
use bevy_egui::egui::{self, Key};

use super::Editor;
use super::settings_panel::Tab;
use super::tools::Tool;
use crate::app::workbench::section;
use crate::art::{Painter, Pixmap, Sprite, Viewport, look, scene};
use crate::editing::Edit;
use crate::grid::Direction;
use crate::level::{Design, Maze, Tile};

/// Each tool with its name, its key and what it does.
pub(super) const TOOLS: [(Tool, &str, Key, &str); 7] = [
    (Tool::Brush, "Brush", Key::B, "Drag to paint. The right button erases."),
    (Tool::Line, "Line", Key::L, "Drag from one end to the other."),
    (Tool::Rectangle, "Rectangle", Key::R, "Drag from one corner to the other."),
    (Tool::Fill, "Fill", Key::F, "Click to replace a whole patch of one tile."),
    (Tool::Erase, "Erase", Key::E, "Drag to leave bare floor."),
    (Tool::Pick, "Pick", Key::I, "Click a tile to paint with it, or a ghost to edit it."),
    (Tool::Select, "Select", Key::S, "Drag to select, then drag the selection to move it."),
];

/// Each tile with its name, its key and what it is.
pub(super) const TILES: [(Tile, &str, Key, &str); 9] = [
    (Tile::Wall, "Wall", Key::Num1, "Nothing passes"),
    (Tile::Floor, "Floor", Key::Num2, "Bare floor"),
    (Tile::Dot, "Dot", Key::Num3, "A crumb to eat"),
    (Tile::Pellet, "Pellet", Key::Num4, "Butter, which makes the ghosts edible"),
    (Tile::Slow, "Slow", Key::Num5, "Floor that slows ghosts"),
    (Tile::Door, "Door", Key::Num6, "A wall to the player, floor to ghosts"),
    (Tile::Player, "Player", Key::Num7, "The player's start. Placing it moves it"),
    (Tile::Ghost(None), "Ghost", Key::Num8, "The ghost that is selected under Ghosts"),
    (Tile::Bonus, "Bonus", Key::Num9, "Where the pastry appears"),
];

impl Editor {
    pub(super) fn palette_panel(&mut self, ui: &mut egui::Ui) {
        section(ui, "Tool");
        egui::Grid::new("tools").spacing([4.0, 4.0]).show(ui, |ui| {
            for (place, (tool, name, key, does)) in TOOLS.into_iter().enumerate() {
                let button = egui::Button::new(name).selected(self.tools.tool == tool);
                if ui
                    .add_sized([88.0, 28.0], button)
                    .on_hover_text(format!("{name} ({})\n{does}", key.name()))
                    .clicked()
                {
                    self.tools.tool = tool;
                }
                if place % 2 == 1 {
                    ui.end_row();
                }
            }
            if self.tools.tool == Tool::Rectangle {
                ui.checkbox(&mut self.tools.fills_rectangles, "Filled");
            }
        });

        section(ui, "Paint with");
        egui::Grid::new("tiles").spacing([4.0, 4.0]).show(ui, |ui| {
            for row in TILES.chunks(3) {
                for &(tile, name, key, what) in row {
                    self.tile_button(ui, tile, name, &format!("{name} ({})\n{what}", key.name()));
                }
                ui.end_row();
            }
        });

        section(ui, "Mirror as you draw");
        ui.checkbox(&mut self.tools.mirror.left_right, "Left and right")
            .on_hover_text("Mirror left and right (M)");
        ui.checkbox(&mut self.tools.mirror.top_bottom, "Top and bottom")
            .on_hover_text("Mirror top and bottom (Shift+M)");
        ui.add_space(6.0);
        if ui
            .add_sized([180.0, 44.0], egui::Button::new("Put dots on all\nreachable floor"))
            .on_hover_text("Put dots on all reachable floor (D)")
            .clicked()
        {
            Edit::DotReachableFloor.apply(&mut self.document.design, self.tools.mirror);
        }
    }

    pub(super) fn paint_with(&mut self, tile: Tile) {
        if tile == Tile::Ghost(None) {
            self.tab = Tab::Ghosts;
            self.tools.choose_tile(Tile::Ghost(Some(self.tools.ghost)));
        } else {
            self.tools.choose_tile(tile);
        }
    }

    fn tile_button(&mut self, ui: &mut egui::Ui, tile: Tile, name: &str, tip: &str) {
        const ICON: f32 = 36.0;
        let design = &self.document.design;
        let icon = match tile {
            Tile::Player => self.icons.sprite(ui, Sprite::Roll(2, Direction::Right), ICON),
            Tile::Ghost(_) => self.icons.sprite(ui, self.portrait(self.tools.ghost), ICON),
            Tile::Pellet => self.icons.sprite(ui, Sprite::Butter, ICON),
            Tile::Bonus => self.icons.sprite(ui, look::pastry(design.rules.bonus_points.0 as u32), ICON),
            _ => self
                .icons
                .get(ui, format!("{tile:?} {}", design.color), ICON, |pixels| swatch(design, tile, pixels)),
        };
        let is_chosen = std::mem::discriminant(&self.tools.tile) == std::mem::discriminant(&tile);
        let button = ui.add_sized([57.0, 62.0], egui::Button::new("").selected(is_chosen)).on_hover_text(tip);
        icon.corner_radius(6).paint_at(
            ui,
            egui::Rect::from_center_size(
                button.rect.center() - egui::vec2(0.0, 8.0),
                egui::Vec2::splat(ICON),
            ),
        );
        let caption = button.rect.center_bottom() - egui::vec2(0.0, 4.0);
        ui.painter().text(
            caption,
            egui::Align2::CENTER_BOTTOM,
            name,
            egui::FontId::proportional(12.0),
            ui.visuals().text_color(),
        );
        if button.clicked() {
            self.paint_with(tile);
        }
    }
}

/// A little of `tile`, as the game draws it.
fn swatch(design: &Design, tile: Tile, pixels: u32) -> Pixmap {
    let side = if tile == Tile::Wall { 2 } else { 1 };
    let sample = Design { color: design.color, ..Design::new(Maze::filled(side, side, tile)) };
    let mut painter = Painter::default();
    let mut canvas = painter.canvas(Viewport::fitting(sample.maze.area(), UVec2::splat(pixels)));
    scene::draw_tiles(&mut canvas, &sample);
    canvas.pixels
}
