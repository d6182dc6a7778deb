"""Lesson 16: its numbers, its diagrams, and whether its experiments show their point."""

import re
from fractions import Fraction
from itertools import permutations, product

import pytest
from playwright.sync_api import expect

from dicekit.course.dice_from_a_bag import PLAN, loaded, suspect, venn
from dicekit.course.dice_from_a_bag.bag import BAG, WAYS, Draws
from dicekit.course.dice_from_a_bag.suspect import Suspects
from dicekit.course.dice_from_a_bag.tables import Survey, Tables
from dicekit.course.dice_from_a_bag.trees import Trees, TwoDraws
from dicekit.course.dice_from_a_bag.venn import Sorting
from dicekit.teaching.questions import drawn
from tests.support import hands
from tests.support.controls import activity_card, button, field
from tests.support.guides import assert_guide_says
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import activities_of, assert_prose_says, comes_back
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "16-dice-from-a-bag"
activity = activities_of(NAME)
ROLLS = list(product(range(1, 7), repeat=2))
BLUES = ("blue", "blue")
PAIRS = ["blue-blue", "blue-white", "white-blue", "white-white"]
TREE = [*PAIRS, *(f"path-{pair}" for pair in PAIRS)]
TABLE = ["both", "a-only", "a", "b-only", "neither", "not-a", "b", "not-b"]


def named(ids, entries):
    return dict(zip(ids, entries.split(), strict=True))


# Each diagram's entries and then its answers, worked out apart from the lesson's code.
WORKED = {
    "tree": [
        (named(["blue", "white", *TREE], "2/5 3/5 2/5 3/5 2/5 3/5 4/25 6/25 6/25 9/25"), ["12/25"]),
        (named(TREE, "1/4 3/4 2/4 2/4 2/20 6/20 6/20 6/20"), ["14/20"]),
    ],
    "venn": [
        (
            named(["a-only", "both", "b-only", "neither"], "6 5 1 24"),
            ["5/36", "12/36", "25/36", "5/6", "5/11"],
        )
    ],
    "table": [
        (named(TABLE, "2 4 6 10 20 30 12 24"), ["2/12", "independent", "1/18"]),
        (named(["both", "a-only", "b-only", "neither"], "0 6 6 24"), ["dependent"]),
    ],
}
EVENTS = {
    "at least one six": lambda white, blue: max(white, blue) == 6,
    "total 10 or more": lambda white, blue: white + blue > 9,
    "total 7": lambda white, blue: white == 7 - blue,
    "a double": lambda white, blue: white == blue,
    "white 5 or 6": lambda white, _: white in (5, 6),
    "total 5 or less": lambda white, blue: white + blue < 6,
    "an odd total": lambda white, blue: white % 2 != blue % 2,
    "blue even": lambda _, blue: blue in (2, 4, 6),
}


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def asked(name):
    return [drawn(PLAN.marked[name], seed) for seed in range(40)]


def share(outcomes, test):
    outcomes = list(outcomes)
    return Fraction(sum(map(test, outcomes)), len(outcomes))


def region(white, blue):
    six, high = 6 in (white, blue), white + blue >= 10
    return "both" if six and high else "a-only" if six else "b-only" if high else "neither"


def from_notes(words):
    """The frequency tree and its answers, from the robot's notes as they are shown."""
    total, draws, hits, sixes = numbers(re.search(r"I made.*in all", words, re.DOTALL)[0])
    entries = {"loaded": draws, "fair": total - draws, "loaded-six": hits}
    entries |= {"loaded-other": draws - hits, "fair-six": sixes - hits}
    entries["fair-other"] = total - draws - sixes + hits
    return entries, [f"{hits}/{draws}", f"{hits}/{sixes}", "1/12", "5/14"]


def from_survey(words):
    total, b, a, both = numbers(re.search(r"\d+ students.*seniors like", words, re.DOTALL)[0])
    counts = [both, a - both, a, b - both, total - a - b + both, total - a, b, total - b]
    verdict = "independent" if Fraction(both, b) == Fraction(a, total) else "dependent"
    return dict(zip(TABLE, counts, strict=True)), [f"{both}/{b}", verdict]


def work_through(panel, diagrams):
    for entries, answers in diagrams:
        assert not panel.is_done()
        act(panel, "fill", **entries)
        assert "Every box is right" in text(panel)
        for given in answers:
            act(panel, "check", given)
            assert panel.work.was_right
            assert not panel.work.said
        act(panel, "next")
    assert panel.is_done()


def robots_turn(seed):
    work = Suspects(seed=seed, caught=["fair"] * suspect.GUESSES)
    work.call_robot()
    return work


