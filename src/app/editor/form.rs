//! The fields that settings are edited in.

use std::ops::RangeInclusive;

use bevy_egui::egui;

use crate::app::workbench::cover_scripts_of;
use crate::level::{Number, Rgb};

pub(super) fn form(ui: &mut egui::Ui, rows: impl FnOnce(&mut egui::Ui)) {
    ui.add_space(4.0);
    egui::Grid::new("form").num_columns(2).min_col_width(62.0).show(ui, rows);
}

pub(super) fn row(ui: &mut egui::Ui, name: &str, tip: &str, controls: impl FnOnce(&mut egui::Ui)) {
    ui.label(name).on_hover_text(tip);
    ui.horizontal(controls);
    ui.end_row();
}

/// A field whose value changes only when it is touched, so that opening a file edits nothing.
pub(super) fn number(ui: &mut egui::Ui, value: &mut Number, limits: RangeInclusive<f64>, unit: &str) {
    let mut shown = value.0;
    let field = egui::DragValue::new(&mut shown)
        .range(limits)
        .clamp_existing_to_range(false)
        .speed(1.0)
        .min_decimals(0)
        .suffix(unit);
    if ui.add(field).changed() && shown.is_finite() {
        value.0 = shown;
    }
}

pub(super) fn text(ui: &mut egui::Ui, value: &mut Option<String>, hint: &str) {
    let mut typed = value.clone().unwrap_or_default();
    cover_scripts_of(ui.ctx(), &typed);
    // Beside a label it keeps to one line. With the panel's width to itself, it wraps.
    let field = if ui.layout().is_vertical() {
        egui::TextEdit::multiline(&mut typed).desired_rows(3).return_key(None)
    } else {
        egui::TextEdit::singleline(&mut typed)
    };
    if text_field(ui.add(field.hint_text(hint).char_limit(400).margin(egui::vec2(6.0, 5.0)))).changed() {
        *value = Some(typed.replace('\n', " ")).filter(|typed| !typed.is_empty());
    }
}

/// Marks a field as one whose every letter counts at once, unlike a number's.
pub(super) fn text_field(field: egui::Response) -> egui::Response {
    field.ctx.data_mut(|data| data.insert_temp(field.id, TextField));
    field
}

pub(super) fn is_text_field(context: &egui::Context, field: egui::Id) -> bool {
    context.data(|data| data.get_temp::<TextField>(field).is_some())
}

#[derive(Clone)]
struct TextField;

pub(super) fn color(ui: &mut egui::Ui, value: &mut Rgb) {
    let mut picked = value.0;
    if ui.color_edit_button_srgb(&mut picked).changed() {
        value.0 = picked;
    }
}

/// A setting that is either left to its default, which `unset` describes, or edited.
pub(super) fn optional<T>(
    ui: &mut egui::Ui,
    value: &mut Option<T>,
    first: T,
    unset: &str,
    edit: impl FnOnce(&mut egui::Ui, &mut T),
) {
    if ui
        .checkbox(&mut value.is_none(), if value.is_none() { unset } else { "" })
        .on_hover_text(unset)
        .changed()
    {
        *value = value.is_none().then_some(first);
    }
    if let Some(value) = value {
        edit(ui, value);
    }
}

pub(super) fn one_of<T: Copy + PartialEq>(
    ui: &mut egui::Ui,
    id: &str,
    value: &mut T,
    all: &[T],
    name: fn(T) -> &'static str,
) {
    egui::ComboBox::from_id_salt(id).selected_text(name(*value)).width(160.0).height(400.0).show_ui(
        ui,
        |ui| {
            for &option in all {
                ui.selectable_value(value, option, name(option));
            }
        },
    );
}
