"""Games that dicekit has no view for."""

from dataclasses import dataclass

from dicekit import Die
from dicekit.game import Event, Game, Prompt


@dataclass(frozen=True)
class Guessed(Event):
    player: str

    def __str__(self):
        return f"{self.player} guessed right"


class Guessing(Game):
    """Each player picks what to throw and guesses how it falls. One right guess alone wins."""

    title = "Guessing"
    fewest_players = 2
    winner = None

    def _play(self):
        self.winner, right = None, []
        dice = {"coin": Die(["heads", "tails"]), "die": Die(4)}
        for player in self.players:
            die = dice[(yield Prompt(player, "pick", options=tuple(dice)))]
            guess = yield Prompt(player, "guess", options=tuple(map(str, die.faces)))
            (face,) = yield Prompt(player, "throw", (die,))
            if guess == str(face):
                right.append(player)
                yield Guessed(player)
        self.winner = right[0] if len(right) == 1 else None

    def _saved_setup(self):
        return {}

    @classmethod
    def _from_setup(cls, players, seed, save):
        return cls(players, seed)
