"""A player that goes for the nearest dot, and takes no notice of ghosts. Make it last. From this folder:

breadfirst play 1 --agent "python3 player.py"
breadfirst playtest 1 2 3 --games 20 --agent "python3 player.py"
"""

from __future__ import annotations

from collections import deque

from breadfirst import Direction, Maze, Turn, serve


def move(maze: Maze, turn: Turn) -> Direction | None:
    """The key to hold until the next turn. `turn.ghosts` has each ghost's cell, mode and route."""
    first_moves = {cell: way for way, cell in maze.moves(turn.cell).items()}
    frontier = deque(first_moves)
    while frontier:
        cell = frontier.popleft()
        if cell in maze.dots:
            return first_moves[cell]
        for neighbour in maze.neighbours(cell):
            if neighbour not in first_moves:
                first_moves[neighbour] = first_moves[cell]
                frontier.append(neighbour)
    return None


if __name__ == "__main__":
    serve(move=move)
