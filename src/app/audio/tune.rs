//! The note format of the files in `assets/sounds`.
//!
//! A tune is a tempo and some tracks. A track is lines of bars, split by `|`, with one word a step:
//!
//! | Word | Meaning |
//! | --- | --- |
//! | `C4`, `F#5`, `Bb2` | a note; `C4` is middle C |
//! | `C4+E4+G4` | a chord |
//! | `C4>G4` | a slide |
//! | `x` | a hit, for an instrument with no pitch |
//! | `C4?` | any of those, played softly |
//! | `-` | hold the step before |
//! | `.` | rest |
//!
//! A track shorter than the longest one repeats.

use serde::Deserialize;
use thiserror::Error;

const MIDDLE_C: u8 = 60;

/// What can be wrong with a sound file.
#[derive(Debug, Error, PartialEq)]
pub(super) enum TuneError {
    #[error(transparent)]
    Syntax(#[from] ron::error::SpannedError),
    #[error("`{0}` is not a note")]
    NotANote(String),
    #[error("the bar `{bar}` should have {expected} steps")]
    BarLength { bar: String, expected: usize },
    #[error("the {0} track does not repeat a whole number of times")]
    TrackLength(String),
    #[error("there is no instrument called `{0}`")]
    UnknownInstrument(String),
}

/// One sound file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tune {
    /// Beats a minute.
    tempo: u16,
    steps_per_beat: u8,
    steps_per_bar: usize,
    /// How late every second step falls, as a part of a step.
    #[serde(default)]
    swing: f32,
    /// How much reverberation is added, from 0 to 1.
    #[serde(default)]
    pub room: f32,
    /// Decibels above the loudness that sounds of its kind are brought to.
    #[serde(default)]
    pub trim: f32,
    pub tracks: Vec<Track>,
}

/// One instrument's part.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Track {
    pub instrument: String,
    pub volume: f32,
    bars: Vec<String>,
}

/// A note placed in time, which is in seconds. Pitches are MIDI numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub start: f32,
    pub length: f32,
    pub pitch: u8,
    /// Differs from `pitch` in a slide.
    pub end_pitch: u8,
    pub is_soft: bool,
    /// 0 for a lone note or a chord's first.
    pub place_in_chord: usize,
}

impl Tune {
    pub(super) fn parse(source: &str) -> Result<Self, TuneError> {
        Ok(ron::from_str(source)?)
    }

    pub(super) fn seconds(&self) -> f32 {
        self.steps() as f32 * self.step_seconds()
    }

    /// Every note that `track` plays from the start of the tune to its end.
    pub(super) fn notes(&self, track: &Track) -> Result<Vec<Note>, TuneError> {
        let words: Vec<&str> = self.words(track)?;
        let mut notes: Vec<Note> = Vec::new();
        for (step, &word) in words.iter().enumerate() {
            if matches!(word, "." | "-") {
                continue;
            }
            let holds: usize = words[step + 1..].iter().take_while(|w| **w == "-").count();
            for (place_in_chord, name) in word.split('+').enumerate() {
                let name: &str = name.trim_end_matches('?');
                let (from, to): (&str, &str) = name.split_once('>').unwrap_or((name, name));
                notes.push(Note {
                    start: self.start_of(step),
                    // Lengths ignore the swing, so that fewer distinct notes need rendering.
                    length: (1 + holds) as f32 * self.step_seconds(),
                    pitch: pitch(from).ok_or_else(|| TuneError::NotANote(word.to_owned()))?,
                    end_pitch: pitch(to).ok_or_else(|| TuneError::NotANote(word.to_owned()))?,
                    is_soft: word.ends_with('?'),
                    place_in_chord,
                });
            }
        }
        Ok(notes)
    }

    /// One word for each step of the tune.
    fn words<'a>(&self, track: &'a Track) -> Result<Vec<&'a str>, TuneError> {
        let mut words: Vec<&str> = Vec::new();
        for bar in track.bars() {
            if bar.split_whitespace().count() != self.steps_per_bar {
                return Err(TuneError::BarLength {
                    bar: bar.trim().to_owned(),
                    expected: self.steps_per_bar,
                });
            }
            words.extend(bar.split_whitespace());
        }
        if self.steps().checked_rem(words.len()) != Some(0) {
            return Err(TuneError::TrackLength(track.instrument.clone()));
        }
        Ok(words.repeat(self.steps() / words.len()))
    }

    fn steps(&self) -> usize {
        let bars: Option<usize> = self.tracks.iter().map(|track| track.bars().count()).max();
        bars.unwrap_or(0) * self.steps_per_bar
    }

    fn step_seconds(&self) -> f32 {
        60.0 / f32::from(self.tempo) / f32::from(self.steps_per_beat)
    }

    fn start_of(&self, step: usize) -> f32 {
        (step as f32 + (step % 2) as f32 * self.swing) * self.step_seconds()
    }
}

impl Track {
    fn bars(&self) -> impl Iterator<Item = &str> {
        self.bars.iter().flat_map(|line| line.split('|'))
    }
}

/// The MIDI number of a name such as `F#5`.
fn pitch(name: &str) -> Option<u8> {
    let (letter, sharps, octave): (u8, i8, u8) = match *name.as_bytes() {
        [b'x'] => return Some(MIDDLE_C),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    // Spaced like a keyboard, so that a letter's place is its semitone.
    let semitone: usize = "C D EF G A B".find(char::from(letter))?;
    let octave: u32 = char::from(octave).to_digit(10)?;
    (12 * (octave as u8 + 1) + semitone as u8).checked_add_signed(sharps)
}

#[cfg(test)]
mod tests {
    use super::{Note, Tune, TuneError};

    fn notes(bars: &str) -> Result<Vec<Note>, TuneError> {
        let track = format!(r#"(instrument: "bass", volume: 1.0, bars: ["{bars}"])"#);
        let source = format!("(tempo: 60, steps_per_beat: 1, steps_per_bar: 2, tracks: [{track}])");
        let tune = Tune::parse(&source)?;
        tune.notes(&tune.tracks[0])
    }

    #[test]
    fn a_chord_is_held_across_a_bar_line() {
        let chord = notes(". Bb3+F#4 | - .").unwrap();
        let read: Vec<_> = chord.iter().map(|n| (n.pitch, n.start, n.length)).collect();
        assert_eq!(read, [(58, 1.0, 2.0), (66, 1.0, 2.0)]);
    }

    #[test]
    fn mistakes_are_quoted() {
        let error = |bars| notes(bars).unwrap_err().to_string();
        assert_eq!(error("C4 H4"), "`H4` is not a note");
        assert_eq!(error("C4 . | D4"), "the bar `D4` should have 2 steps");
    }
}
