//! The one text field that a page may have, with keys on screen for a gamepad or a mouse.

use bevy::prelude::*;

use super::Screen;
use crate::app::Frame;
use crate::app::input::{Actions, Device, Listening, Typed};
use crate::app::ui::{Control, Focus, Stale, Ui};
use crate::art::palette;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Field>();
    let was_typed_in = |actions: Res<Actions>, screen: Res<State<Screen>>| {
        !actions.typed.is_empty() && !screen.is_workbench()
    };
    app.add_systems(Update, follow_keyboard.run_if(was_typed_in).in_set(Frame::React));
}

#[derive(Resource, Default)]
pub(super) struct Field {
    pub(super) text: String,
    is_numeric: bool,
    /// Whether the text is still the one offered, which the first keystroke replaces.
    is_offer: bool,
    shows_keys: bool,
}

impl Field {
    pub(super) fn offering(text: String, is_numeric: bool) -> Self {
        Self { text, is_numeric, is_offer: true, shows_keys: false }
    }

    fn type_in(&mut self, typed: Typed) {
        if matches!(typed, Typed::Letter(letter) if self.is_numeric && !letter.is_ascii_digit()) {
            return;
        }
        if std::mem::take(&mut self.is_offer) {
            self.text.clear();
        }
        // Nineteen digits always fit a seed.
        let longest = if self.is_numeric { 19 } else { 12 };
        match typed {
            Typed::Letter(letter) if self.text.chars().count() < longest => self.text.push(letter),
            Typed::Letter(_) => {}
            Typed::Erase => drop(self.text.pop()),
        }
    }
}

fn follow_keyboard(actions: Res<Actions>, mut field: ResMut<Field>, mut stale: ResMut<Stale>) {
    for &typed in &actions.typed {
        field.type_in(typed);
    }
    stale.0 = true;
}

pub(super) fn field(ui: &mut Ui<'_>, label: &str) {
    *ui.world.resource_mut::<Listening>() = Listening::Text;
    let &Field { ref text, is_numeric, shows_keys, .. } = ui.world.resource();
    let (shown, is_gamepad) = (format!("{text}_"), *ui.world.resource::<Device>() == Device::Gamepad);
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::axes(px(14), px(6)),
        ..default()
    };
    let choose = |world: &mut World| {
        if world.resource::<ButtonInput<MouseButton>>().just_pressed(MouseButton::Left) {
            world.resource_mut::<Field>().shows_keys ^= true;
        } else {
            world.resource_mut::<Focus>().current += 1;
        }
    };
    let toggle = Control::button(choose).with_note("Just type, or click for keys on screen");
    ui.control(node, toggle, |ui| {
        ui.line(label, 20, 17.0, palette::MUTED);
        ui.line(&shown, 22, 21.0, palette::GOLD);
    });
    if shows_keys == is_gamepad {
        return;
    }
    let letters = if is_numeric { "1234567890" } else { "ABCDEFGHIJKLMNOPQRSTUVWXYZ " };
    ui.flow(3.0, |ui| {
        for typed in letters.chars().map(Typed::Letter).chain([Typed::Erase]) {
            let key = Control::button(move |world| world.resource_mut::<Field>().type_in(typed));
            let face = if let Typed::Letter(letter) = typed { letter } else { '←' };
            ui.control(
                Node { width: px(29), height: px(30), justify_content: JustifyContent::Center, ..default() },
                key,
                |ui| {
                    ui.line(&face.to_string(), 1, 15.0, palette::CREAM);
                },
            );
        }
    });
}
