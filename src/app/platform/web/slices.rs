//! Long work on the page's one thread.

use std::cell::Cell;
use std::time::Duration;

use bevy::platform::time::Instant;
use wasm_bindgen_futures::JsFuture;

use super::page;

const SLICE: Duration = Duration::from_millis(6);

thread_local! {
    static SLICE_BEGAN: Cell<Instant> = Cell::new(Instant::now());
}

/// Long work awaits this between its steps. Once it has had its slice, the page draws and takes input.
pub(crate) async fn breathe() {
    if SLICE_BEGAN.get().elapsed() > SLICE {
        drop(JsFuture::from(page::next_turn()).await);
        SLICE_BEGAN.set(Instant::now());
    }
}
