"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-ties-to-a-half": "added the ties to a half",
    "chose-the-best-chance": "chose the best chance",
    "chose-the-biggest-prize": "chose the biggest prize",
    "counted-numbers-not-faces": "counted numbers, not faces",
    "counted-the-top-prize-only": "counted the top prize only",
    "forgot-the-exact-finish": "forgot the exact finish",
    "forgot-the-price": "forgot the price",
    "gave-the-chance-not-the-wait": "gave the chance, not the wait",
    "gave-the-price-back": "gave the price back",
    "left-out-the-winner-s-own-price": "left out the winner's own price",
    "left-out-those-who-win-nothing": "left out those who win nothing",
    "left-the-ties-out": "left the ties out",
    "missed-the-repeated-face": "missed the repeated face",
    "multiplied-by-the-chance": "multiplied by the chance",
    "took-slow-as-impossible": "took slow as impossible",
    "took-small-faces-as-impossible": "took small faces as impossible",
    "took-the-die-as-a-usual-one": "took the die as a usual one",
    "took-the-prizes-as-equally-likely": "took the prizes as equally likely",
    "took-the-race-as-even": "took the race as even",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["forgot-the-exact-finish", "gave-the-chance-not-the-wait", "took-the-die-as-a-usual-one"],
    ["chose-the-best-chance", "chose-the-biggest-prize", "forgot-the-price"],
    ["gave-the-price-back", "left-out-the-winner-s-own-price", "multiplied-by-the-chance"],
)
