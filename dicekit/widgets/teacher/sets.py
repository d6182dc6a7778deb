"""Homework and tests: making a set, handing it out and releasing it. And the class's levels."""

import sys
from dataclasses import replace
from typing import Any

from dicekit.classroom.pace import Call
from dicekit.classroom.pool import Pool
from dicekit.curriculum.class_sets import SetResults, class_levels, give_set, note_set, set_results
from dicekit.curriculum.course import skills
from dicekit.curriculum.set_link import checked_address, set_link, usual_address
from dicekit.curriculum.skill import by_age, by_standard
from dicekit.language import tr
from dicekit.teaching.progress import now
from dicekit.widgets.panel import Act
from dicekit.widgets.settings import typed_number
from dicekit.widgets.teacher.pacing import Pacing

ADDRESS = "learners_address"  # the setting
LENGTHS, USUAL_LENGTH = (5, 10, 15, 20), 10
SPARE_SHEETS = 4  # for a class that has no list


class Sets(Pacing):
    _page_address = ""

    def _forget(self) -> None:
        super()._forget()
        self._ticked: set[str] = set()
        self._standard = self._on_show = ""
        self._is_making = False

    def do_new_set(self, act: Act) -> None:
        """Show or hide the form for a new set."""
        self._is_making = act.value == "on"

    def do_standard(self, act: Act) -> None:
        """Tick the skills that meet the standard that was picked, and no others."""
        self._standard = act.fields.get("standard", "")
        self._ticked = {skill.id for skill in by_standard(skills()).get(self._standard, ())}

    def do_tick(self, act: Act) -> None:
        """Put a skill into the new set, or take it out."""
        self._ticked, self._standard = self._ticked ^ {act.value}, ""

    def do_give(self, act: Act) -> None:
        """Make homework, or a test, from the skills that are ticked."""
        chosen = [skill for skill in skills() if skill.id in self._ticked]
        length = typed_number(act.fields.get("length", ""))
        of = give_set(self._latest(), chosen, length, is_test=act.value == "test")
        self._ticked, self._standard, self._on_show, self._is_making = set(), "", of.code, False
        self._news = tr("{title} is ready.", title=of.title)

    def do_set(self, act: Act) -> None:
        """Show one of the class's sets."""
        self._on_show, self._is_making = act.value, False

    def do_release(self, act: Act) -> None:
        """Let the learners who have handed in the test see how they did, or hold that back."""
        note_set(self._latest(), replace(self._shown_set().given, is_released=act.value == "on"))

    def do_withdraw(self, act: Act) -> None:
        """Take the set out of the gradebook and off a live class's list, or put it back."""
        note_set(self._latest(), replace(self._shown_set().given, is_withdrawn=act.value == "on"))

    def do_bring_to(self, act: Act) -> None:
        """Bring everyone to the practice page, or to the homework page."""
        if act.value in ("practice", "homework"):
            self._set_pace(call=Call(self._course.start.name, act.value, now()), limit=None)

    def do_address(self, act: Act) -> None:
        """Take the address where learners open dicekit, to make links from."""
        typed = act.fields.get("address", "").strip()
        self._pool.set_setting(ADDRESS, typed and checked_address(typed))
        self._boxes += 1

    def do_paper(self, act: Act) -> None:
        """Download the set's sheets, with one for each learner, or their keys."""
        from dicekit.printables.pack import MOST_VERSIONS, Pack

        names = [member.name for member in self._pool.members()]
        pack = Pack(
            paper=act.fields.get("paper", "A4"),
            question_set=self._shown_set().of,
            versions=min(len(names) or SPARE_SHEETS, MOST_VERSIONS),
            names=names if "named" in act.fields else [],
        )
        name = pack.names[act.value == "keys"]
        self.download(f"dicekit-{self._class_name}-{name}", pack.pdf(name))

    def _latest(self) -> Pool:
        """The sets are saved as one list, so any that another window made are read first."""
        if self._coded:
            self._coded.meet("")
        return self._pool

    def _shown_set(self) -> SetResults:
        if not (every := set_results(self._pool)):
            raise ValueError(tr("Make a set first."))
        return next((one for one in every if one.of.code == self._on_show), every[-1])

    def _sets_values(self) -> dict[str, Any]:
        every = set_results(self._pool)
        if self._is_making or not every:
            return {
                "sets": every,
                "results": None,
                "groups": by_age(skills()),
                "standards": [*by_standard(skills())],
                "standard": self._standard,
                "ticked": self._ticked,
                "lengths": LENGTHS,
                "usual_length": USUAL_LENGTH,
            }
        results = self._shown_set()
        self._on_show = results.of.code  # so that a switch is never for a set made since
        address = self._pool.setting(ADDRESS) or usual_address(self._page_address)
        return {
            "sets": every,
            "results": results,
            "members": self._pool.members(),
            "address": address,
            "link": address and set_link(address, results.of),
            "can_print": sys.platform != "emscripten",  # A static site has no fpdf2.
        }

    def _skills_values(self) -> dict[str, Any]:
        levels = class_levels(self._pool)
        return {
            "members": self._pool.members(),
            "levels": {skill: levels[skill.id] for skill in skills() if skill.id in levels},
        }
