import Catalog
import Containers
import JSON
import Paths
import PlainText

/// What pointing at a sketch shows. Each view comes as one with its modifiers, and before those inside it.
struct ViewListing {
  /// A view under the modifiers that are applied to it, the outermost first.
  private struct Dressed {
    var modifiers: [Sketch.View] = []
    var base: Sketch.View
    /// The views that its backgrounds and overlays add.
    var layers: [Sketch.View] = []
  }

  /// No reader goes through more views than this.
  private static let mostViews = 2000
  /// The modifiers of a view are looked for on no more lines than this.
  private static let mostLinesOfModifiers = 12

  private var entries: [JSON] = []
  private let names: TokenNames
  private let story: Story?
  /// The lines on which the sketch's views start, by file.
  private var starts: [RepoPath: Set<Int>] = [:]
  private let reader: EditionReader

  init(_ sketch: Sketch, of story: Story?, isDark: Bool, _ reader: EditionReader) {
    names = TokenNames(reader.designTokens, isDark: isDark)
    self.story = story
    self.reader = reader
    for place in sketch.allViews.compactMap(\.place) { starts[place.file, default: []].insert(place.line) }
    if let root = sketch.root { add(root, depth: 0, around: [], outerCodeLine: nil) }
  }

  var json: JSON { .array(entries) }

  /// - Parameter around: Where the views around this one are written, the nearest first.
  private mutating func add(_ view: Sketch.View, depth: Int, around: [TokenNames.Place], outerCodeLine: Int?) {
    guard entries.count < Self.mostViews else { return }
    let dressed = Self.undress(view)
    let base = dressed.base
    let places = ([base] + dressed.modifiers.reversed()).compactMap(\.place) + around
    let place = places.first
    let codeLine = base.place.map(lineInCode) ?? lineInCode(calling: base.type)
    entries.append([
      "depth": depth, "type": base.type, "text": base.text ?? base.label ?? base.imageName, "frame": view.frame.json,
      "content": base.frame.json, "facts": paddings(of: dressed) + looks(of: dressed, writtenAt: places),
      "file": place?.file.string, "line": place?.line,
      "url": place.flatMap { reader.sourceHost?.url(of: $0.file, line: $0.line) },
      "codeLine": codeLine ?? outerCodeLine,
    ])
    for child in base.children + dressed.layers {
      add(child, depth: depth + 1, around: places, outerCodeLine: codeLine ?? outerCodeLine)
    }
  }

  /// Which line of the story's code a place is, counted from 0.
  private func lineInCode(of place: TokenNames.Place) -> Int? {
    guard let story, story.file == place.file, let first = story.codeLine else { return nil }
    return (0...story.code.count(where: \.isNewline)).contains(place.line - first) ? place.line - first : nil
  }

  /// One of the repository's own views does not know where it was made, so its first call stands for that.
  private func lineInCode(calling type: String) -> Int? {
    story?.code.split(separator: "\n", omittingEmptySubsequences: false).firstIndex { line in
      ["(", " {", "<"].contains { line.contains(type + $0) }
    }
  }

  private static func undress(_ view: Sketch.View) -> Dressed {
    var dressed = Dressed(base: view)
    while dressed.base.type.first?.isLowercase == true, dressed.base.text == nil, !dressed.base.children.isEmpty {
      var children = dressed.base.children
      let isLayer = ["background", "overlay"].contains(dressed.base.type)
      guard children.count == 1 || isLayer else { break }
      dressed.modifiers.append(dressed.base)
      dressed.base = dressed.base.type == "background" ? children.removeLast() : children.removeFirst()
      dressed.layers += children
    }
    return dressed
  }

  private func paddings(of dressed: Dressed) -> [JSON] {
    dressed.modifiers.reversed().filter { $0.type == "padding" }.map { padding in
      let outer = padding.frame
      let inner = padding.children[0].frame
      let edges = [
        ("top", inner.y - outer.y), ("left", inner.x - outer.x),
        ("bottom", outer.y + outer.height - inner.y - inner.height),
        ("right", outer.x + outer.width - inner.x - inner.width),
      ].map { (name: $0, length: SketchOverlay.rounded($1)) }.filter { $0.length != 0 }
      let lengths = edges.map(\.length).distinct(by: \.self)
      let words = lengths.map { length in
        let sides = edges.filter { $0.length == length }.map(\.name)
        return length.written + (sides.count == 4 ? "" : " " + sides.joined(separator: ", "))
      }
      let tokens = lengths.compactMap { token(forLength: $0, of: padding) }
      return fact("Padding", words.joined(separator: " · ").nonEmpty ?? "0", tokens.map { ($0, true) })
    }
  }

  /// A modifier has the place of its view. It is written after that view's content, and before the next view.
  private func token(forLength length: Double, of modifier: Sketch.View) -> DesignToken? {
    guard let place = modifier.place else { return nil }
    let first = modifier.lastLine(from: place)
    let nextView = starts[place.file]?.filter { $0 > first }.min() ?? .max
    return names.token(forLength: length, on: first..<min(nextView, first + Self.mostLinesOfModifiers), of: place.file)
  }

  private func looks(of dressed: Dressed, writtenAt places: [TokenNames.Place]) -> [JSON] {
    func colour(_ label: String, _ colour: RGBA?) -> JSON? {
      guard let colour, colour.alpha > 0 else { return nil }
      let token = names.token(for: colour, near: places)
      return fact(label, colour.written, token.map { [$0] } ?? []).merging(["swatch": colour.written])
    }
    let base = dressed.base
    let font = base.font.map { font in
      fact("Font", font.written(at: base.textSize), names.token(for: font, near: places).map { [$0] } ?? [])
    }
    let paints = dressed.modifiers.reversed().map { modifier in
      // A colour that is given as a view is the first of a background's children.
      let layer = modifier.type == "background" && modifier.children.count > 1 ? modifier.children.first : nil
      return colour(modifier.type.uppercasingFirst, modifier.colour ?? layer?.firstColour)
    }
    let own = [font, colour(base.text == nil ? "Colour" : "Text", base.textColour), colour("Fill", base.colour)]
    return (own + paints).compactMap(\.self)
  }

  private func fact(_ label: String, _ value: String, _ tokens: [TokenNames.Match]) -> JSON {
    let links: [JSON] = tokens.map { ["name": $0.token.name, "url": $0.token.url, "isNamed": $0.isNamed] }
    return ["label": label, "value": value, "tokens": links]
  }
}

extension Sketch.View {
  fileprivate var place: TokenNames.Place? { file.map { (RepoPath($0), line ?? 1) } }

  /// Where the last of the system's views inside it starts. One of the repository's has its content elsewhere.
  fileprivate func lastLine(from start: TokenNames.Place) -> Int {
    guard let place, place.file == start.file, place.line >= start.line else { return start.line }
    return children.map { $0.lastLine(from: place) }.max() ?? place.line
  }

  fileprivate var firstColour: RGBA? { colour ?? children.first?.firstColour }
}

extension Double {
  fileprivate var written: String { Int(exactly: self).map(String.init) ?? String(self) }
}

extension DesignToken.Font {
  /// Gives words such as `headline · 17 pt · semibold`.
  ///
  /// - Parameter drawnSize: Its size at the reader's text size.
  fileprivate func written(at drawnSize: Double?) -> String {
    let weightName = Self.weights.first { $0.value == weight }?.key
    let points = textStyle == nil && name == nil ? size : drawnSize ?? size
    return [
      name ?? textStyle ?? "System", SketchOverlay.rounded(points).written + " pt", weightName, design,
      isItalic ? "italic" : nil,
    ].joinedAsCaption
  }
}
