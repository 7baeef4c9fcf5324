use super::*;
use crate::art::tests::grey;
use crate::art::{canvas, palette};
use crate::grid::Cell;

const BLUE: Rgb = Rgb::hex(0x4d_8d_ff);

/// Every place, and then the plain look, at each size that players usually see.
fn every_set() -> impl Iterator<Item = TileSet> {
    let places = Venue::ALL.map(|place| Decor { place, color: BLUE, is_plain: false });
    let decors = places.into_iter().chain([Decor::plain(BLUE)]);
    decors.flat_map(|decor| [11, 22, 32].map(|size| TileSet::new(decor, size)))
}

fn id(rows: &[&str], x: i32, y: i32) -> Option<TileId> {
    TileId::at(&Design::from_rows(rows).maze, Cell::new(x, y), true)
}

/// The tile of the middle cell of `row`.
fn tile<'a>(set: &'a TileSet, row: &str) -> &'a Pixmap {
    &set.tiles[id(&[row], 1, 0).unwrap().0 as usize]
}

fn brightest(tile: &Pixmap) -> i32 {
    grey(tile).into_iter().max().unwrap()
}

fn mean(tile: &Pixmap) -> i32 {
    grey(tile).into_iter().sum::<i32>() / tile.pixels().len() as i32
}

/// How far apart two tiles are, in levels of a channel, on average.
fn difference(one: &Pixmap, other: &Pixmap) -> f32 {
    let levels = one.data().iter().zip(other.data()).map(|(one, other)| f32::from(one.abs_diff(*other)));
    levels.sum::<f32>() / (one.pixels().len() * 3) as f32
}

#[test]
fn a_set_is_opaque_and_fits_an_array_texture_in_webgl() {
    for size in [1, 6, 7, 32] {
        let tiles = TileSet::new(Decor { place: Venue::Yard, color: BLUE, is_plain: false }, size).tiles;
        assert_eq!(tiles.len(), TileId::COUNT);
        // wgpu takes one layer, or a multiple of six, for another kind of texture.
        assert!((2..250).contains(&tiles.len()) && !tiles.len().is_multiple_of(6));
        assert!(tiles.iter().flat_map(Pixmap::pixels).all(|pixel| pixel.alpha() == 255));
    }
}

#[test]
fn every_place_has_its_own_walls_and_floor_and_takes_the_level_s_colour() {
    let draw = |place, color| TileSet::new(Decor { place, color, is_plain: false }, 22);
    let sets = Venue::ALL.map(|place| draw(place, BLUE));
    for (index, one) in sets.iter().enumerate() {
        let orange = draw(one.decor.place, Rgb::hex(0xff_a5_52));
        assert!(difference(tile(one, "###"), tile(&orange, "###")) > 10.0, "{:?}", one.decor);
        for other in &sets[..index] {
            let [walls, floors] = ["###", "   "].map(|row| difference(tile(one, row), tile(other, row)));
            assert!(walls > 6.0 && floors > 2.0, "{:?} {:?}: {walls} {floors}", one.decor, other.decor);
        }
    }
}

#[test]
fn dots_and_walls_stand_out_from_every_floor() {
    for set in every_set() {
        let [floor, dot, wall] = ["   ", " . ", "###"].map(|row| brightest(tile(&set, row)));
        assert!(
            floor < 40 && dot > floor + 160 && wall > floor + 80,
            "{:?}: {floor} {dot} {wall}",
            set.decor
        );
    }
}

#[test]
fn floor_syrup_and_flour_differ_in_greyscale() {
    for set in every_set() {
        let [floor, syrup, flour] = ["   ", "===", ":::"].map(|row| mean(tile(&set, row)));
        assert!(syrup > floor + 50 && flour > syrup + 30, "{:?}: {floor} {syrup} {flour}", set.decor);
    }
}

#[test]
fn a_spill_joins_its_own_kind_and_a_wall_does_not_join_a_gate() {
    let middle = |row| id(&[row], 1, 0);
    assert_ne!(middle(":::"), middle(" : "));
    assert_eq!(middle("=:="), middle(" : "));
    assert_eq!(middle("[#["), middle(" # "));
    for row in [" > ", " @ ", " [ ", " ] ", " ! "] {
        assert_eq!(middle(row), middle("   "));
    }
}

#[test]
fn an_eaten_dot_leaves_the_floor_of_its_cell() {
    let maze = Design::from_rows(&[".."]).maze;
    for x in 0..2 {
        assert_eq!(TileId::at(&maze, Cell::new(x, 0), false), id(&["##", "  "], 1 - x, 1));
    }
}

#[test]
fn the_backdrop_fades_into_the_ground_within_one_cell_of_the_maze() {
    assert_eq!(id(&[" "], 2, 0), None);
    for set in every_set() {
        let fringe = &set.tiles[id(&[" "], 0, -1).unwrap().0 as usize];
        for pixel in fringe.data().chunks(4).take(set.cell_pixels as usize) {
            assert!(pixel.iter().zip(palette::GROUND.0).all(|(one, other)| one.abs_diff(other) <= 1));
        }
    }
}

#[test]
fn plain_and_tiny_tiles_have_no_backdrop() {
    for (is_plain, size) in [(true, 22), (false, 6)] {
        let set = TileSet::new(Decor { place: Venue::Oven, color: BLUE, is_plain }, size);
        assert_eq!(tile(&set, "   "), &canvas::ground(size, size));
    }
}
