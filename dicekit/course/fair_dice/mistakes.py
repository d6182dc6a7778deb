"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "called-it-certain": tr("called it certain"),
    "called-it-even-chance": tr("called it even chance"),
    "called-it-impossible": tr("called it impossible"),
    "called-it-likely": tr("called it likely"),
    "called-it-unlikely": tr("called it unlikely"),
    "compared-with-the-rest": tr("compared with the rest"),
    "counted-one-face": tr("counted one face or part"),
    "counted-the-boundary": tr("counted the boundary"),
    "found-the-opposite": tr("found the opposite"),
    "gave-the-chance-not-the-share": tr("gave the chance, not the share"),
    "gave-the-count": tr("gave the count"),
    "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
    "trusted-a-small-sample": tr("trusted a small sample"),
    "used-the-count-not-the-share": tr("used the count, not the share"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["compared-with-the-rest", "outcomes-taken-as-equally-likely"],
    ["counted-one-face", "outcomes-taken-as-equally-likely"],
    ["trusted-a-small-sample", "used-the-count-not-the-share"],
)
