"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-chances-that-overlap": tr("added chances that overlap"),
    "found-both": tr("found both"),
    "found-exactly-one": tr("found exactly one"),
    "gave-the-other-player": tr("gave the other player"),
    "helped-the-rival": tr("helped the rival"),
    "ignored-the-condition": tr("ignored the condition"),
    "left-out-the-tie": tr("left out the tie"),
    "length-does-not-matter": tr("length does not matter"),
    "next-round-only": tr("next round only"),
    "one-branch-only": tr("one branch only"),
    "one-tie-only": tr("one tie only"),
    "reversed-the-condition": tr("reversed the condition"),
    "shared-by-points-so-far": tr("shared by points so far"),
    "shared-equally": tr("shared equally"),
    "took-paths-as-equally-likely": tr("took paths as equally likely"),
    "took-scores-as-equally-likely": tr("took scores as equally likely"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["gave-the-other-player", "next-round-only", "took-paths-as-equally-likely"],
    ["ignored-the-condition", "reversed-the-condition"],
    ["gave-the-other-player", "shared-by-points-so-far", "shared-equally"],
)
