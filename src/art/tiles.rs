//! Walls, doors, crumbs and slow floor: the pictures that fill exactly one cell.

use bevy::math::Vec2;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::sprite::blank;
use super::{Sprite, palette};
use crate::grid::{Cell, Direction};
use crate::level::{Maze, Rgb, Tile};

/// Half the thickness of a thin wall, in cells. The rest of the cell is left to the glow, which
/// makes corridors look wide enough for the actors.
const HALF_WALL: f32 = 0.24;
/// Below this many pixels to a cell an outline would be a smear, so walls are drawn flat.
const SMALLEST_OUTLINE: u32 = 7;

/// The eight neighbours, clockwise from the top. Each has one bit in a wall's shape.
const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The 47 shapes that differ, sorted. A corner counts only between two sides that are both wall.
const SHAPES: [u8; 47] = {
    let (mut shapes, mut count, mut neighbours) = ([0; 47], 0, 0_u16);
    while neighbours < 256 {
        if shape(neighbours as u8) == neighbours as u8 {
            shapes[count] = neighbours as u8;
            count += 1;
        }
        neighbours += 1;
    }
    shapes
};

const fn shape(neighbours: u8) -> u8 {
    let sides = neighbours & 0b0101_0101;
    sides | (neighbours & sides.rotate_left(1) & sides.rotate_right(1))
}

/// A tile's place in a [`TileSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileId(pub u32);

impl TileId {
    const DOOR_ACROSS: Self = Self(47);
    const DOOR_UPRIGHT: Self = Self(48);
    const SLOW: Self = Self(49);
    const CRUMB: Self = Self(50);

    /// The tile for `cell`, unless it is bare ground. A dot shows only if it `has_food`.
    pub fn at(maze: &Maze, cell: Cell, has_food: bool) -> Option<Self> {
        match maze.get(cell)? {
            Tile::Wall => {
                let is_wall =
                    |&(x, y): &(i32, i32)| maze.get(Cell::new(cell.x + x, cell.y + y)) == Some(Tile::Wall);
                let neighbours =
                    AROUND.iter().rev().fold(0, |bits, offset| bits << 1 | u8::from(is_wall(offset)));
                SHAPES.binary_search(&shape(neighbours)).ok().map(|place| Self(place as u32))
            }
            Tile::Door => {
                let is_open = |way| maze.get(cell.ahead(way, 1)).is_some_and(Tile::admits_player);
                let is_upright = is_open(Direction::Left) && is_open(Direction::Right);
                Some(if is_upright { Self::DOOR_UPRIGHT } else { Self::DOOR_ACROSS })
            }
            Tile::Slow => Some(Self::SLOW),
            Tile::Dot if has_food => Some(Self::CRUMB),
            _ => None,
        }
    }
}

/// Every tile, drawn for one wall colour and one cell size. All are opaque, with the glow baked in.
#[derive(Clone, Debug)]
pub struct TileSet {
    pub color: Rgb,
    pub cell_pixels: u32,
    /// By [`TileId`].
    pub tiles: Vec<Pixmap>,
}

impl TileSet {
    /// Draws the set.
    pub fn new(color: Rgb, cell_pixels: u32) -> Self {
        let size = cell_pixels as f32;
        // How much of a pixel lies inside an edge that is `outside` cells away.
        let cover = |outside: f32| (0.5 - outside * size).clamp(0.0, 1.0);
        let half_line = 0.04_f32.max(0.7 / size);
        let wall = |outside: f32| {
            if cell_pixels < SMALLEST_OUTLINE {
                return palette::GROUND.mix(color, 0.6);
            }
            let fade = |reach: f32| (1.0 - outside.abs() / reach).max(0.0).powi(2);
            let glow = if outside > 0.0 { 0.4 * fade(0.5 - HALF_WALL) } else { 0.15 + 0.3 * fade(HALF_WALL) };
            palette::GROUND
                .mix(color, glow)
                .mix(color.mix(Rgb::WHITE, 0.22), cover(outside.abs() - half_line))
        };
        let door = |across: f32| {
            let glow = 0.3 * (1.0 - across.abs() / 0.25).max(0.0).powi(2);
            palette::GROUND.mix(palette::DOOR, glow.max(cover(across.abs() - half_line * 1.2)))
        };
        let slow = |point: Vec2| {
            let ripple =
                (point.y.abs() - 0.16) * point.y.signum() - 0.05 * (point.x * std::f32::consts::TAU).sin();
            palette::GROUND.mix(color, 0.3 * cover(ripple.abs() - half_line * 0.7))
        };

        let mut tiles: Vec<Pixmap> = SHAPES
            .iter()
            .map(|&shape| shade(cell_pixels, |point| wall(outside_wall(shape, point))))
            .collect();
        tiles.push(shade(cell_pixels, |point| door(point.y)));
        tiles.push(shade(cell_pixels, |point| door(point.x)));
        tiles.push(shade(cell_pixels, slow));
        let mut crumb = shade(cell_pixels, |_| palette::GROUND);
        crumb.draw_pixmap(
            0,
            0,
            Sprite::Crumb.draw(cell_pixels).as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        tiles.push(crumb);
        Self { color, cell_pixels, tiles }
    }
}

/// How far outside a wall of this shape `point` is, in cells from the tile's centre. Each quarter
/// of a tile depends on three neighbours only, which is why any mass of walls joins up.
fn outside_wall(shape: u8, point: Vec2) -> f32 {
    let (x, y, from_centre) = (point.x.signum() as i32, point.y.signum() as i32, point.abs());
    let is_wall =
        |offset| AROUND.iter().position(|&other| other == offset).is_some_and(|bit| shape >> bit & 1 == 1);
    let from_spine = match (is_wall((x, 0)), is_wall((0, y)), is_wall((x, y))) {
        (false, false, _) => from_centre.length(),
        (true, false, _) => from_centre.y,
        (false, true, _) => from_centre.x,
        (true, true, false) => (0.5 - from_centre.distance(Vec2::splat(0.5))).max(0.0),
        (true, true, true) => 0.0,
    };
    from_spine - HALF_WALL
}

fn shade(size: u32, color_at: impl Fn(Vec2) -> Rgb) -> Pixmap {
    let mut tile = blank(size, size);
    for (index, pixel) in (0..).zip(tile.data_mut().chunks_exact_mut(4)) {
        let point = (Vec2::new((index % size) as f32, (index / size) as f32) + 0.5) / size as f32 - 0.5;
        let [red, green, blue] = color_at(point).0;
        pixel.copy_from_slice(&[red, green, blue, 255]);
    }
    tile
}
