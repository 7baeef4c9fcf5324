//! Every sound in the game, and the file of notes that each is played from.

use super::synth::{self, Tail};
use super::tune::Tune;
use crate::app::state::Sound;
use crate::level::Venue;
use crate::storage::Settings;

/// Low enough for music, the pulse and two effects to add up without clipping.
const EFFECT_DECIBELS: f32 = -20.0;
const MUSIC_DECIBELS: f32 = -24.5;

impl Sound {
    /// All but the places' music, of which only one is needed at a time.
    pub(super) const COMMON: [Self; 25] = [
        Self::Munch,
        Self::Pellet,
        Self::GhostEaten,
        Self::Bonus,
        Self::BonusAppears,
        Self::ExtraLife,
        Self::Caught,
        Self::Ready,
        Self::Cleared,
        Self::GameOver,
        Self::Gate,
        Self::Portal,
        Self::Surprise,
        Self::Countdown,
        Self::Down,
        Self::Revived,
        Self::Swap,
        Self::MenuMove,
        Self::MenuSelect,
        Self::MenuBack,
        Self::Pulse,
        Self::Fright,
        Self::TitleMusic,
        Self::Interlude,
        Self::Ending,
    ];

    pub(super) fn is_music(self) -> bool {
        matches!(self, Self::TitleMusic | Self::PlayMusic(_) | Self::Interlude | Self::Ending)
    }

    pub(super) fn is_loop(self) -> bool {
        self.is_music() || matches!(self, Self::Pulse | Self::Fright)
    }

    pub(super) fn volume(self, settings: &Settings) -> f32 {
        let percent = if self.is_music() { settings.music } else { settings.effects };
        // Squared, so that equal steps of the setting sound about equal.
        if settings.mute { 0.0 } else { (percent as f32 / 100.0).powi(2) }
    }

    /// Synthesises the sound, in mono at [`synth::SAMPLE_RATE`].
    pub(super) async fn samples(self) -> Vec<f32> {
        let tail: Tail = if self.is_loop() { Tail::WrapToStart } else { Tail::FadeOut };
        let decibels: f32 = if self.is_music() { MUSIC_DECIBELS } else { EFFECT_DECIBELS };
        let samples = async { synth::render(&Tune::parse(self.notes())?, tail, decibels).await };
        samples.await.unwrap_or_else(|error| panic!("the built-in notes of {self:?} are wrong: {error}"))
    }

