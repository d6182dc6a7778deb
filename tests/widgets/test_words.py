import pytest

from dicekit import Die, boats, boston
from dicekit.widgets import boats_words, boston_words
from dicekit.widgets.markup import who_all
from tests.support.panels import words

START = [(6,), (1,)]
TWELVE = [(3, 5, 6), (4, 4), (2,)]
THREE = [(1, 1, 1), (1, 1), (1,)]
MEET = [(3, "fair", 1), (3, "fair", 1)]
TO_THE_FJORD = [(2, "ideal", 3), (1, "fair", 1), (1, "ideal", 3), (1, "fair", 1)]


def played(game, moves):
    for move in moves:
        game.choose(move) if isinstance(move, str) else game.roll(*move)
    return game


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ([], "Ana, roll to see who starts."),
        ([(2,)], "Ana rolled 2. Ben, roll to see who starts."),
        ([(2,), (2,)], "Ben rolled 2. Ana and Ben tie for the start. Ana, roll to see who starts."),
        (START, "Ben rolled 1. Ana rolled highest and starts."),
        (START + TWELVE[:1], "Ana rolled 3, 5 and 6, and keeps the 6. Ana, roll the other 2 dice."),
        (START + TWELVE[:2], "Ana rolled 4 and 4, and keeps the 4. Ana, roll the last die."),
        (START + TWELVE, "Ana rolled 2 and scores 12. Now it is Ben's turn."),
        (
            START + TWELVE + THREE,
            "Ben rolled 1 and scores 3. Ana wins the round. Ana wins the match!",
        ),
        (
            START + TWELVE * 2,
            (
                "Ben rolled 2 and scores 12. Ana and Ben tie, and each win a point. "
                "Ana and Ben must play off. Now it is Ana's turn."
            ),
        ),
        (
            START + TWELVE * 4,
            "Ben rolled 2 and scores 12. Ana and Ben tie and play off again. Now it is Ana's turn.",
        ),
    ],
)
def test_a_match_is_told_in_short_sentences(moves, told):
    match = played(boston.Match(["Ana", "Ben"], target=1), moves)
    assert words(boston_words.sentence(match)) == told


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ([], "The boats are ready. Ana, roll to set sail."),
        ([(4, "fair", 2)], "Ana rolled 4 and sailed to 4. Now it is Ben's turn."),
        (
            [(3, "ideal", 1)],
            (
                "Ana rolled 3 and sailed to 3. Then an ideal wind blew the boat up 1 row to 18. "
                "Now it is Ben's turn."
            ),
        ),
        (
            [(3, "stormy", 2)],
            (
                "Ana rolled 3 and sailed to 3. Then a storm blew the boat back to the start. "
                "Now it is Ben's turn."
            ),
        ),
        (
            [(3, "ideal", 2), ("fair",)],
            "Ana rolled fair weather. Ana, roll for a wind to leave the island.",
        ),
        (
            [(3, "ideal", 2), ("stormy",), (2,)],
            "Ana rolled 2. Then a storm blew the boat down 2 rows to 3. Now it is Ben's turn.",
        ),
        (MEET, "Ben rolled 3 and sailed to 3. Ana is already there. Ana, will you share or duel?"),
        ([*MEET, "share"], "Ana shares square 3 with Ben. Now it is Ana's turn."),
        ([*MEET, "low"], "Ana will not share with Ben. Ana, roll for the duel, where low wins."),
        ([*MEET, "low", (2,), (2,)], "Both rolled 2. Ana, roll for the duel, where low wins."),
        (
            [*MEET, "low", (2,), (5,)],
            "Ana won the duel with 2 against 5. Ben went back to 2. Now it is Ana's turn.",
        ),
        (TO_THE_FJORD, "Ben rolled 1 and sailed to 2. Ana, roll exactly 6 to get home."),
        (
            [*TO_THE_FJORD, (5,), (1, "fair", 1), (3,)],
            "Ana rolled 3 and cannot sail, with home just 1 away. Now it is Ben's turn.",
        ),
        (
            [*TO_THE_FJORD, (6,)],
            "Ana rolled 6 and sailed home. That is 1st place. Ana wins the race!",
        ),
    ],
)
def test_a_race_is_told_in_short_sentences(moves, told):
    assert words(boats_words.sentence(played(boats.Race(["Ana", "Ben"]), moves))) == told


def test_a_crowd_is_counted():
    assert words(who_all("ABCDEFG")) == "A, B, C and 4 others"


def test_places_are_spelled_as_spoken():
    places = [boats_words.place_name(n) for n in (1, 2, 3, 4, 11, 12, 13, 21, 112)]
    assert places[:7] == [
        f"{n} place" for n in ("1st", "2nd", "3rd", "4th", "11th", "12th", "13th")
    ]
    assert places[7:] == ["place 21", "place 112"]


def test_a_roll_of_nothing_is_not_given_as_the_reason_for_a_wind():
    board = boats.Board(dice=boats.Dice(movement=Die([0, 1, 2, 3])))
    race = played(boats.Race(["Ana"], board), [(3, "fair", 1), (0, "ideal", 1)])
    assert words(boats_words.sentence(race)).startswith("Ana rolled 0. Then an ideal wind blew")
