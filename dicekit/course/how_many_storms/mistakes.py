"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-deviations": "added standard deviations",
    "compared-only-neighbours": "compared each roll with only one other",
    "counted-each-order": "used permutations for combinations",
    "counted-one-path": "counted one path",
    "divided-by-the-storms": "divided by k, not by k factorial",
    "found-the-opposite": "found the opposite",
    "gave-the-count": "gave the count",
    "gave-the-mean": "gave the mean",
    "gave-the-variance": "gave the variance",
    "left-out-the-clear-turns": "left out the clear turns",
    "multiplied-turns-by-storms": "multiplied the turns by the storms",
    "used-combinations": "used combinations for permutations",
    "paths-taken-as-equally-likely": "took paths as equally likely",
    "reused-a-turn": "let two storms share a turn",
    "swapped-the-chances": "swapped the two chances",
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
