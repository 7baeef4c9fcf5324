//! The game against a bare window with the same engine set-up and a 32×32 tilemap. Each runs as a
//! child process that measures itself.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;
use bevy_ecs_tilemap::prelude::*;
use breadfirst::app::{self, platform};
use breadfirst::bot::Skill;
use breadfirst::start::Start;
use breadfirst::storage::Source;

use crate::table;

const SUBJECT: &str = "BREADFIRST_BENCH_SUBJECT";
/// The "ready" pause is over by the first, and the measuring ends at the second.
const MEASURED: (Duration, Duration) = (Duration::from_secs(3), Duration::from_secs(9));

pub fn report() {
    if std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_none() {
        return println!("\nThe window's figures need a display.");
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.ron"), "(version: 1, vsync: false)").unwrap();
    let measure = |subject: &str| -> Vec<f64> {
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output = child
            .env(SUBJECT, subject)
            .env("BREADFIRST_DATA_DIR", folder.path())
            .stderr(Stdio::null())
            .output()
            .unwrap();
        String::from_utf8(output.stdout)
            .unwrap()
            .split_whitespace()
            .map(|figure| figure.parse().unwrap())
            .collect()
    };
    let rounds: Vec<[Vec<f64>; 2]> = (0..3).map(|_| ["game", "bare"].map(measure)).collect();
    table(&["What", "In play", "Bare window", "Ratio"]);
    for (row, what) in ["CPU per frame, ms", "Frames a second", "Launch to first picture, ms", "Memory, MB"]
        .into_iter()
        .enumerate()
    {
        let [game, bare] = [0, 1].map(|subject| {
            let mut figures: Vec<f64> = rounds.iter().map(|round| round[subject][row]).collect();
            figures.sort_by(f64::total_cmp);
            figures[1]
        });
        println!("| {what} | {game:.1} | {bare:.1} | {:.2}× |", game / bare);
    }
}

pub fn run_as_subject_if_asked() {
    let (launched, Ok(subject)) = (Instant::now(), std::env::var(SUBJECT)) else { return };
    let play = Start::Play {
        players: 1,
        mode: breadfirst::game::PlayMode::Coop,
        guests: breadfirst::start::Guests::default(),
        level: Some(Source::built_in(breadfirst::content::campaign::levels()[7])),
        seed: Some(1),
        bot: Some(Skill::Expert),
        practice: false,
    };
    let mut app = if subject == "game" { app::build(play).unwrap() } else { bare() };
    let (mut frames, mut first_picture, mut start) = (0, Duration::ZERO, None);
    app.add_systems(First, move || {
        frames += 1;
        // The window is made in the first frame, and by the end of the third everything is in it.
        if frames == 4 {
            first_picture = launched.elapsed();
        }
        if launched.elapsed() < MEASURED.0 {
            return;
        }
        let (since, first_frame, cpu_before) =
            *start.get_or_insert_with(|| (Instant::now(), frames, cpu_seconds()));
        if launched.elapsed() > MEASURED.1 {
            let count = f64::from(frames - first_frame);
            let figures = [
                (cpu_seconds() - cpu_before) * 1e3 / count,
                count / since.elapsed().as_secs_f64(),
                first_picture.as_secs_f64() * 1e3,
                megabytes(),
            ];
            println!("{}", figures.map(|figure| figure.to_string()).join(" "));
            std::process::exit(0);
        }
    });
    app.run();
}

fn bare() -> App {
    let mut app = App::new();
    let window = Window {
        resolution: (1280, 720).into(),
        present_mode: PresentMode::AutoNoVsync,
        desired_maximum_frame_latency: 1.try_into().ok(),
        ..default()
    };
    platform::add_engine(&mut app, window).unwrap();
    platform::keep_to_one_thread(&mut app);
    app.insert_resource(WinitSettings::continuous());

    let world = app.world_mut();
    world.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let pixels = Extent3d { width: 22, height: 22, depth_or_array_layers: 1 };
    let image = Image::new_fill(
        pixels,
        TextureDimension::D2,
        &[40, 60, 200, 255],
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let texture = TilemapTexture::Single(world.resource_mut::<Assets<Image>>().add(image));
    let (map, size) = (world.spawn_empty().id(), TilemapSize::new(32, 32));
    let mut storage = TileStorage::empty(size);
    for position in (0..32 * 32).map(|tile| TilePos::new(tile % 32, tile / 32)) {
        storage.set(
            &position,
            world.spawn(TileBundle { position, tilemap_id: TilemapId(map), ..default() }).id(),
        );
    }
    let (tile_size, grid_size) = (TilemapTileSize::new(22.0, 22.0), TilemapGridSize::new(22.0, 22.0));
    world.entity_mut(map).insert(TilemapBundle {
        size,
        storage,
        texture,
        tile_size,
        grid_size,
        anchor: TilemapAnchor::Center,
        ..default()
    });
    app
}

/// The time that this process's threads have run, the software rasteriser's left out.
fn cpu_seconds() -> f64 {
    let threads = std::fs::read_dir("/proc/self/task").unwrap().flatten();
    let read = |thread: &std::fs::DirEntry, file: &str| {
        std::fs::read_to_string(thread.path().join(file)).unwrap_or_default()
    };
    // Rust's threads all have names of their own. The driver's are called llvmpipe, or keep the program's.
    let (main, program) =
        (std::process::id().to_string(), std::fs::read_to_string("/proc/self/comm").unwrap());
    let ours = threads.filter(|thread| {
        thread.file_name() == *main
            || (read(thread, "comm") != program && !read(thread, "comm").starts_with("llvmpipe"))
    });
    ours.filter_map(|thread| read(&thread, "schedstat").split(' ').next()?.parse::<f64>().ok()).sum::<f64>()
        / 1e9
}

fn megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    status
        .split("VmRSS:")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok())
        .unwrap()
        * 1024.0
        / 1e6
}
