//! The colours of a bakery at night.

use crate::level::{Rgb, Severity};

pub const GROUND: Rgb = Rgb::hex(0x0b_10_26);
pub const PANEL: Rgb = Rgb::hex(0x14_1b_3d);
pub const RAISED: Rgb = Rgb::hex(0x23_2d_5e);
pub const SELECTED: Rgb = Rgb::hex(0x41_52_b8);
pub const CREAM: Rgb = Rgb::hex(0xff_f3_dc);
pub const MUTED: Rgb = Rgb::hex(0xa4_ad_d6);
pub const GOLD: Rgb = Rgb::hex(0xff_c2_4d);
pub const DOOR: Rgb = Rgb::hex(0xff_d9_b0);
pub const ERROR: Rgb = Rgb::hex(0xff_6b_6b);
pub const GOOD: Rgb = Rgb::hex(0x6f_e3_a5);

pub const FRIGHTENED: Rgb = Rgb::hex(0x4a_55_c8);
pub const RECOVERING: Rgb = Rgb::hex(0xe8_ec_ff);

/// Gates that start shut, and those that start open.
pub const SHUT_GATE: Rgb = Rgb::hex(0xff_5a_5f);
pub const OPEN_GATE: Rgb = Rgb::hex(0x2f_d0_b5);

/// By player.
pub const PLAYERS: [Rgb; 4] = [GOLD, Rgb::hex(0xff_7a_b8), Rgb::hex(0x62_e0_8c), Rgb::hex(0x8f_d0_ff)];
/// In a match, a ghost that nobody steers.
pub const SPARE_GHOST: Rgb = Rgb::hex(0x8a_8f_a8);

pub const START: Rgb = Rgb::hex(0x3d_8b_ff);
pub const GOAL: Rgb = Rgb::hex(0xef_4f_4f);
pub const VISITED: Rgb = Rgb::hex(0x17_75_52);
pub const FRONTIER: Rgb = Rgb::hex(0xff_d1_66);

/// The colour that a problem is marked in.
pub const fn of_severity(severity: Severity) -> Rgb {
    match severity {
        Severity::Error => ERROR,
        Severity::Warning => GOLD,
    }
}

/// Floor of this cost in a picture of a search: pale flour at 2, amber syrup at 4, and darker past that.
pub fn of_cost(cost: u32) -> Rgb {
    let (flour, syrup, treacle) = (Rgb::hex(0xb9_b2_a6), Rgb::hex(0xd0_7a_1c), Rgb::hex(0x8c_24_1c));
    if cost <= 4 {
        flour.mix(syrup, cost.saturating_sub(2) as f32 / 2.0)
    } else {
        syrup.mix(treacle, (cost.min(9) - 4) as f32 / 5.0)
    }
}
