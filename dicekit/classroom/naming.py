"""Giving each signature a name, and saying how sure that is."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from dicekit.classroom.signature import Signature, mark_of, short_forms
from dicekit.game.players import name_key
from dicekit.language import joined, tr
from dicekit.language.languages import ENGLISH, speaking

SHARED = tr("Two devices gave this name. If they are one learner, merge them.")


@dataclass(frozen=True)
class Naming:
    """`doubt` tells the teacher what to check. It is empty when the name is sure."""

    name: str
    doubt: str = ""


class ClassList:
    def __init__(self, names: Sequence[str]) -> None:
        self._whole: defaultdict[int, list[str]] = defaultdict(list)
        self._short: defaultdict[int, list[str]] = defaultdict(list)
        for name in names:
            self._whole[mark_of(name)].append(name)
            for mark in {mark_of(form) for form in short_forms(name)}:
                self._short[mark].append(name)

    def marked(self, mark: int) -> list[str]:
        """Everyone who might go by the name with this mark."""
        return [*dict.fromkeys(self._whole.get(mark, []) + self._short.get(mark, []))]

    def spelling(self, name: str) -> str:
        same = self._whole.get(mark_of(name)) or self.marked(mark_of(name))
        return same[0] if len(same) == 1 else name


def named(
    beside: Mapping[Signature, Collection[str]], roster: Sequence[str], chosen: Mapping[str, str]
) -> dict[Signature, Naming]:
    """No two get the same name. `chosen` has the names that the teacher gave."""
    listed = ClassList(roster)
    wanted = {
        one: Naming(chosen[str(one)]) if str(one) in chosen else _naming(one, names, listed)
        for one, names in beside.items()
    }
    claims = Counter(name_key(naming.name) for naming in wanted.values())
    names: dict[Signature, str] = {}
    taken: set[str] = set()
    places = {one: place for place, one in enumerate(wanted, start=1)}
    for one in sorted(wanted, key=lambda one: (str(one) not in chosen, bool(wanted[one].doubt))):
        base = wanted[one].name or f"Learner {places[one]}"
        copies = (f"{base} ({copy})" if copy > 1 else base for copy in count(1))
        names[one] = next(name for name in copies if name_key(name) not in taken)
        taken.add(name_key(names[one]))
    return {
        one: Naming(
            _translatable(names[one]),
            SHARED if was.name and claims[name_key(was.name)] > 1 else was.doubt,
        )
        for one, was in wanted.items()
    }


def _translatable(name: str) -> str:
    """A name that dicekit made up is compared and stored in English, and shown in any language."""
    if not (made_up := re.fullmatch("Learner ([0-9]+)", name)):
        return name
    with speaking(ENGLISH):
        return tr("Learner {number}", number=made_up[1])


def _stood_beside(names: Sequence[str]) -> str:
    return tr("The code stood beside {names}.", names=joined(names))


def _naming(signature: Signature, beside: Collection[str], listed: ClassList) -> Naming:
    """The name that a code was made under counts for more than whoever sent it."""
    on_list = listed.marked(signature.name)
    senders = [*dict.fromkeys(map(listed.spelling, beside))]
    fitting = [name for name in senders if signature.name in map(mark_of, short_forms(name))]
    fitting = fitting or [name for name in senders if mark_of(name) == signature.name]
    likely = [name for name in fitting if name in on_list] or on_list or fitting
    others = [name for name in senders if name not in likely and mark_of(name) != signature.name]
    if len(likely) == 1:
        return Naming(likely[0], _stood_beside(others) if others else "")
    if likely:
        return Naming("", tr("It could be {names}.", names=joined(likely, "or")))
    if len(senders) == 1:
        return Naming(senders[0], tr("The name is the one beside the code."))
    if senders:
        return Naming("", _stood_beside(senders))
    return Naming("", tr("No name came with the code."))
