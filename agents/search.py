"""A breadth-first search for you to finish. From this folder:

breadfirst grade 1 --agent "python3 search.py"         marks it
breadfirst lab 1 --agent "python3 search.py"           shows it beside the game's
breadfirst play 1 --ghost-agent "python3 search.py"    sets it on you
"""

from __future__ import annotations

from collections import deque

from breadfirst import Cell, Maze, Route, serve


def search(maze: Maze, start: Cell, goal: Cell) -> Route | None:
    """A shortest route from start to goal, both included, or None if there is none."""
    frontier = deque([start])
    parents: dict[Cell, Cell | None] = {start: None}
    while frontier:
        cell = frontier.popleft()
        if cell == goal:
            return route_to(goal, parents)
        # Your part. For each of maze.neighbours(cell) that is not in `parents` yet,
        # note that `cell` is its parent, and add it to the back of the frontier.
    return None


def route_to(end: Cell, parents: dict[Cell, Cell | None]) -> Route:
    """Follows the parents from `end` back to the start, and turns the result round."""
    route = [end]
    while (parent := parents[route[-1]]) is not None:
        route.append(parent)
    return route[::-1]


if __name__ == "__main__":
    serve(search=search)
