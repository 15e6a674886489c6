import Catalog
import Containers
import PlainText

extension Snapshot {
  private struct Relabelling: Hashable {
    let variant: Variant
    let label: String?
  }

  /// Many snapshots have the same variant, so they share one copy of it.
  private static let relabelled = Memo<Relabelling, Variant>()

  convenience init(_ name: ImageName, image: ImageInfo, variant: Variant, reason: String, configuredScale: Int?) {
    let scale = Self.scale(of: image, named: name, device: variant.axes[.device], configured: configuredScale)
    self.init(path: name.path, image: image, variant: variant, scale: scale, reason: reason)
  }

  func labelled(_ label: String?) -> Snapshot {
    guard label != variant.label else { return self }
    let relabelled = Self.relabelled.value(for: Relabelling(variant: variant, label: label)) {
      Variant(name: variant.name, axes: variant.axes, label: label)
    }
    return Snapshot(path: path, image: image, variant: relabelled, scale: (scale, scaleSource), reason: reason)
  }

  /// Orders a story's snapshots: the plainest first, then counters in numeric order, then each label with its settings.
  func precedes(_ other: Snapshot) -> Bool {
    let mine = variant
    let theirs = other.variant
    if mine.rank != theirs.rank { return mine.rank < theirs.rank }
    for (left, right) in zip(mine.sortKeys, theirs.sortKeys) where left != right {
      return left.naturallyPrecedes(right)
    }
    return path < other.path
  }

  /// Returns the words of the path that tell this snapshot from the others of the same variant, or nil if it has none.
  func difference(from twins: [Snapshot]) -> String? {
    guard twins.count > 1 else { return nil }
    // A few twins show what varies, and comparing with thousands would be quadratic.
    let mostCompared = 8
    let others = twins.prefix(mostCompared).map { Set(NameWords($0.path.string.composed).all) }
    let words = NameWords(path.string.composed)
    return words.all.indices.filter { index in others.contains { !$0.contains(words.all[index]) } }
      .map(words.text(at:)).joined(separator: " ").nonEmpty
  }

  /// Works out how many pixels make a point, from the surest source that says so.
  private static func scale(of image: ImageInfo, named name: ImageName, device: String?, configured: Int?)
    -> (scale: Int, source: ScaleSource)
  {
    if let scale = name.scale { return (scale, .name) }
    guard case .picture(_, let width, let height, let density) = image.content else {
      return device.flatMap(scale(ofDevice:)).map { ($0, .device) } ?? (configured ?? 1, .assumed)
    }
    // Image optimisers write 72 dots an inch whatever the scale was, so that density counts last.
    if let density, density > 1 { return (density, .density) }
    if let scale = device.flatMap(scale(ofDevice:)) { return (scale, .device) }
    if let configured { return (configured, .assumed) }
    if let scale = scale(ofScreenWidth: width) { return (scale, .device) }
    if let density { return (density, .density) }
    return ([3, 2].first { width.isMultiple(of: $0) && height.isMultiple(of: $0) } ?? 1, .assumed)
  }

  private static func scale(ofDevice device: String) -> Int? {
    let words = device.pieces(separatedBy: " ")
    if words.first == "iPad" || words.first == "iPod" { return 2 }
    guard words.first == "iPhone", let model = words.dropFirst().first, !model.contains(text: "×") else { return nil }
    let isDouble = doubleScalePhones.contains(model) && !words.contains("Plus") && !words.contains("Pro")
    return isDouble ? 2 : 3
  }

  private static func scale(ofScreenWidth pixels: Int) -> Int? {
    if tripleScaleWidths.contains(where: { $0 * 3 == pixels }) { return 3 }
    return doubleScaleWidths.contains { $0 * 2 == pixels } ? 2 : nil
  }

  private static let doubleScalePhones = ["SE", "XR", "4.7", "4", "4s", "5", "5s", "6", "6s", "7", "8", "11"]
  /// The widths in points of the iPhone and iPad screens at each scale.
  private static let tripleScaleWidths = [360, 375, 390, 393, 402, 414, 420, 428, 430, 440]
  private static let doubleScaleWidths = [320, 375, 414, 744, 768, 810, 820, 834, 1024, 1032]
}

extension Variant {
  fileprivate enum Rank: Comparable {
    case plain, counter, settingsOnly, labelled
  }

  fileprivate var rank: Rank {
    guard let label else { return axes.isEmpty ? .plain : .settingsOnly }
    return Int(label) == nil ? .labelled : .counter
  }

  /// The texts by which variants of one rank are sorted, the most significant first. An empty one sorts first.
  fileprivate var sortKeys: [String] {
    // The system's default text size comes first, and then the others from the smallest.
    let size = axes[.textSize].flatMap { $0 == "l" ? nil : Variant.textSizes.firstIndex(of: $0) }.map { String($0) }
    // Phones come before tablets, and English before other languages.
    let device = axes[.device].map { $0.hasPrefix("iPhone") ? "0" + $0 : $0 }
    let locale = axes[.locale].map { $0.hasPrefix("en") ? "0" + $0 : $0 }
    let isDark = axes[.appearance] == "dark"
    return [label, axes[.os], device, locale, axes[.direction], isDark ? "dark" : nil, size].map { $0 ?? "" }
  }
}
