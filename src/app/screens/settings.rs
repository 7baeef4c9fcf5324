//! The settings. Each takes effect, and is saved, as it is changed.

use bevy::prelude::*;

use super::{Screen, dialog, stepped, to};
use crate::app::profile::Profile;
use crate::app::ui::Ui;
use crate::storage::{Lives, Settings};

const WINDOW_SIZES: [(u32, u32); 7] =
    [(960, 600), (1280, 720), (1366, 768), (1600, 900), (1920, 1080), (2560, 1440), (720, 960)];

pub(super) fn page(ui: &mut Ui<'_>) {
    let settings = ui.world.resource::<Profile>().settings.clone();
    dialog(ui, 560.0, |ui| {
        ui.heading("Settings");
        percent(ui, "Music", "", |settings| &mut settings.music);
        percent(ui, "Effects", "", |settings| &mut settings.effects);
        switch(ui, "Mute", "", |settings| &mut settings.mute);
        switch(ui, "Full screen", "", |settings| &mut settings.full_screen);
        let (width, height) = settings.window_size;
        change(
            ui,
            "Window size",
            &format!("{width} × {height}"),
            "You can also drag the window to any size",
            |settings, step| {
                settings.window_size = stepped(&WINDOW_SIZES, settings.window_size, step);
            },
        );
        switch(ui, "Vsync", "Off answers a little sooner, but may tear", |settings| &mut settings.vsync);
        percent(ui, "Interface scale", "The size of menus and the HUD", |settings| {
            &mut settings.interface_scale
        });
        percent(ui, "Game speed", "Under 100%, scores are marked as assisted", |settings| {
            &mut settings.game_speed
        });
        change(
            ui,
            "Lives",
            &format!("{:?}", settings.lives),
            "From the next game. Over three, scores are marked as assisted",
            |settings, step| {
                settings.lives =
                    stepped(&[Lives::Three, Lives::Five, Lives::Nine, Lives::Endless], settings.lives, step);
            },
        );
        switch(ui, "High contrast", "White walls and white text", |settings| &mut settings.high_contrast);
        switch(ui, "Reduced motion", "No particles, ripples, waves or fades", |settings| {
            &mut settings.reduced_motion
        });
        ui.flow(10.0, |ui| {
            ui.noted_button("Controls", "Rebind any key or button", to(Screen::Controls));
            ui.button("Back", super::go_back);
        });
        ui.focus_note();
    });
}

fn change(
    ui: &mut Ui<'_>,
    label: &str,
    value: &str,
    note: &str,
    step: impl Fn(&mut Settings, i32) + Send + Sync + 'static,
) {
    ui.choice(label, value, note, move |world, by| {
        let settings = &mut world.resource_mut::<Profile>().into_inner().settings;
        step(settings, by);
        *settings = settings.clone().clamped();
    });
}

fn percent(ui: &mut Ui<'_>, label: &str, note: &str, field: fn(&mut Settings) -> &mut u32) {
    let value = format!("{}%", field(&mut ui.world.resource::<Profile>().settings.clone()));
    change(ui, label, &value, note, move |settings, step| {
        *field(settings) = field(settings).saturating_add_signed(step * 10);
    });
}

fn switch(ui: &mut Ui<'_>, label: &str, note: &str, field: fn(&mut Settings) -> &mut bool) {
    let value = if *field(&mut ui.world.resource::<Profile>().settings.clone()) { "On" } else { "Off" };
    change(ui, label, value, note, move |settings, _| *field(settings) ^= true);
}
