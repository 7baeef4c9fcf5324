//! The SVG files in `assets/sprites`, stacked and drawn at any size.

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::lettering::text;
use super::palette;
use crate::game::PlayerId;
use crate::grid::Direction;
use crate::level::{Replan, Rgb, SearchKind, Venue};

pub(super) static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// Every sprite is drawn in a box this many units high.
const BOX: f32 = 100.0;

/// A ghost's expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Looking(Direction),
    Scared,
    Recovering,
    Surprised,
}

/// The layers of one frame of a ghost. Its body shows its target, its hat its search, and its
/// scarf how often it plans, so colour is never the only sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GhostLook {
    pub outline: &'static str,
    pub search: SearchKind,
    pub replan: Replan,
    pub face: Face,
    pub billow: u8,
    pub color: Rgb,
}

/// Names one picture. Cheap to copy, and a key for caching its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// The player, with its mouth open from 0 to 3.
    Roll(u8, Direction),
    /// The player falling apart, from 0 to 7.
    Crumble(u8),
    /// Any of several players, in its own shape. The first is the roll.
    Bun(PlayerId, u8, Direction),
    /// A player who lies as crumbs.
    Down(PlayerId),
    /// A player's number, in a shape of its own.
    Badge(PlayerId),
    Halo(Rgb),
    Ghost(GhostLook),
    Eaten(Direction, Rgb),
    /// A bonus, from 0 to 7.
    Pastry(u8),
    Crumb,
    Butter,
    /// One mark of arrow floor.
    Chevron(Direction),
    /// Either end of a pair, from 0 to 2.
    Portal(u8),
    Gate {
        /// From 0, shut, to 4, wide open.
        swing: u8,
        /// Whether its posts are above and below, so that it bars a level corridor.
        is_upright: bool,
        starts_open: bool,
    },
    Switch {
        is_flipped: bool,
    },
    /// Floats over a ghost that has met a shut gate.
    Surprise,
    Moon,
    /// What stands on a place's thick walls.
    Prop(Venue, Rgb),
    /// What lies about on a place's open floor.
    Litter(Venue),
    /// Where a route ends.
    Flag(Rgb),
    /// What a ghost aims at.
    Crosshair(Rgb),
    /// Where a ghost will next plan.
    Diamond(Rgb),
    /// One spot of a heat map.
    Spot(Rgb),
    /// A cell in the lab, and the outline of one.
    Pad(Rgb),
    PadRing(Rgb),
    Arrow(Direction, Rgb),
    Star {
        earned: bool,
    },
    Icon,
    Logo,
    Glyph(char, Rgb),
}

impl Sprite {
    /// The colour that its files are tinted with, and how they are turned.
    pub(super) fn color_and_turn(self) -> (Rgb, Transform) {
        let (color, facing) = match self {
            Self::Roll(_, facing) | Self::Bun(_, _, facing) | Self::Chevron(facing) => (Rgb::WHITE, facing),
            Self::Gate { is_upright, starts_open, .. } => (
                if starts_open { palette::OPEN_GATE } else { palette::SHUT_GATE },
                if is_upright { Direction::Down } else { Direction::Right },
            ),
            Self::Arrow(facing, color) => (color, facing),
            Self::Ghost(GhostLook { color, .. })
            | Self::Eaten(_, color)
            | Self::Flag(color)
            | Self::Crosshair(color)
            | Self::Diamond(color)
            | Self::Spot(color)
            | Self::Halo(color)
            | Self::Pad(color)
            | Self::PadRing(color)
            | Self::Prop(_, color)
            | Self::Glyph(_, color) => (color, Direction::Right),
            _ => (Rgb::WHITE, Direction::Right),
        };
        let turn = match facing {
            Direction::Right => Transform::identity(),
            Direction::Left => Transform::from_row(-1.0, 0.0, 0.0, 1.0, BOX, 0.0),
            Direction::Up => Transform::from_rotate_at(-90.0, BOX / 2.0, BOX / 2.0),
            Direction::Down => Transform::from_rotate_at(90.0, BOX / 2.0, BOX / 2.0),
        };
        (color, turn)
    }

