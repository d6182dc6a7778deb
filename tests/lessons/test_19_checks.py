"""What lesson 19's checks say of a learner's code, right and wrong."""

import random
from collections import Counter
from fractions import Fraction
from itertools import accumulate, product
from math import exp, lgamma, log, sqrt

import matplotlib
import pytest

from dicekit import boston
from dicekit.chance.spelling import decimal_text
from dicekit.course.code_the_dice import checks, running
from dicekit.course.code_the_dice.exercises import EXERCISES
from dicekit.course.code_the_dice.strategy import KEEP_ANY
from dicekit.course.code_the_dice.workshop import Workshop

EARLIER = {"roll_dice": 1, "turn": 2, "estimate": 4}


@pytest.fixture
def run(monkeypatch):
    """Runs a cell, after the solutions of those that it builds on, whose checks are spared."""
    state, workshop, names = random.getstate(), Workshop(), {}
    random.seed(19)
    matplotlib.use("agg")
    monkeypatch.setattr(running, "MOST_LAPS", 100_000)

    def run_cell(name, code):
        with monkeypatch.context() as patch:
            patch.setattr(checks, "CALLS", 100)
            for one in [*EXERCISES.values()][: EARLIER.get(name, 0)]:
                assert one.name in names or workshop.try_cell(one, one.solution, names).passed
        return workshop.try_cell(EXERCISES[name], code, names)

    yield run_cell
    random.setstate(state)


def function(name, body):
    lines = "".join(f"\n    {line}" for line in body.split("\n"))
    return f"import random\ndef {EXERCISES[name].heading}:{lines}"


