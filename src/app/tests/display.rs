use super::*;
use crate::app::menu::Metrics;
use crate::app::view::Stage;
use crate::art::Figure;
use crate::grid::Area;

impl Desk {
    pub(super) fn resize(&mut self, width: u32, height: u32, scale: f32) -> &mut Self {
        let window = self.window();
        let resolution = &mut self.app.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale);
        resolution.set_physical_resolution(width, height);
        self.send(bevy::window::WindowResized {
            window,
            width: width as f32 / scale,
            height: height as f32 / scale,
        })
        .frames(4)
    }

    /// Each text on screen, and its box in physical pixels.
    pub(super) fn texts(&mut self) -> Vec<(String, Rect)> {
        let mut query = self.app.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let texts = query.iter(self.app.world()).filter(|(text, ..)| !text.is_empty());
        texts
            .map(|(text, node, at)| (text.0.clone(), Rect::from_center_size(at.translation, node.size())))
            .collect()
    }
}

#[test]
fn maze_and_hud_fit_at_every_size_and_scale() {
    let mut desk = Desk::playing(include_str!("../../../levels/12-wedding-cake.ron"));
    for (width, height) in [(1366, 768), (3840, 2160), (720, 960)] {
        for scale in [1.0, 1.5, 2.0] {
            let texts = desk.start(false).frames(2).resize(width, height, scale).texts();
            let (window, maze) = (
                Rect::new(0.0, 0.0, width as f32, height as f32),
                desk.app.world().resource::<Stage>().region.as_rect(),
            );
            assert!(
                window.union(maze) == window
                    && maze.height() > window.size().min_element() * 0.9
                    && texts.len() > 20,
                "{maze:?}"
            );
            for (words, place) in texts {
                assert!(
                    window.union(place) == window && maze.intersect(place).is_empty() && place.height() > 8.0,
                    "{words} at {width}, {scale}"
                );
            }
        }
    }
}

#[test]
fn the_hud_keeps_off_the_maze_when_a_game_starts_from_the_title() {
    let mut desk = Desk::new();
    let texts = desk.press(&[KeyCode::Enter, KeyCode::Enter, KeyCode::ArrowLeft]).frames(10).texts();
    let maze = desk.app.world().resource::<Stage>().region.as_rect();
    assert!(desk.screen() == Screen::Playing && texts.len() > 15);
    for (words, place) in texts {
        assert!(maze.intersect(place).is_empty() && place.max.x <= 1280.0, "{words} at {place:?}");
    }
}

#[test]
fn every_page_fits_a_small_laptop() {
    let mut desk = Desk::playing(HALL);
    desk.resize(1366, 768, 1.0);
    for screen in [
        Menu::Levels,
        Menu::Endless,
        Menu::Scores,
        Menu::Help,
        Menu::Settings,
        Menu::Controls,
        Menu::Pause,
        Menu::Cleared,
        Menu::GameOver,
        Menu::Ending,
    ] {
        desk.open(screen);
        let mut nodes = desk.app.world_mut().query::<(&Node, &ComputedNode)>();
        let scrolling =
            nodes.iter(desk.app.world()).filter(|(node, _)| node.overflow.y == OverflowAxis::Scroll);
        let spare: Vec<f32> = scrolling.map(|(_, page)| page.size().y - page.content_size().y).collect();
        assert!(spare.iter().all(|&room| room >= -1.0), "{screen:?} overflows");
        assert!(!spare.is_empty() || screen == Menu::Pause, "{screen:?} has no page");
        assert_eq!(desk.menu(), screen);
    }
}

#[test]
fn a_paused_game_soon_needs_no_more_frames() {
    let mut desk = Desk::playing(HALL);
    assert!(!desk.falls_asleep());
    assert!(desk.press(&[KeyCode::Escape]).falls_asleep());
}

#[test]
fn a_minimised_window_does_not_crash() {
    let mut desk = Desk::playing(HALL);
    let before = *desk.resize(900, 700, 1.0).app.world().resource::<Stage>();
    assert_eq!(*desk.resize(0, 0, 1.0).app.world().resource::<Stage>(), before);
}

#[test]
fn cell_to_world_to_pointer_to_cell_is_the_identity() {
    for (corner, focus) in [(Cell::new(22, 8), Vec2::ZERO), (Cell::new(300, 40), Vec2::new(120.3, 7.0))] {
        let maze = Area::between(Cell::new(0, 0), corner);
        let stage = Stage::new(
            Metrics {
                window: UVec2::new(1366, 768),
                scale: 1.05,
                tool_scale: 1.05,
                high_contrast: false,
                is_touched: false,
            },
            Screen::Playing,
            maze,
            focus,
        );
        for cell in maze.cells() {
            let pointer = stage.world_at(Figure::point(cell)) * Vec2::new(1.0, -1.0);
            assert_eq!(stage.viewport.cell_at(pointer - stage.region.min.as_vec2()), cell);
        }
        assert!(stage.region.as_rect().contains(stage.world_at(focus) * Vec2::new(1.0, -1.0)));
    }
}

#[test]
fn the_entity_count_is_flat_over_100_reloads() {
    let mut desk = Desk::playing(include_str!("../../../levels/01-first-slice.ron"));
    let counts: Vec<(u32, usize)> = (0..100)
        .map(|_| {
            desk.ask(state::RestartLevel);
            let world = desk.frames(2).app.world();
            (world.entities().count_spawned(), world.resource::<Assets<Image>>().len())
        })
        .collect();
    assert_eq!(counts[20], counts[99]);
}

fn monitor(width: u32, height: u32) -> bevy::window::Monitor {
    bevy::window::Monitor {
        name: None,
        physical_width: width,
        physical_height: height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut desk = Desk::playing(HALL);
    let (window, lid) = (desk.window(), desk.app.world_mut().spawn(monitor(1920, 1080)).id());
    desk.app.world_mut().entity_mut(window).insert(bevy::window::OnMonitor(lid));
    desk.frames(1).app.world_mut().despawn(lid);
    assert!(desk.frames(3).window() == window && desk.app.should_exit().is_none());
}

#[test]
fn a_chosen_size_is_cut_to_the_monitor_and_waits_out_full_screen() {
    let mut desk = Desk::new();
    let window = desk.window();
    let size = |desk: &mut Desk| desk.frames(3).app.world().get::<Window>(window).unwrap().physical_size();
    desk.app.world_mut().spawn(monitor(1920, 1080));
    desk.resize(1280, 720, 1.5).press(&[KeyCode::F11]).profile().settings.window_size = (1600, 900);
    assert_eq!(size(&mut desk), UVec2::new(1280, 720));
    assert_eq!(size(desk.press(&[KeyCode::F11])), UVec2::new(1690, 950));
}
