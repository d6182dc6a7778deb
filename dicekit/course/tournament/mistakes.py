"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added": tr("added"),
    "added-all": tr("added all"),
    "counted-lines-as-ones": tr("counted lines as ones"),
    "did-one-step-of-two": tr("did one step of two"),
    "read-one-bar": tr("read one bar"),
    "read-the-line-above": tr("read the line above"),
    "read-the-line-below": tr("read the line below"),
    "thought-luck-evens-out": tr("thought luck evens out"),
    "took-a-bundle-as-1": tr("took a bundle as 1"),
    "took-a-bundle-as-4": tr("took a bundle as 4"),
    "took-luck-for-skill": tr("took luck for skill"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["took-a-bundle-as-1", "took-a-bundle-as-4"],
    ["added", "counted-lines-as-ones", "read-one-bar"],
    ["thought-luck-evens-out", "took-luck-for-skill"],
)
