"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-pips": tr("added the pips"),
    "called-a-play-off": tr("called a play-off"),
    "forgot-the-round": tr("forgot the round"),
    "forgot-the-target": tr("forgot the target"),
    "gave-a-tied-point-to-one-player": tr("gave a tied point to one player"),
    "gave-everyone-a-point": tr("gave everyone a point"),
    "gave-the-total": tr("gave the total"),
    "left-out-a-tie": tr("left out a tie"),
    "miscounted-the-rounds": tr("miscounted the rounds"),
    "put-everyone-in": tr("put everyone in"),
    "took-a-tie-for-a-win": tr("took a tie for a win"),
    "went-by-pips": tr("went by pips"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["gave-a-tied-point-to-one-player", "gave-everyone-a-point"],
    ["forgot-the-round", "forgot-the-target", "put-everyone-in"],
    ["called-a-play-off", "miscounted-the-rounds", "went-by-pips"],
)
