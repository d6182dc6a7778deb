"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-totals": "added the totals",
    "called-a-play-off": "called a play-off",
    "counted-each-block-as-one": "counted each block as one",
    "counted-the-start": "counted the start",
    "did-not-trade": "did not trade",
    "gave-a-total": "gave a total",
    "jumped-back": "jumped back",
    "kept-the-traded-ones": "kept the traded ones",
    "lost-a-ten": "lost a ten",
    "picked-the-lower-total": "picked the lower total",
    "swapped-the-ones": "swapped the ones",
    "went-by-rounds": "went by rounds",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["counted-the-start", "did-not-trade", "jumped-back", "lost-a-ten"],
    ["added-the-totals", "counted-the-start", "gave-a-total", "swapped-the-ones"],
    ["called-a-play-off", "picked-the-lower-total", "went-by-rounds"],
)
