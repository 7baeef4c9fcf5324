//! What the system knows about the keyboard.

use bevy::prelude::*;

/// Whether shortcuts use Cmd where others use Ctrl.
pub(crate) const fn has_command_key() -> bool {
    cfg!(target_os = "macos")
}

/// Whether the screen is all that there is to press, until a key shows otherwise.
pub(crate) const fn is_touch_first() -> bool {
    false
}

/// The letter on each key of the three rows of letters, as the X server has them. winit cannot be asked.
#[cfg(target_os = "linux")]
pub(crate) fn key_letters() -> Vec<(KeyCode, char)> {
    use KeyCode::{
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
        KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Semicolon,
    };
    use x11rb::protocol::xproto::ConnectionExt;

    let rows: [(u8, &[KeyCode]); 3] = [
        (24, &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP]),
        (38, &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon]),
        (52, &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM]),
    ];
    let Ok((server, _)) = x11rb::connect(None) else { return Vec::new() };
    let row = |(first, keys): (u8, &'static [KeyCode])| {
        let map = server.get_keyboard_mapping(first, keys.len() as u8).ok()?.reply().ok()?;
        // A key's first symbol is its plain one, and those below 256 are Latin-1.
        let symbols = map.keysyms.into_iter().step_by(usize::from(map.keysyms_per_keycode).max(1));
        Some(keys.iter().zip(symbols).filter_map(|(&key, symbol)| {
            Some((key, u8::try_from(symbol).ok().filter(|&code| code > b' ')?.into()))
        }))
    };
    rows.into_iter().filter_map(row).flatten().collect()
}

/// Elsewhere a key's letter is known only once it has been pressed.
#[cfg(not(target_os = "linux"))]
pub(crate) fn key_letters() -> Vec<(KeyCode, char)> {
    Vec::new()
}
