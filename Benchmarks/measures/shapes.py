"""Awkward repositories, at a tenth of their size and whole: the first scan, and a save to its updated page."""

import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from bench import LINEAR, Bench, Result, ms
from daemon import serving, time_first_scan
from measures.save_to_page import time_daemon
from repository import EDITABLE_WORD, link_image

IMAGES = "Tests/__Snapshots__/PreviewTests.generated"


def measure(bench: Bench) -> Iterator[Result]:
    shapes: list[tuple[str, int, Callable[[Path, int], None]]] = [
        ("images in one folder", 20_000, _crowded_folder),
        ("stories in one file", 1000, _crowded_file),
        ("components in one file", 1000, _crowded_kit),
        ("components in one file that use each other", 5000, _crowded_chain),
        ("users of the saved type", 2000, _popular_type),
    ]
    for name, size, write in shapes:
        small, large = (_costs(bench, write, count) for count in (size // 10, size))
        growth = [whole / tenth for whole, tenth in zip(large, small, strict=True)]
        target = f"At most {LINEAR} times a tenth: {growth[0]:.1f} and {growth[1]:.1f}"
        yield Result(f"{size:,} {name}", f"Scan {ms(large[0])}, save {ms(large[1])}", "", target, max(growth) <= LINEAR)


def _costs(bench: Bench, write: Callable[[Path, int], None], count: int) -> tuple[float, float]:
    root = bench.folder / f"{write.__name__}{count}"
    root.mkdir()
    write(root, count)
    scan = time_first_scan(bench.binary, root)
    with serving(bench.binary, root) as daemon:
        saves = time_daemon(daemon, [(root / "Base.swift", "components/base/")] * 5)
    return scan, statistics.median(saves)


def _view(name: str, stories: list[str], body: str = "EmptyView()") -> str:
    """An edit renames one of its inputs, which is what other components can see."""
    previews = "".join(f'#Preview("{story}") {{ {name}() }}\n' for story in stories)
    members = f"  var is{EDITABLE_WORD} = false\n  var body: some View {{ {body} }}\n"
    return f"import SwiftUI\nstruct {name}: View {{\n{members}}}\n{previews}"


def _crowded_folder(root: Path, count: int) -> None:
    for number in range(count // 10):
        name = f"View{number}" if number else "Base"
        (root / f"{name}.swift").write_text(_view(name, [f"{name} {letter}" for letter in "ABCDEFGHIJ"]))
        for letter in "ABCDEFGHIJ":
            link_image(root / f"{IMAGES}/{name}-{letter}.1.png", number, root)


def _crowded_file(root: Path, count: int) -> None:
    (root / "Base.swift").write_text(_view("Base", [f"State{number}" for number in range(count)]))
    for number in range(count):
        link_image(root / f"{IMAGES}/State{number}.1.png", number, root)


def _crowded_kit(root: Path, count: int) -> None:
    labels = "".join(f"class Label{number}: UILabel {{ var isBold = false }}\n" for number in range(count))
    (root / "Base.swift").write_text(_view("Base", ["Plain"]) + labels)


def _crowded_chain(root: Path, count: int) -> None:
    links = "".join(
        f"struct Link{number}: View {{ var body: some View {{ Link{number + 1}() }} }}\n" for number in range(count)
    )
    (root / "Base.swift").write_text(_view("Base", ["Plain"]) + links)


def _popular_type(root: Path, count: int) -> None:
    (root / "Base.swift").write_text(_view("Base", ["Plain"]))
    for number in range(count):
        (root / f"View{number}.swift").write_text(_view(f"View{number}", [f"Story{number}"], "Base()"))
