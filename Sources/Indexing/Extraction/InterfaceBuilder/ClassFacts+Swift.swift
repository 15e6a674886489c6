import Catalog
import Containers
import PlainText
import SwiftOutline

extension ClassFacts {
  static func all(in file: SwiftFile) -> [ClassFacts] {
    file.declarations.indices.compactMap { index in
      let kind = file.declarations[index].kind
      if kind == .typealias, file.declarations[index].parent == nil {
        let target = file.tokens.spelling(at: file.declarations[index].tokens.upperBound - 1)
        return ClassFacts(name: target, part: .alias, otherName: file.declarations[index].name)
      }
      guard kind == .class || kind == .extension else { return nil }
      let facts = ClassFacts(declaredAt: index, in: file)
      return kind == .class || !facts.properties.isEmpty || !facts.selectors.isEmpty || !facts.unmarked.isEmpty
        || facts.adoptsProtocols
        ? facts : nil
    }
  }

  private init(declaredAt index: Int, in file: SwiftFile) {
    let type = file.declarations[index]
    let isClass = type.kind == .class
    self.init(
      name: isClass ? type.name : type.name.pieces(separatedBy: ".").last ?? "",
      part: isClass ? .swiftClass : .extension)
    if isClass {
      line = file.line(of: type)
      superclass = type.inherited.first
      otherName = file.runtimeName(of: type)
      exposesAll = file.attribute("@objcMembers", of: type) != nil
    }
    adoptsProtocols = type.inherited.count > (isClass ? 1 : 0)
    isOpen = !file.outline.problems.isEmpty
    let marksAll = !isClass && file.attribute("@objc", of: type) != nil
    for position in file.outline.children(of: index) {
      let kind = file.declarations[position].kind
      guard kind == .variable || kind == .function, !file.declarations[position].modifiers.contains(.static) else {
        continue
      }
      guard marksAll || file.isMarkedForRuntime(memberAt: position) else {
        unmarked.append(Self.hash(file.declarations[position].name))
        continue
      }
      let member = file.declarations[position]
      let renamed = file.runtimeName(of: member).map { [$0] }
      if kind == .variable {
        properties += renamed ?? [member.name]
      } else {
        let names = renamed ?? file.selectors(of: member)
        selectors += names
        if member.parameters.map(file.tokens.takesSegue) == true { segueSelectors += names }
      }
    }
    unmarked = unmarked.compacted
    isOpen = isOpen || selectors.contains(where: Self.catchAlls.contains)
  }
}

extension SwiftFile {
  /// An override is exposed if what it overrides is.
  fileprivate func isMarkedForRuntime(memberAt index: Int) -> Bool {
    declarations[index].modifiers.contains(.override)
      || declarations[index].attributes.contains { token in
        tokens.has("@IBOutlet", at: token) || tokens.has("@IBAction", at: token) || tokens.has("@objc", at: token)
          || tokens.has("@IBInspectable", at: token) || tokens.has("@NSManaged", at: token)
          || tokens.has("@IBSegueAction", at: token)
      }
  }

  /// From `@objc(name)`.
  fileprivate func runtimeName(of declaration: Declaration) -> String? {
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
  "in",
  "including", "inside", "into", "matching", "of", "on", "passing", "preceding", "since", "to", "until", "using", "via",
  "when", "with", "within",
]
