"""Solved homework, right and wrong. The argument names the one to serve."""

import heapq
import sys
from collections import deque
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "agents"))

from breadfirst import serve
from search import route_to


def bfs(maze, start, goal, take=deque.popleft):
    frontier, parents = deque([start]), {start: None}
    while frontier:
        cell = take(frontier)
        if cell == goal:
            return route_to(goal, parents)
        for neighbour in maze.neighbours(cell):
            if neighbour not in parents:
                parents[neighbour] = cell
                frontier.append(neighbour)
    return None


def astar(maze, start, goal, weight=1):
    frontier, parents, costs = [(0, start)], {start: None}, {start: 0}
    while frontier:
        _, cell = heapq.heappop(frontier)
        if cell == goal:
            return route_to(goal, parents)
        for neighbour in maze.neighbours(cell):
            cost = costs[cell] + maze.cost(neighbour)
            if cost < costs.get(neighbour, cost + 1):
                costs[neighbour], parents[neighbour] = cost, cell
                heapq.heappush(frontier, (cost + weight * maze.estimate(neighbour, goal), neighbour))
    return None


def careful(maze, turn):
    """Goes for the nearest dot that it can reach well before any ghost, or else as far as it safely can."""
    danger = {ghost.cell: 0 for ghost in turn.ghosts if ghost.mode in ("chase", "scatter")}
    frontier = deque(danger)
    while frontier:
        cell = frontier.popleft()
        for neighbour in maze.neighbours(cell):
            if neighbour not in danger and danger[cell] < 5:
                danger[neighbour] = danger[cell] + 1
                frontier.append(neighbour)
    frontier = deque((cell, way, 1) for way, cell in maze.moves(turn.cell).items())
    seen, choice = {turn.cell}, None
    while frontier:
        cell, way, steps = frontier.popleft()
        if cell in seen or danger.get(cell, 999) <= steps + 1:
            continue
        seen.add(cell)
        choice = way
        if cell in maze.dots:
            break
        frontier.extend((neighbour, way, steps + 1) for neighbour in maze.neighbours(cell))
    return choice


def chatty(maze, start, goal):
    print("searching from", start)
    return bfs(maze, start, goal)


SEARCHES = {
    "bfs": bfs,
    "astar": astar,
    "chatty": chatty,
    "stack": lambda *question: bfs(*question, take=deque.pop),
    "overestimate": lambda *question: astar(*question, weight=9),
    "backwards": lambda *question: reversed(bfs(*question)),
}

serve(search=SEARCHES.get(sys.argv[1]), move=careful)
