//! Running egui while a tool is open, and only then.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiGlobalSettings, EguiInput, EguiOutput, EguiPlugin,
    EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext, egui,
};

use super::{keys, theme};
use crate::app::menu::Metrics;
use crate::app::state::{Frame, Screen};

pub(super) fn plugin(app: &mut App) {
    use EguiPostUpdateSet::{EndPass, PostProcessOutput, ProcessOutput};
    use EguiPreUpdateSet::{BeginPass, InitContexts, ProcessInput};

    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
        ui_render_order: bevy_egui::UiRenderOrder::BevyUiAboveEgui,
    });
    // Until a tool is opened there is no context, so play pays nothing for egui.
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.configure_sets(
        PreUpdate,
        (InitContexts, ProcessInput, BeginPass).run_if(any_with_component::<EguiContext>),
    );
    app.configure_sets(
        PostUpdate,
        (EndPass, ProcessOutput, PostProcessOutput).run_if(any_with_component::<EguiContext>),
    );
    let is_open = |screen: Res<State<Screen>>| screen.is_workbench();
    // A context that missed `InitContexts` would lay its first frame out for a 10,000-point screen.
    let prepare = (add_context, follow_scale).chain().before(InitContexts);
    app.add_systems(
        PreUpdate,
        (prepare, keys::send.after(ProcessInput).before(BeginPass)).after(Frame::Read).run_if(is_open),
    );
    app.add_systems(OnEnter(Screen::Editor), forget_input).add_systems(OnEnter(Screen::Lab), forget_input);
    app.init_resource::<Root>()
        .add_systems(EguiPrimaryContextPass, (open_root.before(Panels), close_root.after(Panels)));
}

/// The systems that put panels in the [`Root`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Panels;

/// The whole window, less the panels that are already in it.
#[derive(Resource, Default)]
pub(crate) struct Root(Option<egui::Ui>);

impl Root {
    pub(crate) fn ui(&mut self) -> &mut egui::Ui {
        self.0.as_mut().expect("only systems in `Panels` ask for it")
    }
}

fn add_context(camera: Single<Entity, (With<Camera>, Without<EguiContext>)>, mut commands: Commands) {
    let mut context = EguiContext::default();
    theme::apply(context.get_mut());
    let mut settings = EguiContextSettings::default();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    commands.entity(*camera).insert((context, settings, PrimaryEguiContext));
}

/// The click that opened a tool must not paint in it.
fn forget_input(mut input: Single<&mut EguiInput>) {
    input.events.retain(|event| matches!(event, egui::Event::PointerMoved(_)));
}

/// Left to themselves, egui and its plugin would each size the screen by the frame before, and so the first
/// frame's picture of the maze could be larger than any texture.
fn follow_scale(
    metrics: Res<Metrics>,
    window: Single<&Window>,
    egui: Single<(&mut EguiContext, &mut EguiOutput)>,
) {
    let (mut context, mut output) = egui.into_inner();
    context.get_mut().options_mut(|options| options.zoom_factor = metrics.tool_scale / window.scale_factor());
    output.pixels_per_point = metrics.tool_scale;
}

fn open_root(mut context: Single<&mut EguiContext>, mut root: ResMut<Root>) {
    let context = context.get_mut().clone();
    let whole =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    root.0 = Some(egui::Ui::new(context, "root".into(), whole));
}

fn close_root(mut root: ResMut<Root>) {
    if let Some(ui) = root.0.take() {
        keys::note_typing(ui.ctx());
    }
}
