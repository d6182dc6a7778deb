"""Watching races, finding the confound, and letting a coin decide."""

from typing import Any

from dicekit.course.does_gloating_hurt import coin, logbook
from dicekit.language import tr
from dicekit.plots.band import RISK
from dicekit.teaching import Verdict
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class LogbookPage(Activity[logbook.Logbook]):
    template = "./logbook"
    kind = logbook.Logbook
    _verdict: Verdict | None = None
    _replies = 0

    def do_watch(self, _: Act) -> None:
        if self.work.stage in ("watch", "many"):
            self.work.watch()
            self._tell(None)

    def do_file(self, act: Act) -> None:
        if self.work.stage == "file":
            if self.work.file(act.value):
                self._tell(Verdict(True, logbook.LOGGED[act.value]))
            else:
                self._tell(
                    Verdict(False, tr("Pick the row by the gloat, the column by the result."))
                )

    def do_check(self, act: Act) -> None:
        if self.work.stage == "read":
            self._tell(self.work.read(act.typed))

    def is_done(self) -> bool:
        return self.work.is_read

    def _tell(self, verdict: Verdict | None) -> None:
        self._verdict, self._replies = verdict, self._replies + 1
        if not verdict or verdict.right:
            self.move_on()

    def _load(self) -> None:
        self._verdict = None
        super()._load()

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "verdict": self._verdict,
            "replies": self._replies,
            "cells": logbook.CELLS,
            "by_hand": logbook.BY_HAND,
            "watched": logbook.WATCHED,
        }


class Suspects(Activity[logbook.Inquiry]):
    template = "./suspects"
    kind = logbook.Inquiry
    follows = ("logbook",)

    def do_split(self, act: Act) -> None:
        self.work.question(act.value)

    def do_accuse(self, _: Act) -> None:
        self.work.accuse()

    def is_done(self) -> bool:
        return self.work.is_solved

    def context(self) -> dict[str, Any]:
        book = self.place.beside("logbook").load(logbook.Logbook)
        names = {id_: suspect.name for id_, suspect in logbook.SUSPECTS.items()}
        return {
            "work": self.work,
            "book": book if book.is_read else None,
            "all": names,
            "suspects": logbook.SUSPECTS,
        }


class CoinLab(Activity[coin.CoinTrial]):
    template = "./coin"
    kind = coin.CoinTrial
    follows = ("tossing", "logbook")
    repeatable = ("toss", "run")

    def do_toss(self, _: Act) -> None:
        self.work.toss()

    def do_run(self, act: Act) -> None:
        self.work.run(is_cursed=act.value == "cursed")

    def is_done(self) -> bool:
        return self.work.may_curse

    def context(self) -> dict[str, Any]:
        book = self.place.beside("logbook").load(logbook.Logbook)
        return {
            "work": self.work,
            "watched": book.table if book.is_read else None,
            "has_band": self.has_predicted("tossing"),
            "by_hand": coin.BY_HAND,
            "boats": coin.BOATS,
            "sunk": coin.SUNK_ONE_IN,
            "runs_first": coin.RUNS_BEFORE_THE_CURSE,
            "flukes": round(1 / RISK),
        }
