//! The colours of a diagram: dark for a screen, light for paper.

use super::palette;
use crate::level::Rgb;

/// Which colours a diagram is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    /// The game's own colours
    #[default]
    Dark,
    /// Dark on white, for printing
    Light,
}

/// A theme's colours. Those of cells differ in lightness as well as in hue.
#[derive(Clone, Copy, Debug)]
pub struct Inks {
    pub ground: Rgb,
    /// What shows between cells.
    pub joints: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    pub start: Rgb,
    pub goal: Rgb,
    pub visited: Rgb,
    /// Visited from the goal's side.
    pub visited_back: Rgb,
    pub frontier: Rgb,
    pub route: Rgb,
    pub text: Rgb,
    pub faint_text: Rgb,
}

impl Theme {
    /// Its colours.
    pub const fn inks(self) -> Inks {
        match self {
            Self::Dark => Inks {
                ground: palette::GROUND,
                joints: palette::GROUND,
                floor: palette::PANEL,
                wall: Rgb::hex(0x72_80_c7),
                start: palette::START,
                goal: palette::GOAL,
                visited: palette::VISITED,
                visited_back: Rgb::hex(0x6b_2f_8a),
                frontier: palette::FRONTIER,
                route: palette::CREAM,
                text: Rgb::WHITE,
                faint_text: palette::MUTED,
            },
            Self::Light => Inks {
                ground: Rgb::WHITE,
                joints: Rgb::hex(0x9a_a0_b4),
                floor: Rgb::WHITE,
                wall: Rgb::hex(0x39_3e_52),
                start: Rgb::hex(0x9c_c4_ff),
                goal: Rgb::hex(0xff_ad_a8),
                visited: Rgb::hex(0xc9_ec_d8),
                visited_back: Rgb::hex(0xd3_bb_ea),
                frontier: Rgb::hex(0xe0_8a_00),
                route: Rgb::hex(0x2a_55_b8),
                text: Rgb::hex(0x11_14_22),
                faint_text: Rgb::hex(0x5c_62_78),
            },
        }
    }
}
