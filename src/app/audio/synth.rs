//! Turns a tune into samples: plays its notes, adds a little room and sets the loudness.

use std::collections::HashMap;
use std::f32::consts::TAU;

use fundsp::math::{amp_db, db_amp, lerp, midi_hz, rnd1, sin_hz, smooth3};
use fundsp::prelude32::{An, AudioNode, U0, U1, bandpass_hz, lowpole_hz, noise};
use serde::Deserialize;

use super::tune::{Note, Tune, TuneError};
use crate::app::platform::breathe;

/// Also fundsp's default, so its filters need no telling.
pub(super) const SAMPLE_RATE: u32 = 44_100;

const INSTRUMENTS: &str = include_str!("../../../assets/sounds/instruments.ron");
const SOFT_GAIN: f32 = 0.55;
/// The gap between the notes of a chord. It sounds played by hand, and keeps the peaks apart.
const STRUM_SECONDS: f32 = 0.007;
/// Time for the last note and its echoes to die away.
const TAIL_SECONDS: f32 = 2.5;
/// Pitch is worked out once for this many samples.
const BLOCK: usize = 32;

/// What happens to the notes that still ring when the tune is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tail {
    FadeOut,
    WrapToStart,
}

/// An entry of `instruments.ron`, which explains the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Instrument {
    attack: f32,
    release: f32,
    partials: Vec<(f32, f32, f32)>,
    noise: Vec<(f32, f32, f32)>,
    scoop: (f32, f32),
    vibrato: (f32, f32),
}

/// Plays `tune` so that its [`loudness`] is `decibels` plus its own trim.
pub(super) async fn render(tune: &Tune, tail: Tail, decibels: f32) -> Result<Vec<f32>, TuneError> {
    let mut samples: Vec<f32> = mix_tracks(tune).await?;
    add_room(&mut samples, tune.room).await;
    let overhang: Vec<f32> = samples.split_off(sample_count(tune.seconds()));
    match tail {
        Tail::FadeOut => fade(samples.iter_mut().rev(), (tune.seconds() / 3.0).min(0.3)),
        Tail::WrapToStart => {
            for lap in overhang.chunks(samples.len()) {
                add(&mut samples, lap, 1.0);
            }
        }
    }
    breathe().await;
    let gain: f32 = db_amp(decibels + tune.trim - loudness(&samples));
    Ok(samples.into_iter().map(|sample| sample * gain).collect())
}

/// The level in decibels of the loudest tenth of a second, which is about as long as the ear takes
/// to judge a sound. It lets a short knock be compared with a jingle.
pub(super) fn loudness(samples: &[f32]) -> f32 {
    let energies: Vec<f32> = samples
        .chunks(sample_count(0.01))
        .map(|chunk| chunk.iter().map(|sample| sample * sample).sum())
        .collect();
    let loudest: f32 =
        (0..energies.len()).map(|start| energies[start..].iter().take(10).sum()).fold(0.0, f32::max);
    amp_db((loudest / sample_count(0.1) as f32).sqrt())
}

async fn mix_tracks(tune: &Tune) -> Result<Vec<f32>, TuneError> {
    let band: HashMap<String, Instrument> = ron::from_str(INSTRUMENTS)?;
    let mut mix: Vec<f32> = vec![0.0; sample_count(tune.seconds() + TAIL_SECONDS)];
    for track in &tune.tracks {
        let instrument: &Instrument = band
            .get(&track.instrument)
            .ok_or_else(|| TuneError::UnknownInstrument(track.instrument.clone()))?;
        let mut played: HashMap<(u8, u8, usize), Vec<f32>> = HashMap::new();
        for (index, note) in tune.notes(track)?.into_iter().enumerate() {
            let samples: &[f32] = played
                .entry((note.pitch, note.end_pitch, sample_count(note.length)))
                .or_insert_with(|| instrument.play(note));
            // No player strikes two notes quite alike.
            let touch: f32 = lerp(0.9, 1.0, rnd1(index as u64) as f32);
            let gain: f32 = track.volume * touch * if note.is_soft { SOFT_GAIN } else { 1.0 };
            let start: f32 = note.start + note.place_in_chord as f32 * STRUM_SECONDS;
            add(&mut mix[sample_count(start)..], samples, gain);
            breathe().await;
        }
    }
    Ok(mix)
}

