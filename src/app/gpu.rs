//! Starting the graphics driver.
//!
//! Bevy's own start-up panics when there is no driver, and gives OpenGL no display to draw on.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;

use super::engine::EngineError;

pub(super) fn start(world: &World) -> Result<RenderCreation, EngineError> {
    let display = world.resource::<DisplayHandleWrapper>().0.clone();
    let mut descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
    descriptor.flags = wgpu::InstanceFlags::empty().with_env();
    let instance = wgpu::Instance::new(descriptor);

    let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
    let adapter =
        block_on(instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() }))
            .map_err(|error| EngineError::NoGraphics(error.to_string()))?;
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted))
        .map_err(|error| EngineError::NoGraphics(error.to_string()))?;

    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
