use std::num::NonZero;

use rodio::mixer::MixerSource;

use super::*;
use crate::app::platform::Speakers;
use crate::app::state::{PlaySound, Sound};

const RATE: usize = 44_100;

impl Desk {
    /// Gives it a new sound device, whose samples the test reads.
    fn plug_in_speakers(&mut self) -> MixerSource {
        let (mixer, samples) = rodio::mixer::mixer(NonZero::<u16>::MIN, NonZero::new(RATE as u32).unwrap());
        self.get::<Speakers>().announce(Some(mixer));
        self.wait_for(|desk| !desk.get::<audio::Output>().loops.is_empty()).frames(20);
        samples
    }
}

fn listen(device: &mut MixerSource, seconds: usize) -> Vec<f32> {
    (0..RATE * seconds).map(|_| device.next().unwrap_or(0.0).abs()).collect()
}

fn is_loud(device: &mut MixerSource) -> bool {
    listen(device, 1)[RATE / 10..].iter().any(|&sample| sample > 0.01)
}

#[test]
fn a_pause_silences_every_loop() {
    let mut desk = Desk::playing(HALL);
    let mut device = desk.plug_in_speakers();
    assert!(is_loud(&mut device));
    desk.press(&[KeyCode::Escape]).frames(20);
    assert!(!is_loud(&mut device));
}

#[test]
fn sound_comes_back_with_its_device_and_nothing_piles_up_meanwhile() {
    let mut desk = Desk::playing(HALL);
    desk.press(&[KeyCode::Escape]).plug_in_speakers();
    desk.get::<Speakers>().announce(None);
    (0..50).for_each(|_| _ = desk.frames(1).ask(PlaySound(Sound::Caught)));
    let mut device = desk.plug_in_speakers();
    assert!(!is_loud(&mut device));
    desk.ask(PlaySound(Sound::Caught));
    assert!(is_loud(&mut device));
}

#[test]
fn the_pulse_quickens_from_a_second_a_beat_as_the_dots_go() {
    let mut desk = Desk::playing(&format!("(maze: [\"#.P{}#\"])", ".".repeat(19)));
    desk.profile().settings.music = 0;
    let mut device = desk.plug_in_speakers();
    // The shortest delay at which the sound's outline, in hundredths of a second, repeats.
    let mut beat = || {
        listen(&mut device, 2);
        let outline: Vec<f32> =
            listen(&mut device, 5).chunks(RATE / 100).map(|part| part.iter().sum()).collect();
        let misfit = |delay: usize| (0..350).map(|at| (outline[at] - outline[at + delay]).abs()).sum::<f32>();
        (40..110).min_by(|&one, &other| misfit(one).total_cmp(&misfit(other))).unwrap()
    };
    assert_eq!(beat(), 100);
    desk.down(KeyCode::ArrowRight).until(|desk| desk.state().dots.left() == 1).frames(2);
    assert_eq!(beat(), 57);
}

#[test]
fn a_level_plays_the_tune_of_its_place_and_no_other_is_kept() {
    use crate::level::Venue;
    let mut desk = Desk::playing(HALL);
    let _device = desk.plug_in_speakers();
    std::fs::write(desk.file(), HALL.replace("wrap", "place: Roof, wrap")).unwrap();
    desk.start(false).wait_for(|desk| {
        let tunes = desk
            .get::<audio::Output>()
            .loops
            .iter()
            .filter(|(sound, _)| matches!(sound, Sound::PlayMusic(_)));
        tunes.map(|(sound, _)| *sound).eq([Sound::PlayMusic(Venue::Roof)])
    });
}