    /// Its pixels, `height` high.
    pub fn draw(self, height: u32) -> Pixmap {
        let (color, turn) = self.color_and_turn();
        if let Self::Glyph(glyph, _) = self {
            return text(&glyph.to_string(), height, height, color);
        }
        let trees: Vec<usvg::Tree> = (self.files().iter())
            .filter_map(|name| FILES.get_file(format!("{name}.svg"))?.contents_utf8())
            .filter_map(|svg| parse(svg, color))
            .collect();
        let size = trees.first().map_or((BOX, BOX), |tree| (tree.size().width(), tree.size().height()));
        let scale = height as f32 / size.1;
        let mut pixels = blank((size.0 * scale).round() as u32, height);
        for tree in &trees {
            resvg::render(tree, turn.post_scale(scale, scale), &mut pixels.as_mut());
        }
        pixels
    }

    /// The files that it is stacked from, bottom first.
    pub(super) fn files(self) -> Vec<String> {
        let one = |name: &str| vec![name.to_owned()];
        match self {
            Self::Roll(mouth, _) => vec![format!("roll-{mouth}")],
            Self::Bun(player, mouth, _) => {
                vec![format!("{}-{mouth}", ["roll", "doughnut", "loaf", "muffin"][player.0])]
            }
            Self::Down(player) => vec![format!("down-{}", player.0)],
            Self::Badge(player) => vec![format!("badge-{}", player.0)],
            Self::Halo(_) => one("halo"),
            Self::Crumble(stage) => vec![format!("crumble-{stage}")],
            Self::Ghost(look) => look.files(),
            Self::Eaten(facing, _) => vec![format!("eaten-{}", facing.name())],
            Self::Pastry(kind) => vec![format!("pastry-{kind}")],
            Self::Crumb => one("crumb"),
            Self::Butter => one("butter"),
            Self::Chevron(_) => one("chevron"),
            Self::Portal(pair) => vec![format!("portal-{pair}")],
            Self::Gate { swing, starts_open, .. } => {
                let posts = if starts_open { "round" } else { "square" };
                vec![format!("gate-{swing}"), format!("gate-posts-{posts}")]
            }
            Self::Switch { is_flipped } => vec![format!("switch-{}", u8::from(is_flipped))],
            Self::Surprise => one("surprise"),
            Self::Moon => one("moon"),
            Self::Prop(place, _) => vec![format!("prop-{place:?}").to_lowercase()],
            Self::Litter(place) => vec![format!("litter-{place:?}").to_lowercase()],
            Self::Flag(_) => one("mark-end"),
            Self::Crosshair(_) => one("mark-target"),
            Self::Diamond(_) => one("mark-plan"),
            Self::Spot(_) => one("spot"),
            Self::Pad(_) => one("pad"),
            Self::PadRing(_) => one("pad-ring"),
            Self::Arrow(..) => one("arrow"),
            Self::Star { earned } => one(if earned { "star" } else { "star-empty" }),
            Self::Icon => one("icon"),
            Self::Logo => one("logo"),
            Self::Glyph(..) => Vec::new(),
        }
    }
}

impl GhostLook {
    fn files(self) -> Vec<String> {
        let scarf = match self.replan {
            Replan::AtEnd => None,
            Replan::AtJunction => Some("scarf-junction".to_owned()),
            Replan::EveryCell => Some("scarf-cell".to_owned()),
        };
        let face = match self.face {
            Face::Looking(direction) => direction.name(),
            Face::Scared => "scared",
            Face::Recovering => "recovering",
            Face::Surprised => "surprised",
        };
        let (body, hat) = (
            format!("body-{}-{}", self.outline, self.billow),
            format!("hat-{:?}", self.search).to_lowercase(),
        );
        [Some(body), scarf, Some(format!("face-{face}")), Some(hat)].into_iter().flatten().collect()
    }
}

pub(super) fn parse(svg: &str, color: Rgb) -> Option<usvg::Tree> {
    let options =
        usvg::Options { style_sheet: Some(format!("svg {{ color: {color} }}")), ..usvg::Options::default() };
    usvg::Tree::from_str(svg, &options, &usvg::Resolvers::default()).ok()
}

/// A transparent picture of at least one pixel.
pub(super) fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("the size is not zero, and far below the limit")
}