impl Instrument {
    fn play(&self, note: Note) -> Vec<f32> {
        let mut samples: Vec<f32> = vec![0.0; sample_count(note.length + self.release)];
        let frequencies: Vec<f32> = (0..samples.len().div_ceil(BLOCK))
            .map(|block| self.frequency(note, (block * BLOCK) as f32 / SAMPLE_RATE as f32))
            .collect();
        for &partial in &self.partials {
            add_partial(&mut samples, &frequencies, partial);
        }
        for &(centre, gain, decay) in &self.noise {
            let band: An<_> = noise() >> bandpass_hz(centre, 1.2) >> lowpole_hz(centre);
            add_decaying(&mut samples, band, gain, decay);
        }
        fade(samples.iter_mut(), self.attack);
        fade(samples.iter_mut().rev(), self.release);
        samples
    }

    fn frequency(&self, note: Note, time: f32) -> f32 {
        let progress: f32 = smooth3((time / note.length).min(1.0));
        let written: f32 = lerp(f32::from(note.pitch), f32::from(note.end_pitch), progress);
        let scoop: f32 = self.scoop.0 * (-time / self.scoop.1.max(f32::EPSILON)).exp();
        midi_hz(written + scoop + self.vibrato.0 * sin_hz(self.vibrato.1, time))
    }
}

/// Adds a dying sine wave by turning a point round a spiral, which is cheaper than a `sin` a sample.
fn add_partial(samples: &mut [f32], frequencies: &[f32], (ratio, gain, decay): (f32, f32, f32)) {
    let shrink: f32 = decay_per_sample(decay);
    let (mut x, mut y): (f32, f32) = (gain, 0.0);
    let audible: usize = sample_count(10.0 * decay).div_ceil(BLOCK);
    for (block, frequency) in samples.chunks_mut(BLOCK).zip(frequencies).take(audible) {
        let angle: f32 = TAU * frequency * ratio / SAMPLE_RATE as f32;
        let (sin, cos): (f32, f32) = (angle.sin() * shrink, angle.cos() * shrink);
        for sample in block {
            *sample += y;
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
        }
    }
}

fn add_decaying<X>(samples: &mut [f32], mut source: An<X>, mut gain: f32, decay: f32)
where
    X: AudioNode<Inputs = U0, Outputs = U1>,
{
    let shrink: f32 = decay_per_sample(decay);
    for sample in samples {
        *sample += source.get_mono() * gain;
        gain *= shrink;
    }
}

/// Smears a copy through all-pass delays. fundsp's reverbs would cost more than all the notes.
async fn add_room(samples: &mut [f32], amount: f32) {
    const FEEDBACK: f32 = 0.6;
    let mut echoes: Vec<f32> = samples.to_vec();
    for delay in [557, 1493, 2477, 3907] {
        breathe().await;
        let mut line: Vec<f32> = vec![0.0; delay];
        for lap in echoes.chunks_mut(delay) {
            for (sample, delayed) in lap.iter_mut().zip(&mut line) {
                let stored: f32 = *sample + FEEDBACK * *delayed;
                *sample = *delayed - FEEDBACK * stored;
                *delayed = stored;
            }
        }
    }
    add(samples, &echoes, amount);
}

/// Eases in from silence; given the samples backwards, eases out.
fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let count: usize = sample_count(seconds);
    for (index, sample) in samples.take(count).enumerate() {
        *sample *= smooth3(index as f32 / count as f32);
    }
}

fn add(mix: &mut [f32], samples: &[f32], gain: f32) {
    for (mixed, sample) in mix.iter_mut().zip(samples) {
        *mixed += sample * gain;
    }
}

fn decay_per_sample(decay: f32) -> f32 {
    (-1.0 / (decay * SAMPLE_RATE as f32)).exp()
}

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
