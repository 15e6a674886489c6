"""Every story of the example, with the files that its snapshot library would record."""

import re
from dataclasses import dataclass

from example_images import views as v
from example_images.symbols import symbol

KIT = "MeridianKitTests"
SCREENS = "TripScreensTests"


@dataclass(frozen=True)
class Story:
    html: str
    files: dict[str, str]
    """Paths under Examples/Tests, by variant."""


def preview(tests: str, name: str, layout: str, html: str, *more_variants: str) -> Story:
    stem = f"{tests}/__Snapshots__/PreviewTests.generated/" + re.sub(r"\W+", "-", name).strip("-")
    files = {"default": f"{stem}.1.png"} | {variant: f"{stem}.{variant}.png" for variant in ("dark", *more_variants)}
    return Story(v.box(layout, html), files)


def native_book(name: str, html: str) -> Story:
    stem = f"ReferenceImages_64/{KIT}.RatingViewTests/test_{name}"
    variants = ("xs", "m", "default", "xl", "xxxl", "dark", "rtl")
    return Story(v.box("margins", html), {variant: f"{stem}__{variant}@3x.png" for variant in variants})


ALL = ("rtl", "xxxl")
LISBON = v.destination_card("Lisbon", "Portugal, 3 h 40 min", "€129", highlight="Top pick")
INNSBRUCK = v.destination_card("Innsbruck", "Austria, 1 h 50 min", "€94", "alpine")
ADULTS = v.guest_stepper("Adults", "Ages 13 and up", 2)
CHILDREN = v.guest_stepper("Children", "Ages 2 to 12", 0)
PEAKS = v.filter_chip("Peaks", "mountain")

EXPLORE = v.column(
    v.row(v.text("Explore", "large-title"), v.SPACER, v.avatar("AB")),
    v.search_field(),
    v.row(v.filter_chip("Direct", "airplane", on=True), v.filter_chip("Coast", "sun"), PEAKS),
    LISBON,
    INNSBRUCK,
    gap=16,
)
BOOKING = v.column(
    v.text("Your trip", "large-title"),
    v.destination_card("Madeira", "Portugal, 4 h 50 min", "€168", "forest"),
    v.card(v.column(ADULTS, v.HAIRLINE, CHILDREN, gap=12), elevation="flat"),
    v.banner("Free cancellation", "Change your mind until 10 May.", "positive"),
    v.SPACER,
    v.primary_button("Pay €336"),
    gap=16,
)

STORIES = (
    preview(KIT, "Main action", "wide", v.primary_button("Book now", "airplane"), *ALL),
    preview(KIT, "Destructive", "wide", v.primary_button("Cancel booking", tone="critical"), *ALL),
    preview(KIT, "Disabled", "wide", v.primary_button("Choose your dates", enabled=False), *ALL),
    preview(KIT, "Outlined", "fitted", v.box("pill headline brand", v.text("See all trips"))),
    preview(
        KIT,
        "Filter row",
        "fitted",
        v.row(v.filter_chip("Coast", "sun", on=True), PEAKS, v.filter_chip("Direct", "airplane")),
        *ALL,
    ),
    preview(KIT, "Placeholder", "wide", v.search_field(), "rtl"),
    preview(KIT, "With a query", "wide", v.search_field("Lisbon"), "rtl"),
    preview(KIT, "Two adults", "wide", ADULTS, *ALL),
    preview(KIT, "At the minimum", "wide", CHILDREN, *ALL),
    preview(
        KIT,
        "Every tone",
        "fitted",
        v.row(
            v.badge("New"),
            v.badge("On time", "positive"),
            v.badge("Delayed", "caution"),
            v.badge("Cancelled", "critical"),
        ),
        "xxxl",
    ),
    preview(
        KIT,
        "Prominent",
        "fitted",
        v.row(v.badge("Top pick", prominent=True), v.badge("2 seats left", "critical", prominent=True)),
        "xxxl",
    ),
    preview(
        KIT,
        "Booking confirmed",
        "wide",
        v.banner("You are going to Lisbon", "Your tickets are in the Trips tab.", "positive"),
        *ALL,
    ),
    preview(
        KIT,
        "Flight delayed",
        "wide",
        v.banner("Delayed by 25 minutes", "Boarding now starts at 09:35.", "caution"),
        *ALL,
    ),
    preview(
        KIT,
        "Payment failed",
        "wide",
        v.banner("Payment declined", "Try another card to keep your seats.", "critical"),
        *ALL,
    ),
    preview(
        KIT,
        "Start to finish",
        "fitted",
        v.row(v.progress_ring(25, "caution"), v.progress_ring(70), v.progress_ring(100, "positive"), gap=16),
    ),
    preview(
        KIT,
        "Three sizes",
        "fitted",
        v.row(v.avatar("AB", 32, "#FF9500"), v.avatar("CD", tint="#FF2D55"), v.avatar("EF", 64), gap=16),
    ),
    preview(KIT, "Raised", "wide", v.card(v.titled("Weekend in Lisbon", "12 to 15 May, 2 guests"))),
    preview(
        KIT,
        "Flat",
        "wide",
        v.card(v.row(symbol("checkmark"), v.text("Free cancellation until 10 May")), elevation="flat"),
    ),
    preview(KIT, "Moods", "wide", v.row(*(v.landscape(mood, 140) for mood in v.MOODS))),
    native_book("WithReviews", v.rating(4, 128)),
    native_book("StarsOnly", v.rating(5)),
    preview(SCREENS, "Featured", "wide", LISBON, *ALL),
    preview(SCREENS, "Mountains", "wide", INNSBRUCK, *ALL),
    preview(SCREENS, "On time", "wide", v.boarding_pass("09:10", v.badge("On time", "positive")), *ALL),
    preview(SCREENS, "Running late", "wide", v.boarding_pass("09:35", v.badge("Delayed", "caution")), *ALL),
    preview(SCREENS, "Browsing", "screen", EXPLORE, "rtl"),
    preview(SCREENS, "Ready to pay", "screen", BOOKING, "rtl"),
)
