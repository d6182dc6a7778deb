"""A game is its record: it says what it needs, takes that, and writes it down."""

import json
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import takewhile
from typing import Any, ClassVar, Self

from dicekit.chance.checks import one_of, readable, shown
from dicekit.game.players import checked_players
from dicekit.game.prompt import Event, Play, Prompt, Rolled
from dicekit.game.record import Choice, Gloat, Move, Roll, checked_seed, draw
from dicekit.game.save import FORMAT, loaded_move, part, read_save, saved_move
from dicekit.language import in_english, joined, sentences, tr

Events = tuple[Event, ...]
Watcher = Callable[[Events], None]


class Game(ABC):
    """A game of dice that keeps its own record. `boston.Match` and `boats.Race` are both games.

    `prompt` says what is due, and `roll` or `choose` answers it. A move that is refused raises
    `ValueError` and changes nothing. A game of your own is a subclass that sets `title` and
    `fewest_players`, and defines `winner`, `_play`, `_saved_setup` and `_from_setup`.

    Args:
        players: The players' names, all different.
        seed: A whole number that decides the game's own dice, or None for fresh ones.
    """

    title: ClassVar[str]
    fewest_players: ClassVar[int]
    _newest_format: ClassVar[int] = FORMAT  # A game's set-up gives its own format, if it is later.

    def __init__(self, players: Iterable[str], seed: int | None) -> None:
        self._players = checked_players(players, self.fewest_players)
        self._seed = checked_seed(seed)
        self._watchers: list[Watcher] = []
        self._untold: deque[Events] = deque()
        self._replay([])

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, in the order given."""
        return self._players

    @property
    def seed(self) -> int:
        """The number that decides the game's own dice. Give it to a new game to repeat them."""
        return self._seed

    @property
    def prompt(self) -> Prompt | None:
        """The `Prompt` that says what the game needs next, or None when it is over."""
        return self._prompt

    @property
    def player(self) -> str | None:
        """The name of the player who must roll or choose now, or None when the game is over."""
        return self._prompt.player if self._prompt else None

    @property
    def events(self) -> Events:
        """Every `Event` so far, as a tuple with the earliest first."""
        return tuple(event for events in self._happened for event in events)

    @property
    def last_events(self) -> Events:
        """The events that the latest move brought about. There are none before the first."""
        return self._happened[-1] if self._happened else ()

    @property
    def last_roll(self) -> Events:
        """The events of the latest roll, starting with its `Rolled`. Empty before any roll."""
        moves = zip(reversed(self._record), reversed(self._happened), strict=True)
        return next((events for move, events in moves if isinstance(move, Roll)), ())

    @property
    @abstractmethod
    def winner(self) -> str | None:
        """The winner's name, or None while nobody has won."""

    def roll(self, *faces: object) -> Events:
        """Make the roll that is due, which changes the game, and return the new events.

        Args:
            *faces: What real dice showed, one for each die in `prompt.dice`, such as
                `roll(6, 2, 3)`. With none, the game rolls its own dice.
        """
        if faces:
            return self._move(Roll(faces, real=True))
        dice = [die.faces for die in self._due().dice]
        return self._move(Roll(draw(f"{self._seed}:{self._rolls}", dice), real=False))

    def choose(self, option: str) -> Events:
        """Make the choice that is due, which changes the game, and return the new events.

        Args:
            option: One of `prompt.options`, such as "share".
        """
        return self._move(Choice(option))

    def play_for_computer(self) -> Events:
        """Make the move that is due, which changes the game, and return the new events.

        It rolls the game's own dice, or picks one of the options by luck.
        """
        if options := self._due().options:
            # Choices in a row each need luck of their own, or all would pick alike.
            since_roll = takewhile(lambda move: not isinstance(move, Roll), reversed(self._record))
            again = sum(isinstance(move, Choice) for move in since_roll) or ""
            return self.choose(*draw(f"{self._seed}:{self._rolls}:choice{again}", [options]))
        return self.roll()

    def undo(self) -> None:
        """Take back the last roll or choice, and any gloats since. This changes the game.

        The game's own dice fall the same way when they are rolled again.
        """
        record = list(self._record)
        while record and isinstance(record[-1], Gloat):
            record.pop()
        if not record:
            raise ValueError(tr("Nothing has been played yet, so there is nothing to undo."))
        self._start_again(record[:-1])

    def watch(self, watcher: Watcher) -> None:
        """Have a function called whenever the game changes.

        Args:
            watcher: It is given a tuple of the new events, which is empty after an undo.
        """
        if not callable(watcher):
            raise ValueError(f"A watcher must be a function, not {shown(watcher)}.")
        if watcher not in self._watchers:
            self._watchers.append(watcher)

    def unwatch(self, watcher: Watcher) -> None:
        """Stop calling a `watcher` that was given to `watch`. Any other is ignored."""
        self._watchers = [other for other in self._watchers if other != watcher]

    def to_json(self) -> str:
        """Return the set-up and every move as text, which `from_json` can open."""
        title = in_english(self.title)
        head = {"format": FORMAT, "game": title, "players": self._players, "seed": self._seed}
        moves = [saved_move(move) for move in self._record]
        # Plain ASCII, so that names survive whatever encoding the file is written or read in.
        return json.dumps(head | self._saved_setup() | {"moves": moves})

    @classmethod
    def from_json(cls, text: str | bytes | bytearray | memoryview) -> Self:
        """Return a new game that stands just where a saved one did.

        Args:
            text: What `to_json` gave, as text or as the bytes of a file. A damaged save, or one of
                another game, raises `ValueError`.
        """
        save = read_save(text, cls.title, cls._newest_format)
        try:
            game = cls._from_setup(part(save, "players"), part(save, "seed"), save)
            game._load(part(save, "moves"))
        except ValueError as error:
            raise ValueError(
                sentences(tr("This saved game is damaged."), readable(error))
            ) from None
        return game

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        # A generator cannot be copied or pickled, but the record can.
        return type(self).from_json, (self.to_json(),)

    def __repr__(self) -> str:
        now = f"{self.player} to play" if self._prompt else f"won by {self.winner or 'nobody'}"
        return f"<{self.title} for {joined(self._players)}: {now}>"

    @abstractmethod
    def _play(self) -> Play[None]:
        """Set the game to its start, then play it to its end."""

    @abstractmethod
    def _saved_setup(self) -> dict[str, Any]: ...

    @classmethod
    @abstractmethod
    def _from_setup(cls, players: Any, seed: Any, save: Mapping[str, Any]) -> Self: ...

    def _gloat(self, player: str) -> Event:
        raise ValueError(f"There is no gloating in {self.title}.")

    def _move(self, move: Move) -> Events:
        with self._all_or_nothing():
            events = self._take(move)
        self._tell_watchers(events)
        return events

    def _start_again(self, record: list[Move]) -> None:
        with self._all_or_nothing():
            self._replay(record)
        self._tell_watchers(())

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """A notebook's stop button kills the generator, which would pass for the game's end."""
        record, length = self._record, len(self._record)
        try:
            yield
        except KeyboardInterrupt:
            self._replay(record[:length])
            raise

    def _take(self, move: Move) -> Events:
        """Check a move, and only then play it, so that a refused one changes nothing."""
        events: Events
        match move:
            case Roll():
                prompt = self._due()
                move = Roll(_checked_faces(prompt, move.faces), move.real)
                rolled = Rolled(prompt.player, prompt.reason, prompt.dice, move.faces, move.real)
                events = (rolled, *self._answer(move.faces))
                self._rolls += 1
            case Choice(option):
                events = self._answer(_checked_option(self._due(), option))
            case Gloat(player):
                events = (self._gloat(player),)
        self._record.append(move)
        self._happened.append(events)
        return events

    def _answer(self, answer: object) -> Events:
        """Play on until the next prompt, or the end."""
        events = []
        try:
            step = self._playing.send(answer)
            while isinstance(step, Event):
                events.append(step)
                step = next(self._playing)
            self._prompt: Prompt | None = step
        except StopIteration:
            self._prompt = None
        return tuple(events)

    def _due(self) -> Prompt:
        if self._prompt is None:
            raise ValueError(
                f"The game is over, and {self.winner or 'nobody'} won. Start a new one."
            )
        return self._prompt

    def _replay(self, record: list[Move]) -> None:
        self._record: list[Move] = []
        self._happened: list[Events] = []
        self._rolls = 0
        self._playing = self._play()
        self._answer(None)
        for move in record:
            self._take(move)

    def _load(self, moves: object) -> None:
        if not isinstance(moves, list):
            raise ValueError("Its moves are not a list.")
        for number, saved in enumerate(moves, start=1):
            try:
                self._take(loaded_move(saved))
            except ValueError as error:
                refusal = tr("Move {number} cannot be played.", number=number)
                raise ValueError(sentences(refusal, readable(error))) from None

    def _tell_watchers(self, events: Events) -> None:
        """A watcher may itself make a move. Its news waits, so that all hear things in order."""
        self._untold.append(events)
        if len(self._untold) > 1:
            return
        try:
            while self._untold:
                for watcher in list(self._watchers):
                    watcher(self._untold[0])
                self._untold.popleft()
        finally:
            self._untold.clear()


def _checked_faces(prompt: Prompt, faces: tuple[Any, ...]) -> tuple[Any, ...]:
    if prompt.options:
        raise ValueError(f"{prompt.player} must choose first: {joined(prompt.options, 'or')}.")
    if len(faces) == 1 and isinstance(faces[0], list | tuple):
        raise ValueError("Give the faces one by one, with commas between them, not as a list.")
    if len(faces) != len(prompt.dice):
        due = "1 die" if len(prompt.dice) == 1 else f"{len(prompt.dice)} dice"
        raise ValueError(f"{prompt.player} rolls {due} now, not {len(faces)}.")
    return tuple(die.read(face) for die, face in zip(prompt.dice, faces, strict=True))


def _checked_option(prompt: Prompt, option: object) -> str:
    if not prompt.options:
        raise ValueError(f"There is nothing to choose now. {prompt.player} must roll.")
    return one_of(option, "The choice", prompt.options)
