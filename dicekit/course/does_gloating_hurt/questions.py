"""Questions on tables, independence and dice with no memory."""

from fractions import Fraction
from itertools import product
from random import Random

from dicekit.boats.rules import owner_wins
from dicekit.chance import Die
from dicekit.course.does_gloating_hurt.duels import CALLS, DIE
from dicekit.course.does_gloating_hurt.races import TwoWay
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Grid


def read_a_table(luck: Random) -> Number:
    table = TwoWay(*(luck.randint(*span) for span in ((24, 40), (11, 19), (6, 14), (21, 35))))
    gloated = luck.choice((True, False))
    who = "gloated" if gloated else "stayed quiet"
    won, size = table.row(gloated)[0], table.size(gloated)
    return Number(
        f"A club logged {table.total} boats. One that {who} is picked at random. "
        "What is the chance that it won?",
        table.share(gloated),
        pictures=[table.sheet],
        mistakes=table.misreadings(gloated),
        hints=[f"Cover all but the row of boats that {who}.", "Divide its wins by its total."],
        solution=f"{size} boats {who}, and {won} of those won. So the chance is {won}/{size}.",
    )


def both_happen(luck: Random) -> Number:
    faces = luck.choice((1, 2, 4, 5))
    gloat = DIE.distribution.chance(lambda face: face <= faces)
    win = Fraction(luck.choice((2, 3, 4, 6, 7)), 10)
    return Number(
        f"A sailor lets a die decide, and gloats with chance {gloat}. She wins with chance {win}. "
        "Suppose that the two are independent. What is the chance that she gloats and wins?",
        gloat * win,
        mistakes=[
            Mistake("added-the-chances", gloat + win, "Both is rarer than either one. Do not add."),
            Mistake("left-out-the-gloat", win, "That counts the wins where she is quiet too."),
            Mistake("left-out-the-win", gloat, "That counts the gloats where she loses too."),
        ],
        hints=[f"She gloats in {gloat} of her races. In what share of those does she win?"],
        solution=f"She wins {win} of the races in which she gloats, just as she does of the rest. "
        f"So multiply: {gloat} × {win} = {gloat * win}.",
    )


def shade_a_call(luck: Random) -> Tap:
    call, other = luck.sample(CALLS, 2)
    faces = Die(luck.choice((3, 4, 5))).faces
    rolls = list(product(faces, faces))
    won, lost = ({roll for roll in rolls if owner_wins(one, *roll)} for one in (call, other))
    ties = set(rolls) - won - lost
    return Tap(
        f"This duel uses dice with {len(faces)} sides. You call {call}. Your die picks the row. "
        "Shade every roll that wins for you at once.",
        sorted(won),
        every=True,
        pictures=[Grid(faces, faces)],
        mistakes=[
            Mistake(
                "swapped-the-dice", lost, "Those win for your rival. Yours is the first number."
            ),
            Mistake(
                "counted-ties-as-wins", won | ties, "Equal rolls win nothing. They roll again."
            ),
        ],
        hints=[f"Go row by row. Where is the first number {call}er than the second?"],
        solution=f"{len(won)} rolls win and {len(lost)} lose: each is the mirror of the other. "
        f"The {len(ties)} ties roll again. So either call wins "
        f"{Fraction(len(won), len(won) + len(lost))} of duels, with any fair die.",
    )


def after_a_streak(luck: Random) -> Number:
    least, length = luck.choice((3, 5, 6)), luck.randint(3, 5)
    good = [face for face in DIE.faces if face >= least]
    is_hot = luck.choice((True, False))
    seen = luck.choices(good if is_hot else DIE.faces[: least - 1], k=length)
    chance = DIE.distribution.chance(good.__contains__)
    run = (chance if is_hot else 1 - chance) ** length
    wanted = f"a {least}" if len(good) == 1 else f"{least} or more"
    return Number(
        f"Jo needs {wanted} on a fair die. She got it on {'all' if is_hot else 'none'} of her last "
        f"{length} rolls. What is the chance that she gets it on the next roll?",
        chance,
        pictures=[DiceRow(seen, "So far")],
        mistakes=[
            Mistake(
                "chance-of-the-whole-run",
                run * chance,
                "That is the chance of the whole run. But all except the next roll has happened.",
            ),
            Mistake(
                "thought-a-change-was-due",
                run if is_hot else 1 - run * (1 - chance),
                "Nothing is due. The die cannot know what it showed before.",
            ),
            Mistake("expected-the-run-to-go-on", int(is_hot), "A run does not change the faces."),
        ],
        hints=["Would the die act the same if someone else had made those rolls?"],
        solution=f"The die has no memory. As ever, {len(good)} of its {len(DIE.faces)} faces "
        f"will do, so the chance is {chance}.",
    )
