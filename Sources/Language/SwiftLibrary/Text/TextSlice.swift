import Interpreter
import PlainText
import SwiftProgram

/// A string, a substring or a view of either, as natives work on it.
///
/// A whole string or its view is a `.string`. Any part of one is a `.slice`. A `String.Index` is an
/// `.int`, the offset in the base's UTF-8. The second half of a surrogate pair lies two bytes into its scalar.
package struct TextSlice {
  package let base: String
  /// These always lie within the base.
  package let bounds: Range<Int>

  package init(_ base: String) {
    self.base = base
    bounds = 0..<base.utf8.count
  }

  package init(_ value: Value) throws { try self.init(checking: value.asText) }

  fileprivate init(checking text: Value.Text) throws {
    let (base, start, end) = text
    guard 0 <= start, start <= end, end <= base.utf8.count else { throw Halt.trap("a range is outside its string") }
    self.init(base: base, bounds: start..<end)
  }

  private init(base: String, bounds: Range<Int>) {
    self.base = base
    self.bounds = bounds
  }

  package var start: Int { bounds.lowerBound }
  package var end: Int { bounds.upperBound }
  /// The value of a `Substring`, or of one of its views.
  package var value: Value { .slice(of: Native(base), bounds) }
  package var substring: Substring { base[index(at: start)..<index(at: end)] }

  package var string: String {
    guard bounds.count != base.utf8.count else { return base }
    return isPlain ? withBaseBytes { String(utf8: $0[bounds]) } : String(substring)
  }

  /// Traps, as Swift does, unless both indices lie in this slice and in order.
  package func slice(from lower: Int, to upper: Int) throws -> TextSlice {
    guard start <= lower, lower <= upper, upper <= end else { throw Halt.trap("a range is outside its string") }
    return TextSlice(base: base, bounds: lower..<upper)
  }

  /// Takes a `Range<String.Index>`, whose bounds move back to the starts of their scalars.
  package func slice(_ range: Value) throws -> TextSlice {
    try slice(from: range.field(0).asInt, to: range.field(1).asInt).alignedToScalars
  }

  /// The part that has these offsets in `string`.
  package func part(_ offsets: Range<Int>) throws -> TextSlice {
    try slice(from: start + offsets.lowerBound, to: start + offsets.upperBound)
  }

  var alignedToScalars: TextSlice {
    TextSlice(base: base, bounds: roundingDown(start, to: .scalar)..<roundingDown(end, to: .scalar))
  }

  func index(at offset: Int) -> String.Index { base.utf8.index(base.startIndex, offsetBy: offset) }

  func offset(of index: String.Index) -> Int { base.utf8.distance(from: base.startIndex, to: index) }

  func byte(at offset: Int) -> UInt8 { base.utf8[index(at: offset)] }
}

extension NativeCall {
  /// The receiver, which is a string, a character, a substring or a view.
  package var slice: TextSlice { get throws { try TextSlice(checking: receiverAsText) } }

  /// An argument that is a string, a character, a substring or a view.
  package func slice(_ position: Int) throws -> TextSlice { try TextSlice(checking: asText(position)) }

  /// The receiver, which is a string, a character or a substring. One pass over it is charged.
  package var text: String { get throws { try charging(for: slice) } }

  /// An argument that is a string, a character or a substring. One pass over it is charged.
  package func text(_ position: Int) throws -> String { try charging(for: slice(position)) }

  package func text(of value: Value) throws -> String { try charging(for: TextSlice(value)) }

  private func charging(for slice: TextSlice) throws -> String {
    try budget.charge(slice.bounds.count / 2)
    return slice.string
  }
}
