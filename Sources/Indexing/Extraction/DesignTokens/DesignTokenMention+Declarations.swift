import Catalog
import Hashing
import PlainText
import SwiftOutline

/// Finds the declarations that decide what a name in another file means.
extension DesignTokenMention {
  private static let tokenTypes = Set(
    ["Color", "UIColor", "NSColor", "ColorResource", "Font", "UIFont", "NSFont", "ImageResource", "Image", "UIImage"]
      .map { StableHash($0).value })

  /// Lists cases and static members, and the parameters and properties that take a token, or are named as if they did.
  static func declared(in file: SwiftFile) -> [DesignTokenMention] {
    let tokens = file.tokens
    var found: [DesignTokenSpelling] = []
    func addPlace(of callee: UInt64 = 0, label: Int?, type: Int?) {
      guard let type else { return }
      let isSuggestive = label.map { Expectation.form(suggestedBy: $0, in: tokens) }.map {
        $0 != .given && $0 != .givenAsLength
      }
      guard isSuggestive == true || tokenTypes.contains(tokens.hash(at: type)) else { return }
      let place = DesignTokenSpelling.place(of: callee, named: label.map(tokens.hash) ?? 0)
      found.append(
        DesignTokenSpelling(.declaredPlace, UInt64(place), subject: DesignTokenSpelling.subject(tokens.hash(at: type))))
    }

    for member in file.declarations where !member.kind.hasMembers && member.kind != .import {
      let parent = file.parent(of: member)
      let owner = parent.map { $0.name.contains(text: ".") ? $0.name.pieces(separatedBy: ".").last ?? "" : $0.name }.map
      { StableHash($0).value }
      if let owner, member.kind == .enumCase || member.kind == .variable && member.modifiers.contains(.static) {
        let name = tokens.hash(at: member.nameToken)
        found.append(
          DesignTokenSpelling(
            member.kind == .enumCase ? .declaredCase : .declaredStatic, name,
            subject: DesignTokenSpelling.subject(owner)))
        if member.kind == .enumCase, member.value == nil, parent?.inherited.first == "String" {
          found.append(DesignTokenSpelling(.data, name))
        }
      } else if let owner, member.kind == .variable, member.body == nil, let type = member.type {
        // A stored property is also a parameter of the memberwise initialiser.
        let written = tokens.lastName(ofTypeEndingAt: type.upperBound - 1)
        addPlace(of: owner, label: member.nameToken, type: written)
        if written.map({ tokenTypes.contains(tokens.hash(at: $0)) }) == true,
          Expectation.form(suggestedBy: member.nameToken, in: tokens) == .given
        {
          addPlace(label: member.nameToken, type: written)
        }
      }
      guard let list = member.parameters, member.kind != .enumCase,
        let callee = tokens.has("init", at: member.keyword) ? owner : tokens.hash(at: member.nameToken)
      else { continue }
      for parameter in tokens.items(inGroupAt: list) {
        let end = parameter.first { tokens.has("=", at: $0) } ?? parameter.upperBound
        let label = tokens.has("_", at: parameter.lowerBound) ? nil : parameter.lowerBound
        addPlace(of: callee, label: label, type: tokens.lastName(ofTypeEndingAt: end - 1))
      }
    }
    return found.map { DesignTokenMention($0) }
  }
}