def test_the_prose_and_the_guide():
    back, out = (TwoDraws(BAG, way).share(BLUES) for way in WAYS)
    rolls, exact = venn.SPLIT, loaded.ways()
    (even,) = (n for n in range(2, 20) if loaded.ways(n).both == loaded.ways(n).b_only)
    assert_prose_says(NAME, "A suspicious six")
    assert_guide_says(
        NAME,
        f"the {len(ROLLS)} rolls",
        "A suspicious six",
        f"{back} with replacement, and {out} without",
        f"sort {venn.BY_HAND} rolls",
        f"is {rolls.both}/{rolls.b}, and P(B given A) is {rolls.both}/{rolls.a}",
        *("make 7 likelier", "rules 7 out", "bet on 7"),
        f"makes {suspect.ROBOT_DRAWS} draws",
        f"a six came from the loaded die is {exact.both}/{exact.b}",
        f"is {even} dice",
        f"{BAG.blue} blue and {BAG.white} white",
        f"one of {loaded.DICE} dice",
        f"but a {6 - loaded.LOADED_SIXES} as a six",
    )


def test_the_prediction_by_bayes_rule():
    six = loaded.LOADED_DIE.distribution[6]
    chance = six / 10 / (six / 10 + Fraction(9, 10) / 6)
    assert numbers(PLAN.predictions["six"].text) == [10, six.numerator, six.denominator]
    said = PLAN.predictions["six"].what_is_so
    assert f"only {chance}, or {float(chance):.0%}" in said
    assert numbers(said)[:3] == [60, 6 * six, 9]


def test_draws_by_listing_every_pair_of_dice():
    for question in (*asked("one-of-each"), *asked("ticket-1")):
        blue, white = numbers(question.text)
        dice = ["blue"] * blue + ["white"] * white
        wanted = set(re.findall(r"both are (\w+)", question.text)) or set(dice)
        fits = wanted.__eq__
        assert question.answer == share(map(set, permutations(dice, 2)), fits)
        put_back = share(map(set, product(dice, dice)), fits)
        assert question.check(str(put_back)).mistake == "put-the-die-back"


def test_kinds_of_events_by_listing_every_roll():
    for question in asked("which-kind"):
        names = re.findall("“(.*?)”", question.text)
        a, b = ({roll for roll in ROLLS if EVENTS[name](*roll)} for name in names)
        is_independent = share(b, a.__contains__) == share(ROLLS, a.__contains__)
        kind = "independent" if is_independent else "neither" if a & b else "exclusive"
        assert question.answer == kind
        counts = [len(a - b), len(a & b), len(b - a), len(ROLLS) - len(a | b)]
        assert numbers(question.pictures[0].description) == counts
        assert {slip.value for slip in question.mistakes} == set(question.labels) - {kind}


def test_the_other_answers_from_what_each_question_shows():
    for question in asked("either"):
        total, boston, boats, both = numbers(question.text)
        players = {*range(boston), *range(boston - both, boston - both + boats)}
        assert question.answer == share(range(total), players.__contains__)
    for question in asked("ticket-2"):
        (_, won, lost, _), (_, other_wins, *_), _ = question.pictures[0].rows
        rest = other_wins if "Given that Ana won" in question.text else lost
        assert question.answer == Fraction(won, won + rest)
    for question in asked("ticket-3"):
        tree = question.pictures[0].branches
        sly, fair = (chance * rolls["six"] for chance, rolls in tree.values())
        assert question.answer == sly / (sly + fair)
        before, rolls = tree["loaded"]
        assert [slip.value for slip in question.mistakes] == [rolls["six"], sly, before]


def test_ignoring_what_is_given_never_gets_the_tables_answer():
    for seed in range(400):
        question = drawn(PLAN.marked["ticket-2"], seed)
        (*_, boats), _, (_, wins, _, games) = question.pictures[0].rows
        wanted = boats if "Given that Ana won" in question.text else wins
        assert question.answer != Fraction(wanted, games)


def test_the_robot_shows_that_keeping_a_die_out_makes_two_blues_rarer():
    shown = 0
    for seed in range(30):
        draws = Draws(seed=seed)
        for way in WAYS * 2:
            draws.draw_first()
            draws.draw_second(way)
        draws.call_robot()
        back, out = (float(draws.share(way, BLUES)) for way in WAYS)
        assert (back, out) == pytest.approx((4 / 25, 1 / 10), abs=0.04)
        shown += back - out > 0.03
    assert shown >= 27


