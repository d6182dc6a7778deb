"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-faces": tr("added the faces"),
    "chances-added-that-overlap": tr("chances added that overlap"),
    "counted-the-rolls-inside-too": tr("counted the rolls inside too"),
    "counted-the-totals": tr("counted the totals"),
    "found-the-opposite": tr("found the opposite"),
    "left-out-the-double": tr("left out the double"),
    "needed-every-die": tr("needed every die"),
    "one-die-left-out": tr("one die left out"),
    "order-ignored": tr("order ignored"),
    "order-ignored-in-all-the-rolls": tr("order ignored in all the rolls"),
    "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["order-ignored", "order-ignored-in-all-the-rolls", "outcomes-taken-as-equally-likely"],
    ["chances-added-that-overlap", "left-out-the-double", "one-die-left-out"],
    [
        "chances-added-that-overlap",
        "counted-the-rolls-inside-too",
        "outcomes-taken-as-equally-likely",
    ],
)
