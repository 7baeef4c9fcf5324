//! The real binary in a real window, with real key presses. These need an X server, `xdotool` and
//! `import`, so plain `cargo test` skips them and `.ci/run` asks for them.

use std::fs;
use std::process::{Child, Command};
use std::time::Duration;

use breadfirst::art::{Pixmap, palette};
use breadfirst::level::Rgb;
use tempfile::TempDir;

const WALL: Rgb = Rgb::hex(0x5a_b8_ff);
const RYE: Rgb = Rgb::hex(0xff_4d_4d);
/// The maze's part of a 1280 × 720 window during play.
const MAZE: [u32; 4] = [290, 0, 990, 720];

struct Window {
    game: Child,
    id: String,
    folder: TempDir,
}

impl Window {
    fn open(arguments: &[&str], backend: &str) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), arguments, &[("WGPU_BACKEND", backend)])
    }

    fn open_in(folder: TempDir, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let errors = fs::File::create(folder.path().join("errors")).unwrap();
        let mut command = Command::new(
            std::env::var_os("BREADFIRST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_breadfirst").into()),
        );
        command
            .args(arguments)
            .current_dir(folder.path())
            .env("BREADFIRST_DATA_DIR", folder.path())
            .envs(variables.iter().copied());
        let mut window = Self {
            game: command.env_remove("WAYLAND_DISPLAY").stderr(errors).spawn().unwrap(),
            id: String::new(),
            folder,
        };
        let found = run(
            "timeout",
            &format!(
                "60 xdotool search --sync --onlyvisible --all --pid {} --name Breadfirst",
                window.game.id()
            ),
        );
        String::from_utf8(found).unwrap().trim().clone_into(&mut window.id);
        run("xdotool", &format!("windowmove {0} 0 0 windowfocus --sync {0} mousemove 1279 0", window.id));
        window
    }

    /// Takes screenshots until one shows `what`.
    #[track_caller]
    fn expect(&self, what: &str, is_shown: impl Fn(&Pixmap) -> bool) {
        let screenshot =
            || Pixmap::decode_png(&run("import", &format!("-window {} png24:-", self.id))).unwrap();
        assert!((0..100).any(|_| is_shown(&screenshot()) || wait()), "never saw {what}");
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.game.kill().and_then(|()| self.game.wait());
    }
}

