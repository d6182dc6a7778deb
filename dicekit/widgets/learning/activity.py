"""The bases of a lesson's panels."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic

from ipywidgets import DOMWidget

from dicekit.curriculum.place import Place
from dicekit.language import tr
from dicekit.teaching.answers import Predicted, Tally
from dicekit.teaching.desk import Desk
from dicekit.teaching.ids import id_of
from dicekit.teaching.work import W, loaded_work, saved_work
from dicekit.widgets.pacing import PART_CLASS
from dicekit.widgets.panel import Panel, log

UNREADABLE = tr("Your saved work here could not be read, so this part starts afresh.")


def name_part(widget: DOMWidget, name: str) -> None:
    """Give the widget's step its address."""
    widget.add_class(PART_CLASS + id_of(name))


class LessonPanel(Panel):
    scripts = (*Panel.scripts, "speech", "typing")


class SavingPanel(LessonPanel):
    """While it warns of a save that failed, its page keeps asking for another try."""

    desk: Desk

    def _receive(self, message: Any, file: bytes) -> None:
        if message == {"poll": "save"}:
            self.desk.save_again()
        else:
            super()._receive(message, file)

    def _inside(self) -> str:
        return super()._inside() + ("<i hidden data-unsaved></i>" if self._warning() else "")


class DeskPanel(SavingPanel):
    """A panel that shows how the learner stands, and so follows every change."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        super().__init__()
        desk.watchers.append(self.follow)
        self._on_close.callback(desk.watchers.remove, self.follow)

    def _warning(self) -> str:
        return self.desk.progress.warning

    def follow(self, _: Collection[str]) -> None:
        self.refresh()


class Activity(SavingPanel, Generic[W]):
    """A panel whose `work` is saved after every act that changes it, and put back after a refusal.

    `follows` names the other parts of the lesson whose changes it shows.
    """

    scripts = (*LessonPanel.scripts, "present")

    kind: type[W]
    work: W
    _saved: Any
    follows: ClassVar[tuple[str, ...]] = ()

    def __init__(self, place: Place, follows: Collection[str] = ()) -> None:
        self.place, self.desk = place, place.desk
        self._load()
        super().__init__()
        name_part(self, place.name)
        place.watch(self._reload, [*self.follows, *follows])
        self._on_close.callback(place.unwatch)

    def is_done(self) -> bool | None:
        """Unless an activity has a goal of its own, it is done once it has been tried."""
        return self.work != self.kind(seed=self.desk.progress.seed_for(self.place.key))

    def has_predicted(self, name: str) -> bool:
        return bool(self.place.beside(name).load(Predicted).option)

    def report(self, experiment: str, results: Any) -> None:
        """Set the learner's results in an experiment, which is what a class pools."""
        counts = self.place.lesson.plan.experiments[experiment].listed(results)
        self.place.beside(experiment).save(Tally(counts=counts))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        # The page is told only once the work is saved, so what a learner has seen is never lost.
        with self.hold_sync(), super().explaining():
            try:
                yield
            except Exception:
                self.work = loaded_work(self.kind, self._saved)
                raise
            if (now := saved_work(self.work)) != self._saved:
                self._saved, warned = now, self._warning()
                self.place.save(self.work)
                if self._warning() != warned:
                    self.refresh()

    def _warning(self) -> str:
        return self.desk.progress.warning if self.place.key in self.desk.progress.unsaved else ""

    def _load(self) -> None:
        self.work = self.place.load(self.kind)
        self._is_unreadable = not self.place.is_readable(self.kind)
        self._saved = saved_work(self.work)

    def _reload(self) -> None:
        before = self._saved
        self._load()
        if self._saved == before:
            self.refresh()
        else:
            self.move_on()

    def _inside(self) -> str:
        if self._is_unreadable:
            self.problem, self._is_unreadable = UNREADABLE, False
        try:
            return super()._inside()
        except Exception as fault:
            fresh = self.kind(seed=self.place.desk.progress.seed_for(self.place.key))
            if saved_work(self.work) != self._saved or self.work == fresh:
                raise
            # A file can hold values of the right types that still make no sense here.
            log.warning("Saved work in %s cannot be shown: %r", self.place.key, fault)
            self.work, self._saved, self.problem = fresh, saved_work(fresh), UNREADABLE
            return super()._inside()


class Card(Activity[W]):
    """A question. There are many on a page, so it goes without a Present switch."""

    scripts = LessonPanel.scripts


class Words(LessonPanel):
    """An instruction with a button that reads it aloud."""

    template = "learning/words"

    def __init__(self, words: str) -> None:
        self._words = words
        super().__init__()

    def context(self) -> dict[str, Any]:
        return {"words": self._words}
