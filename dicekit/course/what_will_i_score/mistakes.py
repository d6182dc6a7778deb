"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-ways": tr("added the ways"),
    "averaged-the-means": tr("averaged the means"),
    "counted-one-path": tr("counted one path"),
    "counted-paths-as-ways": tr("counted paths as ways"),
    "divided-again": tr("divided again"),
    "exactly-not-at-least": tr("exactly, not at least"),
    "gave-one-turn": tr("gave one turn"),
    "gave-the-mode": tr("gave the mode"),
    "gave-the-total": tr("gave the total"),
    "ignored-the-frequencies": tr("ignored the frequencies"),
    "left-out-the-edge": tr("left out the edge"),
    "left-out-the-last-die": tr("left out the last die"),
    "multiplied-the-faces": tr("multiplied the faces"),
    "rounded-the-mean-first": tr("rounded the mean first"),
    "took-half-the-sides": tr("took half the sides"),
    "took-it-for-the-median": tr("took it for the median"),
    "took-it-for-the-mode": tr("took it for the mode"),
    "took-scores-as-equally-likely": tr("took scores as equally likely"),
    "wanted-a-possible-score": tr("wanted a possible score"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["added-the-ways", "counted-one-path", "counted-paths-as-ways"],
    ["divided-again", "gave-the-mode", "took-scores-as-equally-likely"],
    ["took-it-for-the-median", "took-it-for-the-mode", "wanted-a-possible-score"],
)
