import Catalog
import InterfaceBuilder
import XML

/// The parts that several of AppKit's controls are made of.
extension Painter {
  func toggle(_ box: Box, isOn: Bool) -> [Shape] {
    let frame = box.frame
    let knob = Frame(
      x: isOn ? frame.maxX - frame.height : frame.x, y: frame.y, width: frame.height, height: frame.height)
    let fill = system(isOn ? "systemGreen" : "secondarySystemFill")
    return [
      .box(frame, radius: frame.height / 2, fill: fill),
      .box(knob.inset(x: 2, y: 2), radius: frame.height, fill: Self.white),
    ]
  }

  /// Draws a slider. `values` is the element that holds its range and value, which is its cell.
  func slider(_ box: Box, at values: IBElement) -> [Shape] {
    let least = values.number("minValue") ?? 0
    let most = values.number("maxValue") ?? 1
    let value = values.number("doubleValue") ?? 0
    let share = most > least ? min(1, max(0, (value - least) / (most - least))) : 0
    let side = min(box.frame.height, box.frame.width, 18)
    let knob = Frame(
      x: box.frame.x + (box.frame.width - side) * share, y: box.frame.midY - side / 2, width: side, height: side)
    return progress(box, share: share) + [.box(knob, radius: side, fill: Self.white, stroke: Self.faint)]
  }

  func progress(_ box: Box, share: Double) -> [Shape] {
    let track = box.frame.centring(width: box.frame.width, height: 4)
    let done = Frame(x: track.x, y: track.y, width: track.width * min(1, share), height: 4)
    return [
      .box(track, radius: 2, fill: Self.faint),
      .box(done, radius: 2, fill: tint(of: box)),
    ]
  }

  func spinner(in frame: Frame) -> [Shape] {
    let side = min(frame.width, frame.height, 37) - 4
    return [
      .box(frame.centring(width: side, height: side), radius: side, stroke: Self.note, width: 2.5, isDashed: true)
    ]
  }

  func searchField(_ box: Box, in frame: Frame) -> [Shape] {
    let element = box.view.element
    let lens = Frame(x: frame.x + 8, y: frame.midY - 6, width: 10, height: 10)
    return [
      .box(frame, radius: min(10, frame.height / 3), fill: system("tertiarySystemFill")),
      .box(lens, radius: 5, stroke: Self.note, width: 1.5),
      .line([(lens.maxX - 1, lens.maxY - 1), (lens.maxX + 3, lens.maxY + 3)], stroke: Self.note, width: 1.5),
    ]
      + text(
        translated(element.shownText) ?? translated(element.placeholderText), usualFont, Self.note,
        in: frame.inset(x: 28, y: 0))
  }

  /// Draws a segmented control. Its cell lists the segments.
  func segments(_ box: Box, of cell: IBElement) -> [Shape] {
    let items = cell.items(of: "segments")
    let titles = items.enumerated().map { position, item in
      translated(ShownText(item["label"], of: cell, at: "ibShadowedLabels[\(position)]")) ?? "•"
    }
    return segments(
      titled: titles, chosen: items.firstIndex { $0.isOn("selected") }, in: box.frame)
  }

  func segments(titled titles: [String], chosen: Int?, in frame: Frame) -> [Shape] {
    let width = frame.width / Double(max(1, titles.count))
    let chosenFill: RGBA = setting.isDark ? 0x6363_66FF : Self.white
    var shapes: [Shape] = [.box(frame, radius: 7, fill: system("tertiarySystemFill"))]
    for (position, title) in titles.enumerated() {
      let segment = Frame(x: frame.x + Double(position) * width, y: frame.y, width: width, height: frame.height)
      let place = segment.inset(x: 2, y: 2)
      if position == chosen { shapes.append(.box(place, radius: 5, fill: chosenFill)) }
      shapes += text(title, StoredFont(size: 13), system("label"), in: place, anchor: .middle)
    }
    return shapes
  }
}
