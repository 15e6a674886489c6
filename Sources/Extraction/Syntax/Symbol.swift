import PlainText
import SwiftOutline

/// A way in which code can refer to a component.
package enum Symbol: Hashable, Sendable {
  /// `Card`, or `Settings.Row` with the type just around it.
  case type(String)
  /// `.cardStyle(elevation:)`. The first label tells a repository's overload from SwiftUI's own modifier.
  case modifier(String, firstLabel: String?)
  /// `.buttonStyle(.primary)`.
  case style(modifier: String, member: String)

  package var typeName: String? { if case .type(let name) = self { name } else { nil } }
}

extension SwiftFile {
  /// The symbol that the token at `index` spells, if any.
  ///
  /// - Parameter selfIsView: Whether a bare call may be a modifier, as it may in an extension of `View`.
  func symbol(at index: Int, selfIsView: Bool = false) -> Symbol? {
    let tokens = tokens
    guard tokens[index].kind == .identifier, !tokens.isDeclaredName(at: index) else { return nil }
    let followsDot = tokens.kind(at: index - 1) == .dot
    guard tokens.isCapitalised(at: index) else {
      return followsDot || selfIsView ? modifier(at: index) : nil
    }
    guard followsDot else { return .type(tokens.spelling(at: index)) }
    guard tokens.isCapitalised(at: index - 2) else { return nil }
    let (qualifier, name) = (tokens.spelling(at: index - 2), tokens.spelling(at: index))
    if ["SwiftUI", "UIKit", "AppKit"].contains(qualifier) { return nil }
    return .type(qualifier == "Self" || imports.contains(qualifier) ? name : "\(qualifier).\(name)")
  }

  private func modifier(at index: Int) -> Symbol? {
    let tokens = tokens
    guard let next = tokens.kind(at: index + 1), next == .openParen || next == .openBrace else { return nil }
    let name = tokens.spelling(at: index)
    guard next == .openParen else { return .modifier(name, firstLabel: nil) }
    if tokens.kind(at: index + 2) == .dot, Accessor.styleModifiers.contains(name) {
      return .style(modifier: name, member: tokens.spelling(at: index + 3))
    }
    return .modifier(name, firstLabel: tokens.isLabel(at: index + 2) ? tokens.spelling(at: index + 2) : nil)
  }
}
