import Catalog
import Hashing
import PlainText
import SwiftOutline

/// Lists the declarations of a file that decide what a name in another file means.
struct DeclaredNames {
  private static let tokenTypes = [
    "Color", "UIColor", "NSColor", "ColorResource", "Font", "UIFont", "NSFont", "ImageResource", "Image", "UIImage",
  ].map { StableHash($0).value }

  /// The cases and static members, and the parameters and properties that take a token or are named as if they did.
  private(set) var mentions: [DesignTokenMention] = []
  private let tokens: SourceTokens

  init(_ file: SwiftFile) {
    tokens = file.tokens
    // Each type comes before its members. This has the hash of its last name, by its index.
    var owners = [UInt64](repeating: 0, count: file.declarations.count)
    for (index, member) in file.declarations.enumerated() {
      let owner = member.parent.map { owners[$0] } ?? 0
      if member.kind.hasMembers {
        owners[index] = StableHash(member.name.pieces(separatedBy: ".").last ?? "").value
      } else if member.kind == .enumCase {
        add(.declaredCase, member, of: owner)
      } else if member.kind == .variable, member.modifiers.contains(.static) {
        add(.declaredStatic, member, of: owner)
      } else {
        addPlaces(of: member, in: owner)
      }
    }
  }

  private mutating func add(_ form: DesignTokenSpelling.Form, _ member: Declaration, of owner: UInt64) {
    mentions.append(
      DesignTokenMention(
        DesignTokenSpelling(form, tokens.hash(at: member.nameToken), subject: DesignTokenSpelling.subject(owner))))
  }

  private mutating func addPlaces(of member: Declaration, in owner: UInt64) {
    if member.kind == .variable, member.body == nil, let type = member.type {
      // A stored property is a parameter of the memberwise initialiser, and can be assigned to.
      addPlace(of: owner, label: member.nameToken, typeEndingAt: type.upperBound - 1)
      // The system has properties of the suggestive names too.
      if Expectation.form(suggestedBy: member.nameToken, in: tokens) == .given {
        addPlace(of: 0, label: member.nameToken, typeEndingAt: type.upperBound - 1)
      }
    }
    guard let list = member.parameters, member.kind == .function || member.kind == .initializer else { return }
    let callee = member.kind == .initializer ? owner : tokens.hash(at: member.nameToken)
    for parameter in tokens.items(inGroupAt: list) {
      let end = parameter.first { tokens.has("=", at: $0) } ?? parameter.upperBound
      addPlace(
        of: callee, label: tokens.has("_", at: parameter.lowerBound) ? nil : parameter.lowerBound, typeEndingAt: end - 1
      )
    }
  }

  private mutating func addPlace(of callee: UInt64, label: Int?, typeEndingAt last: Int) {
    guard let type = tokens.lastName(ofTypeEndingAt: last).map(tokens.hash) else { return }
    let suggested = label.map { Expectation.form(suggestedBy: $0, in: tokens) } ?? .given
    guard Self.tokenTypes.contains(type) || suggested != .given && suggested != .givenAsLength else { return }
    let place = DesignTokenSpelling.place(of: callee, named: label.map(tokens.hash) ?? 0)
    mentions.append(
      DesignTokenMention(DesignTokenSpelling(.declaredPlace, UInt64(place), subject: DesignTokenSpelling.subject(type)))
    )
  }
}
