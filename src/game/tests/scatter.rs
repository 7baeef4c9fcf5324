use std::collections::HashSet;

use super::*;

const BLOCKS: [&str; 5] = ["###########", "#      1#P#", "# ## ## #.#", "#       ###", "###########"];

fn turns_back(cells: &[Cell]) -> Vec<Cell> {
    cells.windows(3).filter(|three| three[0] == three[2]).map(|three| three[1]).collect()
}

#[test]
fn a_scattering_ghost_circles_by_its_corner_and_never_turns_back() {
    for search in ["Bfs", "AStar", "Greedy", "Dfs"] {
        for replan in ["AtEnd", "AtJunction", "EveryCell"] {
            let settings = format!(
                "ghosts: {{1: (search: {search}, replan: {replan}, corner: (7, 0))}}, rules: (waves: [60])"
            );
            let mut scene = Scene::new(&BLOCKS, &settings);
            let cells = scene.run(900).cells_of(0);
            assert_eq!(turns_back(&cells), [], "{settings}");
            assert!(cells.iter().filter(|&&at| at == cell(7, 1)).count() > 4, "{settings}");
            assert_eq!(scene.ghost(0).aim.target, Some(cell(7, 1)));
        }
    }
}

#[test]
fn it_turns_back_in_a_dead_end_and_nowhere_else() {
    let mut scene = Scene::new(&["#  1    #P.#"], "ghosts: {1: (corner: (6, 0))}, rules: (waves: [60])");
    let ends: HashSet<Cell> = turns_back(&scene.run(600).cells_of(0)).into_iter().collect();
    assert_eq!(ends, HashSet::from([cell(1, 0), cell(7, 0)]));
}
