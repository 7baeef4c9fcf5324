//! The music and the pulse, faded in and out to suit the moment.

use bevy::prelude::*;

use super::output::Output;
use crate::app::input::Attention;
use crate::app::profile::Profile;
use crate::app::run::{Moment, Pace};
use crate::app::state::{Awake, Frame, Screen, Sound};
use crate::game::CurrentLevel;

const FADE_SECONDS: f32 = 0.15;
/// How much quicker the pulse is by the last dot.
const QUICKENING: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (wanted.pipe(fade), quicken).in_set(Frame::Present));
}

fn wanted(
    screen: Res<State<Screen>>,
    moment: Option<Res<Moment>>,
    pace: Res<Pace>,
    attention: Res<Attention>,
    level: Option<Res<CurrentLevel>>,
) -> [Option<Sound>; 2] {
    let music = level.map(|level| Sound::PlayMusic(level.design.place));
    match (**screen, moment.filter(|moment| pace.is_running() && moment.phase.is_in_play())) {
        (Screen::Playing, Some(moment)) if moment.fright.is_on() => [music, Some(Sound::Fright)],
        (Screen::Playing, Some(_)) => [music, Some(Sound::Pulse)],
        (Screen::Interlude, _) => [Some(Sound::Interlude), None],
        (Screen::Ending, _) => [Some(Sound::Ending), None],
        (Screen::Title, _) if attention.is_here() => [Some(Sound::TitleMusic), None],
        _ => [None, None],
    }
}

fn fade(
    In(wanted): In<[Option<Sound>; 2]>,
    output: Res<Output>,
    profile: Res<Profile>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
) {
    let step = time.delta_secs().min(0.03) / FADE_SECONDS;
    for (sound, player) in &output.loops {
        let target = if wanted.contains(&Some(*sound)) { sound.volume(&profile.settings) } else { 0.0 };
        let gap = target - player.volume();
        if gap.abs() > f32::EPSILON {
            awake.stay();
            player.set_volume(player.volume() + gap.clamp(-step, step));
            player.play();
        } else if target == 0.0 {
            player.pause();
        }
    }
}

fn quicken(output: Res<Output>, moment: If<Res<Moment>>, level: If<Res<CurrentLevel>>) {
    if let Some((_, pulse)) = output.loops.iter().find(|(sound, _)| *sound == Sound::Pulse) {
        pulse.set_speed(1.0 + QUICKENING * (1.0 - moment.dots.left() as f32 / level.dot_count as f32));
    }
}
