"""A match, told in plain words."""

from markupsafe import Markup, escape

from dicekit.boston import Match, events
from dicekit.game import Event
from dicekit.language import joined, sentences, tr, trn
from dicekit.widgets.markup import who, who_all


def sentence(match: Match) -> Markup:
    """What just happened, and whose turn it is."""
    told = (_happened(event, match) for event in match.last_events)
    return escape(sentences(_move(match), *told, _next(match)))


def _move(match: Match) -> str:
    """The roll or the choice, with the die that it kept or the score that it made."""
    last = match.last_events
    kept = [event.face for event in last if isinstance(event, events.Kept)]
    score = next((event.score for event in last if isinstance(event, events.Scored)), None)
    if not last:
        return ""
    if isinstance(first := last[0], events.Rolled):
        return _roll(who(first.player), joined(first.faces), kept, score)
    assert isinstance(first, events.Kept)
    player, faces = who(first.player), joined(kept)
    if score is None:
        return tr("{player} keeps {faces}.", player=player, faces=faces)
    return tr(
        "{player} keeps {faces}, and scores {score}.", player=player, faces=faces, score=score
    )


def _roll(player: Markup, faces: str, kept: list[int], score: int | None) -> str:
    if score is not None:
        return tr(
            "{player} rolled {faces} and scores {score}.", player=player, faces=faces, score=score
        )
    if kept:
        return tr(
            "{player} rolled {faces}, and keeps the {kept}.",
            player=player,
            faces=faces,
            kept=kept[0],
        )
    return tr("{player} rolled {faces}.", player=player, faces=faces)


def _happened(event: Event, match: Match) -> str:
    match event:
        case events.Scored(player) if _adds_to_a_total(match):
            return tr("That makes a total of {total}.", total=match.totals[player])
        case events.StartTied(players):
            return tr("{players} tie for the start.", players=who_all(players))
        case events.RoundWon(winners, _, play_off) if not play_off and match.win_by == "points":
            if len(winners) == 1:
                return tr("{player} wins the round.", player=who(winners[0]))
            return tr("{players} tie, and each win a point.", players=who_all(winners))
        case events.PlayOff(players) if match.rounds[-1].number > 1:
            return tr("{players} tie and play off again.", players=who_all(players))
        case events.PlayOff(players):
            return tr("{players} must play off.", players=who_all(players))
        case events.MatchWon(player):
            return tr("<b>{player} wins the match</b>!", player=who(player))
    return ""


def _adds_to_a_total(match: Match) -> bool:
    """Whether the turn that has just ended does. By now the next round may have begun."""
    played = next(one for one in reversed(match.rounds) if one.scores)
    return match.win_by != "points" and not played.play_off


def _next(match: Match) -> str:
    if match.prompt is None:
        return ""
    player, dice = who(match.prompt.player), len(match.prompt.dice)
    if match.prompt.reason == "start":
        return tr("<b>{player}, roll to see who starts</b>.", player=player)
    if match.to_choose_from:
        return tr("<b>{player}, choose the dice to keep</b>.", player=player)
    if any(isinstance(event, events.Started) for event in match.last_events):
        return tr("<b>{player} rolled highest and starts</b>.", player=player)
    if dice == match.rules.dice_count:
        return tr("<b>Now it is {player}'s turn</b>.", player=player)
    return trn(
        "<b>{player}, roll the last die</b>.",
        "<b>{player}, roll the other {n} dice</b>.",
        dice,
        player=player,
    )
