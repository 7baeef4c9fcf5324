//! Bevy, set up for a small game. The benchmark's bare window uses the same set-up.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::winit::WinitPlugin;
use bevy_ecs_tilemap::TilemapPlugin;

use super::gpu;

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

/// Adds the engine and the tilemap renderer.
///
/// # Errors
///
/// If there is no display or no graphics driver.
pub fn add(app: &mut App, window: Window) -> Result<(), EngineError> {
    // Bevy panics when winit cannot reach a display, and winit allows only one try.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let connected = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    std::panic::set_hook(usual_hook);
    connected.map_err(|_| EngineError::NoDisplay)?;

    let log =
        LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,icu_provider=off".to_owned(), ..default() };
    let engine = (DefaultPlugins.build().disable::<WinitPlugin>())
        // Pipelining shows every key press a frame later.
        .disable::<PipelinedRenderingPlugin>()
        .set(log)
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(RenderPlugin {
            render_creation: gpu::start(app.world())?,
            synchronous_pipeline_compilation: true,
            ..default()
        });
    app.add_plugins((engine, TilemapPlugin));
    Ok(())
}

/// Call this after adding all plugins. At this size a thread pool costs more than it gives.
pub fn keep_to_one_thread(app: &mut App) {
    let convert = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    convert(app.world_mut());
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        convert(render.world_mut());
    }
}
