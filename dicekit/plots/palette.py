"""The colours of every chart. Each stands out on both a light page and a dark one."""

INK = "#16283d"  # in a page, this becomes the colour of the text around the chart
BLUE, ORANGE, GREY = "#2474cc", "#d9670b", "#76849a"
WHITE, BLACK = "#ffffff", "#000000"


def readable_on(colour: str) -> str:
    """Black or white, whichever has the more contrast with a #rrggbb by WCAG's measure."""
    parts = (byte / 255 for byte in bytes.fromhex(colour.removeprefix("#")))
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return BLACK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else WHITE
