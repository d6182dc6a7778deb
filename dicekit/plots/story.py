"""The story of a match: each player's chance of winning, as it went."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from dicekit.chance.checks import listed
from dicekit.chance.spelling import percent_text
from dicekit.game.players import called
from dicekit.language import figures, sentences, tr, trn
from dicekit.plots import frame
from dicekit.plots.canvas import BELOW_TITLE, HEIGHT, WIDTH, Canvas
from dicekit.plots.drawing import Drawing, Outline, Pen
from dicekit.plots.frame import Scale
from dicekit.plots.lettering import label, widest
from dicekit.plots.palette import INK
from dicekit.plots.table import table_of
from dicekit.plots.tokens import draw_tokens, paint, player_looks
from dicekit.plots.values import Chance, check_total, checked_chance, checked_mapping
from dicekit.plots.wording import highest, tallest

MOST_PLAYERS, MOST_MOMENTS = 200, 100_000
MOST_NUMBERS, FEWEST_DRAWN = 1_500, 50  # a longer story is thinned
MOST_NAMED, NAMED_IN_A_CROWD = 8, 5
ESTIMATES = 0.05  # how far from 1 chances may add up to, since they may be estimates
EXAMPLE = '{"Red": 0.5, "Blue": 0.5}'
SAME_PLAYERS = "Every moment needs a chance for each of the same players."
NAME_TYPE, NAME_ROOM, NAME_ROW = 20, 112, 30
OTHERS = Pen("other line", edge=INK, width=1.2, edge_opacity=0.35)
CASING = Pen("casing", edge=INK, width=5, edge_opacity=0.75)  # yellow on white, black on dark
LEADER = Pen("leader", edge=INK, width=1, edge_opacity=0.5)

_percent = lru_cache(maxsize=4 * MOST_NUMBERS)(percent_text)  # a live story repeats its past


def match_story(
    chances: Iterable[Mapping[Any, Chance]],
    *,
    colours: Iterable[str] | None = None,
    title: str = tr("Chance of winning"),
    step: str = tr("Turn"),
) -> Drawing:
    """Return a line chart of each player's chance of winning as a game goes on.

    Args:
        chances: A dictionary of each player's chance at the start, and another after each step.
        colours: The name of each player's colour, such as `["red", "blue"]`.
        title: The chart's heading.
        step: What one step is called, such as "Round".
    """
    story = listed(chances, "The moments", MOST_MOMENTS)
    players, moments, lines = _checked_story(story)
    looks, named = player_looks(players, colours), _named(lines)
    canvas, bottom = Canvas(label(title)), HEIGHT - frame.BELOW
    # The room for names never depends on who leads, so the plot keeps still.
    right = WIDTH - 58 - min(NAME_ROOM, widest(players, NAME_TYPE))
    ticks = frame.numbers_along(moments[-1], right - frame.LEFT)
    across = Scale(0, max(moments[-1], 1), frame.LEFT, right)
    up = frame.side_scale(canvas, frame.percent_ticks(1), across, BELOW_TITLE + 16, bottom)
    frame.foot(canvas, {n: text for n, text in ticks.items() if n <= across.high}, across, bottom)
    frame.caption(canvas, _caption(label(step), len(players) - len(named)), across)

    paths = [[(across(n), up(p)) for n, p in zip(moments, line, strict=True)] for line in lines]
    canvas.draw(OTHERS, [path for seat, path in enumerate(paths) if seat not in named])
    for seat in reversed(named):
        canvas.draw(CASING, [paths[seat]])
        canvas.draw(Pen("line", edge=paint(looks[seat]), width=3.6), [paths[seat]])
    heights = _spread([paths[seat][-1][1] for seat in named], up.end, bottom - 6)
    for seat, y in zip(named, heights, strict=True):
        draw_tokens(canvas, looks[seat], _along(paths[seat], sorted(named), seat), 8)
        if len(moments) > 1:  # from the start, a leader would cross the plot like a line of chances
            canvas.draw(LEADER, [[paths[seat][-1], (right + 22, y)]])
        draw_tokens(canvas, looks[seat], [(right + 34, y)], 12)
        canvas.write("player", players[seat], (right + 52, y), NAME_TYPE, "left", room=NAME_ROOM)

    rows = [[figures(n), *(_percent(line[at]) for line in lines)] for at, n in enumerate(moments)]
    description = _description(story, players, [line[-1] for line in lines])
    return canvas.finish(description, table_of([label(step), *players], rows))


def _caption(step: str, unnamed: int) -> str:
    if not unnamed:
        return step
    return trn(
        "{step} (thin line: {n} other)", "{step} (thin lines: {n} others)", unnamed, step=step
    )


def _checked_story(story: Sequence[Any]) -> tuple[list[str], list[int], list[list[float]]]:
    """The players, the moments that are drawn, and each player's chances at those."""
    players = checked_mapping(story[0] if story else {}, "The chances", EXAMPLE, MOST_PLAYERS)
    drawn = min(len(story), max(FEWEST_DRAWN, MOST_NUMBERS // len(players)))
    moments = [round(n * (len(story) - 1) / max(1, drawn - 1)) for n in range(drawn)]
    lines: list[list[float]] = [[] for _ in players]
    for moment in moments:
        now = checked_mapping(story[moment], "The chances", EXAMPLE, MOST_PLAYERS)
        if now.keys() != players.keys():
            raise ValueError(SAME_PLAYERS)
        for line, player in zip(lines, players, strict=True):
            line.append(float(checked_chance(now[player], "A player's chance")))
        check_total((line[-1] for line in lines), "The players' chances", within=ESTIMATES)
    return [label(called(player)) for player in players], moments, lines


def _named(lines: list[list[float]]) -> list[int]:
    """The seats that get a name, highest first. In a crowd: the leader and the highest peaks."""
    seats = sorted(range(len(lines)), key=lambda seat: -lines[seat][-1])
    if len(seats) <= MOST_NAMED:
        return seats
    rivals = sorted(seats[1:], key=lambda seat: -max(lines[seat]))[: NAMED_IN_A_CROWD - 1]
    return [seat for seat in seats if seat == seats[0] or seat in rivals]


def _spread(heights: list[float], top: float, bottom: float) -> list[float]:
    """Names from the top down, each as near to its line's end as the others allow."""
    spread, floor = [], top - NAME_ROW
    for place, height in enumerate(heights):
        lowest = bottom - NAME_ROW * (len(heights) - 1 - place)
        floor = min(max(height, floor + NAME_ROW), lowest)
        spread.append(floor)
    return spread


def _along(path: Outline, seats: list[int], seat: int) -> Outline:
    """Places for a line's tokens. Players take turns, so that no token hides another."""
    if len(path) == 1:
        ((x, y),) = path
        return [(x + 10 + 18 * seats.index(seat), y)]
    each = 3 if len(seats) <= 4 else 2
    shares = [(n + (seats.index(seat) + 1) / len(seats)) / (each + 0.25) for n in range(each)]
    places = []
    for share in shares:
        whole, part = divmod(share * (len(path) - 1), 1)
        (x, y), (next_x, next_y) = path[int(whole)], path[int(whole) + 1]
        places.append((x + (next_x - x) * part, y + (next_y - y) * part))
    return places


def _description(story: Sequence[Any], players: list[str], last: list[float]) -> str:
    text = tr(
        "A line chart of each player's chance of winning. "
        "Highest at the end: {players}, at {chance}.",
        players=tallest(players, last),
        chance=_percent(max(last)),
    )
    leader, *level = highest(last)
    if level:
        return text
    lowest = _percent(_lowest(story, list(story[0])[leader]))
    return sentences(text, tr("That player's lowest was {chance}.", chance=lowest))


def _lowest(story: Sequence[Any], player: object) -> Chance:
    """Over the whole story, since the lowest moment may be one that is not drawn."""
    if not all(isinstance(now, Mapping) and player in now for now in story):
        raise ValueError(SAME_PLAYERS)
    return min(checked_chance(now[player], "A player's chance") for now in story)
