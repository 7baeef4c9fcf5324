use super::*;

#[test]
fn the_list_of_figures_fades_an_actor_in_a_tunnel_and_has_ghost_0_in_front() {
    let level = Design::from_rows(&["P    .  ", "########", "#12#####"]).level().unwrap();
    let mut game = Game::new(level.clone().into(), Setup::default());
    (0..3).for_each(|_| game.tick(Intent::holding(Direction::Left)));
    let staging =
        scene::Staging { seen: level.design.maze.area(), progress: 1.0, is_calm: false, xray: None };
    let figures = scene::figures(&level, &game.snapshot(), staging);
    let [.., player, second, first] = figures[..] else { panic!() };
    assert!(matches!(player.sprite, Some(Sprite::Roll(..))) && (0.4..0.6).contains(&player.opacity));
    let colors = [first, second].map(|figure| match figure.sprite {
        Some(Sprite::Ghost(look)) => look.color,
        _ => panic!(),
    });
    assert_eq!(colors, [level.ghosts[0].color, level.ghosts[1].color]);
}

/// The figures of each tick of a game in which one key is held.
fn film(rows: &[&str], way: Direction, ticks: usize, is_calm: bool) -> Vec<Vec<Figure>> {
    let level = Design { wrap: false, ..Design::from_rows(rows) }.level().unwrap();
    let mut game = Game::new(level.clone().into(), Setup::default());
    let staging = scene::Staging { seen: level.design.maze.area(), progress: 1.0, is_calm, xray: None };
    let frame = |_| {
        game.tick(Intent::holding(way));
        scene::figures(&level, &game.snapshot(), staging)
    };
    (0..ticks).map(frame).collect()
}

#[test]
fn a_gate_swings_shut_and_surprises_a_ghost_and_arrows_drift_unless_motion_is_reduced() {
    let rows = ["G    ]  P!#", "######## ##", "######## ##", "#######. ##", "#######> ##", "#######   #"];
    for is_calm in [false, true] {
        let figures = film(&rows, Direction::Right, 60, is_calm).concat();
        let mut swings: Vec<u8> = figures
            .iter()
            .filter_map(
                |figure| if let Sprite::Gate { swing, .. } = figure.sprite? { Some(swing) } else { None },
            )
            .collect();
        swings.dedup();
        assert_eq!(swings, if is_calm { &[4, 0][..] } else { &[4, 3, 2, 1, 0] });
        let mut arrows = figures.iter().filter(|figure| matches!(figure.sprite, Some(Sprite::Chevron(_))));
        assert_eq!(arrows.all(|arrow| arrow.centre == arrow.centre.round()), is_calm);
        assert!(figures.iter().any(|figure| figure.sprite == Some(Sprite::Surprise)));
    }
}

#[test]
fn an_actor_fades_into_a_portal_and_out_of_its_twin() {
    let rows = ["#P@##", "#####", "#.#@#", "#   #"];
    let rolls = film(&rows, Direction::Right, 24, false).into_iter().map(|figures| *figures.last().unwrap());
    let faint: Vec<Vec2> = rolls.filter(|roll| roll.opacity < 0.7).map(|roll| roll.centre).collect();
    assert!(
        faint.iter().any(|at| at.x > 2.0 && at.y < 0.5) && faint.iter().any(|at| at.y > 1.0 && at.y < 2.0),
        "{faint:?}"
    );
}

#[test]
fn the_x_ray_shows_the_search_that_moved_the_ghost() {
    let level = campaign::levels()[0].draft().unwrap().level().unwrap();
    let mut game = Game::new(level.clone().into(), Setup::default());
    game.tick(Intent::default());
    let mut xray = XRay::picking(Some(0));
    assert!(xray.figures(&level, &game.snapshot(), level.design.maze.area()).len() > 100);
    assert_eq!(xray.picked_trace().unwrap().outcome().as_ref(), Ok(game.route(0).unwrap().path()));
}
