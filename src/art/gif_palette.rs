//! The 255 colours that a frame of a GIF is drawn in.

use color_quant::NeuQuant;

pub(super) type Rgba = [u8; 4];

/// The entry that lets the last frame show through.
pub(super) const UNCHANGED: u8 = 255;
/// About how many pixels a palette is learnt from.
const SAMPLES: usize = 20_000;
/// How much worse a palette may fit a later frame, on average and in the worst pixel.
const LEEWAY: Misfit = Misfit { mean: 0.5, worst: 12 };

pub(super) struct Palette {
    colors: NeuQuant,
    /// How it fitted the frame that it was learnt from.
    misfit: Misfit,
}

/// How far pixels are from their entries, in levels of their furthest channel.
#[derive(Clone, Copy)]
struct Misfit {
    mean: f32,
    worst: u8,
}

impl Palette {
    /// The entry of each of `pixels` in a palette that is made for them.
    pub(super) fn learn(pixels: &[Rgba]) -> (Vec<u8>, Self) {
        // Some samples go by area, so that flat colours come out exact, and the rest are one of each
        // colour, so that small sprites get their share. Few are repeated until the palette settles.
        let by_area = if pixels.is_empty() { &[[0, 0, 0, 255]] } else { pixels };
        let mut distinct = by_area.to_vec();
        distinct.dedup();
        distinct.sort_unstable_by_key(|&color| u32::from_be_bytes(color));
        distinct.dedup();
        let sample = |sample: usize| {
            let pool = if sample.is_multiple_of(3) { by_area } else { &distinct };
            pool[(sample as u64 * pool.len() as u64 / SAMPLES as u64) as usize]
        };
        let colors = NeuQuant::new(1, UNCHANGED.into(), &(0..SAMPLES).flat_map(sample).collect::<Vec<u8>>());
        let (entries, misfit) = fit(&colors, pixels);
        (entries, Self { colors, misfit })
    }

    /// The entry of each of `pixels`, unless they would look clearly worse than those that it was learnt from.
    pub(super) fn entries_if_it_suits(&self, pixels: &[Rgba]) -> Option<Vec<u8>> {
        let (entries, Misfit { mean, worst }) = fit(&self.colors, pixels);
        let suits =
            mean <= self.misfit.mean + LEEWAY.mean && worst <= self.misfit.worst.saturating_add(LEEWAY.worst);
        suits.then_some(entries)
    }

    /// Red, green and blue for each entry, [`UNCHANGED`] included.
    pub(super) fn table(&self) -> Vec<u8> {
        [self.colors.color_map_rgb(), vec![0; 3]].concat()
    }
}

fn fit(colors: &NeuQuant, pixels: &[Rgba]) -> (Vec<u8>, Misfit) {
    let (mut entries, mut total, mut worst) = (Vec::with_capacity(pixels.len()), 0, 0);
    for run in pixels.chunk_by(|one, next| one == next) {
        let entry = colors.index_of(&run[0]);
        let shown = colors.lookup(entry).unwrap_or_default();
        let off = shown.into_iter().zip(run[0]).map(|(one, other)| one.abs_diff(other)).fold(0, u8::max);
        total += usize::from(off) * run.len();
        worst = worst.max(off);
        entries.resize(entries.len() + run.len(), entry as u8);
    }
    (entries, Misfit { mean: total as f32 / pixels.len().max(1) as f32, worst })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_palette_is_kept_until_a_new_colour_comes() {
        let blues: Vec<Rgba> = (0..=255).map(|blue| [0, 0, blue, 255]).collect();
        let (_, palette) = Palette::learn(&blues);
        assert!(palette.entries_if_it_suits(&blues[40..200]).is_some());
        assert_eq!(palette.entries_if_it_suits(&[&blues[..], &[[255, 0, 0, 255]]].concat()), None);
    }
}
