//! Bevy, set up for a small game. The benchmark's bare window uses the same set-up.

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::ui_widgets as widgets;
use bevy::winit::WinitPlugin;

/// Why the window could not be opened, or did not stay open.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("no Vulkan or OpenGL graphics driver would start: {0}")]
    NoGraphics(String),
    #[error("the window stopped unexpectedly")]
    Stopped,
}

/// Bevy's usual plugins, less the window and what the game is better without.
pub(crate) fn trimmed_plugins() -> PluginGroupBuilder {
    let log = LogPlugin {
        level: Level::ERROR,
        filter: "wgpu_hal=off,icu_provider=off,sctk_adwaita=off".to_owned(),
        ..default()
    };
    let plugins = (DefaultPlugins.set(log).disable::<WinitPlugin>())
        // It would give widgets Enter and Space whatever is bound, and held keys as if they were fresh.
        .disable::<InputDispatchPlugin>()
        .disable::<widgets::popover::PopoverPlugin>()
        .disable::<widgets::MenuPlugin>()
        .disable::<widgets::ScrollbarPlugin>();
    // Pipelining shows every key press a frame later.
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}

/// Call this after adding all plugins. At this size a thread pool costs more than it gives.
pub fn keep_to_one_thread(app: &mut App) {
    let convert = |mut schedules: Mut<'_, Schedules>| {
        for (_, schedule) in schedules.iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    convert(app.world_mut().resource_mut());
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        convert(render.world_mut().resource_mut());
    }
}
