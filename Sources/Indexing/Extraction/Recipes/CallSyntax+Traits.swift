import SwiftOutline

extension CallSyntax {
  /// The traits among the arguments of a `#Preview`.
  var traits: [Range<Int>] {
    let unnamed = arguments.dropFirst(arguments.first?.label == nil ? 1 : 0)
    return unnamed.filter { $0.value.lowerBound != body && $0.label != "arguments" }.map(\.value)
  }
}

extension SourceTokens {
  private static let framingTraits: Set = [
    "fixedLayout", "sizeThatFitsLayout", "defaultLayout", "portrait", "portraitUpsideDown", "landscapeLeft",
    "landscapeRight",
  ]

  /// Whether a trait only says how Xcode's canvas frames a preview.
  func onlyFrames(trait: Range<Int>) -> Bool { Self.framingTraits.contains(spelling(at: trait.lowerBound + 1)) }
}
