//! Where sounds go. Until there is a device, nothing is synthesised, and while there is none, nothing is kept.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use rodio::Player;
use rodio::mixer::Mixer;

use super::clip::Clip;
use crate::app::platform::Speakers;
use crate::app::state::{Frame, Sound};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speakers>().init_resource::<Output>();
    app.add_systems(Update, connect.in_set(Frame::React));
}

#[derive(Resource, Default)]
pub(crate) struct Output {
    mixer: Option<Mixer>,
    clips: HashMap<Sound, Clip>,
    synthesis: Option<Task<HashMap<Sound, Clip>>>,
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

async fn synthesise() -> HashMap<Sound, Clip> {
    let mut clips = HashMap::new();
    for sound in Sound::ALL {
        clips.insert(sound, Clip::of(sound).await);
    }
    clips
}

fn connect(speakers: Res<Speakers>, output: ResMut<Output>) {
    let Output { mixer, clips, synthesis, loops } = output.into_inner();
    if let Some(change) = speakers.take_change() {
        *mixer = change.0;
        loops.clear();
    }
    let Some(mixer) = mixer.as_ref().filter(|_| loops.is_empty()) else { return };
    if clips.is_empty() {
        let task = synthesis.get_or_insert_with(|| AsyncComputeTaskPool::get().spawn(synthesise()));
        *clips = check_ready(task).unwrap_or_default();
    }
    for (&sound, clip) in clips.iter().filter(|(sound, _)| sound.is_loop()) {
        let player = Player::connect_new(mixer);
        player.pause();
        player.set_volume(0.0);
        player.append(clip.clone());
        loops.push((sound, player));
    }
}
