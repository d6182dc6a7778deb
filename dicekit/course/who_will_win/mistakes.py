"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-chances-that-overlap": "added chances that overlap",
    "found-both": "found both",
    "found-exactly-one": "found exactly one",
    "gave-the-other-player": "gave the other player",
    "helped-the-rival": "helped the rival",
    "ignored-the-condition": "ignored the condition",
    "left-out-the-tie": "left out the tie",
    "length-does-not-matter": "length does not matter",
    "next-round-only": "next round only",
    "one-branch-only": "one branch only",
    "one-tie-only": "one tie only",
    "reversed-the-condition": "reversed the condition",
    "shared-by-points-so-far": "shared by points so far",
    "shared-equally": "shared equally",
    "took-paths-as-equally-likely": "took paths as equally likely",
    "took-scores-as-equally-likely": "took scores as equally likely",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["gave-the-other-player", "next-round-only", "took-paths-as-equally-likely"],
    ["ignored-the-condition", "reversed-the-condition"],
    ["gave-the-other-player", "shared-by-points-so-far", "shared-equally"],
)
