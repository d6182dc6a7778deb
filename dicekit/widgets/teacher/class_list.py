"""The class list: reading one, and renaming, merging or removing one learner."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dicekit.classroom.members import CLOSED, Member, corrections, meant_by
from dicekit.classroom.passwords import PASSWORDS, PICTURES, PIN
from dicekit.classroom.roster import LARGEST_FILE, MOST_NAMES, read_roster, told_apart
from dicekit.classroom.roster.ids import shown_heading
from dicekit.curriculum.gradebook import ID_HEADING
from dicekit.game.players import name_key
from dicekit.language import sentences, tr
from dicekit.widgets.panel import Act
from dicekit.widgets.teacher.base import TeacherPanel


@dataclass(frozen=True)
class Draft:
    """A class list that is being corrected. `ids` has each column of ids, by its heading."""

    names: list[str]
    skipped: tuple[str, ...] = ()
    ids: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    is_the_list: bool = False


class ClassList(TeacherPanel):
    _draft: Draft | None
    _learner: str  # the key of the learner whose page is open

    def _forget(self) -> None:
        super()._forget()
        self._draft, self._learner = None, ""

    def do_upload(self, act: Act) -> None:
        """Read a class list from a file, and show it for correction."""
        self._read_list(act.file, act)

    def do_read(self, act: Act) -> None:
        """Read a class list that was pasted, and show it for correction."""
        self._read_list(act.fields.get("list", ""), act)

    def do_edit(self, _: Act) -> None:
        """Show the class list for correction."""
        self._draft = Draft(self._pool.roster(), is_the_list=True)
        self._boxes += 1

    def do_use(self, act: Act) -> None:
        """The teacher's corrections are taken as they stand, a name to a line."""
        lines = [line for line in act.fields.get("draft", "").splitlines() if line.strip()]
        if len(lines) > MOST_NAMES:
            raise ValueError(tr("A class list can have {most} names at most.", most=MOST_NAMES))
        names, draft = told_apart(" ".join(one.split()) for one in lines), self._draft or Draft([])
        respelled = corrections(draft.names, names)
        if draft.is_the_list:
            self._follow(respelled)
        self._pool.set_roster(names)
        if (heading := act.fields.get("ids", "")) in draft.ids:
            given = zip(draft.names, draft.ids[heading], strict=True)
            ids = {name_key(respelled.get(name, name)): id_ for name, id_ in given}
            self._keep_ids(heading, {name: ids.get(name_key(name), "") for name in names})
        self._draft = None

    def do_cancel(self, _: Act) -> None:
        """Drop the list that was being corrected."""
        self._draft = None

    def do_forget_ids(self, _: Act) -> None:
        """Erase the column of ids that was kept."""
        words = tr("Erase the learners’ ids? To have them back, open the class list again.")
        self._ask(words, tr("Yes, erase them"), partial(self._keep_ids, "", {}))

    def do_close_list(self, act: Act) -> None:
        """Keep new names out of a live class, or let them in."""
        self._pool.set_setting(CLOSED, "yes" if act.value == "on" else "")

    def do_passwords(self, act: Act) -> None:
        """Choose the kind of password, or none."""
        kind = act.fields.get("passwords", "")
        self._pool.set_setting(PASSWORDS, kind if kind in (PICTURES, PIN) else "")

    def do_new_password(self, act: Act) -> None:
        """Give a learner a new password, once the page has asked."""
        if self._live:
            member = self._member(act.value)
            words = tr(
                "Give {name} a new password? They will need a new card to get in.", name=member.name
            )
            self._ask(words, tr("Yes, change it"), partial(self._live.change_password, member.key))

    def do_rename(self, act: Act) -> None:
        """Give a learner the name that was typed. If it is a classmate's, offer to merge them."""
        member, typed = self._member(act.value), act.fields.get("name", "")
        others = (one for one in self._pool.members() if one != member)
        if namesake := next((one for one in others if name_key(one.name) == name_key(typed)), None):
            return self._ask_to_merge(member, namesake)
        self._pool.rename(member.key, typed)
        return self._turn_to(typed, _renamed(member.name, typed.strip()))

    def do_merge(self, act: Act) -> None:
        """Make two learners one, once the page has asked."""
        key, _, into = act.value.partition("\n")
        if not (into := into or act.fields.get("into", "")):
            raise ValueError(tr("Choose who they really are first."))
        self._ask_to_merge(self._member(key), self._member(into))

    def do_remove(self, act: Act) -> None:
        """Erase a learner's name and work, once the page has asked."""
        member = self._member(act.value)
        words = tr(
            "Remove {name} and all their work, in every lesson? This cannot be undone.",
            name=member.name,
        )
        self._ask(words, tr("Yes, remove them"), partial(self._remove, member))

    def do_delete(self, _: Act) -> None:
        """Delete the class list and all the work, once the page has asked."""
        words = tr(
            "Delete the list and all the work of {name}, in every lesson? This cannot be undone.",
            name=self._class_title,
        )
        self._ask(words, tr("Yes, delete everything"), self._delete)

    def _delete(self) -> None:
        self._pool.clear()
        self._forget()
        self._news = tr("The class is deleted.")

    def _remove(self, member: Member) -> None:
        self._learner = ""
        self._pool.remove(member.key)
        self._news = tr("They are removed.")

    def _ask_to_merge(self, gone: Member, stays: Member) -> None:
        def merge() -> None:
            self._pool.merge(gone.key, stays.key)
            news = tr(
                "The work of {gone} now belongs to {stays}.", gone=gone.name, stays=stays.name
            )
            self._turn_to(stays.name, news)

        words = tr(
            "Give the work of {gone} to {stays}, and remove the name {gone}? "
            "Where both did a step, only one answer is kept. This cannot be undone.",
            gone=gone.name,
            stays=stays.name,
        )
        self._ask(words, tr("Yes, merge them"), merge)

    def _turn_to(self, name: str, news: str) -> None:
        """If a learner's page is open, it follows them to their new name."""
        keys = (one.key for one in self._pool.members() if name_key(one.name) == name_key(name))
        self._learner, self._news = self._learner and next(keys, ""), news

    def _follow(self, respelled: Mapping[str, str]) -> None:
        """Work follows a name that is corrected."""
        members = {name_key(one.name): one for one in self._pool.members()}
        for old, new in respelled.items():
            if (member := members.get(name_key(old))) and name_key(new) not in members:
                self._pool.rename(member.key, new)
                self._news = sentences(self._news, _renamed(old, new))

    def _keep_ids(self, heading: str, ids: Mapping[str, str]) -> None:
        self._pool.set_setting(ID_HEADING, heading)
        self._pool.set_school_ids(ids)

    def _read_list(self, content: bytes | str, act: Act) -> None:
        roster = read_roster(content, act.fields.get("column", "").strip() or None)
        self._draft = Draft(told_apart(roster.names), roster.skipped, roster.ids)
        self._boxes += 1

    def _list_values(self) -> dict[str, Any]:
        members = self._pool.members()
        listed = {one.name: one for one in members if one.is_listed}
        strangers = (one for one in members if not one.is_listed)
        return {
            "members": members,
            "perhaps": {m.key: [*map(listed.get, meant_by(m.name, [*listed]))] for m in strangers},
            "draft": self._draft,
            "largest": LARGEST_FILE,
            "id_heading": self._pool.setting(ID_HEADING),
            "shown_heading": shown_heading,
            "is_closed": bool(self._pool.setting(CLOSED)),
            "passwords": self._pool.setting(PASSWORDS),
        }


def _renamed(old: str, new: str) -> str:
    return tr("{old} is now {new}.", old=old, new=new)
