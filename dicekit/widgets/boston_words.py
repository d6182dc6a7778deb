"""A match, told in plain words."""

from markupsafe import Markup

from dicekit.boston import Match, events
from dicekit.game import Event
from dicekit.widgets.markup import spoken_list, who, who_all


def sentence(match: Match) -> Markup:
    """What just happened, and whose turn it is."""
    last = match.last_events
    if last and isinstance(last[0], events.Kept):
        clauses = _chosen(last[0].player, match)
    else:
        clauses = _merged(last, [_happened(event, match) for event in last])
    told = Markup("; ").join(clause for clause in (*clauses, _next(match)) if clause)
    return told + ("." if match.prompt else "!")


def _chosen(player: str, match: Match) -> list[Markup]:
    """A choice in Keep any, and what came of it."""
    faces = [event.face for event in match.last_events if isinstance(event, events.Kept)]
    keeps = Markup("{} keeps {}").format(who(player), spoken_list(faces))
    rest = [_happened(event, match) for event in match.last_events[len(faces) :]]
    return [keeps + Markup(", and ") + rest[0], *rest[1:]] if rest else [keeps]


def _merged(last: tuple[Event, ...], clauses: list[Markup]) -> list[Markup]:
    """A roll and what came of it are one clause: "Red rolled 4 and 2, and keeps the 4"."""
    if len(last) < 2 or not isinstance(last[1], events.Kept):
        return clauses
    if len(last) == 2:
        return [clauses[0] + Markup(", and ") + clauses[1], *clauses[2:]]
    return [clauses[0] + Markup(" and ") + clauses[2], *clauses[3:]]


def _happened(event: Event, match: Match) -> Markup:
    match event:
        case events.Rolled(player=player, faces=faces):
            return Markup("{} rolled {}").format(who(player), spoken_list(faces))
        case events.Kept(face=face):
            return Markup("keeps the {}").format(face)
        case events.Scored(player, _, score) if _adds_to_a_total(match):
            return Markup("scores {:,}, for a total of {:,}").format(score, match.totals[player])
        case events.Scored(score=score):
            return Markup("scores {:,}").format(score)
        case events.StartTied(players):
            return Markup("{} tie for the start").format(who_all(players))
        case events.RoundWon(winners, _, play_off) if not play_off and match.win_by == "points":
            return _game_point(winners)
        case events.PlayOff(players):
            again = "tie and play off again" if match.rounds[-1].number > 1 else "must play off"
            return Markup("{} {}").format(who_all(players), again)
        case events.MatchWon(player):
            return Markup("<b>{} wins the match</b>").format(who(player))
    return Markup()


def _adds_to_a_total(match: Match) -> bool:
    """Whether the turn that has just ended does. By now the next round may have begun."""
    played = next(one for one in reversed(match.rounds) if one.scores)
    return match.win_by != "points" and not played.play_off


def _game_point(winners: tuple[str, ...]) -> Markup:
    verb = "wins the round" if len(winners) == 1 else "tie, and each win a point"
    return Markup("{} {}").format(who_all(winners), verb)


def _next(match: Match) -> Markup:
    if match.prompt is None:
        return Markup()
    player, dice = who(match.prompt.player), len(match.prompt.dice)
    if match.prompt.reason == "start":
        return Markup("<b>{}, roll to see who starts</b>").format(player)
    if match.to_choose_from:
        return Markup("<b>{}, choose the dice to keep</b>").format(player)
    if any(isinstance(event, events.Started) for event in match.last_events):
        return Markup("<b>{} rolled highest and starts</b>").format(player)
    if dice == match.rules.dice_count:
        return Markup("<b>now it is {}'s turn</b>").format(player)
    left = "the last die" if dice == 1 else f"the other {dice} dice"
    return Markup("<b>{}, roll {}</b>").format(player, left)
