//! Starting the graphics driver.
//!
//! Bevy's own start-up panics when there is no driver, gives OpenGL no display to draw on, and picks
//! an adapter before there is a window to try it on.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderResources;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::winit::{DisplayHandleWrapper, WINIT_WINDOWS};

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
        let first_choice = open(&wgpu::Instance::new(descriptor), None)?;
        let render_creation = first_choice.clone().into();
        Ok(Self {
            renderer: RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() },
            first_choice,
        })
    }

    /// Another adapter, if the first choice drives no screen, as one of a desktop's two often does not.
    fn second_choice(&self) -> Option<RenderResources> {
        let RenderResources(_, _, _, adapter, instance) = &self.first_choice;
        WINIT_WINDOWS.with_borrow(|windows| {
            let surface = instance.create_surface(&**windows.windows.values().next()?).ok()?;
            let can_present = !surface.get_capabilities(adapter).formats.is_empty();
            if can_present { None } else { open(instance, Some(&surface)).ok() }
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
        let Some(RenderResources(device, queue, info, adapter, _)) = self.second_choice() else { return };
        for part in app.sub_apps_mut().iter_mut() {
            part.insert_resource(device.clone()).insert_resource(queue.clone());
            part.insert_resource(info.clone()).insert_resource(adapter.clone());
        }
        app.sub_app_mut(RenderApp).insert_resource(PipelineCache::new(device, adapter, true));
    }
}

fn open(
    instance: &wgpu::Instance,
    compatible_surface: Option<&wgpu::Surface<'_>>,
) -> Result<RenderResources, String> {
    let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
    let options = wgpu::RequestAdapterOptions { power_preference, compatible_surface, ..default() };
    let adapter = block_on(instance.request_adapter(&options)).map_err(|error| error.to_string())?;
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).map_err(|error| error.to_string())?;
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}
