//! Starting the graphics driver.
//!
//! Bevy's own start-up panics when there is no driver, gives OpenGL no display to draw on, and picks
//! an adapter before there is a window to try it on.

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue};
use bevy::render::settings::RenderResources;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::winit::{DisplayHandleWrapper, WINIT_WINDOWS};

use crate::app::platform::EngineError;

/// Bevy's renderer, on an adapter that can draw in the window.
pub(super) struct GpuPlugin {
    renderer: RenderPlugin,
    first_choice: RenderResources,
}

impl GpuPlugin {
    pub(super) fn start(display: &DisplayHandleWrapper) -> Result<Self, String> {
        let mut descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
        descriptor.flags = wgpu::InstanceFlags::empty().with_env();
        let instance = wgpu::Instance::new(descriptor);
        let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
        let options = wgpu::RequestAdapterOptions { power_preference, ..default() };
        let adapter = block_on(instance.request_adapter(&options)).map_err(|error| error.to_string())?;
        let first_choice = open(&instance, adapter)?;
        let render_creation = first_choice.clone().into();
        Ok(Self {
            renderer: RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() },
            first_choice,
        })
    }

    /// Another adapter, if the first choice drives no screen, as one of a desktop's two often does not.
    fn second_choice(&self) -> Result<Option<RenderResources>, String> {
        let RenderResources(_, _, _, first, instance) = &self.first_choice;
        WINIT_WINDOWS.with_borrow(|windows| {
            let Some(window) = windows.windows.values().next() else { return Ok(None) };
            let surface = instance.create_surface(&**window).map_err(|error| error.to_string())?;
            let can_present = |adapter: &wgpu::Adapter| !surface.get_capabilities(adapter).formats.is_empty();
            if can_present(first) {
                return Ok(None);
            }
            let all = block_on(instance.enumerate_adapters(wgpu::Backends::all()));
            let other = all
                .into_iter()
                .filter(can_present)
                .min_by_key(|it| it.get_info().device_type == wgpu::DeviceType::Cpu);
            open(instance, other.ok_or("none can draw on this screen")?).map(Some)
        })
    }
}

impl Plugin for GpuPlugin {
    fn build(&self, app: &mut App) {
        self.renderer.build(app);
    }

    fn ready(&self, _: &App) -> bool {
        WINIT_WINDOWS.with_borrow(|windows| !windows.windows.is_empty())
    }

    fn finish(&self, app: &mut App) {
        self.renderer.finish(app);
        let RenderResources(device, queue, info, adapter, _) = match self.second_choice() {
            Ok(None) => return,
            Ok(Some(resources)) => resources,
            // A plugin cannot fail, and Bevy would panic in the first frame. Nothing is unsaved yet.
            Err(cause) => {
                eprintln!("error: {}", EngineError::NoGraphics(cause));
                std::process::exit(1);
            }
        };
        for part in app.sub_apps_mut().iter_mut() {
            part.insert_resource(device.clone()).insert_resource(queue.clone());
            part.insert_resource(info.clone()).insert_resource(adapter.clone());
        }
        app.sub_app_mut(RenderApp).insert_resource(PipelineCache::new(device, true));
    }
}

fn open(instance: &wgpu::Instance, adapter: wgpu::Adapter) -> Result<RenderResources, String> {
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).map_err(|error| error.to_string())?;
    Ok(RenderResources(
        device.into(),
        RenderQueue::new(queue),
        RenderAdapterInfo::new(adapter.get_info()),
        RenderAdapter::new(adapter),
        RenderInstance::new(instance.clone()),
    ))
}
