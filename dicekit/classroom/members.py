"""The learners of a class, and telling when two names may be one learner's."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from operator import ne

from dicekit.classroom.signature import short_forms, words_of
from dicekit.game.players import checked_name, name_key
from dicekit.language import tr
from dicekit.teaching.desk import GUEST

ALIKE = 0.85  # of two names' letters. One slip in a name of seven letters or more leaves this.
MOST_CORRECTIONS = 50  # at once, since each name is compared with each
CLOSED = "closed"  # the setting that keeps new names out
GONE = tr("That learner is no longer in the class.")


@dataclass(frozen=True)
class Member:
    """One learner. `key` stays when the name changes, and `doubt` says what to check about it."""

    key: str
    name: str
    is_listed: bool
    has_come: bool
    school_id: str = ""
    picture: str = ""
    password: int = 0
    doubt: str = ""


def new_name(typed: str, key: str, members: Iterable[Member]) -> str:
    """The name that was typed for the learner with that `key`, if they can have it."""
    name = checked_name(" ".join(typed.split()))
    taken = [GUEST, *(one.name for one in members if one.key != key)]
    if name_key(name) in map(name_key, taken):
        raise ValueError(tr("The name {name} is taken. Choose another.", name=name))
    return name


def meant_by(typed: str, names: Sequence[str]) -> list[str]:
    """The names that `typed` could be: without accents, turned round, cut short or with a slip."""
    plain = " ".join(words := words_of(typed))
    same = [
        name
        for name in names
        if sorted(words_of(name)) == sorted(words) or plain in short_forms(name)
    ]
    # "Table 1" is no slip for "Table 2".
    spelled = {" ".join(words_of(name)): name for name in names if _digits(name) == _digits(typed)}
    return same or [spelled[one] for one in get_close_matches(plain, spelled, cutoff=ALIKE)]


def corrections(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """The names in a list that were respelled, each with its new spelling."""
    kept, had = set(map(name_key, after)), set(map(name_key, before))
    gone = [name for name in before if name_key(name) not in kept][:MOST_CORRECTIONS]
    new = [name for name in after if name_key(name) not in had][:MOST_CORRECTIONS]
    pairs = [(old, name) for old in gone for name in new if _is_respelled(old, name)]
    uses = Counter(name for pair in pairs for name in pair)
    return {old: name for old, name in pairs if uses[old] == uses[name] == 1}


def _is_respelled(old: str, new: str) -> bool:
    is_shuffled = sorted(name_key(old)) == sorted(name_key(new)) and not _digits(old)
    is_swapped = is_shuffled and sum(map(ne, name_key(old), name_key(new))) == 2
    return is_swapped or bool(meant_by(old, [new]) or meant_by(new, [old]))


def _digits(name: str) -> list[str]:
    return [*filter(str.isdigit, name)]
