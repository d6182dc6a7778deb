"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "blown-along-the-path": "blown along the path",
    "blown-home": "blown home",
    "blown-the-wrong-way": "blown the wrong way",
    "counted-the-boat-s-own-row": "counted the boat's own row",
    "counted-the-square-the-boat-stood-on": "counted the square the boat stood on",
    "gave-the-roll-for-home": "gave the roll for home",
    "kept-the-column": "kept the column",
    "left-out-the-weather": "left out the weather",
    "missed-that-a-boat-is-out-of-reach": "missed that a boat is out of reach",
    "mixed-up-high-and-low": "mixed up high and low",
    "moved-the-winner": "moved the winner",
    "sent-the-loser-to-the-start": "sent the loser to the start",
    "stayed-on-the-island": "stayed on the island",
    "stopped-at-the-edge": "stopped at the edge",
    "thought-only-the-exact-roll-moves": "thought only the exact roll moves",
    "took-further-as-better": "took further as better",
    "took-nearer-as-better": "took nearer as better",
    "took-the-exact-roll-as-too-big": "took the exact roll as too big",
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
