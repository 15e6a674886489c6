"""A screen of UIKit whose views are all tied together by constraints, at a tenth of its size and whole."""

import json
import statistics
import time
from collections.abc import Iterator
from typing import Any

from bench import Bench, BenchError, Result, ms
from daemon import Daemon, serving

VIEWS = 200
LIMIT = 20
WIDTHS = range(360, 381)

# Each label has three constraints. Every other one wraps, so the screen is solved twice.
SCREEN = """import UIKit
final class Screen: UIViewController {
  var count = 0
  override func viewDidLoad() {
    let title = UILabel(frame: CGRect(x: 0, y: 0, width: 100, height: 20))
    title.text = "Title"
    view.addSubview(title)
    var previous: UIView = title
    for number in 0..<count {
      let label = UILabel()
      label.text = number % 2 == 0 ? "Row \\(number)" : "A row whose text is long enough to take a second line"
      label.numberOfLines = 0
      label.translatesAutoresizingMaskIntoConstraints = false
      view.addSubview(label)
      NSLayoutConstraint.activate([
        label.topAnchor.constraint(equalTo: previous.bottomAnchor, constant: 2),
        label.leadingAnchor.constraint(equalTo: previous.leadingAnchor),
        label.trailingAnchor.constraint(lessThanOrEqualTo: view.trailingAnchor, constant: -16),
      ])
      previous = label
    }
  }
}
"""


def measure(bench: Bench) -> Iterator[Result]:
    counts = [0, VIEWS // 10, VIEWS]
    root = bench.folder / "auto-layout"
    root.mkdir()
    (root / "Screen.swift").write_text(SCREEN + "".join(map(_preview, counts)))
    with serving(bench.binary, root) as daemon:
        rounds = [[_time_sketch(daemon, count, width) for count in counts] for width in WIDTHS]
    empty, tenth, whole = (statistics.median(times) for times in zip(*rounds, strict=True))
    growth = (whole - empty) / (tenth - empty)
    target = f"Under {LIMIT} times a tenth: {growth:.1f}"
    yield Result(f"A sketch of {VIEWS} views and {3 * VIEWS} constraints", ms(whole), "", target, growth < LIMIT)


def _preview(count: int) -> str:
    return f'#Preview("Of{count}") {{\nlet screen = Screen()\nscreen.count = {count}\nreturn screen\n}}\n'


def _time_sketch(daemon: Daemon, count: int, width: int) -> float:
    """Each width is new, so no sketch comes from a cache."""
    start = time.perf_counter()
    body = daemon.get(f"api/v1/stories/screen--of{count}/sketch.json?width={width}")
    seconds = time.perf_counter() - start
    sketch = json.loads(body)
    if sketch["notes"] or sketch["width"] != width or _count_labels(sketch["root"]) != count + 1:
        raise BenchError(f"the screen of {count} views was not drawn whole")
    return seconds


def _count_labels(view: dict[str, Any]) -> int:
    return int(view["type"] == "UILabel") + sum(map(_count_labels, view["children"]))
