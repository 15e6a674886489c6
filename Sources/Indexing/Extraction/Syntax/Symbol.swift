import Hashing
import PlainText
import SwiftOutline

/// A way in which code can refer to a component.
package enum Symbol: QuickHashable, Sendable {
  /// A type, such as `Card`. A nested one has the type just around it, as in `Settings.Row`.
  case type(String)
  /// A modifier, such as `.cardStyle(elevation:)`. The first label tells a repository's overload from SwiftUI's own.
  case modifier(String, firstLabel: String?)
  /// A style that is applied through a static member, such as `.buttonStyle(.primary)`.
  case style(modifier: String, member: String)

  package var quickHash: UInt64 {
    switch self {
    case .type(let name): StableHash(name).value
    case .modifier(let name, let label): StableHash(name).value &* 3 &+ (label.map { StableHash($0).value } ?? 1)
    case .style(let modifier, let member): StableHash(modifier).value &* 5 &+ StableHash(member).value
    }
  }

  /// Compares bytes, so that equal symbols always hash alike. `String` finds some different bytes equal, such as the
  /// ohm sign and an omega, and the hash does not.
  package static func == (left: Symbol, right: Symbol) -> Bool {
    func same(_ one: String, _ other: String) -> Bool {
      one.utf8.count == other.utf8.count && one.withBytes { first in other.withBytes { byteOrder(first, $0) == 0 } }
    }
    return switch (left, right) {
    case (.type(let one), .type(let other)): same(one, other)
    case (.modifier(let one, let label), .modifier(let other, let otherLabel)):
      same(one, other) && same(label ?? "", otherLabel ?? "")
    case (.style(let one, let member), .style(let other, let otherMember)):
      same(one, other) && same(member, otherMember)
    default: false
    }
  }

  package var typeName: String? { if case .type(let name) = self { name } else { nil } }
}

extension SwiftFile {
  /// The symbol that the token at `index` spells, if any.
  ///
  /// - Parameter selfIsView: Whether a bare call may be a modifier, as it may in an extension of `View`.
  func symbol(at index: Int, selfIsView: Bool = false) -> Symbol? {
    guard tokens[index].kind == .identifier else { return nil }
    let followsDot = tokens.kind(at: index - 1) == .dot
    let isCapitalised = tokens.isCapitalised(at: index)
    guard isCapitalised || followsDot || selfIsView, !tokens.isDeclaredName(at: index) else { return nil }
    guard isCapitalised else { return modifier(at: index) }
    return followsDot ? qualifiedType(at: index) : .type(tokens.spelling(at: index))
  }

  /// Reads the `Row` of `Settings.Row`. A module's name is dropped, and Apple's own types are no symbols.
  private func qualifiedType(at index: Int) -> Symbol? {
    let beforeDot = index - 2
    guard tokens.isCapitalised(at: beforeDot) else { return nil }
    let qualifier = tokens.spelling(at: beforeDot)
    let name = tokens.spelling(at: index)
    if ["SwiftUI", "UIKit", "AppKit"].contains(qualifier) { return nil }
    return .type(qualifier == "Self" || imports.contains(qualifier) ? name : "\(qualifier).\(name)")
  }

  private func modifier(at index: Int) -> Symbol? {
    guard let next = tokens.kind(at: index + 1), next == .openParen || next == .openBrace else { return nil }
    let name = tokens.spelling(at: index)
    guard next == .openParen else { return .modifier(name, firstLabel: nil) }
    let argument = index + 2
    if tokens.kind(at: argument) == .dot, Accessor.styleModifiers.contains(name) {
      return .style(modifier: name, member: tokens.spelling(at: argument + 1))
    }
    return .modifier(name, firstLabel: tokens.isLabel(at: argument) ? tokens.spelling(at: argument) : nil)
  }
}
