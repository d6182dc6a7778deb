"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-pips": "added the pips",
    "called-a-play-off": "called a play-off",
    "forgot-the-round": "forgot the round",
    "forgot-the-target": "forgot the target",
    "gave-a-tied-point-to-one-player": "gave a tied point to one player",
    "gave-everyone-a-point": "gave everyone a point",
    "gave-the-total": "gave the total",
    "left-out-a-tie": "left out a tie",
    "miscounted-the-rounds": "miscounted the rounds",
    "put-everyone-in": "put everyone in",
    "took-a-tie-for-a-win": "took a tie for a win",
    "went-by-pips": "went by pips",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["gave-a-tied-point-to-one-player", "gave-everyone-a-point"],
    ["forgot-the-round", "forgot-the-target", "put-everyone-in"],
    ["called-a-play-off", "miscounted-the-rounds", "went-by-pips"],
)
