//! A level that has passed the checks, with every default filled in.

use std::sync::Arc;

use super::design::filled_in;
use super::{Design, GhostSettings, Layout, Maze, Mind, Number, Rgb, Speed, Ticks, Tile, Wait};
use crate::grid::Cell;

/// Names and colours by ghost index. Neighbours in the list differ in lightness as well as in hue,
/// so that they stay apart for colour-blind players.
const CAST: [(&str, Rgb); 8] = [
    ("Rye", Rgb::hex(0xff_4d_4d)),
    ("Spelt", Rgb::hex(0x7f_e7_ff)),
    ("Barley", Rgb::hex(0xc0_84_fc)),
    ("Millet", Rgb::hex(0xf6_f0_6b)),
    ("Teff", Rgb::hex(0x1f_b8_8f)),
    ("Durum", Rgb::hex(0xff_c9_c0)),
    ("Emmer", Rgb::hex(0xff_96_38)),
    ("Farro", Rgb::hex(0xa3_b1_c6)),
];

/// Ghosts in a house set out this many seconds apart, up to the longest wait.
const HOUSE_WAITS: [f64; 4] = [0.0, 3.0, 6.0, 9.0];

/// A level that can be played. [`Design::check`] makes one.
///
/// ```
/// use breadfirst::level::{Design, Release, Speed, Ticks};
///
/// let level = Design::from_rows(&["#P.-GG#"]).level()?;
/// assert_eq!((level.rules.player_speed, level.ghosts[1].release), (Speed(80), Release::After(Ticks(180))));
/// # Ok::<(), breadfirst::level::Problems>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    pub design: Design,
    pub layout: Arc<Layout>,
    pub player_start: Cell,
    /// Where the bonus can appear. Never empty.
    pub bonus_cells: Vec<Cell>,
    pub ghosts: Vec<GhostSpec>,
    pub rules: Rules,
    /// Dots and pellets together.
    pub dot_count: u32,
    /// If it came from a text grid, that grid before it was made playable.
    pub(crate) typed_grid: Option<Maze>,
}

/// One ghost of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct GhostSpec {
    pub name: Arc<str>,
    pub color: Rgb,
    /// Shared by all ghosts with one number, since a patrol can be long.
    pub mind: Arc<Mind>,
    pub start: Cell,
    pub speed: Speed,
    pub release: Release,
    /// Its target while it scatters.
    pub corner: Cell,
}

/// What lets a ghost set out, counted from the start of each life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    After(Ticks),
    AfterDots(u32),
}

/// A level's rules in the game's own units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub player_speed: Speed,
    pub fright: Ticks,
    /// Scatter, chase, scatter and so on. After the last, ghosts chase for good.
    pub waves: Vec<Ticks>,
    pub rush_dots: u32,
    pub bonus_points: u32,
    pub par: Ticks,
}

impl Level {
    /// Only for a design that has passed the checks.
    pub(super) fn new(name: String, design: Design, layout: Layout) -> Self {
        let player_start = layout.player.unwrap_or_default();
        let dot_count = design.maze.cells_where(Tile::is_food).count() as u32;
        let mut bonus_cells: Vec<Cell> = design.maze.cells_where(|tile| tile == Tile::Bonus).collect();
        if bonus_cells.is_empty() {
            bonus_cells.push(player_start);
        }
        let settings = &design.rules;
        // A good player walks a little over two cells for each dot.
        let usual_par = (f64::from(dot_count) * 24.0 / settings.player_speed.0 / 5.0).ceil() * 5.0 + 5.0;
        let rules = Rules {
            player_speed: settings.player_speed.into(),
            fright: Ticks::from_seconds(settings.fright_seconds.0),
            waves: settings.waves.iter().map(|seconds| Ticks::from_seconds(seconds.0)).collect(),
            rush_dots: settings.rush_dots.0.round() as u32,
            bonus_points: settings.bonus_points.0.round() as u32,
            par: Ticks::from_seconds(settings.par_seconds.unwrap_or(Number(usual_par)).0),
        };
        let ghosts = design.cast(&layout);
        Self {
            name,
            design,
            layout: layout.into(),
            player_start,
            bonus_cells,
            ghosts,
            rules,
            dot_count,
            typed_grid: None,
        }
    }
}

impl GhostSettings {
    /// The colour of the ghost with this index.
    pub fn color_at(&self, index: usize) -> Rgb {
        self.color.unwrap_or(CAST[index % CAST.len()].1)
    }
}

impl Design {
    /// The ghosts by index, with every default filled in.
    pub fn cast(&self, layout: &Layout) -> Vec<GhostSpec> {
        let far = self.maze.area().max;
        let corners = [Cell::new(far.x, 0), Cell::new(0, 0), far, Cell::new(0, far.y)];
        let plain = GhostSettings::default();
        let mut ghosts: Vec<GhostSpec> = Vec::new();
        let mut housed = 0;
        for same_number in layout.ghosts.chunk_by(|one, other| one.1 == other.1) {
            let settings = same_number[0].1.and_then(|number| self.ghosts.get(&number)).unwrap_or(&plain);
            let mind = Arc::new(settings.mind.clone());
            let given_name = filled_in(settings.name.as_ref()).map(Arc::from);
            for &(start, _) in same_number {
                let (name, _) = CAST[ghosts.len() % CAST.len()];
                let mut usual_wait = 0.0;
                if layout.is_in_house(start) {
                    usual_wait = HOUSE_WAITS[housed.min(HOUSE_WAITS.len() - 1)];
                    housed += 1;
                }
                ghosts.push(GhostSpec {
                    name: given_name.clone().unwrap_or_else(|| name.into()),
                    color: settings.color_at(ghosts.len()),
                    mind: mind.clone(),
                    start,
                    speed: settings.speed.unwrap_or(self.rules.ghost_speed).into(),
                    release: match settings.wait.unwrap_or(Wait::Seconds(Number(usual_wait))) {
                        Wait::Seconds(seconds) => Release::After(Ticks::from_seconds(seconds.0)),
                        Wait::Dots(dots) => Release::AfterDots(dots as u32),
                    },
                    corner: settings.corner.unwrap_or(corners[ghosts.len() % corners.len()]),
                });
            }
        }
        ghosts
    }
}
