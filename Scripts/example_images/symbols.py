"""Stand-ins for the SF Symbols that the example names, on a 24-point grid."""

DISC = "M12 1.5a10.5 10.5 0 1 0 0 21a10.5 10.5 0 0 0 0-21z"
RAYS = "M12 2v1.6M12 20.4V22M2 12h1.6M20.4 12H22M5 5l1.1 1.1M17.9 17.9L19 19M5 19l1.1-1.1M17.9 6.1L19 5"

# name: (the filled path, the stroked path)
SYMBOLS = {
    "airplane": (
        "M23.5 12c0-1-1.5-1.7-3-1.7h-5L9.5 2h-2.3l3 8.3H5L3 7.5H1L2.4 12L1 16.5h2l2-2.8h5.2l-3 8.3h2.3l6-8.3h5"
        "c1.5 0 3-.7 3-1.7z",
        "",
    ),
    "checkmark": (DISC + "M6.6 12.6l1.4-1.4l2.6 2.7l5.3-6.2l1.5 1.3l-6.7 7.9z", ""),
    "clock": (DISC + "M11.2 5.5h2v8H6.5v-2h4.7z", ""),
    "exclamationmark": (DISC + "M10.8 6h2.4l-.3 8h-1.8zM12 15.4a1.4 1.4 0 1 0 0 2.8a1.4 1.4 0 0 0 0-2.8z", ""),
    "magnifyingglass": ("", "M10 3a7 7 0 1 0 0 14a7 7 0 0 0 0-14zM15.3 15.3L21 21"),
    "minus": ("", "M5 12h14"),
    "mountain": ("M0 20L9 4.5l5.2 8.8L17 9l7 11z", ""),
    "plus": ("", "M5 12h14M12 5v14"),
    "star": ("M12 1.2l3.2 6.9l7.5.9l-5.6 5.2l1.5 7.4L12 17.9l-6.6 3.7l1.5-7.4L1.3 9l7.5-.9z", ""),
    "sun": ("M12 7a5 5 0 1 0 0 10a5 5 0 0 0 0-10z", RAYS),
    "xmark": (
        DISC + "M8.7 7.3L12 10.6l3.3-3.3l1.4 1.4L13.4 12l3.3 3.3l-1.4 1.4L12 13.4l-3.3 3.3l-1.4-1.4L10.6 12L7.3 8.7z",
        "",
    ),
}


def symbol(name: str, classes: str = "", colour: str = "") -> str:
    filled, stroked = SYMBOLS[name]
    style = f' style="color: {colour}"' if colour else ""
    paths = f'<path d="{filled}"/><path class="stroked" d="{stroked}"/>'
    return f'<svg class="symbol {name} {classes}" viewBox="0 0 24 24"{style}>{paths}</svg>'
