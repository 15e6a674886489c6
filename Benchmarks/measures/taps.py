"""From a tap to holding the sketch after it, beside a save to the same screen."""

import statistics
import time
from collections.abc import Iterator

from bench import Bench, Result, ms
from daemon import Daemon, serving
from measures.save_to_page import SAVES, time_daemon
from repository import EDITABLE_WORD

SKETCH = "sketches/order/default/"
# A tap must not cost more for those before it, so the last one is held to the goal too.
TAPS = 30
ROUNDS = 5
SCREEN = f"""
import SwiftUI
struct Order: View {{
  @State private var count = 0
  @State private var name = ""
  @State private var isGift = false
  var body: some View {{
    NavigationStack {{
      List {{
        Section("{EDITABLE_WORD}") {{
          Text("Count \\(count)")
          Button("Add") {{ count += 1 }}
          TextField("Name", text: $name)
          Toggle("Gift", isOn: $isGift)
        }}
        ForEach(0..<20) {{ row in
          NavigationLink {{ Text("Aisle") }} label: {{ Label("Aisle \\(row)", systemImage: "cart") }}
        }}
      }}
      .navigationTitle("Order")
    }}
  }}
}}
#Preview {{ Order() }}
"""


def measure(bench: Bench) -> Iterator[Result]:
    file = bench.folder / "taps" / "Order.swift"
    file.parent.mkdir()
    file.write_text(SCREEN)
    with serving(bench.binary, file.parent) as daemon:
        saves = time_daemon(daemon, [(file, SKETCH)] * SAVES)
        rounds = [_time_taps(daemon) for _ in range(ROUNDS)]
    taps = [seconds for each in rounds for seconds in each]
    ratio, last = (
        statistics.median(times) / statistics.median(saves) for times in (taps, [each[-1] for each in rounds])
    )
    yield Result(
        "Tap to updated sketch",
        ms(taps),
        f"A save to it: {ms(saves)}",
        f"No slower: {ratio:.2f}, and {last:.2f} for tap {TAPS}",
        max(ratio, last) <= 1,
    )


def _time_taps(daemon: Daemon) -> list[float]:
    daemon.wait_for(SKETCH)
    seconds = []
    for count in range(1, TAPS + 1):
        start = time.perf_counter()
        daemon.wait_for(SKETCH + "?" + "&".join(["tap=Add"] * count), f"Count {count}<")
        seconds.append(time.perf_counter() - start)
    return seconds
