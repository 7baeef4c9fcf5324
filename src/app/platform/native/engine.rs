//! Opening the window, and ending in order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::WinitPlugin;
use bevy_ecs_tilemap::TilemapPlugin;

use super::console;
use super::gpu::GpuPlugin;
use crate::app::platform::engine::{EngineError, trimmed_plugins};

/// Adds the engine and the tilemap renderer.
///
/// # Errors
///
/// If there is no display or no graphics driver.
pub fn add_engine(app: &mut App, window: Window) -> Result<(), EngineError> {
    // Bevy panics when winit cannot reach a display, and winit allows only one try.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {
        // The downloads are built without unwinding, so there nothing can catch it.
        if cfg!(panic = "abort") {
            eprintln!("error: {}", EngineError::NoDisplay);
            std::process::exit(1);
        }
    }));
    let connected = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    std::panic::set_hook(usual_hook);
    connected.map_err(|_| EngineError::NoDisplay)?;

    let gpu = GpuPlugin::start(app.world().resource()).map_err(EngineError::NoGraphics);
    console::let_go(gpu.as_ref().err());
    let engine = trimmed_plugins()
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .add_before::<RenderPlugin>(gpu?)
        .disable::<RenderPlugin>();
    app.add_plugins((engine, TilemapPlugin, end_in_order_when_told));
    Ok(())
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