def test_the_robot_shows_that_most_sixes_are_fair():
    runs = [robots_turn(seed).seen for seed in range(100)]
    assert sum(1.3 * run.both < run.b_only and run.both > 0.7 * run.a for run in runs) >= 90
    loaded_share = sum(run.both for run in runs) / sum(run.b for run in runs)
    assert loaded_share == pytest.approx(5 / 14, abs=0.02)


def test_the_bag_shows_what_is_left_in_it(desk):
    bag = activity("bag")
    act(bag, "second", "kept-out")
    act(bag, "robot")
    assert (bag.work.hand, bag.work.counts) == ([], {})
    for way, left in [("put-back", 4), ("kept-out", 3)] * 2:
        for _ in range(2):
            act(bag, "first")
        act(bag, "second", "sideways")
        assert sorted(bag.work.bag.dice + bag.work.hand) == BAG.dice
        for _ in range(2):
            act(bag, "second", way)
        assert bag.work.bag.size == left
    assert not bag.is_done()
    act(bag, "robot")
    assert text(bag).count("2,002 pairs") == 2
    assert comes_back(NAME, "bag")


@pytest.mark.parametrize("name", ["tree", "table"])
def test_the_diagrams_take_their_worked_answers(desk, name):
    work_through(activity(name), WORKED[name])
    assert comes_back(NAME, name)


@pytest.mark.parametrize(
    ("work", "box", "typed", "said"),
    [
        (Trees(), "blue", "2", "Out of how many dice?"),
        (Trees(), "blue", "2/3", "Divide by all the dice"),
        (Trees(), "blue", "60%", "for the other colour"),
        (Trees(), "blue", "0.9", "Look at the bag"),
        (Trees(), "blue-blue", "1/4", "went back"),
        (Trees(), "path-blue-blue", "4/5", "Do not add"),
        (Trees(diagram=1), "blue-blue", "2/5", "for a full bag"),
        (Trees(diagram=1), "blue-blue", "1/5", "no longer holds 5"),
        (Trees(diagram=1), "blue-blue", "2/4", "Which colour came out first?"),
        (Trees(diagram=1), "blue-white", "2/4", "Which colour came out first?"),
        (Trees(diagram=1), "white-blue", "6/20", "the whole path"),
        (Trees(diagram=1), "path-white-white", "9/25", "a die that is put back"),
        (Sorting(placed=36), "a-only", "11", "all of A"),
        (Sorting(placed=36), "neither", "19", "overlap away twice"),
        (Tables(), "both", "2/36", "a count, not a chance"),
        (Tables(), "a-only", "10", "in B only"),
        (Tables(), "b", "10", "just one box"),
        (Tables(diagram=1), "neither", "30", "everything outside B"),
        (Suspects(robot=[5, 26, 44, 225]), "fair-six", "70", "all the sixes"),
        (Suspects(robot=[5, 26, 44, 225]), "loaded", "30", "you would expect"),
        (Suspects(robot=[0, 30, 30, 240]), "fair-other", "210", "only the fair dice’s sixes"),
    ],
)
def test_an_entry_gets_the_reply_to_its_mistake(work, box, typed, said):
    work.fill({box: typed})
    assert said in work.said
    assert (work.mood, work.filled, work.discussed) == ("no", [], box)


def test_right_entries_stay_and_wrong_ones_are_discussed_in_turn(desk):
    tree = activity("tree")
    for name in ("fill", "show", "next", "help"):
        act(tree, name)
    act(tree, "check", typed="12/25")
    assert (tree.work.filled, tree.work.step, tree.work.diagram) == ([], 0, 0)
    assert "Type a number in a box first" in text(tree)
    act(tree, "fill", blue="<b>two</b>")
    assert "<b>two" not in tree.html
    assert not tree.work.can_be_shown, "Text that is no number is not a try."
    act(tree, "fill", blue="0.4", white="3", **{"blue-blue": "1/4"})
    assert "First die white: A branch takes a chance" in text(tree)
    assert comes_back(NAME, "tree")
    tree = activity("tree")
    assert 'value="1/4"' in tree.html
    revision = tree.revision
    for _ in range(2):
        act(tree, "show", revision=revision)
    assert tree.work.filled == ["blue", "white"]


def test_each_roll_goes_only_in_its_own_region(desk):
    diagram = activity("venn")
    act(diagram, "hurry")
    act(diagram, "fill", both="5")
    assert (diagram.work.placed, diagram.work.filled) == (0, [])
    for _ in ROLLS:
        roll = diagram.work.roll
        for wrong in {"a-only", "both", "b-only", "neither"} - {region(*roll)}:
            diagram.work.place(wrong)
            for way, circle in re.findall(r"(inside|outside) circle (.)", diagram.work.said):
                belongs = 6 in roll if circle == "A" else sum(roll) >= 10
                assert (way == "inside") == belongs
            assert diagram.work.mood == "no"
        act(diagram, "place", region(*roll))
    assert sorted(diagram.work.sorted_rolls) == ROLLS
    work_through(diagram, WORKED["venn"])


