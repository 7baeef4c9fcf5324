"""Talks to Breadfirst for you, so that an agent is only a function. Keep this file beside yours.

A cell is a tuple (x, y): the column and then the row, from 0 at the top left.
Once this is imported, `print` writes to standard error, where it cannot be taken for an answer.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

Cell = tuple[int, int]
Route = list[Cell]
Direction = Literal["up", "right", "down", "left"]

_OFFSETS: dict[Direction, Cell] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
_OPPOSITE: dict[Direction, Direction] = {"up": "down", "right": "left", "down": "up", "left": "right"}
_ARROWS: dict[str, Direction] = {"^": "up", ">": "right", "v": "down", "<": "left"}
_COSTS = {":": 2, "=": 4}

_answers = sys.stdout
sys.stdout = sys.stderr


class Maze:
    """The maze as it stands. It knows about tunnels, doors, costs, arrows, portals and gates."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.rows: list[str] = message["rows"]
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.wrap: bool = message["wrap"]
        self.dots: set[Cell] = set()
        """For a player, what is left to eat. Pellets are among them."""
        self._costs: list[list[int]] | None = message.get("costs")
        self._walls = "#["
        self._held: list[Cell] = []
        self._visited: dict[Cell, None] = {}

    def mark(self, cell: Cell) -> str:
        """The cell's character in the level, such as "#" or ".". Off the map it is "#"."""
        x, y = cell
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else "#"

    def is_open(self, cell: Cell) -> bool:
        """Whether you can stand on the cell. A door is open to ghosts, and shut to the player."""
        return self.mark(cell) not in self._walls or cell in self._held

    def moves(self, cell: Cell) -> dict[Direction, Cell]:
        """Each way out of the cell and where it leads, in the order up, right, down, left."""
        arrow = _ARROWS.get(self.mark(cell))
        moves: dict[Direction, Cell] = {}
        for way in _OFFSETS:
            beyond = self._portals.get((cell, way)) or self._beside(cell, way)
            is_against_arrow = arrow not in (None, way) or _ARROWS.get(self.mark(beyond)) == _OPPOSITE[way]
            if self.is_open(beyond) and not is_against_arrow:
                moves[way] = beyond
        return moves

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that one step leads to. The lab shows each cell that you ask this of."""
        self._visited[cell] = None
        return list(self.moves(cell).values())

    def cost(self, cell: Cell) -> int:
        """What it costs to enter the cell."""
        return self._costs[cell[1]][cell[0]] if self._costs else _COSTS.get(self.mark(cell), 1)

    def estimate(self, start: Cell, goal: Cell) -> int:
        """A guess at the steps from start to goal for A*. It is never too high."""
        portals = [cell for cell, _ in self._portals]
        direct = self._gap(start, goal)
        if not portals:
            return direct
        way_in = min(self._gap(start, portal) for portal in portals)
        return min(direct, way_in + 1 + min(self._gap(portal, goal) for portal in portals))

    def _gap(self, one: Cell, other: Cell) -> int:
        across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
        if self.wrap:
            across, down = min(across, self.width - across), min(down, self.height - down)
        return across + down

    def _beside(self, cell: Cell, way: Direction) -> Cell:
        x, y = cell[0] + _OFFSETS[way][0], cell[1] + _OFFSETS[way][1]
        wraps_x, wraps_y = self.wrap and self.width > 2, self.wrap and self.height > 2
        return (x % self.width if wraps_x else x, y % self.height if wraps_y else y)

    def _find(self, marks: str) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark in marks]

    @cached_property
    def _portals(self) -> dict[tuple[Cell, Direction], Cell]:
        """Going on into a portal, away from its one open side, leads to its twin."""
        steps: dict[tuple[Cell, Direction], Cell] = {}
        for mark in "@&$":
            twins = self._find(mark) if any(mark in row for row in self.rows) else []
            sides = [[way for way in _OFFSETS if self.mark(self._beside(end, way)) != "#"] for end in twins]
            if [len(open_sides) for open_sides in sides] == [1, 1]:
                steps[twins[0], _OPPOSITE[sides[0][0]]] = twins[1]
                steps[twins[1], _OPPOSITE[sides[1][0]]] = twins[0]
        return steps

    def _follow(self, message: dict[str, Any]) -> None:
        self._walls = "#" + ("]" if message["flipped"] else "[") + ("-" if message["type"] == "turn" else "")
        self._held = _cells(message["held"])
        self.dots.difference_update(_cells(message.get("eaten", [])))


@dataclass(frozen=True)
class Player:
    cell: Cell
    heading: Direction


@dataclass(frozen=True)
class Ghost:
    cell: Cell
    heading: Direction
    mode: Literal["waiting", "scatter", "chase", "frightened", "eaten", "recovering"]
    route: Route
    """Its own cell, and then those that it has yet to walk."""


@dataclass(frozen=True)
class Turn:
    """What the player knows when it is asked for a move."""

    tick: int
    cell: Cell
    heading: Direction
    legal: list[Direction]
    ghosts: list[Ghost]
    score: int
    lives: int


@dataclass(frozen=True)
class Plan:
    """What a ghost knows when it is asked for a route."""

    tick: int
    ghost: int
    """Its place in `ghosts`."""
    cell: Cell
    target: Cell
    """Where the level would have it aim. It may go anywhere."""
    reason: Literal["start", "end", "junction", "cell", "mode", "blocked"]
    players: list[Player]
    ghosts: list[Ghost]


def serve(
    *,
    search: Callable[[Maze, Cell, Cell], Route | None] | None = None,
    plan: Callable[[Maze, Plan], Route] | None = None,
    move: Callable[[Maze, Turn], Direction | None] | None = None,
) -> None:
    """Answers the game's questions with your functions, until it has no more.

    `search` gives a route from a start to a goal, both included, or None if there is none.
    `plan` gives a ghost's route from its own cell. Without it, ghosts `search` for their targets.
    `move` gives the key that the player holds, or None to let go.
    """
    if sys.stdin.isatty():
        sys.exit(f"Breadfirst starts this itself, as in: breadfirst grade 1 --agent 'python3 {sys.argv[0]}'")
    for line in sys.stdin.buffer:
        message = json.loads(line)
        kind = message["type"]
        if kind == "level":
            maze = Maze(message)
            maze.dots.update(maze._find(".o"))
        elif kind == "search" and search:
            maze = Maze(message)
            route = search(maze, _cell(message["from"]), _cell(message["to"]))
            _answer({"route": route, "visited": list(maze._visited)})
        elif kind == "plan" and plan:
            maze._follow(message)
            _answer({"route": plan(maze, _plan(message))})
        elif kind == "plan" and search:
            maze._follow(message)
            cell = _cell(message["cell"])
            _answer({"route": search(maze, cell, _cell(message["target"])) or [cell]})
        elif kind == "turn" and move:
            maze._follow(message)
            _answer({"move": move(maze, _turn(message)) or "none"})
        elif kind != "end":
            needed = {"search": "search", "plan": "plan or search", "turn": "move"}[kind]
            sys.exit(f"The game asked a `{kind}` question, but serve() was given no {needed} function.")


def _answer(answer: dict[str, Any]) -> None:
    # `default` lets a route be a deque, a generator, or what `reversed` gives.
    _answers.write(json.dumps(answer, default=list) + "\n")
    _answers.flush()


def _cell(pair: list[int]) -> Cell:
    return (pair[0], pair[1])


def _cells(pairs: Iterable[list[int]]) -> list[Cell]:
    return [(x, y) for x, y in pairs]


def _ghosts(message: dict[str, Any]) -> list[Ghost]:
    return [
        Ghost(_cell(it["cell"]), it["heading"], it["mode"], _cells(it["route"])) for it in message["ghosts"]
    ]


def _turn(message: dict[str, Any]) -> Turn:
    plain = {key: message[key] for key in ("tick", "heading", "legal", "score", "lives")}
    return Turn(cell=_cell(message["cell"]), ghosts=_ghosts(message), **plain)


def _plan(message: dict[str, Any]) -> Plan:
    plain = {key: message[key] for key in ("tick", "ghost", "reason")}
    players = [Player(_cell(it["cell"]), it["heading"]) for it in message["players"]]
    cell, target = _cell(message["cell"]), _cell(message["target"])
    return Plan(cell=cell, target=target, players=players, ghosts=_ghosts(message), **plain)
