"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "averaged-the-good-faces": "averaged the good faces",
    "counted-a-tie": "counted a tie",
    "counted-the-losing-faces": "counted the losing faces",
    "forgot-the-later-choice": "forgot the later choice",
    "gave-a-price": "gave a price, not the gap",
    "judged-by-the-result": "judged by the result",
    "kept-too-few": "kept too few",
    "kept-too-many": "kept too many",
    "left-out-the-rest": "left out the dice to roll",
    "played-for-the-mean": "played for the mean",
    "put-it-all-down-to-luck": "put it all down to luck",
    "took-the-better-roll": "took the better roll",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["kept-too-few", "kept-too-many"],
    ["judged-by-the-result", "put-it-all-down-to-luck"],
    ["counted-a-tie", "counted-the-losing-faces", "played-for-the-mean"],
)
