import Catalog
import Hashing
import SwiftOutline

/// What tells a call of one overload from a call of another: its labels, its closures and how its first argument starts.
///
/// A repository has a hundred thousand calls of modifiers, so a shape is small and seldom allocates.
package struct CallShape: Hashable, Sendable {
  /// What the first argument shows of its type.
  package indirect enum Clue: Hashable, Sendable {
    case number, text
    /// A member of the type that is expected, as in `.title`.
    case member(String)
    /// A value that has only a name, as in `gap` or `Layout.gap`.
    case value(path: String)
  }

  /// These modifiers of SwiftUI take one plain value, and teams overload them with a type of their own. Only their
  /// arguments' names are kept, since each name makes another shape.
  private static let overloadedModifiers: Set = [
    "padding", "font", "foregroundColor", "foregroundStyle", "background", "tint", "accentColor", "cornerRadius",
    "shadow", "border", "fill", "stroke", "offset", "opacity", "lineSpacing", "frame", "blur",
  ]

  /// Labels after this many are not compared.
  private static let mostLabels = 8

  /// One byte of each label's hash, with the first label lowest. No byte of an argument is zero.
  private var labels: UInt64 = 0
  package private(set) var clue: Clue?
  private var closureCount: UInt8 = 0

  var quickHash: UInt64 { labels }

  /// The shape of no call, as when a type is named.
  package init() {}

  init(named name: Int, in tokens: SourceTokens) {
    var next = name + 1
    if tokens.kind(at: next) == .openParen {
      readArguments(in: tokens.inside(groupAt: next), of: tokens, callee: name)
      next = tokens.end(ofGroupAt: next)
    }
    guard tokens.kind(at: next) == .openBrace else { return }
    closureCount = 1
    next = tokens.end(ofGroupAt: next)
    while tokens.isLabelledClosure(at: next), closureCount < .max {
      closureCount += 1
      next = tokens.end(ofGroupAt: next + 2)
    }
  }

  private mutating func readArguments(in list: Range<Int>, of tokens: SourceTokens, callee: Int) {
    var count = 0
    var index = list.lowerBound
    while index < list.upperBound, count < Self.mostLabels {
      let label = tokens.isLabel(at: index) ? tokens.spelling(at: index) : nil
      labels |= UInt64(Self.byte(of: label)) << (8 * count)
      if count == 0 { clue = Self.clue(at: label == nil ? index : index + 2, in: tokens, callee: callee) }
      count += 1
      while index < list.upperBound, tokens[index].kind != .comma {
        index = tokens.isCapitalised(at: index) ? tokens.skippingGenerics(at: index + 1) : tokens.end(ofGroupAt: index)
      }
      index += 1
    }
  }

  /// A literal is a clue only if it is the whole argument.
  private static func clue(at start: Int, in tokens: SourceTokens, callee: Int) -> Clue? {
    if tokens.kind(at: start) == .identifier {
      return overloadedModifiers.contains(tokens.spelling(at: callee)) ? value(at: start, in: tokens) : nil
    }
    if tokens.kind(at: start) == .dot { return .member(tokens.spelling(at: start + 1)) }
    guard let first = tokens.kind(at: start), first == .number || first == .stringStart else { return nil }
    let following = tokens.kind(at: tokens.end(ofGroupAt: start))
    guard following == .comma || following == .closeParen else { return nil }
    return first == .number ? .number : .text
  }

  private static func value(at start: Int, in tokens: SourceTokens) -> Clue? {
    var last = start
    while tokens.kind(at: last + 1) == .dot, tokens.kind(at: last + 2) == .identifier { last += 2 }
    guard tokens.kind(at: last + 1) == .comma || tokens.kind(at: last + 1) == .closeParen else { return nil }
    return .value(path: tokens.text.string(tokens.bytes(of: start..<last + 1)))
  }

  private static func byte(of label: String?) -> UInt8 { label.map { UInt8(StableHash($0).value % 254) + 2 } ?? 1 }

  /// The parameter that the first argument goes to.
  package func firstParameter(among parameters: [Input]) -> Input? {
    parameters.first { Self.byte(of: $0.label) == UInt8(truncatingIfNeeded: labels) }
  }

  /// Whether each argument has a parameter, and each parameter that needs one has an argument.
  package func fits(_ parameters: [Input]) -> Bool {
    var waiting = labels
    var lastMatched = -1
    for (position, parameter) in parameters.enumerated() where waiting != 0 {
      guard UInt8(truncatingIfNeeded: waiting) == Self.byte(of: parameter.label) else {
        if parameter.mayBeLeftOut { continue }
        return false
      }
      lastMatched = position
      waiting >>= 8
      while parameter.isVariadic, UInt8(truncatingIfNeeded: waiting) == Self.byte(of: nil) { waiting >>= 8 }
    }
    guard waiting == 0 else { return false }
    let hasUnreadLabels = labels >> (8 * (Self.mostLabels - 1)) != 0
    let missing = parameters[(lastMatched + 1)...].filter { !$0.mayBeLeftOut }
    // A closure's type may hide behind an alias, so any parameter but a plain value may be a trailing closure.
    return hasUnreadLabels || missing.count <= closureCount && !missing.contains(where: \.isPlainValue)
  }
}

extension Input {
  fileprivate var isVariadic: Bool { type?.hasSuffix("...") == true }

  var mayBeLeftOut: Bool { defaultValue != nil || isVariadic }

  fileprivate var isPlainValue: Bool { ["Bool", "String", "Int", "Double", "CGFloat", "Color"].contains(type) }
}
