"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "averaged-the-good-faces": tr("averaged the good faces"),
    "counted-a-tie": tr("counted a tie"),
    "counted-the-losing-faces": tr("counted the losing faces"),
    "forgot-the-later-choice": tr("forgot the later choice"),
    "gave-a-price": tr("gave a price, not the gap"),
    "judged-by-the-result": tr("judged by the result"),
    "kept-too-few": tr("kept too few"),
    "kept-too-many": tr("kept too many"),
    "left-out-the-rest": tr("left out the dice to roll"),
    "played-for-the-mean": tr("played for the mean"),
    "put-it-all-down-to-luck": tr("put it all down to luck"),
    "took-the-better-roll": tr("took the better roll"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["kept-too-few", "kept-too-many"],
    ["judged-by-the-result", "put-it-all-down-to-luck"],
    ["counted-a-tie", "counted-the-losing-faces", "played-for-the-mean"],
)
