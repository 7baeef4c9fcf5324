//! The system's fonts.

use bevy_egui::egui::FontData;

/// Scripts that the built-in typeface lacks, by their ISO 15924 codes.
const OTHER_SCRIPTS: [&[u8; 4]; 7] = [b"Hani", b"Kana", b"Hang", b"Arab", b"Hebr", b"Deva", b"Thai"];

/// A font, with its name, for each of those scripts that the system has one for.
pub(crate) fn fonts_for_other_scripts() -> Vec<(String, FontData)> {
    let mut system = fontique::Collection::default();
    let mut families: Vec<_> = (OTHER_SCRIPTS.iter())
        .filter_map(|code| system.fallback_families(fontique::Script::from_bytes(**code)).next())
        .collect();
    families.dedup();
    let load = |family| {
        let family = system.family(family)?;
        let font = family.default_font()?;
        let data = FontData::from_owned(font.load(None)?.data().to_vec());
        Some((family.name().to_owned(), FontData { index: font.index(), ..data }))
    };
    families.into_iter().filter_map(load).collect()
}
