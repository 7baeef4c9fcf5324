//! What the page does for the game. Each function is described where it is written.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    pub(super) fn read(name: &str) -> Option<String>;
    #[wasm_bindgen(catch)]
    pub(super) fn write(name: &str, text: &str) -> Result<(), js_sys::Error>;
    pub(super) fn remove(name: &str);
    pub(super) fn names() -> Vec<String>;
    pub(super) fn lock(name: &str) -> bool;
    pub(super) fn unlock(name: &str);
    #[wasm_bindgen(js_name = outsideChanges)]
    pub(super) fn outside_changes(name: &str) -> u32;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub(super) type Arrival;
    #[wasm_bindgen(method, getter)]
    pub(super) fn name(this: &Arrival) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn bytes(this: &Arrival) -> Vec<u8>;

    #[wasm_bindgen(js_name = acceptFiles)]
    pub(super) fn accept_files(most_bytes: usize);
    #[wasm_bindgen(js_name = takeArrival)]
    pub(super) fn take_arrival() -> Option<Arrival>;
    #[wasm_bindgen(js_name = chooseFile)]
    pub(super) fn choose_file();
    pub(super) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = copyText)]
    pub(super) fn copy_text(text: &str);
    #[wasm_bindgen(js_name = pasteText)]
    pub(super) fn paste_text();
    #[wasm_bindgen(js_name = linkTo)]
    pub(crate) fn link_to(code: String) -> String;
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSpeakers)]
    pub(super) fn open_speakers(sample_rate: u32, take_samples: JsValue);
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = setWaker)]
    pub(super) fn set_waker(wake: JsValue);
    #[wasm_bindgen(js_name = setFact)]
    pub(crate) fn tell_page(name: &str, value: &str);
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub(crate) fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(is_full: bool);
    #[wasm_bindgen(js_name = takeFullScreenChange)]
    pub(crate) fn take_full_screen_change() -> Option<bool>;
    #[wasm_bindgen(js_name = hasCommandKey)]
    pub(crate) fn has_command_key() -> bool;
    #[wasm_bindgen(js_name = isTouchFirst)]
    pub(crate) fn is_touch_first() -> bool;
    #[wasm_bindgen(js_name = nextTurn)]
    pub(super) fn next_turn() -> js_sys::Promise;
}
