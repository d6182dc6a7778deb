"""One roll is counted in three ways, each leaving its steps. Then the child picks the way."""

from dataclasses import dataclass, field

from dicekit.boston.turns import FACES, total_of
from dicekit.course.one_turn.adding import adding_slips, objection, sum_text
from dicekit.course.shared.making import shuffled
from dicekit.course.shared.toys import Puzzles, Reply
from dicekit.language import sentences, tr, trn

# The die that each shown way starts from. The first way counts every pip.
WAYS = (None, 0, 1)
COMPARING = len(WAYS)


@dataclass
class CountingOn(Puzzles):
    """Pips are numbered through both dice. `picked` is the die that the child chose to start on."""

    length = COMPARING + 3

    picked: int | None = None
    tapped: list[int] = field(default_factory=list)

    @property
    def dice(self) -> list[int]:
        luck = self._set_luck()
        shown = [2, luck.choice(FACES[-2:])]
        own = [shuffled(luck, small, luck.choice(FACES[-2:])) for small in (3, 4)]
        return own[self.puzzle - COMPARING - 1] if self.is_own else shown

    @property
    def is_own(self) -> bool:
        """Whether the child picks the start, and counts with no numbers shown."""
        return self.puzzle > COMPARING

    @property
    def start(self) -> int | None:
        """The die that is said in one go."""
        return WAYS[self.puzzle] if self.puzzle < COMPARING else self.picked

    @property
    def step(self) -> str:
        if self.puzzle == COMPARING:
            return "compare"
        if not self.is_own:
            return "count"
        return "start" if self.picked is None else "add"

    def head_start(self, start: int | None) -> int:
        return 0 if start is None else self.dice[start]

    def steps_from(self, start: int | None) -> int:
        return total_of(self.dice) - self.head_start(start)

    def pips_of(self, place: int) -> range:
        return range(sum(self.dice[:place]), sum(self.dice[: place + 1]))

    def tap(self, pip: int) -> Reply | None:
        if self.is_won or self.step not in ("count", "add"):
            return None
        if not any(pip in self.pips_of(place) for place in (0, 1) if place != self.start):
            return None
        if pip in self.tapped:
            return Reply(tr("You did that one. Each pip gets just one tap."), "no")
        self.tapped.append(pip)
        if self.is_own:
            return Reply()
        reached = self.head_start(self.start) + len(self.tapped)
        if reached < total_of(self.dice):
            return Reply(str(reached))
        total = (
            tr("{reached} again!", reached=reached)
            if self.puzzle
            else tr("{reached} in all!", reached=reached)
        )
        taps = trn("That took {n} tap.", "That took {n} taps.", len(self.tapped))
        return self._win(sentences(total, taps))

    def choose_way(self, way: int) -> Reply | None:
        if self.is_won or self.step != "compare" or way not in range(len(WAYS)):
            return None
        steps = self.steps_from(WAYS[way])
        if steps > min(map(self.steps_from, WAYS)):
            return Reply(
                trn(
                    "That way took {n} tap. Another way took fewer.",
                    "That way took {n} taps. Another way took fewer.",
                    steps,
                ),
                "no",
            )
        return self._win(
            sentences(
                trn("Yes, just {n} tap!", "Yes, just {n} taps!", steps),
                tr("Start with the highest die, and count on."),
            )
        )

    def start_on(self, place: int) -> Reply | None:
        if self.step != "start" or place not in range(len(self.dice)):
            return None
        self.picked = place
        steps, fewest = self.steps_from(place), min(self.dice)
        if steps > fewest:
            return Reply(
                tr(
                    "That works, with {steps} to count. The high die leaves just {fewest}.",
                    steps=steps,
                    fewest=fewest,
                )
            )
        return Reply(tr("Good pick! Just {steps} to count.", steps=steps), "yes")

    def add(self, typed: str) -> Reply | None:
        if self.is_won or self.step != "add":
            return None
        hint = tr(
            "Say {start}. Then count on, one for each pip.", start=self.head_start(self.start)
        )
        wrong = objection(typed, total_of(self.dice), adding_slips(self.dice), hint)
        return wrong or self._win(tr("Yes! {sum}.", sum=sum_text(self.dice)))

    def _to_do(self) -> str:
        said = self.head_start(self.start)
        if self.step == "count" and not said:
            return tr("How many in all? Tap each pip on both dice.")
        return {
            "count": tr("Same dice! Say {start}. Then tap the pips to count on.", start=said),
            "compare": tr("Which way was the quickest? Tap it."),
            "start": tr("New dice! Tap the die you will start with."),
            "add": tr("Say {start}. Count on out loud. What is the total?", start=said),
        }[self.step]
