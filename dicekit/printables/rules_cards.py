"""Each game's rules on one page. What the games leave open, and we decided, is marked."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from dicekit.language import in_english, joined, tr
from dicekit.printables.dice import die
from dicekit.printables.paper import Page, Paper, paged, title
from dicekit.printables.pictures import Scale, drawn_picture
from dicekit.printables.sketch import SOFT, Flow, Sketch, paragraph, side_by_side, solid
from dicekit.teaching.pictures import DiceRow, Picture, Sheet

GAMES = {"Going to Boston": tr("Going to Boston"), "Boats": tr("Boats")}
ROLLS = [tr("Roll {number}", context="first, second or third", number=n) for n in (1, 2, 3)]
DICE = [tr("Die {number}", number=n) for n in (1, 2, 3)]
ROUND, SCORE, SO_FAR, TOTAL = tr("Round"), tr("Score"), tr("So far"), tr("Total")
SMALLEST_TYPE = 9
EXAMPLE = ((2, 5, 5), (1, 3), (6,))
TOTALS_EXAMPLE = (14, 9, 16)
KEEP_ANY_EXAMPLE = (((6, 5, 2), (6, 5)), ((3,), (3,)))  # each roll, and what is kept from it


class Rule(NamedTuple):
    heading: str
    text: str
    ruling: str = ""


BOSTON = (
    Rule(
        tr("What you need."),
        tr(
            "Three ordinary dice and two or more players. Agree how many game points win the "
            "match. Most people choose from 5 to 10."
        ),
        tr("It takes 5 unless you say otherwise."),
    ),
    Rule(
        tr("Who goes first."),
        tr(
            "Everyone rolls one die, and the highest starts. Players who tie for highest roll "
            "again. Then take turns clockwise."
        ),
        tr("The same player goes first in each round."),
    ),
    Rule(
        tr("Your turn."),
        tr(
            "Roll three dice and keep the highest. Roll the other two and keep the higher. Roll "
            "the last die and keep it. Add the three. Keep just one die from each roll, even if "
            "two show the same top number."
        ),
    ),
    Rule(
        tr("A round."),
        tr(
            "Everyone takes one turn. The highest score wins a game point. Players who tie for "
            "highest win a point each."
        ),
    ),
    Rule(
        tr("Winning."),
        tr(
            "The first to reach the target wins. If several get there in the same round, they play "
            "one more round without the others, and its winner wins the match."
        ),
        tr(
            "Everyone who reached the target is in the play-off, in the usual order. If it is "
            "tied, those who share its best score play again. A play-off gives no game points."
        ),
    ),
)
HOUSE_RULES = (
    Rule(
        tr("Two ways to change the game."),
        tr("Use either or both. Everything else is as on the card for Going to Boston."),
    ),
    Rule(
        tr("Running totals."),
        tr(
            "There are no game points. Add each round’s score to your total. Agree on a total to "
            "race to, such as 100, and finish the round in which someone reaches it. Or agree on a "
            "number of rounds. Either way, the highest total wins."
        ),
        tr(
            "Players who tie for the highest total play one more round, and its best score wins. "
            "If that is shared, those players go again. A play-off adds nothing to the totals."
        ),
    ),
    Rule(
        tr("Keep any."),
        tr(
            "After each roll, keep one or more of the dice that you have just rolled. Choose "
            "whichever you like, and roll the rest. A die that you have kept stays kept. When all "
            "three are kept, add them."
        ),
    ),
)
BOATS = (
    Rule(
        tr("What you need."),
        tr(
            "The board, a longship each, and three dice: Movement, Weather Condition and Weather "
            "Movement. Agree an order. Boats wait at Start, beside the board."
        ),
        tr(
            "One player may sail alone. The size of the board and the places of its islands are "
            "ours."
        ),
    ),
    Rule(
        tr("Your turn."),
        tr(
            "Roll all three dice. Sail along the numbers as far as the Movement die says. Then "
            "take the weather, for as many rows as the Weather Movement die says. Blown off the "
            "bottom? Go back to Start. Blown off the top? Go to the first square of the fjord."
        ),
        tr(
            "Up and down are as the eye sees them. You land only where the whole move ends, even "
            "if it is where you began. Once you sail into the fjord, that turn’s weather misses "
            "you. From Start you set out again with any roll."
        ),
    ),
    Rule(
        tr("Islands."),
        tr(
            "You cannot stay on one. Roll the Weather Condition die until it is not fair. Then "
            "roll the Weather Movement die, and go up or down that many rows."
        ),
        tr("If you reach another island, do it again."),
    ),
    Rule(
        tr("When boats meet."),
        tr(
            "The player who was on the square may let you share it. If not, that owner calls "
            "“high” or “low”, and you both roll the Movement die. The call says which roll wins. "
            "The loser goes back one square."
        ),
        tr(
            "The owner is whoever has been there longest, and rolls first. Equal rolls are rolled "
            "again. The loser lands at once: an island first, then any meeting. Behind square 1 is "
            "Start. Boats duel in the fjord too, but never at Start or Home."
        ),
    ),
    Rule(
        tr("The fjord."),
        tr(
            "Roll only the Movement die. You need the exact number to get home. With less you sail "
            "on, and with more you stay put."
        ),
        tr("A boat that stays put has not landed, so it starts no meeting."),
    ),
    Rule(tr("Winning."), tr("The first boat home wins. The others may sail on for the places.")),
    Rule(
        tr("Gloating."),
        tr(
            "You may gloat when you are blown into the fjord, or win a duel. They say that "
            "gloating over a duel is unlucky."
        ),
        tr("The dice take no notice."),
    ),
)
RULINGS = tr("“Our ruling” settles a point that the traditional rules leave open.")
HOW_TO_PLAY = tr("How to play")
WEATHER = {
    "fair": tr("Fair: stay"),
    "ideal": tr("Ideal: straight up"),
    "stormy": tr("Stormy: straight down"),
}


def boston_card(paper: Paper) -> list[Page]:
    kept = [max(roll) for roll in EXAMPLE]
    pictures: list[Picture] = [*map(DiceRow, EXAMPLE, ROLLS)]
    pictures.append(Sheet([*ROLLS, TOTAL], [[*kept, sum(kept)]]))
    return _card(paper, "Going to Boston", BOSTON, {"Your turn.": _in_a_row(paper, pictures)}, 15)


def house_rules_card(paper: Paper) -> list[Page]:
    rounds = enumerate(zip(TOTALS_EXAMPLE, accumulate(TOTALS_EXAMPLE), strict=True), 1)
    totals = Sheet([ROUND, SCORE, SO_FAR], [[number, *row] for number, row in rounds])
    kept = [face for _, faces in KEEP_ANY_EXAMPLE for face in faces]
    turn: list[Picture] = [
        DiceRow(roll, tr("Keep {faces}", faces=joined(own))) for roll, own in KEEP_ANY_EXAMPLE
    ]
    turn.append(Sheet([*DICE, TOTAL], [[*kept, sum(kept)]]))
    pictures = {"Running totals.": _in_a_row(paper, [totals]), "Keep any.": _in_a_row(paper, turn)}
    note = tr("These are our house rules, and are not part of the traditional game.")
    return _card(paper, "Going to Boston", HOUSE_RULES, pictures, 15, tr("House rules"), note)


def _in_a_row(paper: Paper, pictures: Sequence[Picture]) -> Sketch:
    drawn = [drawn_picture(picture, paper.width, Scale(11, 11, 0)) for picture in pictures]
    return side_by_side(drawn, paper.width, 6)


def boats_card(paper: Paper) -> list[Page]:
    winds = []
    for face, meaning in WEATHER.items():
        winds.append(Flow(paper.width / 3 - 1))
        winds[-1].put(die(face, 10), 0, 0)
        winds[-1].write(12, 5, meaning, 10, bold=True, room=winds[-1].width - 14)
    return _card(paper, "Boats", BOATS, {"Your turn.": side_by_side(winds, paper.width, 0)}, 12)


def _card(
    paper: Paper,
    game: str,
    rules: Sequence[Rule],
    pictures: Mapping[str, Sketch],
    largest: int,
    aside: str = HOW_TO_PLAY,
    note: str = RULINGS,
) -> list[Page]:
    """The type is made smaller until a long translation fits. `pictures` is by English heading."""
    head, footer = title(paper, GAMES[game], aside), tr("The rules of {game}", game=GAMES[game])
    for size in (halves / 2 for halves in range(2 * largest, 2 * SMALLEST_TYPE - 1, -1)):
        blocks = [_block(rule, pictures, paper.width, size) for rule in rules]
        blocks.append(paragraph(note, paper.width, 9, colour=SOFT))
        if len(pages := paged(paper, lambda _: head, blocks, footer, size * 0.36)) == 1:
            break
    return pages


def _block(rule: Rule, pictures: Mapping[str, Sketch], width: float, size: float) -> Sketch:
    block = paragraph(rule.text, width, size, rule.heading)
    if picture := pictures.get(in_english(rule.heading)):
        block.add(picture, 2.5)
    if rule.ruling:
        words = paragraph(rule.ruling, width - 8, size - 1, tr("Our ruling:"))
        block.box(4, block.height + 1.5, 1, words.height, solid(SOFT))
        block.add(words, 1.5, x=7)
    return block
