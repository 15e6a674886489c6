import Catalog
import Containers
import PlainText

/// Says in words how two drawings of a story differ, from their view trees.
package struct SketchDifference: Sendable {
  private static let mostSentences = 8
  /// Lengths that differ by less than this are rounded from the same.
  fileprivate static let slack = 0.26

  package private(set) var sentences: [String] = []
  /// Where the new drawing has the views that the sentences are about.
  package private(set) var frames: [Sketch.View.Frame] = []

  init(from old: Sketch?, to new: Sketch?) {
    guard let old, let new else { return }
    guard let oldRoot = old.root, let newRoot = new.root else {
      sentences = [new.refusal.map { "It can no longer be drawn: \($0)" } ?? "It could not be drawn before"]
      return
    }
    let pairing = ViewPairing(from: oldRoot, to: newRoot)
    let changed = describeContents(in: pairing)
    describeComingAndGoing(in: pairing)
    describeSizes(in: pairing, apartFrom: changed.union(pairing.added))
    if sentences.isEmpty { describeMoves(in: pairing) }
    shorten()
    if abs(old.width - new.width) > Self.slack || abs(old.height - new.height) > Self.slack {
      sentences.append("The picture goes from \(size(old.width, old.height)) to \(size(new.width, new.height)) pt")
    }
    if sentences.isEmpty { sentences = ["Its views keep their texts, sizes and colours, and are painted differently"] }
  }

  private mutating func add(_ sentence: String, about view: Sketch.View?) {
    sentences.append(sentence)
    if let view { frames.append(view.frame) }
  }

  /// Gives the positions of the new views whose content takes other room.
  private mutating func describeContents(in pairing: ViewPairing) -> Set<Int> {
    var changed: Set<Int> = []
    for (position, partner) in pairing.partners.enumerated() {
      guard let old = partner.map({ pairing.old[$0].view }) else { continue }
      let new = pairing.new[position].view
      if let before = old.text, let after = new.text, before != after {
        add("\(before.quoted) now reads \(after.quoted)", about: new)
        changed.insert(position)
      }
      if let before = old.textSize, let after = new.textSize, abs(before - after) > Self.slack {
        add("\(new.title) goes from a \(length(before)) pt to a \(length(after)) pt font", about: new)
        changed.insert(position)
      }
      for (before, after) in [(old.textColour, new.textColour), (old.colour, new.colour)] {
        guard let before, let after, before != after else { continue }
        add("\(new.title) changes colour from \(before.written) to \(after.written)", about: new)
      }
      if old.pictureKey != new.pictureKey { add("\(new.title) shows another image", about: new) }
    }
    return changed
  }

  /// Names each text, and each other view that paints something.
  private mutating func describeComingAndGoing(in pairing: ViewPairing) {
    for view in pairing.added.map({ pairing.new[$0].view }) where view.isSeen {
      add("\(view.title) is added", about: view)
    }
    for view in pairing.removed.map({ pairing.old[$0].view }) where view.isSeen {
      add("\(view.title) is removed", about: nil)
    }
  }

  /// A view that grows makes those around it grow, so only the innermost is named.
  private mutating func describeSizes(in pairing: ViewPairing, apartFrom explained: Set<Int>) {
    let resized = pairing.new.indices.filter { position in
      pairing.partners[position].map { pairing.new[position].view.frame.hasOtherSize(than: pairing.old[$0].view.frame) }
        ?? false
    }
    let causes = explained.union(resized)
    let removed = Set(pairing.removed)
    // A spacer only takes up what the others leave.
    for position in resized where !explained.contains(position) && pairing.new[position].view.type != "Spacer" {
      let entry = pairing.new[position]
      guard let old = pairing.partners[position].map({ pairing.old[$0] }),
        !entry.inside.contains(where: causes.contains),
        !old.inside.contains(where: removed.contains)
      else { continue }
      let before = size(old.view.frame.width, old.view.frame.height)
      let after = size(entry.view.frame.width, entry.view.frame.height)
      add("\(entry.view.title) goes from \(before) to \(after) pt", about: entry.view)
    }
  }

  private mutating func describeMoves(in pairing: ViewPairing) {
    for (entry, partner) in zip(pairing.new, pairing.partners) where entry.view.isSeen {
      guard let old = partner.map({ pairing.old[$0].view.frame }) else { continue }
      let across = entry.view.frame.x - old.x
      let down = entry.view.frame.y - old.y
      let steps = [(across, across > 0 ? "right" : "left"), (down, down > 0 ? "down" : "up")]
        .filter { abs($0.0) > Self.slack }.map { "\(length(abs($0))) pt \($1)" }
      if !steps.isEmpty { add("\(entry.view.title) moves \(steps.joined(separator: " and "))", about: entry.view) }
    }
  }

  /// Says each sentence once, and counts those that are too many.
  private mutating func shorten() {
    let counts = Dictionary(sentences.map { ($0, 1) }, uniquingKeysWith: +)
    let distinct = sentences.distinct(by: \.self).map { sentence in
      counts[sentence].flatMap { $0 > 1 ? "\(sentence) (\($0) times)" : nil } ?? sentence
    }
    let rest = distinct.count - Self.mostSentences
    sentences = distinct.prefix(Self.mostSentences) + (rest > 0 ? ["And \(rest.counting("more change"))"] : [])
  }
}

private func length(_ points: Double) -> String {
  let rounded = (points * 10).rounded() / 10
  return Int(exactly: rounded).map(String.init) ?? String(rounded)
}

private func size(_ width: Double, _ height: Double) -> String { "\(length(width)) × \(length(height))" }

extension Sketch.View {
  fileprivate var isSeen: Bool { text?.isEmpty == false || colour.map { $0.alpha > 0 } == true || pictureKey != nil }

  private static let plainNames = [
    "Color": "An area of colour", "Image": "An image", "Unknown": "A view that cannot be drawn",
  ]

  /// What a sentence calls the view. A modifier's name starts in lower case.
  fileprivate var title: String {
    if let text, !text.isEmpty { return text.quoted }
    let isModifier = type.first?.isLowercase == true
    guard let firstText else { return Self.plainNames[type] ?? (isModifier ? "A view with its \(type)" : type) }
    return "\(isModifier ? "The \(type)" : type) around \(firstText.quoted)"
  }

  private var firstText: String? { text?.nonEmpty ?? children.lazy.compactMap(\.firstText).first }
}

extension Sketch.View.Frame {
  fileprivate func hasOtherSize(than other: Self) -> Bool {
    abs(width - other.width) > SketchDifference.slack || abs(height - other.height) > SketchDifference.slack
  }
}

extension String {
  fileprivate var quoted: String {
    let longest = 80
    let line = split(whereSeparator: \.isNewline).joined(separator: " ")
    return "“\(line.count > longest ? line.prefix(longest) + "…" : line)”"
  }
}
