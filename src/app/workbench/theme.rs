//! egui in the game's colours and typeface.

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontFamily, FontId, Stroke, TextStyle};

use crate::app::platform;
use crate::art::palette::{CREAM, ERROR, GOLD, GROUND, MUTED, PANEL, RAISED, SELECTED};
use crate::art::{BOLD, REGULAR};
use crate::level::Rgb;

pub(crate) const fn ink(Rgb([red, green, blue]): Rgb) -> egui::Color32 {
    egui::Color32::from_rgb(red, green, blue)
}

/// The weight of headings and figures.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(super) fn apply(context: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, name, file) in
        [(FontFamily::Proportional, "Inter", REGULAR), (bold(0.0).family, "Inter Bold", BOLD)]
    {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(file).into());
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(11.0)),
            (TextStyle::Body, FontId::proportional(13.0)),
            (TextStyle::Button, FontId::proportional(13.0)),
            (TextStyle::Heading, bold(19.0)),
        ]);
        style.spacing.item_spacing = egui::vec2(6.0, 6.0);
        style.spacing.button_padding = egui::vec2(9.0, 5.0);
        style.spacing.interact_size.y = 26.0;
        style.spacing.icon_width = 17.0;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.2;

        let visuals = &mut style.visuals;
        visuals.panel_fill = ink(PANEL);
        visuals.window_fill = ink(PANEL);
        visuals.extreme_bg_color = ink(GROUND);
        visuals.faint_bg_color = ink(PANEL.mix(RAISED, 0.4));
        visuals.code_bg_color = ink(GROUND);
        visuals.warn_fg_color = ink(GOLD);
        visuals.error_fg_color = ink(ERROR);
        visuals.hyperlink_color = ink(GOLD);
        visuals.window_stroke = Stroke::new(2.0, ink(RAISED));
        visuals.window_corner_radius = 12.into();
        visuals.selection.bg_fill = ink(SELECTED);
        visuals.selection.stroke = Stroke::new(1.5, ink(GOLD.mix(CREAM, 0.4)));
        visuals.slider_trailing_fill = true;
        visuals.weak_text_color = Some(ink(MUTED.mix(GROUND, 0.15)));
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        let states = [
            (&mut widgets.inactive, 0.0),
            (&mut widgets.hovered, 0.2),
            (&mut widgets.active, 0.35),
            (&mut widgets.open, 0.2),
            (&mut widgets.noninteractive, 0.0),
        ];
        for (state, light) in states {
            state.bg_fill = ink(RAISED.mix(MUTED, light));
            state.weak_bg_fill = ink(RAISED.mix(MUTED, light));
            state.fg_stroke.color = ink(CREAM);
            state.bg_stroke.color = ink(RAISED.mix(MUTED, 0.25).mix(GOLD, light * 2.5));
            state.corner_radius = 4.into();
            state.fg_stroke.width = 2.0;
            state.bg_stroke.width = 1.0;
        }
    });
}

/// Hands egui the system's fonts for other scripts, once some text needs them. They are large.
pub(crate) fn cover_scripts_of(context: &egui::Context, text: &str) {
    let is_foreign = |letter: char| {
        letter.is_alphabetic() && letter > '\u{52f}' && !('\u{1e00}'..='\u{1fff}').contains(&letter)
    };
    if !text.contains(is_foreign)
        || context
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default("has scripts".into()), true))
    {
        return;
    }
    for (name, font) in platform::fonts_for_other_scripts() {
        let families = [FontFamily::Proportional, bold(0.0).family]
            .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        context.add_font(FontInsert::new(&name, font, families.into()));
    }
}
