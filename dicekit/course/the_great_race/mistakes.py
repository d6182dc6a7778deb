"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "blown-along-the-path": tr("blown along the path"),
    "blown-home": tr("blown home"),
    "blown-the-wrong-way": tr("blown the wrong way"),
    "counted-the-boat-s-own-row": tr("counted the boat's own row"),
    "counted-the-square-the-boat-stood-on": tr("counted the square the boat stood on"),
    "gave-the-roll-for-home": tr("gave the roll for home"),
    "kept-the-column": tr("kept the column"),
    "left-out-the-weather": tr("left out the weather"),
    "missed-that-a-boat-is-out-of-reach": tr("missed that a boat is out of reach"),
    "mixed-up-high-and-low": tr("mixed up high and low"),
    "moved-the-winner": tr("moved the winner"),
    "sent-the-loser-to-the-start": tr("sent the loser to the start"),
    "stayed-on-the-island": tr("stayed on the island"),
    "stopped-at-the-edge": tr("stopped at the edge"),
    "thought-only-the-exact-roll-moves": tr("thought only the exact roll moves"),
    "took-further-as-better": tr("took further as better"),
    "took-nearer-as-better": tr("took nearer as better"),
    "took-the-exact-roll-as-too-big": tr("took the exact roll as too big"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    [
        "blown-along-the-path",
        "blown-home",
        "blown-the-wrong-way",
        "counted-the-boat-s-own-row",
        "counted-the-square-the-boat-stood-on",
        "kept-the-column",
        "left-out-the-weather",
        "stopped-at-the-edge",
    ],
    ["mixed-up-high-and-low", "moved-the-winner", "sent-the-loser-to-the-start"],
    ["missed-that-a-boat-is-out-of-reach", "took-further-as-better", "took-nearer-as-better"],
)
