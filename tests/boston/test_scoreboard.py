from dicekit.boston.scoreboard import scoreboard


def test_a_tie_gives_each_a_point_and_a_play_off_gives_none():
    tied = scoreboard({"Ana": 2, "Ben": 2, "Cy": 2, "Di": 1}, 3).after(["Ana", "Ben", "Cy"])
    assert (tied.is_reached, tied.left, tied.winner) == (True, ("Ana", "Ben", "Cy"), None)
    won = tied.after(["Ben", "Cy"]).after(["Cy"])
    assert (won.points, won.winner) == ({"Ana": 3, "Ben": 3, "Cy": 3, "Di": 1}, "Cy")


def test_only_those_in_a_play_off_take_a_turn():
    scores, turns = iter([12, 12, 9, 10, 10, 8, 15]), []

    def turn(player):
        turns.append(player)
        return next(scores)

    assert scoreboard({"Ana": 0, "Ben": 0, "Cy": 0}, 1).play_out(turn) == "Ben"
    assert turns == ["Ana", "Ben", "Cy", "Ana", "Ben", "Ana", "Ben"]