PLT = "import matplotlib.pyplot as plt\n"
LABELS = "\nplt.xlabel('a'); plt.ylabel('b'); plt.show()"
SCORES = "scores = [turn() for _ in range(n)]\n"
ADDED_UP = "share = 0\nfor _ in range(n):\n    share += (turn() >= target) / n\nreturn share"
NAMED_BARS = "for score in range(3, 19): plt.bar(str(score), scores.count(score))"
WRONG = [
    ("roll", "return random.randint(0, 6)", "gave 0, which is not on a die"),
    ("roll", "return random.randint(1, 7)", "gave 7, which is not on a die"),
    ("roll", "return random.randrange(1, 6)", "never gave 6"),
    ("roll", "return round(random.uniform(1, 6))", "biased"),
    ("roll", "return 4", "gave 4 every time"),
    ("roll", "return '4'", "should give one whole number"),
    ("roll", "print(random.randint(1, 6))", "Use `return` in place of `print`"),
    ("roll", "random.randint(1, 6)", "gave nothing back. It needs to end with `return`"),
    ("roll", "return random.randint(1, ...)", "three dots"),
    ("roll", "return random.randint(6, 1)", "smaller number first"),
    ("roll", "return random.randint(6)", "too many values, or too few"),
    ("roll", "return random.randit(1, 6)", "Check its spelling"),
    ("roll", "return randint(1, 6)", "Put `from random import randint`"),
    ("roll", "return Random.randint(1, 6)", "Did you mean `random`?"),
    ("roll", "return six", "does not know the name `six`"),
    ("roll", "return random.randint(1, 6", "brackets"),
    ("roll", "return random.randint(1 6)", "comma"),
    ("roll", "return “6”", "curly quote"),
    ("roll", "return roll()", "calls itself"),
    ("roll", "return int(input())", "Leave out `input`"),
    ("roll", "raise SystemExit", "Python stopped at this line"),
    ("roll", "raise KeyboardInterrupt", "You stopped"),
    ("roll", "while True: pass", "Does the loop ever end?"),
    ("roll", "while True:\n    try: print(1)\n    except: pass", "Does the loop ever end?"),
    ("roll", "return sum(1 for _ in iter(int, 1))", "Does the loop ever end?"),
    ("roll_dice", "for _ in range(n):\n    return [roll()]", "`return` is inside the loop"),
    ("roll_dice", "return [roll()] * n", "all show the same roll"),
    ("roll_dice", "return [roll] * n", "write `roll()`"),
    ("roll_dice", "return [4] * n", "`[4, 4]` every time"),
    ("roll_dice", "return [*range(n)]", "face of a die"),
    ("roll_dice", "return [roll() for _ in range(3)]", "should be 1 die"),
    ("roll_dice", "return [roll() for _ in n]", "use `range(n)`"),
    ("roll_dice", "return random.sample(range(1, 7), n)", "never match"),
    ("roll_dice", "return [min(roll(), 5) for _ in range(n)]", "biased"),
    ("roll_dice", "return roll()", "should give a list"),
    ("roll_dice", "roll = roll()", "before it has a value"),
    ("roll_dice", "for _ in range(n)\n    pass", "needs a colon"),
    ("roll_dice", "for _ in range(n):\npass", "four more spaces"),
    ("roll_dice", "dice = []\n  return dice", "spaces in front"),
    ("count_high", "return sum(s > target for s in scores)", "equals the target counts too"),
    ("count_high", "return scores.count(target)", "above the target count too"),
    ("count_high", "return sum(s for s in scores if s >= target)", "added the scores up"),
    ("count_high", "return int(any(s >= target for s in scores))", "never gets past 1"),
    ("count_high", "return 2", "gave 2, but should give 3"),
    ("count_high", "return scores >= target", "mixes a whole list with one number"),
    ("count_high", "if target = 1: pass", "One `=` stores a value"),
    ("turn", "die = roll()\nreturn die + die + die", "same roll three times"),
    ("turn", "return 3 * max(roll_dice(3))", "same highest die three times"),
    ("turn", "return max(roll_dice(3))", "only the first die"),
    ("turn", "return max(roll_dice(3)) + max(roll_dice(2))", "just two dice"),
    ("turn", "return sum(roll_dice(3))", "three plain dice"),
    ("turn", "return sum(max(roll_dice(3)) for _ in 'abc')", "three dice each time"),
    ("turn", "return sum(min(roll_dice(n)) for n in (3, 2, 1))", "lowest die"),
    ("turn", "return sum(roll_dice(6))", "every die that you rolled"),
    ("turn", "return sum(max(roll_dice(n)) for n in (3, 2, 2))", "miss the exact chances"),
    ("turn", "for n in (3, 2, 1):\n    return max(roll_dice(n))", "inside the loop"),
    ("turn", "return max(roll_dice(3)) + roll_dice(1)", "mixes a whole list"),
    ("turn", "return max(roll_dice(3)) + roll", "put round brackets after it"),
    ("estimate", SCORES + "return count_high(scores, target)", "Divide the count by `n`"),
    ("estimate", SCORES + "return count_high(scores, target) // n", "divide with `/`"),
    ("estimate", SCORES + "return sum(s > target for s in scores) / n", "equals the target"),
    ("estimate", SCORES + "return count_high(scores, 15) / n", "but should give 1"),
    ("estimate", "return count_high([turn()] * n, target) / n", "inside the loop"),
    ("estimate", "n = 99\n" + SCORES + "return count_high(scores, target) / n", "play 20 turns"),
    ("estimate", "n = 10\n" + SCORES + "return count_high(scores, target) / n", "play 1 turn."),
    ("chart", "pass", "drew no bars"),
    ("chart", PLT + "plt.bar(scores, 1)", "at 12 should have height 3, but it has height 1"),
    ("chart", PLT + "plt.bar(scores, [*map(scores.count, scores)])", "name both axes"),
    ("keep", "return max(dice)", "should give a list"),
    ("keep", "return [die for die in dice if die > 3]", "kept nothing"),
    ("keep", "return [6]", "only dice that you rolled"),
    ("keep", "return [dice[0]] * 2", "only dice that you rolled"),
    ("keep", "return [random.choice(dice)]", "changed its mind"),
    ("keep", "return [max(dice)]", "does not yet beat"),
]


@pytest.mark.parametrize(("name", "body", "said"), WRONG)
def test_a_slip_is_named_in_plain_words(run, name, body, said):
    found = run(name, function(name, body))
    assert not found.passed
    assert said in found.said


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("roll", "from random import randint\ndef roll(): return randint(1, 6)"),
        ("roll", "import random as r\nroll = lambda: r.choice(range(1, 7))"),
        ("roll", function("roll", "while (n := random.getrandbits(3)) > 5: pass\nreturn n + 1")),
        ("roll_dice", function("roll_dice", "return random.choices(range(1, 7), k=n)")),
        ("roll_dice", function("roll_dice", "return sorted(roll() for _ in range(n))")),
        ("roll_dice", function("roll_dice", "return [float(roll()) for _ in range(n)]")),
        ("turn", function("turn", "return sum(max(roll_dice(n)) for n in (1, 2, 3))")),
        ("estimate", function("estimate", ADDED_UP)),
        ("chart", function("chart", PLT + NAMED_BARS + LABELS)),
        ("chart", function("chart", PLT + "plt.hist(scores, range(3, 20))" + LABELS)),
    ],
)
def test_another_right_way_passes(run, name, code):
    assert run(name, code).passed


