//! Codes on their way to and from the clipboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::input::Keystrokes;
use super::platform::{self, CopyText, IN_BROWSER, has_command_key};
use super::state::Notice;
use crate::format::Report;

/// What the button that shares something says.
pub(crate) const COPY_CODE: &str = if IN_BROWSER { "Copy link" } else { "Copy code" };

/// Puts the code of what is called `name` on the clipboard or, in a browser, a link that plays it.
pub(crate) fn share(commands: &mut Commands, name: &str, code: Result<String, Report>) {
    let text = match code {
        Ok(code) => platform::link_to(code),
        Err(report) => return commands.trigger(Notice::Warning(format!("Not yet: {}", report.summary()))),
    };
    let kind = if IN_BROWSER { "link to" } else { "code of" };
    commands.trigger(Notice::News(format!("Copied the {kind} “{name}”: {} characters", text.len())));
    commands.trigger(CopyText(text));
}

/// A run condition: whether Ctrl+V was pressed. A browser hands over what is pasted without being asked.
pub(crate) fn is_pasting(keystrokes: Res<Keystrokes>) -> bool {
    keystrokes
        .iter()
        .filter(|stroke| !IN_BROWSER && stroke.input.state.is_pressed() && !stroke.input.repeat)
        .any(|stroke| {
            let is_v = match &stroke.input.logical_key {
                Key::Character(letter) if letter.is_ascii() => letter.eq_ignore_ascii_case("v"),
                _ => stroke.input.key_code == KeyCode::KeyV,
            };
            is_v && if has_command_key() { stroke.modifiers.system } else { stroke.modifiers.control }
        })
}