    fn notes(self) -> &'static str {
        match self {
            Self::Munch => include_str!("../../../assets/sounds/munch.ron"),
            Self::Pellet => include_str!("../../../assets/sounds/pellet.ron"),
            Self::GhostEaten => include_str!("../../../assets/sounds/ghost_eaten.ron"),
            Self::Bonus => include_str!("../../../assets/sounds/bonus.ron"),
            Self::BonusAppears => include_str!("../../../assets/sounds/bonus_appears.ron"),
            Self::ExtraLife => include_str!("../../../assets/sounds/extra_life.ron"),
            Self::Caught => include_str!("../../../assets/sounds/caught.ron"),
            Self::Ready => include_str!("../../../assets/sounds/ready.ron"),
            Self::Cleared => include_str!("../../../assets/sounds/cleared.ron"),
            Self::GameOver => include_str!("../../../assets/sounds/game_over.ron"),
            Self::Gate => include_str!("../../../assets/sounds/gate.ron"),
            Self::Portal => include_str!("../../../assets/sounds/portal.ron"),
            Self::Surprise => include_str!("../../../assets/sounds/surprise.ron"),
            Self::Countdown => include_str!("../../../assets/sounds/countdown.ron"),
            Self::Down => include_str!("../../../assets/sounds/down.ron"),
            Self::Revived => include_str!("../../../assets/sounds/revived.ron"),
            Self::Swap => include_str!("../../../assets/sounds/swap.ron"),
            Self::MenuMove => include_str!("../../../assets/sounds/menu_move.ron"),
            Self::MenuSelect => include_str!("../../../assets/sounds/menu_select.ron"),
            Self::MenuBack => include_str!("../../../assets/sounds/menu_back.ron"),
            Self::Pulse => include_str!("../../../assets/sounds/pulse.ron"),
            Self::Fright => include_str!("../../../assets/sounds/fright.ron"),
            Self::TitleMusic => include_str!("../../../assets/sounds/title_music.ron"),
            Self::PlayMusic(Venue::Shop) => include_str!("../../../assets/sounds/play_music.ron"),
            Self::PlayMusic(Venue::Oven) => include_str!("../../../assets/sounds/oven_music.ron"),
            Self::PlayMusic(Venue::ColdRoom) => include_str!("../../../assets/sounds/cold_room_music.ron"),
            Self::PlayMusic(Venue::Mill) => include_str!("../../../assets/sounds/mill_music.ron"),
            Self::PlayMusic(Venue::Pantry) => include_str!("../../../assets/sounds/pantry_music.ron"),
            Self::PlayMusic(Venue::Yard) => include_str!("../../../assets/sounds/yard_music.ron"),
            Self::PlayMusic(Venue::Cellar) => include_str!("../../../assets/sounds/cellar_music.ron"),
            Self::PlayMusic(Venue::Roof) => include_str!("../../../assets/sounds/roof_music.ron"),
            Self::Interlude => include_str!("../../../assets/sounds/interlude.ron"),
            Self::Ending => include_str!("../../../assets/sounds/ending.ron"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::sync::LazyLock;

    use bevy::tasks::block_on;

    use super::Sound::{self, Caught, Cleared, Fright, Munch, PlayMusic, Pulse, Ready};
    use super::synth::{SAMPLE_RATE, loudness};

    static SAMPLES: LazyLock<HashMap<Sound, Vec<f32>>> =
        LazyLock::new(|| all().map(|sound| (sound, block_on(sound.samples()))).collect());

    fn all() -> impl Iterator<Item = Sound> {
        Sound::COMMON.into_iter().chain(super::Venue::ALL.map(PlayMusic))
    }

    fn loops() -> impl Iterator<Item = Sound> {
        all().filter(|sound| sound.is_music() || matches!(sound, Pulse | Fright))
    }

    fn effects() -> impl Iterator<Item = Sound> {
        all().filter(|sound| loops().all(|other| other != *sound))
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, x| x.abs().max(peak))
    }

    #[test]
    fn every_file_parses_and_plays_the_same_each_time() {
        for sound in Sound::COMMON {
            assert!(block_on(sound.samples()) == SAMPLES[&sound], "{sound:?}");
        }
    }

    #[test]
    fn sounds_fit_the_moments_they_play_in() {
        let limits = [(Munch, 0.1), (Caught, 1.5), (Ready, 2.0), (Cleared, 2.0)];
        for (sound, seconds) in limits {
            assert!(SAMPLES[&sound].len() as f32 <= seconds * SAMPLE_RATE as f32, "{sound:?}");
        }
    }

    #[test]
    fn music_the_pulse_and_two_effects_add_up_without_clipping() {
        let peak_of = |sound| peak(&SAMPLES[&sound]);
        assert_eq!(all().find(|s| peak_of(*s) > 0.35), None);
        let music = all().filter(|sound| sound.is_music()).map(peak_of).fold(0.0, f32::max);
        let effect = effects().map(peak_of).fold(0.0, f32::max);
        assert!(music + peak_of(Pulse) + 2.0 * effect < 1.0);
    }

    #[test]
    fn effects_start_and_end_in_silence() {
        for sound in effects() {
            let samples = &SAMPLES[&sound];
            assert!(peak(&samples[..3]) < 1e-3, "{sound:?}");
            assert!(peak(&samples[samples.len() - 3..]) < 1e-3, "{sound:?}");
        }
    }

    #[test]
    fn a_loop_bends_no_more_sharply_at_its_seam_than_beside_it() {
        for sound in loops() {
            let samples = &SAMPLES[&sound];
            let join = [&samples[samples.len() - 50..], &samples[..50]].concat();
            let bends: Vec<_> = join.windows(3).map(|x| x[0] - 2.0 * x[1] + x[2]).collect();
            let beside = peak(&bends[..48]).max(peak(&bends[50..]));
            assert!(peak(&bends[48..50]) <= 1.5 * beside + 1e-5, "{sound:?}");
        }
    }

    #[test]
    fn effects_are_evenly_loud_and_the_loops_lie_under_them() {
        let level = |sound| loudness(&SAMPLES[&sound]);
        let quietest = effects().map(level).fold(f32::MAX, f32::min);
        assert_eq!(effects().find(|sound| level(*sound) > quietest + 4.0), None);
        assert_eq!(loops().find(|sound| level(*sound) >= quietest), None);
    }
}
