"""Where a die's pips lie, on the screen and on paper."""

# Pips sit on a grid of nine places, numbered like a telephone's keys.
PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}
SIDE = 60


def pip_centres(face: int) -> list[tuple[int, int]]:
    """On a die that is `SIDE` wide. A face of 0 is blank."""
    places = (divmod(int(place) - 1, 3) for place in PIPS.get(face, ""))
    return [(SIDE * (column + 1) // 4, SIDE * (row + 1) // 4) for row, column in places]
