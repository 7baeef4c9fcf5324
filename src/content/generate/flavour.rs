//! A name and a wall colour for a new maze.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::level::Rgb;

const STYLES: &str = "Braided Buttered Candied Crusty Dusted Flaky Frosted Glazed Golden Iced Marbled \
                      Rustic Spiced Sticky Toasted Twisted";
const FILLINGS: &str = "Almond Apple Apricot Caraway Cardamom Cherry Cinnamon Cocoa Fig Ginger Hazelnut \
                        Honey Lemon Maple Pecan Plum Raisin Saffron Sesame Walnut";
const BAKES: &str = "Babka Bagel Bannock Biscuit Bloomer Brioche Bun Challah Cob Cruller Crumpet Danish \
                     Fritter Loaf Muffin Pretzel Roll Scone Strudel Tart";

/// The dimmest that a colour channel gets, so that even pure blue glows against the dark.
const DIM: u8 = 0x74;

/// Something from a baker's window, such as "Glazed Fig Babka".
pub(super) fn name(rng: &mut Pcg32) -> String {
    let pick = |list: &'static str| {
        let words: Vec<_> = list.split(' ').collect();
        words[rng.random_range(0..words.len() as u32) as usize]
    };
    [STYLES, FILLINGS, BAKES].map(pick).join(" ")
}

/// Any hue, at full brightness.
pub(super) fn color(rng: &mut Pcg32) -> Rgb {
    let mut channels = [u8::MAX, rng.random_range(DIM..=u8::MAX), DIM];
    channels.shuffle(rng);
    Rgb(channels)
}
