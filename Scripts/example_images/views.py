"""One function for each view of the example, with the same inputs and measures as its Swift code."""

from example_images.symbols import symbol

SPACER = '<div class="spacer"></div>'
HAIRLINE = '<div class="hairline"></div>'
TONE_SYMBOLS = {"positive": "checkmark", "caution": "clock", "critical": "exclamationmark"}
MOODS = {
    "sunset": ("#FFC9A3", "#F58A7E", "#B9548A", "#5B3480"),
    "alpine": ("#C5E4FB", "#8AB8EE", "#5580D6", "#2C448F"),
    "forest": ("#D3F2DC", "#86D1B0", "#3A9F8A", "#1B6060"),
}
RIDGES = ((62, 42, 30, 52, 62, 46, 58), (56, 70, 60, 74, 58, 70, 64), (86, 78, 88, 80, 90, 82, 74))


def box(classes: str, *children: str, style: str = "", tone: str = "brand") -> str:
    return f'<div class="{classes}" style="--tone: var(--{tone}); {style}">{"".join(children)}</div>'


def row(*children: str, gap: int = 8) -> str:
    return box("row", *children, style=f"gap: {gap}px")


def column(*children: str, gap: int = 0) -> str:
    return box("column", *children, style=f"gap: {gap}px")


def text(words: str, classes: str = "") -> str:
    return f'<span class="{classes}">{words}</span>'


def titled(title: str, detail: str) -> str:
    return column(text(title, "headline"), text(detail, "subheadline secondary"), gap=2)


def primary_button(title: str, icon: str = "", tone: str = "brand", enabled: bool = True) -> str:
    return box(f"row button headline {'' if enabled else 'disabled'}", icon and symbol(icon), text(title), tone=tone)


def filter_chip(title: str, icon: str, on: bool = False) -> str:
    return box(f"row chip subheadline {'on' if on else ''}", symbol(icon), text(title))


def search_field(query: str = "") -> str:
    typed = text(query) + SPACER + symbol("xmark", "secondary") if query else text("Where to?", "secondary")
    return box("row field", symbol("magnifyingglass", "secondary"), typed)


def guest_stepper(title: str, detail: str, count: int) -> str:
    fewer = box(f"step {'tinted' if count else 'disabled'}", symbol("minus"))
    number = text(str(count), "headline")
    return row(titled(title, detail), SPACER, fewer, number, box("step tinted", symbol("plus")), gap=12)


def badge(words: str, tone: str = "brand", prominent: bool = False) -> str:
    return box(f"badge footnote {'prominent' if prominent else 'tinted'}", text(words), tone=tone)


def banner(title: str, message: str, tone: str) -> str:
    return box("row banner tinted", symbol(TONE_SYMBOLS[tone], "title"), titled(title, message), tone=tone)


def progress_ring(percent: int, tone: str = "brand") -> str:
    circle = 'circle cx="40" cy="40" r="36" pathLength="100"'
    ring = f'<svg width="80" height="80"><{circle} opacity=".14"/><{circle} stroke-dasharray="{percent} 100"/></svg>'
    return box("ring", ring, text(f"{percent}%", "headline"), tone=tone)


def rating(stars: int, reviews: int = 0) -> str:
    icons = (symbol("star", "title", "#FF9500" if index < stars else "#78788040") for index in range(5))
    return row(*icons, text(f"{reviews} reviews", "secondary") if reviews else "", gap=4)


def avatar(initials: str, size: int = 44, tint: str = "var(--brand)") -> str:
    style = f"--tone: {tint}; width: {size}px; height: {size}px; font-size: {size * 0.38}px"
    return box("row avatar", text(initials), style=style)


def card(*children: str, elevation: str = "raised", padding: int = 16) -> str:
    return box(f"card {elevation}", *children, style=f"padding: {padding}px")


def landscape(mood: str, height: int = 150) -> str:
    sky, *colours = MOODS[mood]
    ridges = "".join(
        f'<polygon fill="{colour}" points="{" ".join(f"{x},{y}" for x, y in enumerate(heights))} 6,100 0,100"/>'
        for heights, colour in zip(RIDGES, colours, strict=True)
    )
    return (
        f'<svg class="landscape" height="{height}" style="background: {sky}">'
        '<circle cx="70%" cy="34%" r="22" fill="#fff" opacity=".85"/>'
        f'<svg viewBox="0 0 6 100" preserveAspectRatio="none">{ridges}</svg></svg>'
    )


def destination_card(name: str, detail: str, fare: str, mood: str = "sunset", highlight: str = "") -> str:
    caption = box("row", titled(name, detail), SPACER, text(fare, "title brand"), style="padding: 16px")
    return card(landscape(mood), highlight and box("highlight", badge(highlight, prominent=True)), caption, padding=0)


def boarding_pass(boarding: str, status: str) -> str:
    fields = (("Boarding", boarding), ("Gate", "B12"), ("Seat", "14A"))
    plane = symbol("airplane", "title brand")
    return card(
        column(
            row(text("Flight MR 204", "subheadline secondary"), SPACER, status),
            row(text("CPH", "large-title"), SPACER, plane, SPACER, text("LIS", "large-title")),
            HAIRLINE,
            row(SPACER.join(column(text(name, "footnote secondary"), text(value, "title")) for name, value in fields)),
            gap=16,
        )
    )
