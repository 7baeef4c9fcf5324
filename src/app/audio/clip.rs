//! Synthesised samples as something that rodio can play. No codec is built in, or needed.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::synth::SAMPLE_RATE;
use crate::app::state::Sound;

/// rodio looks for a new speed only between spans, so a loop must come in spans to be quickened.
const SPAN: usize = 1024;

/// A sound, and how far it has been played. Sixteen bits halve the memory that the music takes.
#[derive(Clone)]
pub(super) struct Clip {
    samples: Arc<[i16]>,
    is_loop: bool,
    next: usize,
}

impl Clip {
    pub(super) async fn of(sound: Sound) -> Self {
        let samples =
            sound.samples().await.into_iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect();
        Self { samples, is_loop: sound.is_loop(), next: 0 }
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = *self.samples.get(self.next)?;
        self.next += 1;
        if self.is_loop && self.next == self.samples.len() {
            self.next = 0;
        }
        Some(f32::from(sample) / f32::from(i16::MAX))
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        self.is_loop.then_some(SPAN)
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
