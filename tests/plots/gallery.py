"""One of each chart, as the lessons use them, and the awkward cases beside them."""

import random
from fractions import Fraction

import numpy as np

from dicekit import Die, Distribution, boats, plots

AWKWARD = ["$$", "<b>Jo", "李雷", "ليلى", "W" * 60, "$1 or $2"]
SIX = Fraction(1, 6)
D6 = Die(6)
SCORE = D6.highest(3) + D6.highest(2) + D6.distribution


def rolls(count, seed=1):
    return np.random.default_rng(seed).integers(1, 7, count)


def story(players, turns):
    """Chances that wander, and end with a winner."""
    luck, weights, moments = random.Random(3), dict.fromkeys(players, 1.0), []
    for _ in range(turns):
        moments.append({name: weight / sum(weights.values()) for name, weight in weights.items()})
        weights = {name: w * luck.lognormvariate(0, 2 / turns**0.5) for name, w in weights.items()}
    winner = max(weights, key=weights.get)
    return [*moments, {name: float(name == winner) for name in players}]


def from_four_three():
    tie = Fraction(20121601, 181398528)
    win = (1 - tie) / 2
    last = {"Red": (win, "Red wins"), "Tie": (tie, "Play-off"), "Blue": (win, "Blue wins")}
    return {"Red": (win, "Red wins"), "Tie": (tie, "Red wins"), "Blue": (win, last)}


def sixes(dice):
    onward = sixes(dice - 1) if dice > 1 else None
    return {"six": (SIX, onward), "no six": (1 - SIX, onward)}


def afloat(board):
    squares = [n for n in range(board.home + 1) if not board.is_island(n)]
    return Distribution({n: 1 + 900 // (9 + (n - 18) ** 2) for n in squares})


def product():
    return D6.distribution.then(lambda a: Die(20).total(2).map(lambda b: a * b * b))


LESSONS = {
    "before a prediction": lambda: plots.observed_chart(rolls(60), outcome="Face"),
    "fair die": lambda: plots.observed_chart(rolls(600), D6, outcome="Face"),
    "loaded die": lambda: plots.observed_chart({1: 3, 2: 4, 3: 2, 4: 3, 5: 2, 6: 16}, D6),
    "scores": lambda: plots.observed_chart(rolls(300) + rolls(300, 2) + rolls(300, 3), D6.total(3)),
    "exact": lambda: plots.exact_chart(D6.highest(2), title="The highest of two dice"),
    "mean": lambda: plots.exact_chart(SCORE, mean=True, outcome="Round score"),
    "changed rule": lambda: plots.comparison_chart(
        {"Keep the highest": SCORE, "Keep the lowest": SCORE.map(lambda n: 21 - n)}, mean=True
    ),
    "wins": lambda: plots.count_chart({"Ana": 3, "Ben": 7, "Cy": 0, "Dee": 4}, unit="Wins"),
    "short run": lambda: plots.running_chart(rolls(40) == 6, SIX),
    "long run": lambda: plots.running_chart(rolls(1_000_000) == 6, SIX),
    "grid": lambda: plots.outcome_grid(D6, D6, shaded=lambda a, b: 6 in (a, b)),
    "tree": lambda: plots.probability_tree(from_four_three()),
    "three dice": lambda: plots.probability_tree(sixes(3)),
    "heat map": lambda: plots.board_heat_map(afloat(boats.STANDARD)),
    "turns": lambda: plots.board_heat_map(
        [17.2 - n * 0.43 for n in range(27)], boats.SMALL, chances=False, title="Turns to go"
    ),
    "two players": lambda: plots.match_story(story(["Red", "Blue"], 14)),
    "eight players": lambda: plots.match_story(story([*AWKWARD, "Ana", "Ben"], 40)),
    "thirty players": lambda: plots.match_story(story([f"Pupil {n}" for n in range(1, 31)], 400)),
}
HARD = {
    "awkward counts": lambda: plots.count_chart(dict(zip(AWKWARD, range(1, 7), strict=True))),
    "awkward outcomes": lambda: plots.observed_chart(
        AWKWARD, Die(AWKWARD), title=" ".join(AWKWARD)
    ),
    "awkward names": lambda: plots.comparison_chart({"W" * 60: D6, "ليلى": Die(8)}, mean=True),
    "awkward grid": lambda: plots.outcome_grid(AWKWARD, AWKWARD, names=AWKWARD[3:5]),
    "awkward tree": lambda: plots.probability_tree({name: (SIX, name) for name in AWKWARD}),
    "grouped": lambda: plots.exact_chart(product(), mean=True),
    "no trials": lambda: plots.observed_chart([], Die(["fair"] * 4 + ["ideal", "stormy"])),
    "twenty sides": lambda: plots.outcome_grid(Die(20), Die(20), max, shaded=lambda a, b: a > b),
    "500 squares": lambda: plots.board_heat_map(afloat(boats.Board(25, 20)), boats.Board(25, 20)),
    "a billion": lambda: plots.observed_chart({"six": 166_000_000, "no six": 834_000_000}),
    "vast counts": lambda: plots.count_chart({"W" * 60: 999_999_999, "Ana": 1}),
    "vast outcomes": lambda: plots.exact_chart({-(10**15): 0.5, 10**15: 0.5}, mean=True),
    "certain": lambda: plots.observed_chart([7] * 9, {6: 1}),
    "means at the left": lambda: plots.comparison_chart(
        {"A": {1: 0.99, 40: 0.01}, "B": {1: 1}}, mean=True
    ),
    "means at the right": lambda: plots.comparison_chart(
        {"A": {1: 0.01, 40: 0.99}, "B": {40: 1}}, mean=True
    ),
    "a class": lambda: plots.count_chart({f"Pupil {n}": n % 7 for n in range(1, 31)}),
    "many names": lambda: plots.exact_chart(Die([f"Wandering Wm {n}" for n in range(30)])),
    "no hits yet": lambda: plots.running_chart([], 0.5),
    "200 trials": lambda: plots.running_chart([True] * 200, 1),
    "only the start": lambda: plots.match_story([{"Red": 0.5, "Blue": 0.5}]),
    "long race": lambda: plots.match_story(story(["Red", "Blue"], 10_000)),
}
CHARTS = LESSONS | HARD
