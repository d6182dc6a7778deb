"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "bounced-back": tr("bounced back"),
    "counted-back": tr("counted back"),
    "counted-from-one": tr("counted from one"),
    "counted-one-too-many": tr("counted one too many"),
    "counted-the-square-the-boat-stood-on": tr("counted the square the boat stood on"),
    "did-not-move": tr("did not move"),
    "gave-the-square": tr("gave the square"),
    "left-out-the-hop-to-home": tr("left out the hop to home"),
    "went-home-on-a-roll-too-big": tr("went home on a roll too big"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["counted-one-too-many", "counted-the-square-the-boat-stood-on", "did-not-move"],
    [
        "counted-back",
        "counted-from-one",
        "counted-one-too-many",
        "counted-the-square-the-boat-stood-on",
        "did-not-move",
    ],
    ["counted-the-square-the-boat-stood-on", "gave-the-square", "left-out-the-hop-to-home"],
)
