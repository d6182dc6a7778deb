"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "bounced-back": "bounced back",
    "counted-back": "counted back",
    "counted-from-one": "counted from one",
    "counted-one-too-many": "counted one too many",
    "counted-the-square-the-boat-stood-on": "counted the square the boat stood on",
    "did-not-move": "did not move",
    "gave-the-square": "gave the square",
    "left-out-the-hop-to-home": "left out the hop to home",
    "went-home-on-a-roll-too-big": "went home on a roll too big",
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
