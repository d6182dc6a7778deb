"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-deviations": tr("added standard deviations"),
    "compared-only-neighbours": tr("compared each roll with only one other"),
    "counted-each-order": tr("used permutations for combinations"),
    "counted-one-path": tr("counted one path"),
    "divided-by-the-storms": tr("divided by k, not by k factorial"),
    "found-the-opposite": tr("found the opposite"),
    "gave-the-count": tr("gave the count"),
    "gave-the-mean": tr("gave the mean"),
    "gave-the-variance": tr("gave the variance"),
    "left-out-the-clear-turns": tr("left out the clear turns"),
    "multiplied-turns-by-storms": tr("multiplied the turns by the storms"),
    "used-combinations": tr("used combinations for permutations"),
    "paths-taken-as-equally-likely": tr("took paths as equally likely"),
    "reused-a-turn": tr("let two storms share a turn"),
    "swapped-the-chances": tr("swapped the two chances"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["counted-each-order", "divided-by-the-storms", "reused-a-turn", "multiplied-turns-by-storms"],
    [
        "counted-one-path",
        "paths-taken-as-equally-likely",
        "left-out-the-clear-turns",
        "swapped-the-chances",
        "counted-each-order",
    ],
    ["gave-the-variance", "gave-the-mean", "left-out-the-clear-turns", "added-the-deviations"],
)
