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
) -> &'static [Sound] {
    match (**screen, moment.filter(|moment| pace.is_running() && moment.phase.is_in_play())) {
        (Screen::Playing, Some(moment)) if moment.fright.is_on() => &[Sound::PlayMusic, Sound::Fright],
        (Screen::Playing, Some(_)) => &[Sound::PlayMusic, Sound::Pulse],
        (Screen::Interlude, _) => &[Sound::Interlude],
        (Screen::Ending, _) => &[Sound::Ending],
        (Screen::Title, _) if attention.is_here() => &[Sound::TitleMusic],
        _ => &[],
    }
}

fn fade(
    In(wanted): In<&'static [Sound]>,
    output: Res<Output>,
    profile: Res<Profile>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
) {
    let step = time.delta_secs().min(0.03) / FADE_SECONDS;
    for (sound, player) in &output.loops {
        let target = if wanted.contains(sound) { sound.volume(&profile.settings) } else { 0.0 };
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
