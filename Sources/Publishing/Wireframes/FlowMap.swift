import Catalog
import Containers
import InterfaceBuilder
import PlainText
import XML

/// A flow map shows a whole storyboard: its scenes as on Xcode's canvas, with an arrow for each segue. This type works
/// out where they lie.
package struct FlowMap {
  package typealias Point = (x: Double, y: Double)

  /// The arrow of one segue.
  package struct Arrow {
    package let segue: Scene.Segue
    /// The four control points of a cubic Bézier curve.
    package let points: [Point]
    /// The segue's kind, and below it its identifier.
    package fileprivate(set) var words: [TextLine] = []

    /// Gives the point that is `share` of the way along the curve, from 0 to 1.
    fileprivate func point(at share: Double) -> Point {
      let rest = 1 - share
      let weights = [rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share]
      var sum: Point = (x: 0, y: 0)
      for (point, weight) in zip(points, weights) {
        sum.x += point.x * weight
        sum.y += point.y * weight
      }
      return sum
    }
  }

  /// Keeping scenes apart is cubic at worst, so a larger storyboard is shown just as it is stored.
  private static let mostArranged = 300
  /// Xcode stores positions on the canvas as if each screen were this many points square.
  private static let canvasScreenSide = 600.0

  /// The frame of each scene, in the order of the stories.
  package private(set) var frames: [Frame]
  package private(set) var arrows: [Arrow] = []
  package private(set) var bounds = Frame(width: 1, height: 1)
  /// The size of the scenes' names. It grows with the scenes, so that the names can be read whenever the scenes can.
  package let fontSize: Double
  /// The size of the words on the arrows.
  package var wordSize: Double { fontSize * 0.8 }
  /// The room that a scene's name takes above it.
  private var nameHeight: Double { fontSize * 1.6 }

  package init(_ stories: [Story]) {
    let scenes = stories.compactMap(\.scene?.value)
    let sizes = scenes.map(\.bounds)
    let widths = sizes.map(\.width).sorted()
    let medianWidth = widths.dropFirst(widths.count / 2).first ?? 0
    fontSize = min(56, max(20, medianWidth / 17))
    frames = Self.separated(Self.placed(scenes, sizes: sizes), gap: (x: fontSize * 11, y: fontSize * 8))
    let positions = Dictionary(zip(stories.map(\.id), stories.indices)) { first, _ in first }
    var repeats: [Set<Int>: Int] = [:]
    for (from, scene) in scenes.enumerated() {
      for segue in scene.segues {
        guard let to = segue.destination.flatMap({ positions[$0] }) else { continue }
        let earlier = repeats[[from, to], default: 0]
        repeats[[from, to]] = earlier + 1
        // Segues between one pair of scenes fan out to either side of the first.
        let shift = Double((earlier + 1) / 2) * (earlier.isMultiple(of: 2) ? -3 : 3) * fontSize
        arrows.append(arrow(segue, from: frames[from], to: frames[to], shift: shift))
      }
    }
    placeWords()
    let ends = arrows.flatMap(\.points).map { Frame(x: $0.x, y: $0.y, width: 0, height: 0) }
    if let first = frames.first {
      bounds = (frames + ends).reduce(first) { $0.union($1) }.inset(x: -fontSize * 5, y: -fontSize * 3)
    }
  }

  /// Gives the screen size that most scenes have, by which Xcode scales the positions on its canvas.
  private static func commonScreen(of scenes: [Scene]) -> Frame {
    let screens = scenes.filter { $0.object.platform == .iOS && $0.object.tree.root.isOn("useTraitCollections") }
      .compactMap { $0.object.child(key: "view")?.frame }.map { Frame(width: $0.width, height: $0.height) }
    let counts = Dictionary(screens.map { ($0, 1) }, uniquingKeysWith: +)
    return screens.best { counts[$0] ?? 0 }.first ?? Frame(width: canvasScreenSide, height: canvasScreenSide)
  }

  /// Puts each scene around the centre that Xcode stored for it. Scenes that have none go in a row below the others.
  private static func placed(_ scenes: [Scene], sizes: [Frame]) -> [Frame] {
    let screen = commonScreen(of: scenes)
    let stored: [Frame?] = zip(scenes, sizes).map { scene, size in
      let point = scene.object.parent?.parent?.child(key: "canvasLocation")
      guard let x = point?.number("x"), let y = point?.number("y") else { return nil }
      let centre = Frame(
        x: x * screen.width / canvasScreenSide, y: y * screen.height / canvasScreenSide, width: 0, height: 0)
      return centre.centring(width: size.width, height: size.height)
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

  /// Draws a loop from a scene to itself, a curve from side to side, or else one between top and bottom. `shift` moves
  /// it off the middle of the edges.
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
      let start = to.x > from.x ? from.maxX : from.x
      let end = to.x > from.x ? to.x : to.maxX
      let middle = (start + end) / 2
      let first = from.midY + shift
      let last = to.midY + shift
      points = [(start, first), (middle, first), (middle, last), (end, last)]
    } else {
      let start = to.y > from.y ? from.maxY : from.y - nameHeight
      let end = to.y > from.y ? to.y - nameHeight : to.maxY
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
    var taken = frames.map { Frame(x: $0.x, y: $0.y - nameHeight, width: $0.width, height: $0.height + nameHeight) }
    for (index, arrow) in arrows.enumerated() {
      let identifier = arrow.segue.identifier ?? arrow.segue.detail?.pieces(separatedBy: ".").last
      func lines(in frame: Frame) -> [TextLine] {
        TextLine.lines(
          of: arrow.segue.kind + (identifier.map { "\n" + $0 } ?? ""), font: font, in: frame, anchor: .middle,
          mostLines: 4, isAtTop: false)
      }
      let room = Frame(width: fontSize * 9.5, height: wordSize * 5)
      let sample = lines(in: room)
      let width = sample.map { font.width(of: $0.text.unicodeScalars) }.max() ?? 0
      let height = Double(sample.count) * wordSize * 1.2
      func frame(at share: Double) -> Frame {
        let centre = arrow.point(at: share)
        return Frame(x: centre.x - width / 2, y: centre.y - height / 2, width: width, height: height)
      }
      let free = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(frame).first { place in
        taken.suffix(Self.mostArranged * 2).allSatisfy { $0.intersection(place).isEmpty }
      }
      let place = free ?? frame(at: 0.5)
      taken.append(place)
      arrows[index].words = lines(in: place.centring(width: room.width, height: room.height))
    }
  }
}
