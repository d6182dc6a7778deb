"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-the-ties-to-a-half": tr("added the ties to a half"),
    "chose-the-best-chance": tr("chose the best chance"),
    "chose-the-biggest-prize": tr("chose the biggest prize"),
    "counted-numbers-not-faces": tr("counted numbers, not faces"),
    "counted-the-top-prize-only": tr("counted the top prize only"),
    "forgot-the-exact-finish": tr("forgot the exact finish"),
    "forgot-the-price": tr("forgot the price"),
    "gave-the-chance-not-the-wait": tr("gave the chance, not the wait"),
    "gave-the-price-back": tr("gave the price back"),
    "left-out-the-winner-s-own-price": tr("left out the winner's own price"),
    "left-out-those-who-win-nothing": tr("left out those who win nothing"),
    "left-the-ties-out": tr("left the ties out"),
    "missed-the-repeated-face": tr("missed the repeated face"),
    "multiplied-by-the-chance": tr("multiplied by the chance"),
    "took-slow-as-impossible": tr("took slow as impossible"),
    "took-small-faces-as-impossible": tr("took small faces as impossible"),
    "took-the-die-as-a-usual-one": tr("took the die as a usual one"),
    "took-the-prizes-as-equally-likely": tr("took the prizes as equally likely"),
    "took-the-race-as-even": tr("took the race as even"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["forgot-the-exact-finish", "gave-the-chance-not-the-wait", "took-the-die-as-a-usual-one"],
    ["chose-the-best-chance", "chose-the-biggest-prize", "forgot-the-price"],
    ["gave-the-price-back", "left-out-the-winner-s-own-price", "multiplied-by-the-chance"],
)
