"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "called-it-certain": "called it certain",
    "called-it-even-chance": "called it even chance",
    "called-it-impossible": "called it impossible",
    "called-it-likely": "called it likely",
    "called-it-unlikely": "called it unlikely",
    "compared-with-the-rest": "compared with the rest",
    "counted-one-face": "counted one face or part",
    "counted-the-boundary": "counted the boundary",
    "found-the-opposite": "found the opposite",
    "gave-the-chance-not-the-share": "gave the chance, not the share",
    "gave-the-count": "gave the count",
    "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
    "trusted-a-small-sample": "trusted a small sample",
    "used-the-count-not-the-share": "used the count, not the share",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["compared-with-the-rest", "outcomes-taken-as-equally-likely"],
    ["counted-one-face", "outcomes-taken-as-equally-likely"],
    ["trusted-a-small-sample", "used-the-count-not-the-share"],
)