def test_the_rolls_that_are_sorted_by_hand_visit_every_region():
    for seed in range(20):
        rolls = Sorting(seed=seed, placed=venn.BY_HAND).sorted_rolls
        assert len({region(*roll) for roll in rolls}) == 4


def test_the_shading_after_a_miss_shows_the_answer():
    counts = WORKED["venn"][0][0]
    for step, answer in enumerate(WORKED["venn"][0][1]):
        work = Sorting(placed=36, filled=[*counts], step=step)
        assert not work.shading[0]
        work.give("0.99")
        lit, in_view = (sum(int(counts[id_]) for id_ in ids) for ids in work.shading)
        assert f"{lit}/{in_view}" == answer


def test_the_suspect_is_hidden_until_the_guess_and_the_tree_follows_the_notes(desk):
    panel = activity("suspect")
    act(panel, "guess", "fair")
    for _ in range(suspect.GUESSES):
        act(panel, "robot")
        act(panel, "roll")
        assert panel.work.faces.index(6) == len(panel.work.faces) - 1
        assert re.findall("dk-die +db-(\\w+)", panel.html) == sorted(panel.work.caught)[::-1]
        act(panel, "guess", "fair")
        assert re.findall("dk-die +db-(\\w+)", panel.html)[0] == panel.work.caught[-1]
    act(panel, "robot")
    notes = text(panel)
    act(panel, "robot")
    assert text(panel) == notes
    work_through(panel, [from_notes(notes)])
    assert comes_back(NAME, "suspect")


def test_the_survey_follows_its_results(desk):
    panel = activity("survey")
    work_through(panel, [from_survey(text(panel))])
    for split in {Survey(seed=seed).split for seed in range(200)}:
        gap = abs(Fraction(split.both, split.b) - Fraction(split.a, split.total))
        assert gap == 0 if split.is_independent else gap >= Fraction(3, 10)


def fill_in(card, diagrams, slip):
    """The first box of all gets the `slip`, and the learner is shown it."""
    for number, (entries, answers) in enumerate(diagrams):
        if number:
            use(button(card, "next"))
        for place, (id_, entry) in enumerate(entries.items()):
            hands.write(field(card, id_), str(entry) if number or place else slip)
            if number and not place and isinstance(hands.hand_of(card.page), hands.Keyboard):
                card.page.keyboard.press("Enter")  # checks this box, and goes on to the next
                expect(field(card, [*entries][1])).to_be_focused()
        use(button(card, "fill"))
        if not number:
            expect(card.locator("[aria-invalid=true]")).to_have_count(1)
            check_fit(card.page, "with a wrong entry")
            use(button(card, "show"))
        for place, given in enumerate(answers):
            if given.isalpha():
                use(button(card, "check", given))
                continue
            if place == len(answers) - 1 and not number:
                key_in(card, "0.99")
                check_fit(card.page, "stuck")
            key_in(card, given)


def draw_pairs(page):
    bag = activity_card(page, "bag")
    for way in WAYS * 2:
        use(button(bag, "first"))
        use(button(bag, "second", way))
    use(button(bag, "robot"))


def sort_the_rolls(page):
    card = activity_card(page, "venn")
    for _ in range(venn.BY_HAND):
        use(button(card, "place", region(*numbers(card.locator(".dk-task").inner_text()))))
    check_fit(page, "sorting")
    use(button(card, "hurry"))
    fill_in(card, WORKED["venn"], "11")


def find_the_die(page):
    card = activity_card(page, "suspect")
    for _ in range(suspect.GUESSES):
        use(button(card, "roll"))
        use(button(card, "guess", "loaded"))
    check_fit(page, "guessing")
    use(button(card, "robot"))
    fill_in(card, [from_notes(card.inner_text())], "600")


def read_the_survey(page):
    card = activity_card(page, "survey")
    fill_in(card, [from_survey(card.inner_text())], "1")


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "bag": draw_pairs,
        "tree": lambda page: fill_in(activity_card(page, "tree"), WORKED["tree"], "2/3"),
        "venn": sort_the_rolls,
        "table": lambda page: fill_in(activity_card(page, "table"), WORKED["table"], "6"),
        "suspect": find_the_die,
        "survey": read_the_survey,
    }
    play_through(hand.page, host, NAME, activities)
