//! Where sounds go. Until there is a device, nothing is synthesised, and while there is none, nothing is kept.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use rodio::Player;
use rodio::mixer::Mixer;

use super::clip::Clip;
use crate::app::platform::Speakers;
use crate::app::state::{Frame, Screen, Sound};
use crate::game::CurrentLevel;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speakers>().init_resource::<Output>();
    app.add_systems(Update, connect.in_set(Frame::React));
}

#[derive(Resource, Default)]
pub(crate) struct Output {
    mixer: Option<Mixer>,
    clips: HashMap<Sound, Clip>,
    synthesis: Option<Task<Vec<(Sound, Clip)>>>,
    /// A player for each loop, once there are both a device and clips.
    pub(crate) loops: Vec<(Sound, Player)>,
}

impl Output {
    pub(super) fn play(&self, sound: Sound, volume: f32, speed: f32) {
        if let Some((mixer, clip)) = self.mixer.as_ref().zip(self.clips.get(&sound)).filter(|_| volume > 0.0)
        {
            mixer.add(rodio::Source::amplify(rodio::Source::speed(clip.clone(), speed), volume));
        }
    }
}

async fn synthesise(sounds: Vec<Sound>) -> Vec<(Sound, Clip)> {
    let mut clips = Vec::new();
    for sound in sounds {
        clips.push((sound, Clip::of(sound).await));
    }
    clips
}

/// Each place's music takes megabytes, so only that of the last level played is kept.
fn connect(
    speakers: Res<Speakers>,
    level: Option<Res<CurrentLevel>>,
    screen: Res<State<Screen>>,
    output: ResMut<Output>,
) {
    let Output { mixer, clips, synthesis, loops } = output.into_inner();
    if let Some(change) = speakers.take_change() {
        *mixer = change.0;
        loops.clear();
    }
    let Some(mixer) = mixer else { return };
    if let Some(made) = synthesis.as_mut().and_then(check_ready) {
        *synthesis = None;
        clips.retain(|sound, _| !matches!(sound, Sound::PlayMusic(_)));
        loops.retain(|(sound, _)| clips.contains_key(sound));
        clips.extend(made);
    }
    let music =
        level.filter(|_| **screen == Screen::Playing).map(|level| Sound::PlayMusic(level.design.place));
    let missing: Vec<Sound> =
        Sound::COMMON.into_iter().chain(music).filter(|sound| !clips.contains_key(sound)).collect();
    if synthesis.is_none() && !missing.is_empty() {
        *synthesis = Some(AsyncComputeTaskPool::get().spawn(synthesise(missing)));
    }
    for (&sound, clip) in clips.iter().filter(|(sound, _)| sound.is_loop()) {
        if loops.iter().all(|(playing, _)| *playing != sound) {
            let player = Player::connect_new(mixer);
            player.pause();
            player.set_volume(0.0);
            player.append(clip.clone());
            loops.push((sound, player));
        }
    }
}
