"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-chances": "added the chances",
    "blamed-a-confound": "blamed a confound",
    "chance-of-the-whole-run": "chance of the whole run",
    "claimed-proof": "claimed proof",
    "counted-ties-as-wins": "counted ties as wins",
    "divided-by-all-the-boats": "divided by all the boats",
    "divided-wins-by-losses": "divided wins by losses",
    "expected-the-run-to-go-on": "expected the run to go on",
    "explains-the-first-only": "explains the first only",
    "explains-the-second-only": "explains the second only",
    "gave-a-count": "gave a count",
    "left-out-the-gloat": "left out the gloat",
    "left-out-the-win": "left out the win",
    "let-them-choose": "let them choose",
    "no-group-to-compare": "no group to compare",
    "swapped-the-dice": "swapped the dice",
    "thought-a-change-was-due": "thought a change was due",
    "took-a-link-for-a-cause": "took a link for a cause",
    "took-an-effect-for-luck": "took an effect for luck",
    "took-luck-for-an-effect": "took luck for an effect",
    "trusted-a-bigger-survey": "trusted a bigger survey",
    "turned-the-condition-round": "turned the condition round",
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
