import Catalog

extension DesignToken.Font {
  /// The size at which it is drawn for a reader's text size.
  package func size(at textSize: TextSize) -> Double {
    guard let style = textStyle.flatMap(TextStyle.init(name:)) else { return size }
    let isStandard = name == nil && size == style.size(at: .large)
    let scaled =
      isStandard ? style.size(at: textSize) : textSize == .large ? size : style.scaled(size, at: textSize).rounded()
    return min(scaled, largestSize ?? scaled)
  }

  /// The size of a `UIFont`, which has been scaled already.
  package var pointSize: Double { textSize.flatMap(TextSize.init).map(size(at:)) ?? size }

  /// A `UIFont` that has been scaled and is then given a size no longer scales.
  package mutating func resize(to size: Double) {
    self.size = size
    guard textSize != nil else { return }
    textSize = nil
    textStyle = nil
    largestSize = nil
  }
}
