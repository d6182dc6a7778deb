"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-faces": tr("added the faces"),
    "counted-digits-not-trials": tr("counted digits, not trials"),
    "device-does-not-match": tr("device does not match the story"),
    "forgot-that-0-is-a-digit": tr("forgot that 0 is a digit"),
    "found-the-opposite": tr("found the opposite"),
    "one-digit-for-the-chance": tr("one digit for the whole chance"),
    "order-ignored": tr("order ignored"),
    "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
    "took-at-least-as-exactly": tr("took at least as exactly"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["outcomes-taken-as-equally-likely", "order-ignored", "added-the-faces"],
    ["forgot-that-0-is-a-digit", "one-digit-for-the-chance", "device-does-not-match"],
    ["counted-digits-not-trials", "took-at-least-as-exactly", "found-the-opposite"],
)
