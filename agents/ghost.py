"""A ghost that does not search: it heads for whatever looks nearest. Make it catch more. From this folder:

breadfirst play 1 --ghost-agent "python3 ghost.py"
breadfirst playtest 3 --skill novice --games 20 --ticks 6000 --json --ghost-agent "python3 ghost.py"
"""

from __future__ import annotations

from breadfirst import Maze, Plan, Route, serve

# A ghost walks all of its route before it is asked again, so a long one goes stale.
MOST_STEPS = 20


def plan(maze: Maze, question: Plan) -> Route:
    """The cells that this ghost will walk, beginning with its own."""
    player = question.players[0].cell
    route = [question.cell]
    while len(route) <= MOST_STEPS and route[-1] != player:
        onward = [cell for cell in maze.neighbours(route[-1]) if cell not in route]
        if not onward:
            break
        route.append(min(onward, key=lambda cell: maze.estimate(cell, player)))
    return route


if __name__ == "__main__":
    serve(plan=plan)
