//! Bevy, set up for a small game. The benchmark's bare window uses the same set-up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::ui_widgets as widgets;
use bevy::winit::WinitPlugin;
use bevy_ecs_tilemap::TilemapPlugin;

use super::gpu::{EngineError, GpuPlugin};

/// Adds the engine and the tilemap renderer.
///
/// # Errors
///
/// If there is no display or no graphics driver.
pub fn add_engine(app: &mut App, window: Window) -> Result<(), EngineError> {
    // Bevy panics when winit cannot reach a display, and winit allows only one try.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let connected = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    std::panic::set_hook(usual_hook);
    connected.map_err(|_| EngineError::NoDisplay)?;

    let gpu = GpuPlugin::start(app.world().resource()).map_err(EngineError::NoGraphics)?;
    let log =
        LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,icu_provider=off".to_owned(), ..default() };
    let engine = (trimmed_plugins().set(log))
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .add_before::<RenderPlugin>(gpu)
        .disable::<RenderPlugin>();
    app.add_plugins((engine, TilemapPlugin, end_in_order_when_told));
    Ok(())
}

/// Bevy's usual plugins, less the window and what the game is better without.
pub(crate) fn trimmed_plugins() -> PluginGroupBuilder {
    (DefaultPlugins.build().disable::<WinitPlugin>())
        // Pipelining shows every key press a frame later.
        .disable::<PipelinedRenderingPlugin>()
        // It would give widgets Enter and Space whatever is bound, and held keys as if they were fresh.
        .disable::<InputDispatchPlugin>()
        .disable::<widgets::popover::PopoverPlugin>()
        .disable::<widgets::MenuPlugin>()
        .disable::<widgets::ScrollbarPlugin>()
}

/// A logout or a shutdown would otherwise end the program before it has saved. Bevy sees to Ctrl+C.
fn end_in_order_when_told(app: &mut App) {
    let is_told = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP] {
        // If this fails, the signal just keeps its usual effect.
        let _: std::io::Result<_> = signal_hook::flag::register(signal, is_told.clone());
    }
    app.add_systems(First, move |mut exits: MessageWriter<AppExit>| {
        if is_told.load(Ordering::Relaxed) {
            exits.write(AppExit::Success);
        }
    });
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
