"""Whole matches, beside a second Going to Boston that shares no code with the first."""

from math import prod

from hypothesis import given

from tests.game.support import lucks, matches, seeded


class Reference:
    """Plays from the rule book, and hands each of its rolls to the match as real dice."""

    def __init__(self, match, luck):
        self.match, self.luck, self.rules = match, luck, match.rules
        self.points = dict.fromkeys(match.players, 0)
        self.sheet = []

    def roll(self, player, count):
        assert (self.match.player, self.match.points) == (player, self.points)
        faces = self.luck.choices(self.rules.die.faces, k=count)
        self.match.roll(*faces)
        return sorted(faces)

    def turn(self, player):
        end = -1 if self.rules.keep == "highest" else 0
        kept = []
        while len(kept) < self.rules.dice_count:
            kept.append(self.roll(player, self.rules.dice_count - len(kept))[end])
        totals = {"add": sum(kept), "times last": sum(kept[:-1]) * kept[-1], "multiply": prod(kept)}
        return totals[self.rules.scoring]

    def round(self, players):
        self.sheet.append({player: self.turn(player) for player in players})
        return best(self.sheet[-1])

    def winner(self):
        rolling = order = list(self.match.players)
        while len(rolling) > 1:
            rolling = best({player: self.roll(player, 1) for player in rolling})
        while order[0] != rolling[0]:
            order = order[1:] + order[:1]
        while not (there := [one for one in order if self.points[one] == self.match.target]):
            for player in self.round(order):
                self.points[player] += 1
        while len(there) > 1:
            there = self.round(there)
        return there[0]


def best(scores):
    return [player for player in scores if scores[player] == max(scores.values())]


@seeded(150)
@given(matches, lucks)
def test_a_match_agrees_with_the_reference_at_every_roll(match, luck):
    reference = Reference(match, luck)
    assert reference.winner() == match.winner
    assert (match.prompt, match.points) == (None, reference.points)
    assert [each.scores for each in match.rounds] == reference.sheet