fn run(program: &str, arguments: &str) -> Vec<u8> {
    let output = Command::new(program).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{program} {arguments}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn wait() -> bool {
    std::thread::sleep(Duration::from_millis(200));
    false
}

/// How many pixels inside the box are near `color`.
fn count(picture: &Pixmap, [left, top, right, bottom]: [u32; 4], Rgb(color): Rgb) -> usize {
    let pixels = (top..bottom).flat_map(|y| (left..right).filter_map(move |x| picture.pixel(x, y)));
    pixels
        .filter(|pixel| {
            [pixel.red(), pixel.green(), pixel.blue()]
                .iter()
                .zip(color)
                .all(|(&one, other)| one.abs_diff(other) < 40)
        })
        .count()
}

#[test]
#[ignore = "needs a display"]
fn from_the_title_into_a_game_on_vulkan_and_on_opengl() {
    let wall = WALL.mix(Rgb::WHITE, 0.22);
    // The crumbs in the corridor to the left of the player's start.
    let crumbs = |picture: &Pixmap| count(picture, [490, 518, 595, 532], Rgb::hex(0xf5_c8_80));
    for backend in ["vulkan", "gl"] {
        let window = Window::open(&[], backend);
        window.expect("the logo and a maze", |picture| {
            count(picture, [0, 0, 500, 200], palette::GOLD) > 2000
                && count(picture, [520, 0, 1280, 720], wall) > 3000
        });
        run("xdotool", "key Return");
        window.expect("Rye's card", |picture| count(picture, [540, 150, 740, 370], RYE) > 3000);
        run("xdotool", "key Return");
        window.expect("the level", |picture| {
            count(picture, MAZE, wall) > 3000 && count(picture, MAZE, RYE) > 30 && crumbs(picture) > 20
        });
        run("xdotool", "keydown Left");
        window
            .expect("the crumbs eaten", |picture| count(picture, MAZE, wall) > 3000 && crumbs(picture) == 0);
        run("xdotool", "keyup Left key Escape");
        window.expect("the pause menu", |picture| {
            count(picture, [40, 180, 280, 540], palette::RAISED) > 20_000
        });
    }
}

#[test]
#[ignore = "needs a display"]
fn the_editor_paints_undoes_by_letter_on_a_french_keyboard_and_saves() {
    let walls =
        |picture: &Pixmap| count(picture, [340, 150, 840, 250], Rgb::hex(0x4d_8d_ff).mix(Rgb::WHITE, 0.22));
    let window = Window::open(&["edit", "new.ron"], "vulkan");
    window.expect("the editor", |picture| count(picture, [400, 0, 560, 40], palette::GOLD) > 500);
    let status = fs::read_to_string(format!("/proc/{}/status", window.game.id())).unwrap();
    let peak_kilobytes: u32 =
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    assert!(peak_kilobytes < 700_000, "opening the editor took {peak_kilobytes} kB");
    run("xdotool", "mousemove 360 200 sleep 0.3 mousedown 1 sleep 0.1 mousemove 800 200 sleep 0.1 mouseup 1");
    window.expect("a wall", |picture| walls(picture) > 500);
    run("setxkbmap", "fr");
    run("xdotool", "sleep 0.5 key ctrl+z sleep 0.5");
    run("setxkbmap", "us");
    window.expect("no wall", |picture| walls(picture) == 0);
    run("xdotool", "key ctrl+y sleep 0.5 key d sleep 0.5 key ctrl+s");
    let saved = || fs::read_to_string(window.folder.path().join("new.ron")).unwrap_or_default();
    window.expect("the saved file", |_| saved().contains(&format!("..{}..", "#".repeat(24))));
}

#[test]
#[ignore = "needs a display"]
fn told_to_end_it_keeps_the_score_and_with_no_sound_device_it_prints_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().to_str().unwrap().to_owned();
    fs::write(folder.path().join("hall.ron"), "(maze: [\"#  .P  ..#\"])").unwrap();
    fs::write(folder.path().join(".asoundrc"), "pcm.!default { type hw card 31 }").unwrap();
    let mut window =
        Window::open_in(folder, &["play", "hall.ron"], &[("HOME", &home), ("XDG_RUNTIME_DIR", &home)]);
    let crumbs = |picture: &Pixmap| count(picture, [530, 345, 558, 375], Rgb::hex(0xf5_c8_80));
    window.expect("a crumb", |picture| crumbs(picture) > 20);
    run("xdotool", "keydown Left");
    window.expect("no crumb", |picture| crumbs(picture) == 0);
    run("xdotool", "keyup Left");
    run("kill", &format!("-TERM {}", window.game.id()));
    assert!(window.game.wait().unwrap().success());
    assert!(fs::read_to_string(window.folder.path().join("scores.ron")).unwrap().contains("score: "));
    assert_eq!(fs::read_to_string(window.folder.path().join("errors")).unwrap(), "");
}

#[test]
#[ignore = "needs a display"]
fn a_typo_in_the_first_level_is_shown_on_the_title_and_the_window_fits_its_screen() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(folder.path().join("levels/01-first-slice.ron"), "(maze: [\"P.\" \"..\"])").unwrap();
    let window = Window::open_in(folder, &[], &[("WINIT_X11_SCALE_FACTOR", "2")]);
    window.expect("the logo and a warning", |picture| {
        let (width, height) = (picture.width(), picture.height());
        width < 1920
            && height < 1080
            && count(picture, [0, 0, width / 2, height / 4], palette::GOLD) > 2000
            && count(picture, [width / 4, height * 7 / 8, width * 2 / 5, height], palette::ERROR) > 100
    });
}

#[test]
#[ignore = "needs a display"]
fn a_screen_that_no_adapter_can_draw_on_is_named_without_a_panic() {
    let folder = tempfile::tempdir().unwrap();
    // The driver starts on a screen of 16 bits, but has no format for it.
    let output = Command::new("xvfb-run")
        .args([
            "--auto-servernum",
            "--server-args=-screen 0 1280x720x16",
            "timeout",
            "60",
            env!("CARGO_BIN_EXE_breadfirst"),
        ])
        .envs([("BREADFIRST_DATA_DIR", folder.path().to_str().unwrap()), ("WGPU_BACKEND", "vulkan")])
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.code() == Some(1) && printed.contains("none can draw on this screen"), "{printed}");
}

#[test]
#[ignore = "needs a display"]
fn memory_does_not_grow_in_play() {
    let window = Window::open(&["play", "24", "--bot"], "vulkan");
    let megabytes_after = |seconds| {
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        let status = fs::read_to_string(format!("/proc/{}/status", window.game.id())).unwrap();
        status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<u32>().unwrap()
            / 1024
    };
    window.expect("the score", |picture| count(picture, [0, 0, 250, 300], Rgb::hex(0xff_f3_dc)) > 100);
    let (early, late) = (megabytes_after(3), megabytes_after(5));
    assert!(late < early + 100, "from {early} MB to {late} MB");
}
