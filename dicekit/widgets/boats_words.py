"""A race, told in plain words."""

from markupsafe import Markup, escape

from dicekit.boats import Board, Race, Weather, events
from dicekit.game import Event
from dicekit.game.game import Events
from dicekit.language import sentences, tr, trn
from dicekit.widgets.markup import who

LAST_WITH_TH = 20  # "21th" would be wrong


def sentence(race: Race) -> Markup:
    """What just happened, and whose turn it is."""
    if not race.last_events:
        start = tr("<b>{player}, roll to set sail</b>.", player=who(race.players[0]))
        return escape(sentences(tr("The boats are ready."), start))
    told = (_happened(event, race.board) for event in _worth_telling(race.last_events))
    return escape(sentences(*told, _next(race)))


def place_name(place: int) -> str:
    if place > LAST_WITH_TH:
        return tr("place {number}", number=place)
    first_three = {1: tr("1st place"), 2: tr("2nd place"), 3: tr("3rd place")}
    return first_three.get(place) or tr("{number}th place", number=place)


def _worth_telling(last: Events) -> Events:
    """These events tell of the roll that led to them."""
    tells_roll = events.Sailed | events.Overshot | events.DuelWon | events.DuelTied
    return last[1:] if len(last) > 1 and isinstance(last[1], tells_roll) else last


def _happened(event: Event, board: Board) -> str:
    match event:
        case events.Rolled(player=player, faces=(face, *_)):
            return _rolled(who(player), face)
        case events.Sailed(player, start, end) if end == board.home:
            return tr(
                "{player} rolled {roll} and sailed home.", player=who(player), roll=end - start
            )
        case events.Sailed(player, start, end):
            return tr(
                "{player} rolled {roll} and sailed to {square}.",
                player=who(player),
                roll=end - start,
                square=end,
            )
        case events.Overshot(player, roll, needed):
            return trn(
                "{player} rolled {roll} and cannot sail, with home just {n} away.",
                "{player} rolled {roll} and cannot sail, with home just {n} away.",
                needed,
                player=who(player),
                roll=roll,
            )
        case events.Blown():
            return _blown(event, board)
        case events.Aground():
            return tr("That is an island.")
        case events.Met(owner=owner):
            return tr("{player} is already there.", player=who(owner))
        case events.GotHome(place=place):
            return tr("That is {place}.", place=place_name(place))
    return _between_players(event)


def _rolled(player: Markup, face: object) -> str:
    match face:
        case Weather.FAIR:
            return tr("{player} rolled fair weather.", player=player)
        case Weather.IDEAL:
            return tr("{player} rolled ideal weather.", player=player)
        case Weather.STORMY:
            return tr("{player} rolled stormy weather.", player=player)
    return tr("{player} rolled {faces}.", player=player, faces=face)


def _blown(event: events.Blown, board: Board) -> str:
    if event.end == 0:
        return tr("Then a storm blew the boat back to the start.")
    if board.in_fjord(event.end):
        return tr("Then an ideal wind blew the boat into the fjord.")
    if event.weather is Weather.IDEAL:
        return trn(
            "Then an ideal wind blew the boat up {n} row to {square}.",
            "Then an ideal wind blew the boat up {n} rows to {square}.",
            event.rows,
            square=event.end,
        )
    return trn(
        "Then a storm blew the boat down {n} row to {square}.",
        "Then a storm blew the boat down {n} rows to {square}.",
        event.rows,
        square=event.end,
    )


def _between_players(event: Event) -> str:
    match event:
        case events.Shared(owner, visitor, square):
            return tr(
                "{owner} shares square {square} with {visitor}.",
                owner=who(owner),
                square=square,
                visitor=who(visitor),
            )
        case events.Challenged(owner, visitor):
            return tr(
                "{owner} will not share with {visitor}.", owner=who(owner), visitor=who(visitor)
            )
        case events.DuelTied(roll):
            return tr("Both rolled {roll}.", roll=roll)
        case events.DuelWon(winner, _, won, lost):
            return tr(
                "{player} won the duel with {won} against {lost}.",
                player=who(winner),
                won=won,
                lost=lost,
            )
        case events.PushedBack(player, _, 0):
            return tr("{player} went back to the start.", player=who(player))
        case events.PushedBack(player, _, end):
            return tr("{player} went back to {square}.", player=who(player), square=end)
        case events.Gloated(player, "duel"):
            return tr("{player} gloats: “Ha ha, I won the duel!”", player=who(player))
        case events.Gloated(player):
            return tr("{player} gloats: “Ha ha, the wind loves me!”", player=who(player))
    return ""


def _next(race: Race) -> str:
    if race.prompt is None:
        return tr("<b>{player} wins the race</b>!", player=who(str(race.winner)))
    player, needed = who(race.prompt.player), race.board.home - race.positions[race.prompt.player]
    match race.prompt.reason:
        case "fjord" if needed in race.board.dice.movement.faces:
            return tr(
                "<b>{player}, roll exactly {needed} to get home</b>.", player=player, needed=needed
            )
        case "island":
            return tr("<b>{player}, roll for a wind to leave the island</b>.", player=player)
        case "island rows":
            return tr("<b>{player}, roll to see how many rows</b>.", player=player)
        case "meeting":
            return tr("<b>{player}, will you share or duel</b>?", player=player)
        case "duel" if race.meeting and race.meeting.call == "high":
            return tr("<b>{player}, roll for the duel, where high wins</b>.", player=player)
        case "duel":
            return tr("<b>{player}, roll for the duel, where low wins</b>.", player=player)
    return tr("<b>Now it is {player}'s turn</b>.", player=player)
