import Catalog
import Containers
import PlainText
import SwiftOutline

extension ClassFacts {
  /// Reads each class, each extension that may add members, and each top-level type alias.
  static func all(in file: SwiftFile) -> [ClassFacts] {
    file.declarations.indices.compactMap { index in
      switch file.declarations[index].kind {
      case .typealias where file.declarations[index].parent == nil:
        let alias = file.declarations[index]
        let target = file.tokens.spelling(at: alias.tokens.upperBound - 1)
        return ClassFacts(name: target, part: .alias, otherName: alias.name)
      case .class: return ClassFacts(classAt: index, in: file)
      case .extension:
        let facts = ClassFacts(extensionAt: index, in: file)
        return facts.addsNothing ? nil : facts
      default: return nil
      }
    }
  }

  private var addsNothing: Bool { properties.isEmpty && selectors.isEmpty && unmarked.isEmpty && !adoptsProtocols }

  private init(classAt index: Int, in file: SwiftFile) {
    let type = file.declarations[index]
    self.init(name: type.name, part: .swiftClass)
    line = file.line(of: type)
    superclass = type.inherited.first
    adoptsProtocols = type.inherited.count > 1
    otherName = file.objectiveCName(of: type)
    exposesAll = file.attribute("@objcMembers", of: type) != nil
    addMembers(ofTypeAt: index, areAllMarked: false, in: file)
  }

  private init(extensionAt index: Int, in file: SwiftFile) {
    let type = file.declarations[index]
    self.init(name: type.name.pieces(separatedBy: ".").last ?? "", part: .extension)
    adoptsProtocols = !type.inherited.isEmpty
    addMembers(ofTypeAt: index, areAllMarked: file.attribute("@objc", of: type) != nil, in: file)
  }

  private mutating func addMembers(ofTypeAt index: Int, areAllMarked: Bool, in file: SwiftFile) {
    for position in file.outline.children(of: index) {
      let kind = file.declarations[position].kind
      guard kind == .variable || kind == .function, !file.declarations[position].modifiers.contains(.static) else {
        continue
      }
      if areAllMarked || file.isMarkedForObjectiveC(memberAt: position) {
        addMarked(file.declarations[position], in: file)
      } else {
        unmarked.append(Self.hash(file.declarations[position].name))
      }
    }
    unmarked = unmarked.compacted
    mayHaveAnyMember = !file.outline.problems.isEmpty || hasCatchAll
  }

  private mutating func addMarked(_ member: Declaration, in file: SwiftFile) {
    let renamed = file.objectiveCName(of: member)
    guard member.kind == .function else { return properties.append(renamed ?? member.name) }
    let names = renamed.map { [$0] } ?? file.selectors(of: member)
    selectors += names
    if let parameters = member.parameters, file.tokens.takesSegue(parameters) { segueSelectors += names }
  }
}

extension SwiftFile {
  /// An override is exposed if what it overrides is.
  fileprivate func isMarkedForObjectiveC(memberAt index: Int) -> Bool {
    declarations[index].modifiers.contains(.override)
      || declarations[index].attributes.contains { token in
        tokens.has("@IBOutlet", at: token) || tokens.has("@IBAction", at: token) || tokens.has("@objc", at: token)
          || tokens.has("@IBInspectable", at: token) || tokens.has("@NSManaged", at: token)
          || tokens.has("@IBSegueAction", at: token)
      }
  }

  /// The name that `@objc(name)` gives a declaration.
  fileprivate func objectiveCName(of declaration: Declaration) -> String? {
    attribute("@objc", of: declaration).flatMap { token in
      tokens.kind(at: token + 1) == .openParen ? tokens.inside(groupAt: token + 1).map(tokens.spelling).joined() : nil
    }
  }

  /// `tap(sender:)` gives `tapWithSender:`. Swift leaves out `With` next to a preposition, so both forms are given
  /// when there may be one.
  fileprivate func selectors(of function: Declaration) -> [String] {
    let labels = function.parameters.map { Input.parameters(at: $0, in: tokens).map(\.label) } ?? []
    guard let first = labels.first else { return [function.name] }
    let rest = ":" + labels.dropFirst().map { ($0 ?? "") + ":" }.joined()
    guard let label = first?.uppercasingFirst else { return [function.name + rest] }
    let neighbours = [function.name.identifierWords.last, label.identifierWords.first].map { $0?.lowered ?? "" }
    let joints = neighbours.contains(where: prepositions.contains) ? ["", "With"] : ["With"]
    return joints.map { function.name + $0 + label + rest }
  }
}

extension SourceTokens {
  /// Whether the parameters in these parentheses are those of an unwind action or a segue action.
  func takesSegue(_ open: Int) -> Bool {
    inside(groupAt: open).contains {
      has("UIStoryboardSegue", at: $0) || has("NSStoryboardSegue", at: $0) || has("NSCoder", at: $0)
    }
  }
}

private let prepositions: Set = [
  "above", "after", "along", "alongside", "as", "at", "before", "below", "by", "following", "for", "from", "given",
  "in", "including", "inside", "into", "matching", "of", "on", "passing", "preceding", "since", "to", "until", "using",
  "via", "when", "with", "within",
]
