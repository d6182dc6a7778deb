"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-totals": tr("added the totals"),
    "called-a-play-off": tr("called a play-off"),
    "counted-each-block-as-one": tr("counted each block as one"),
    "counted-the-start": tr("counted the start"),
    "did-not-trade": tr("did not trade"),
    "gave-a-total": tr("gave a total"),
    "jumped-back": tr("jumped back"),
    "kept-the-traded-ones": tr("kept the traded ones"),
    "lost-a-ten": tr("lost a ten"),
    "picked-the-lower-total": tr("picked the lower total"),
    "swapped-the-ones": tr("swapped the ones"),
    "went-by-rounds": tr("went by rounds"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["counted-the-start", "did-not-trade", "jumped-back", "lost-a-ten"],
    ["added-the-totals", "counted-the-start", "gave-a-total", "swapped-the-ones"],
    ["called-a-play-off", "picked-the-lower-total", "went-by-rounds"],
)
