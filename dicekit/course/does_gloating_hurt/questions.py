"""Questions on tables, independence and dice with no memory."""

from fractions import Fraction
from itertools import product
from random import Random

from dicekit.boats.rules import owner_wins
from dicekit.chance import Die
from dicekit.course.does_gloating_hurt.duels import CALLS, DIE
from dicekit.course.does_gloating_hurt.races import TwoWay
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Grid


def read_a_table(luck: Random) -> Number:
    table = TwoWay(*(luck.randint(*span) for span in ((24, 40), (11, 19), (6, 14), (21, 35))))
    gloated = luck.choice((True, False))
    won, size = table.row(gloated)[0], table.size(gloated)
    if gloated:
        picked = tr("One that gloated is picked at random. What is the chance that it won?")
        cover = tr("Cover all but the row of boats that gloated.")
        row = trn(
            "{n} boat gloated, and {won} of those won.",
            "{n} boats gloated, and {won} of those won.",
            size,
            won=won,
        )
    else:
        picked = tr("One that stayed quiet is picked at random. What is the chance that it won?")
        cover = tr("Cover all but the row of boats that stayed quiet.")
        row = trn(
            "{n} boat stayed quiet, and {won} of those won.",
            "{n} boats stayed quiet, and {won} of those won.",
            size,
            won=won,
        )
    return Number(
        sentences(trn("A club logged {n} boat.", "A club logged {n} boats.", table.total), picked),
        table.share(gloated),
        pictures=[table.sheet],
        mistakes=table.misreadings(gloated),
        hints=[cover, tr("Divide its wins by its total.")],
        solution=sentences(row, tr("So the chance is {won}/{boats}.", won=won, boats=size)),
    )


def both_happen(luck: Random) -> Number:
    faces = luck.choice((1, 2, 4, 5))
    gloat = DIE.distribution.chance(lambda face: face <= faces)
    win = Fraction(luck.choice((2, 3, 4, 6, 7)), 10)
    return Number(
        tr(
            "A sailor lets a die decide, and gloats with chance {gloat}. She wins with chance "
            "{win}. Suppose that the two are independent. What is the chance that she gloats and "
            "wins?",
            gloat=gloat,
            win=win,
        ),
        gloat * win,
        mistakes=[
            Mistake(
                "added-the-chances", gloat + win, tr("Both is rarer than either one. Do not add.")
            ),
            Mistake("left-out-the-gloat", win, tr("That counts the wins where she is quiet too.")),
            Mistake("left-out-the-win", gloat, tr("That counts the gloats where she loses too.")),
        ],
        hints=[
            tr(
                "She gloats in {gloat} of her races. In what share of those does she win?",
                gloat=gloat,
            )
        ],
        solution=tr(
            "She wins {win} of the races in which she gloats, just as she does of the rest. "
            "So multiply: {gloat} × {win} = {both}.",
            gloat=gloat,
            win=win,
            both=gloat * win,
        ),
    )


def shade_a_call(luck: Random) -> Tap:
    call, other = luck.sample(CALLS, 2)
    faces = Die(luck.choice((3, 4, 5))).faces
    rolls = list(product(faces, faces))
    won, lost = ({roll for roll in rolls if owner_wins(one, *roll)} for one in (call, other))
    ties = set(rolls) - won - lost
    if call == "high":
        you_call = tr("You call high.")
        hint = tr("Go row by row. Where is the first number higher than the second?")
    else:
        you_call = tr("You call low.")
        hint = tr("Go row by row. Where is the first number lower than the second?")
    text = sentences(
        trn(
            "This duel uses dice with {n} side.",
            "This duel uses dice with {n} sides.",
            len(faces),
        ),
        you_call,
        tr("Your die picks the row. Shade every roll that wins for you at once."),
    )
    return Tap(
        text,
        sorted(won),
        on_paper=text,  # A pencil can shade too.
        every=True,
        pictures=[Grid(faces, faces)],
        mistakes=[
            Mistake(
                "swapped-the-dice", lost, tr("Those win for your rival. Yours is the first number.")
            ),
            Mistake(
                "counted-ties-as-wins", won | ties, tr("Equal rolls win nothing. They roll again.")
            ),
        ],
        hints=[hint],
        solution=sentences(
            trn(
                "{n} roll wins and {lost} loses: each is the mirror of the other.",
                "{n} rolls win and {lost} lose: each is the mirror of the other.",
                len(won),
                lost=len(lost),
            ),
            trn("The {n} tie rolls again.", "The {n} ties roll again.", len(ties)),
            tr(
                "So either call wins {share} of duels, with any fair die.",
                share=Fraction(len(won), len(won) + len(lost)),
            ),
        ),
    )


def after_a_streak(luck: Random) -> Number:
    least, length = luck.choice((3, 5, 6)), luck.randint(3, 5)
    good = [face for face in DIE.faces if face >= least]
    is_hot = luck.choice((True, False))
    seen = luck.choices(good if is_hot else DIE.faces[: least - 1], k=length)
    chance = DIE.distribution.chance(good.__contains__)
    run = (chance if is_hot else 1 - chance) ** length
    needs = (
        tr("Jo needs a {face} on a fair die.", face=least)
        if len(good) == 1
        else tr("Jo needs {face} or more on a fair die.", face=least)
    )
    so_far = (
        trn("She got it on her last roll.", "She got it on all of her last {n} rolls.", length)
        if is_hot
        else trn(
            "She missed it on her last roll.", "She got it on none of her last {n} rolls.", length
        )
    )
    return Number(
        sentences(needs, so_far, tr("What is the chance that she gets it on the next roll?")),
        chance,
        pictures=[DiceRow(seen, tr("So far"))],
        mistakes=[
            Mistake(
                "chance-of-the-whole-run",
                run * chance,
                tr(
                    "That is the chance of the whole run. But all except the next roll has "
                    "happened."
                ),
            ),
            Mistake(
                "thought-a-change-was-due",
                run if is_hot else 1 - run * (1 - chance),
                tr("Nothing is due. The die cannot know what it showed before."),
            ),
            Mistake(
                "expected-the-run-to-go-on", int(is_hot), tr("A run does not change the faces.")
            ),
        ],
        hints=[tr("Would the die act the same if someone else had made those rolls?")],
        solution=tr(
            "The die has no memory. As ever, {good} of its {faces} faces will do, "
            "so the chance is {chance}.",
            good=len(good),
            faces=len(DIE.faces),
            chance=chance,
        ),
    )
