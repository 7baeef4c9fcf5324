//! Sound effects for what happens, and the loops that suit the moment.

mod clip;
mod sound;
mod synth;
mod tune;

use std::collections::HashMap;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::Frame;
use super::play::{Pace, Run, Session};
use super::profile::Profile;
use super::screens::Screen;
use super::ui::Awake;
use crate::game::{Clock, CurrentLevel, Dots, Fright, GameEvent, Phase};
use crate::level::Ticks;
use crate::storage::Settings;
use clip::Clip;
pub(super) use sound::Sound;

/// Dots eaten no more than this far apart make one run, along which the munching rises.
const RUN_GAP: Ticks = Ticks(20);
/// A run rises by a fifth over this many dots.
const RUN_LENGTH: f32 = 28.0;
const MUNCH_VOLUME: f32 = 0.6;
const FADE_SECONDS: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>();
    app.add_systems(Startup, |mut clips: ResMut<Assets<Clip>>, mut commands: Commands| {
        commands.spawn((Probe(None), AudioPlayer(clips.add(Clip::silence()))));
    });
    let play = (play_effects, play_loops).run_if(resource_exists::<Clips>);
    app.add_systems(Update, (synthesise.run_if(not(resource_exists::<Clips>)), play).in_set(Frame::Present));
}

/// A silent sound. Bevy gives it a sink only if there is an audio device, and without one nothing is
/// synthesised or spawned.
#[derive(Component)]
struct Probe(Option<Task<Vec<(Sound, Clip)>>>);

#[derive(Resource)]
struct Clips(HashMap<Sound, Handle<Clip>>);

#[derive(Component)]
struct Loop(Sound);

fn synthesise(
    probe: Single<(Entity, &mut Probe), With<AudioSink>>,
    mut assets: ResMut<Assets<Clip>>,
    mut commands: Commands,
) {
    let (entity, mut probe) = probe.into_inner();
    let task = probe.0.get_or_insert_with(|| {
        AsyncComputeTaskPool::get().spawn(async { Sound::ALL.map(|sound| (sound, Clip::of(sound))).to_vec() })
    });
    let Some(clips) = check_ready(task) else { return };
    let clips: HashMap<Sound, Handle<Clip>> =
        clips.into_iter().map(|(sound, clip)| (sound, assets.add(clip))).collect();
    for (&sound, clip) in clips.iter().filter(|(sound, _)| sound.is_loop()) {
        commands.spawn((
            Loop(sound),
            AudioPlayer(clip.clone()),
            PlaybackSettings::ONCE.paused().with_volume(Volume::SILENT),
        ));
    }
    commands.entity(entity).despawn();
    commands.insert_resource(Clips(clips));
}

fn volume(sound: Sound, settings: &Settings) -> f32 {
    let percent = if sound.is_music() { settings.music } else { settings.effects };
    // Squared, so that equal steps of the setting sound about equal.
    if settings.mute { 0.0 } else { (percent as f32 / 100.0).powi(2) }
}

const fn sound_of(event: GameEvent) -> Option<Sound> {
    Some(match event {
        GameEvent::Dot { .. } => Sound::Munch,
        GameEvent::Pellet { .. } => Sound::Pellet,
        GameEvent::BonusAppeared { .. } => Sound::BonusAppears,
        GameEvent::Bonus { .. } => Sound::Bonus,
        GameEvent::GhostEaten { .. } => Sound::GhostEaten,
        GameEvent::ExtraLife { .. } => Sound::ExtraLife,
        GameEvent::Caught { .. } => Sound::Caught,
        GameEvent::Cleared => Sound::Cleared,
        _ => return None,
    })
}

fn play_effects(
    (mut asked, mut events): (MessageReader<Sound>, MessageReader<GameEvent>),
    (clips, profile, session, clock): (Res<Clips>, Res<Profile>, Res<Session>, Res<Clock>),
    mut run: Local<(Ticks, f32)>,
    mut commands: Commands,
) {
    let mut sounds: Vec<Sound> = events
        .read()
        .filter_map(|&event| sound_of(event))
        .filter(|_| session.run != Run::Backdrop)
        .chain(asked.read().copied())
        .collect();
    // Two of one sound in one frame would only be twice as loud.
    sounds.dedup();
    for sound in sounds {
        let (mut volume, mut speed) = (volume(sound, &profile.settings), 1.0);
        if sound == Sound::Munch {
            let goes_on = clock.played.0.abs_diff(run.0.0) <= RUN_GAP.0;
            *run = (clock.played, if goes_on { (run.1 + 1.0).min(RUN_LENGTH) } else { 0.0 });
            (volume, speed) = (volume * MUNCH_VOLUME, 1.5_f32.powf(run.1 / RUN_LENGTH));
        }
        if volume > 0.0 {
            commands.spawn((
                AudioPlayer(clips.0[&sound].clone()),
                PlaybackSettings::DESPAWN.with_volume(Volume::Linear(volume)).with_speed(speed),
            ));
        }
    }
}

/// The loops that should be heard now.
pub(super) fn wanted_loops(world: &World) -> &'static [Sound] {
    let is_in_play = world.resource::<Pace>().is_running()
        && matches!(world.resource::<Phase>(), Phase::Playing | Phase::GhostEaten(_));
    match **world.resource::<State<Screen>>() {
        Screen::Playing if is_in_play && world.resource::<Fright>().is_on() => {
            &[Sound::PlayMusic, Sound::Fright]
        }
        Screen::Playing if is_in_play => &[Sound::PlayMusic, Sound::Pulse],
        Screen::Interlude => &[Sound::Interlude],
        Screen::Ending => &[Sound::Ending],
        screen
            if world.resource::<Session>().run == Run::Backdrop
                && !screen.is_workbench()
                && world.resource::<Pace>().has_focus() =>
        {
            &[Sound::TitleMusic]
        }
        _ => &[],
    }
}

fn play_loops(world: &mut World, loops: &mut QueryState<(&Loop, &mut AudioSink)>) {
    let (wanted, settings) = (wanted_loops(world), &world.resource::<Profile>().settings);
    let volumes = [volume(Sound::Pulse, settings), volume(Sound::PlayMusic, settings)];
    let fade = world.resource::<Time<Real>>().delta_secs().min(0.03) / FADE_SECONDS;
    let eaten =
        1.0 - world.resource::<Dots>().left() as f32 / world.resource::<CurrentLevel>().dot_count as f32;
    let mut is_fading = false;
    for (&Loop(sound), mut sink) in loops.iter_mut(world) {
        let (now, target) = (
            sink.volume().to_linear(),
            if wanted.contains(&sound) { volumes[usize::from(sound.is_music())] } else { 0.0 },
        );
        if sound == Sound::Pulse {
            sink.set_speed(1.0 + 0.8 * eaten);
        }
        if (target - now).abs() > f32::EPSILON {
            is_fading = true;
            sink.set_volume(Volume::Linear(now + (target - now).clamp(-fade, fade)));
            sink.play();
        } else if target == 0.0 {
            sink.pause();
        }
    }
    if is_fading {
        world.resource_mut::<Awake>().stay();
    }
}
