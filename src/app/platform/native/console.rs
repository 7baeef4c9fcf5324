//! The console that Windows opens when the program is started by a double click.
//!
//! It is a console program, because a shell neither waits for the other kind nor shows what it prints.

use crate::app::platform::EngineError;

/// Closes the console, unless a shell shares it. An `error` that would have gone there is shown in a box.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no word for consoles")]
pub(super) fn let_go(error: Option<&EngineError>) {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

    let mut users = [0; 2];
    // SAFETY: the list is as long as it is said to be.
    if unsafe { GetConsoleProcessList(users.as_mut_ptr(), users.len() as u32) } != 1 {
        return;
    }
    if let Some(error) = error {
        let words: Vec<u16> = format!("Breadfirst cannot start: {error}.\0").encode_utf16().collect();
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe {
            MessageBoxW(std::ptr::null_mut(), words.as_ptr(), windows_sys::w!("Breadfirst"), MB_ICONERROR)
        };
    } else {
        // SAFETY: it takes nothing, and the standard streams allow for a console that has gone.
        unsafe { FreeConsole() };
    }
}

#[cfg(not(windows))]
pub(super) const fn let_go(_: Option<&EngineError>) {}
