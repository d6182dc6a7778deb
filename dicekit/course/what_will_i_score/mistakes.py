"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-ways": "added the ways",
    "averaged-the-means": "averaged the means",
    "counted-one-path": "counted one path",
    "counted-paths-as-ways": "counted paths as ways",
    "divided-again": "divided again",
    "exactly-not-at-least": "exactly, not at least",
    "gave-one-turn": "gave one turn",
    "gave-the-mode": "gave the mode",
    "gave-the-total": "gave the total",
    "ignored-the-frequencies": "ignored the frequencies",
    "left-out-the-edge": "left out the edge",
    "left-out-the-last-die": "left out the last die",
    "multiplied-the-faces": "multiplied the faces",
    "rounded-the-mean-first": "rounded the mean first",
    "took-half-the-sides": "took half the sides",
    "took-it-for-the-median": "took it for the median",
    "took-it-for-the-mode": "took it for the mode",
    "took-scores-as-equally-likely": "took scores as equally likely",
    "wanted-a-possible-score": "wanted a possible score",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["added-the-ways", "counted-one-path", "counted-paths-as-ways"],
    ["divided-again", "gave-the-mode", "took-scores-as-equally-likely"],
    ["took-it-for-the-median", "took-it-for-the-mode", "wanted-a-possible-score"],
)
