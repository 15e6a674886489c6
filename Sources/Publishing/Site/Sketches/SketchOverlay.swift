import Catalog
import JSON

/// What a page lays over a sketch's picture, whose text is only outlines.
///
/// Each text lies unseen over its outlines, where it can be read aloud, found and selected.
struct SketchOverlay {
  /// A line is about this many times as high as its font's size.
  private static let lineHeight = 1.2
  /// A letter is about this many times as wide as its font's size.
  private static let letterWidth = 0.5
  /// No picture is this many points across, so a larger length can be cut down to it.
  private static let longest = 1_000_000.0

  /// The texts and labels, in the order of the view tree.
  private(set) var texts: [JSON] = []
  /// Whether any view rests on a placeholder or a guess.
  private(set) var hasMarks = false

  init(_ root: Sketch.View?) {
    if let root { add(root) }
  }

  private mutating func add(_ view: Sketch.View) {
    if view.isMarked { hasMarks = true }
    if let label = view.label, !label.isEmpty, label != view.text {
      texts.append(Self.model(of: view.frame).merging(["label": label]))
    }
    let countBeforeChildren = texts.count
    for child in view.children { add(child) }
    // A control may repeat the text of the views inside it.
    guard let text = view.text, !text.isEmpty,
      !texts[countBeforeChildren...].contains(where: { $0["text"]?.string == text })
    else { return }
    let own: JSON = ["text": text, "size": Self.length(Self.fontSize(of: text, filling: view.frame))]
    texts.insert(Self.model(of: view.frame).merging(own), at: countBeforeChildren)
  }

  /// The view tree knows no fonts, so this finds the size at which the text would about fill its frame.
  private static func fontSize(of text: String, filling frame: Sketch.View.Frame) -> Double {
    let areaOfLetter = frame.width * frame.height / Double(text.count)
    return min(frame.height / lineHeight, (areaOfLetter / (lineHeight * letterWidth)).squareRoot())
  }

  static func model(of frame: Sketch.View.Frame) -> JSON {
    [
      "x": rounded(frame.x), "y": rounded(frame.y), "width": length(frame.width), "height": length(frame.height),
    ]
  }

  /// A browser reports a negative length as an error.
  static func length(_ points: Double) -> Double { max(0, rounded(points)) }

  /// Rounds to hundredths of a point.
  static func rounded(_ points: Double) -> Double {
    points.isNaN ? 0 : (min(max(points, -longest), longest) * 100).rounded() / 100
  }
}