def test_an_error_shows_the_learners_own_line(run):
    assert run("roll", function("roll", "a = 1\nreturn a / 0")).line == "return a / 0"
    assert run("roll", "def roll():\n    pass\nreturn 1").line == "return 1"


def test_a_runaway_cell_is_stopped_and_prints_little(run, capsys):
    assert "loop" in run("roll", "while True:\n    print('again')").said
    assert 0 < len(capsys.readouterr().out) < running.MOST_PRINTED + 10


def test_a_slow_endless_loop_is_stopped_by_the_clock(run, monkeypatch):
    monkeypatch.setattr(running, "MOST_SECONDS", 0.01)
    assert "loop" in run("roll", "import time\nwhile True:\n    time.sleep(0.005)").said


def test_an_earlier_run_neither_passes_for_this_one_nor_spoils_it(run):
    assert run("roll", EXERCISES["roll"].solution).passed
    assert "starts `def roll():`" in run("roll", "def rol(): return 1").said
    assert run("roll", EXERCISES["roll"].solution).passed
    assert "not a function" in run("turn", "max = roll = 6\nmax([1])").said
    assert run("turn", EXERCISES["turn"].solution).passed


def test_a_fault_in_an_earlier_function_is_not_blamed_on_a_later_one(run):
    assert run("turn", EXERCISES["turn"].solution).passed
    run("roll", function("roll", "return 0"))
    assert "needs `roll()`" in run("turn", function("turn", "return sum(roll_dice(3))")).said


def risk_of(trials, exact):
    """An upper bound from exact binomial tails, which owes nothing to the check's inequality."""
    allowed, risk = sqrt(log(2 / checks.RISK) / (2 * trials)), 0
    for chance in map(float, [*accumulate(exact[one] for one in sorted(exact))][:-1]):
        for hits in (hits for hits in range(trials + 1) if abs(hits / trials - chance) > allowed):
            ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
            risk += exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance))
    return risk, allowed


@pytest.mark.parametrize("name", ["roll", "roll_dice", "turn", "estimate"])
def test_a_correct_random_function_fails_less_than_once_in_ten_thousand(run, name, monkeypatch):
    fits, compared = checks.fits, []
    monkeypatch.setattr(checks, "fits", lambda *given: compared.append(given) or fits(*given))
    assert run(name, EXERCISES[name].solution).passed
    ((counts, exact),) = [one for one in compared if sum(one[0].values()) == checks.CALLS]
    risk, allowed = risk_of(checks.CALLS, exact)
    # Luck can fail a check in one other way: every result is the same, or no two dice match.
    risk += 4 * (5 / 6) ** (checks.CALLS - 1)
    assert 0 < risk < 1 / 10_000
    # `fits` really draws its line where that sum takes it to be.
    for shift, is_fitting in ((0.98, True), (1.02, False)):
        counts = {outcome: float(chance) * checks.CALLS for outcome, chance in exact.items()}
        counts[min(exact)] += shift * allowed * checks.CALLS
        counts[max(exact)] -= shift * allowed * checks.CALLS
        assert fits(counts, exact) == is_fitting


def mean_by_playing_every_roll(keep, dice=3):
    rolls = Counter((*sorted(roll),) for roll in product(range(1, 7), repeat=dice))
    kept = ((keep([*roll]), ways) for roll, ways in rolls.items()) if dice else ()
    scores = (
        ways * (sum(one) + mean_by_playing_every_roll(keep, dice - len(one))) for one, ways in kept
    )
    return Fraction(sum(scores), 6**dice)


def test_a_strategy_gets_its_exact_mean_and_a_roll_to_think_about(run):
    exec(code := EXERCISES["keep"].solution, names := {})
    found = run("keep", code)
    means = [Fraction(931, 72), mean_by_playing_every_roll(names["keep"]), Fraction(13049, 972)]
    assert found.passed
    assert [mean for _, mean in found.trials] == [decimal_text(mean, 3) for mean in means]
    roll, kept = map(eval, found.said.split("`")[1::2])
    assert kept == names["keep"](roll) != [*boston.best_keep(roll, KEEP_ANY)]
    best = "from dicekit import boston\nreturn boston.best_keep(dice, boston.Rules(keep='any'))"
    assert "No strategy has a higher mean" in run("keep", function("keep", best)).said
