import Catalog
import Containers
import InterfaceBuilder
import PlainText
import XML

/// Where a storyboard's scenes and segues lie on its map.
package struct FlowMap {
  package typealias Point = (x: Double, y: Double)

  package struct Arrow {
    package let segue: Scene.Segue
    /// A cubic curve.
    package let points: [Point]
    /// The segue's kind, and below it its identifier.
    package fileprivate(set) var words: [TextLine] = []

    fileprivate func point(at share: Double) -> Point {
      let rest = 1 - share
      let weights = [rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share]
      return zip(points, weights).reduce((x: 0, y: 0)) { ($0.x + $1.0.x * $1.1, $0.y + $1.0.y * $1.1) }
    }
  }

  /// Keeping scenes apart is cubic at worst, so a larger storyboard is shown just as it is stored.
  private static let mostArranged = 300

  /// One for each scene.
  package private(set) var frames: [Frame]
  package private(set) var arrows: [Arrow] = []
  package private(set) var bounds = Frame(width: 1, height: 1)
  /// Of the map's own words. It grows with the scenes, so that the words can be read whenever those can.
  package let fontSize: Double
  package var wordSize: Double { fontSize * 0.8 }

  package init(_ stories: [Story]) {
    let scenes = stories.compactMap(\.scene?.value)
    let sizes = scenes.map(\.bounds)
    let widths = sizes.map(\.width).sorted()
    fontSize = min(56, max(20, (widths.dropFirst(widths.count / 2).first ?? 0) / 17))
    frames = Self.separated(Self.placed(scenes, sizes: sizes), gap: (x: fontSize * 11, y: fontSize * 8))
    let positions = Dictionary(zip(stories.map(\.id), stories.indices)) { first, _ in first }
    var repeats: [Set<Int>: Int] = [:]
    for (from, scene) in scenes.enumerated() {
      for segue in scene.segues {
        guard let to = segue.destination.flatMap({ positions[$0] }) else { continue }
        let earlier = repeats[[from, to], default: 0]
        repeats[[from, to]] = earlier + 1
        // Segues between one pair of scenes fan out to either side of the first.
        arrows.append(
          arrow(
            segue, from: frames[from], to: frames[to],
            shift: Double((earlier + 1) / 2) * (earlier.isMultiple(of: 2) ? -3 : 3) * fontSize))
      }
    }
    placeWords()
    let ends = arrows.flatMap(\.points).map { Frame(x: $0.x, y: $0.y, width: 0, height: 0) }
    if let first = frames.first {
      bounds = (frames + ends).reduce(first) { $0.union($1) }.inset(x: -fontSize * 5, y: -fontSize * 3)
    }
  }

  /// Xcode stores a scene's centre, as if each screen were 600 points square. One with none goes in a row below.
  private static func placed(_ scenes: [Scene], sizes: [Frame]) -> [Frame] {
    let screens = scenes.filter { $0.object.platform == .iOS && $0.object.tree.root.isOn("useTraitCollections") }
      .compactMap { $0.object.child(key: "view")?.frame }.map { Frame(width: $0.width, height: $0.height) }
    let counts = Dictionary(screens.map { ($0, 1) }, uniquingKeysWith: +)
    let screen = screens.best { counts[$0] ?? 0 }.first ?? Frame(width: 600, height: 600)
    let stored: [Frame?] = zip(scenes, sizes).map { scene, size in
      let point = scene.object.parent?.parent?.child(key: "canvasLocation")
      guard let x = point?.number("x"), let y = point?.number("y") else { return nil }
      return Frame(x: x * screen.width / 600, y: y * screen.height / 600, width: 0, height: 0).centring(
        width: size.width, height: size.height)
    }
    var left = stored.compactMap { $0?.x }.min() ?? 0
    let top = stored.compactMap { $0?.maxY }.max() ?? 0
    return zip(stored, sizes).map { frame, size in
      if let frame { return frame }
      defer { left += size.width }
      return Frame(x: left, y: top, width: size.width, height: size.height)
    }
  }

  /// Moves scenes right or down, whichever is less far, until each has room for its name and its segues' words.
  private static func separated(_ wanted: [Frame], gap: Point) -> [Frame] {
    var frames = wanted
    var settled = [Frame]()
    guard wanted.count <= mostArranged else { return wanted }
    for index in wanted.indices.sorted(by: { wanted[$0].x + wanted[$0].y < wanted[$1].x + wanted[$1].y }) {
      while let other = settled.first(where: {
        !$0.inset(x: 1 - gap.x, y: 1 - gap.y).intersection(frames[index]).isEmpty
      }) {
        let right = other.maxX + gap.x - frames[index].x
        let down = other.maxY + gap.y - frames[index].y
        if right <= down { frames[index].x += right } else { frames[index].y += down }
      }
      settled.append(frames[index])
    }
    return frames
  }

  private func arrow(_ segue: Scene.Segue, from: Frame, to: Frame, shift: Double) -> Arrow {
    let across = max(to.x - from.maxX, from.x - to.maxX)
    let down = max(to.y - from.maxY, from.y - to.maxY)
    let points: [Point]
    if from == to {
      let reach = fontSize * 6 + abs(shift)
      points = [
        (from.maxX, from.midY - fontSize), (from.maxX + reach, from.midY - reach),
        (from.maxX + reach, from.midY + reach), (from.maxX, from.midY + fontSize),
      ]
    } else if across > 0, across * 3 > down {
      let (start, end) = to.x > from.x ? (from.maxX, to.x) : (from.x, to.maxX)
      let middle = (start + end) / 2
      let first = from.midY + shift
      let last = to.midY + shift
      points = [(start, first), (middle, first), (middle, last), (end, last)]
    } else {
      // A scene's name stands above it.
      let (start, end) = to.y > from.y ? (from.maxY, to.y - fontSize * 1.6) : (from.y - fontSize * 1.6, to.maxY)
      let middle = (start + end) / 2
      let first = from.midX + shift * 2
      let last = to.midX + shift * 2
      points = [(first, start), (first, middle), (last, middle), (last, end)]
    }
    return Arrow(segue: segue, points: points)
  }

  /// Puts each segue's words on its curve, as near the middle as scenes and other words let it.
  private mutating func placeWords() {
    let font = StoredFont(size: wordSize)
    var taken = frames.map {
      Frame(x: $0.x, y: $0.y - fontSize * 1.6, width: $0.width, height: $0.height + fontSize * 1.6)
    }
    for (index, arrow) in arrows.enumerated() {
      let identifier = arrow.segue.identifier ?? arrow.segue.detail?.pieces(separatedBy: ".").last
      func lines(in frame: Frame) -> [TextLine] {
        TextLine.lines(
          of: arrow.segue.kind + (identifier.map { "\n" + $0 } ?? ""), font: font, in: frame, anchor: .middle,
          mostLines: 4, isAtTop: false)
      }
      let room = Frame(width: fontSize * 9.5, height: wordSize * 5)
      let sample = lines(in: room)
      let size = (
        sample.map { font.width(of: $0.text.unicodeScalars) }.max() ?? 0, Double(sample.count) * wordSize * 1.2
      )
      let places = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(arrow.point).map {
        Frame(x: $0.x - size.0 / 2, y: $0.y - size.1 / 2, width: size.0, height: size.1)
      }
      let place =
        places.first { place in taken.suffix(Self.mostArranged * 2).allSatisfy { $0.intersection(place).isEmpty } }
        ?? places[0]
      taken.append(place)
      arrows[index].words = lines(in: place.centring(width: room.width, height: room.height))
    }
  }
}
