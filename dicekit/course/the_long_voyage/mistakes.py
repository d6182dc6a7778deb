"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-arrows": tr("added the arrows"),
    "added-the-past": tr("added the past"),
    "believed-in-form": tr("believed in form"),
    "by-not-on": tr("by, not on"),
    "gave-a-chance": tr("gave a chance"),
    "gave-the-distance": tr("gave the distance"),
    "gave-the-mode": tr("gave the mode"),
    "ignored-the-chances": tr("ignored the chances"),
    "last-throw-only": tr("last throw only"),
    "left-out-arriving": tr("left out arriving"),
    "left-out-staying": tr("left out staying"),
    "left-out-the-last-throw": tr("left out the last throw"),
    "let-no-boat-leave": tr("let no boat leave"),
    "never-got-free": tr("never got free"),
    "one-throw-too-many": tr("one throw too many"),
    "thought-luck-was-due": tr("thought luck was due"),
    "took-off-the-past": tr("took off the past"),
    "took-the-middle-row": tr("took the middle row"),
    "used-the-usual-die": tr("used the usual die"),
    "used-the-wrong-chance": tr("used the wrong chance"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["gave-a-chance", "left-out-the-last-throw", "used-the-wrong-chance"],
    ["added-the-arrows", "left-out-arriving", "left-out-staying", "let-no-boat-leave"],
    ["gave-the-mode", "ignored-the-chances", "took-the-middle-row"],
)
