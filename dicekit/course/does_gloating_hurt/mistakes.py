"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-chances": tr("added the chances"),
    "blamed-a-confound": tr("blamed a confound"),
    "chance-of-the-whole-run": tr("chance of the whole run"),
    "claimed-proof": tr("claimed proof"),
    "counted-ties-as-wins": tr("counted ties as wins"),
    "divided-by-all-the-boats": tr("divided by all the boats"),
    "divided-wins-by-losses": tr("divided wins by losses"),
    "expected-the-run-to-go-on": tr("expected the run to go on"),
    "explains-the-first-only": tr("explains the first only"),
    "explains-the-second-only": tr("explains the second only"),
    "gave-a-count": tr("gave a count"),
    "left-out-the-gloat": tr("left out the gloat"),
    "left-out-the-win": tr("left out the win"),
    "let-them-choose": tr("let them choose"),
    "no-group-to-compare": tr("no group to compare"),
    "swapped-the-dice": tr("swapped the dice"),
    "thought-a-change-was-due": tr("thought a change was due"),
    "took-a-link-for-a-cause": tr("took a link for a cause"),
    "took-an-effect-for-luck": tr("took an effect for luck"),
    "took-luck-for-an-effect": tr("took luck for an effect"),
    "trusted-a-bigger-survey": tr("trusted a bigger survey"),
    "turned-the-condition-round": tr("turned the condition round"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    [
        "divided-by-all-the-boats",
        "divided-wins-by-losses",
        "gave-a-count",
        "turned-the-condition-round",
    ],
    ["blamed-a-confound", "claimed-proof", "took-an-effect-for-luck", "took-luck-for-an-effect"],
    ["chance-of-the-whole-run", "expected-the-run-to-go-on", "thought-a-change-was-due"],
)
