//! The game's mixer, read by the page.
//!
//! rodio's own device is not used: it cannot be started at a press, or stopped while the tab is hidden.

use std::num::NonZero;

use wasm_bindgen::prelude::*;

use super::page;
use crate::app::platform::{Speakers, Waker};

const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

impl Speakers {
    /// Hands the page a mixer to play from.
    pub(crate) fn keep_open(&self, _: Waker) {
        let (mixer, mut samples) = rodio::mixer::mixer(NonZero::<u16>::MIN, SAMPLE_RATE);
        let take =
            move |count: usize| (0..count).map(|_| samples.next().unwrap_or(0.0)).collect::<Vec<f32>>();
        page::open_speakers(
            SAMPLE_RATE.get(),
            Closure::<dyn FnMut(usize) -> Vec<f32>>::new(take).into_js_value(),
        );
        self.announce(Some(mixer));
    }
}
