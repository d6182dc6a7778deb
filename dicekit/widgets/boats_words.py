"""A race, told in plain words."""

from markupsafe import Markup

from dicekit.boats import Board, Race, Weather, events
from dicekit.chance.spelling import counted
from dicekit.game import Event
from dicekit.game.game import Events
from dicekit.widgets.markup import ordinal, who

_ASKING = {
    "sea": "now it is {}'s turn",
    "fjord": "{}, roll exactly {needed} to get home",
    "island": "{}, roll for a wind to leave the island",
    "island rows": "{}, roll to see how many rows",
    "meeting": "{}, will you share or duel",
    "duel": "{}, roll for the duel, where {call} wins",
}


def sentence(race: Race) -> Markup:
    """What just happened, and whose turn it is."""
    last = race.last_events
    if not last:
        return Markup("The boats are ready; <b>{}, roll to set sail</b>.").format(
            who(race.players[0])
        )
    told = _worth_telling(last)
    story = Markup().join(
        _link(before, event) + _happened(event, race.board)
        for before, event in zip((None, *told), told, strict=False)
    )
    if race.prompt is None:
        return Markup("{}; <b>{} wins the race</b>!").format(story, who(str(race.winner)))
    return Markup("{}; <b>{}</b>{}").format(story, _next(race), "?" if race.prompt.options else ".")


def _worth_telling(last: Events) -> Events:
    """The end of a duel tells both rolls itself."""
    ends_duel = len(last) > 1 and isinstance(last[1], events.DuelWon | events.DuelTied)
    return last[1:] if ends_duel else last


def _link(before: Event | None, event: Event) -> str:
    if isinstance(event, events.Sailed | events.Overshot):
        return " and "
    if isinstance(event, events.Blown):
        is_for_the_rows = isinstance(before, events.Rolled) and before.reason == "island rows"
        return ", so " if is_for_the_rows else ", then "
    return ", " if before else ""


def _happened(event: Event, board: Board) -> Markup:
    match event:
        case events.Rolled(player=player, faces=(face, *_)):
            shown = f"{face} weather" if isinstance(face, Weather) else face
            return Markup("{} rolled {}").format(who(player), shown)
        case events.Sailed(end=end):
            return Markup("sailed home" if end == board.home else "sailed to {}").format(end)
        case events.Overshot(needed=needed):
            return Markup("cannot sail, with home just {} away").format(needed)
        case events.Blown():
            return Markup(_blown(event, board))
        case events.Aground():
            return Markup("which is an island")
        case events.Met(owner=owner):
            return Markup("where {} is already").format(who(owner))
        case events.GotHome(place=place):
            return Markup("in {} place").format(ordinal(place))
    return _between_players(event)


def _blown(event: events.Blown, board: Board) -> str:
    if event.end == 0:
        return "a storm blew the boat back to the start"
    if board.in_fjord(event.end):
        return "an ideal wind blew the boat into the fjord"
    wind, way = ("an ideal wind", "up") if event.weather is Weather.IDEAL else ("a storm", "down")
    return f"{wind} blew the boat {way} {counted(event.rows, 'row')} to {event.end}"


def _between_players(event: Event) -> Markup:
    match event:
        case events.Shared(owner, visitor, square):
            return Markup("{} shares square {} with {}").format(who(owner), square, who(visitor))
        case events.Challenged(owner, visitor):
            return Markup("{} will not share with {}").format(who(owner), who(visitor))
        case events.DuelTied(roll):
            return Markup("Both rolled {}").format(roll)
        case events.DuelWon(winner, _, won, lost):
            return Markup("{} won the duel with {} against {}").format(who(winner), won, lost)
        case events.PushedBack(player, _, end):
            return Markup("so {} went back to {}").format(who(player), end or "the start")
        case events.Gloated(player, occasion):
            boast = "Ha ha, I won the duel" if occasion == "duel" else "Ha ha, the wind loves me"
            return Markup("{} gloats: “{}”").format(who(player), boast)
    return Markup()


def _next(race: Race) -> Markup:
    assert race.prompt is not None
    player, reason = race.prompt.player, race.prompt.reason
    needed = race.board.home - race.positions[player]
    if reason == "fjord" and needed not in race.board.dice.movement.faces:
        reason = "sea"
    call = race.meeting.call if race.meeting else ""
    return Markup(_ASKING[reason]).format(who(player), needed=needed, call=call)
