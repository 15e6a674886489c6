import Catalog
import PlainText
import SwiftOutline

extension Reference {
  /// Reads a declaration's documentation and availability.
  init(of declaration: Declaration, doc: DocComment, in file: SwiftFile) {
    self.init()
    documentation = doc.markdown
    let tokens = file.tokens
    let attributes = (file.parent(of: declaration)?.attributes ?? []) + declaration.attributes
    for attribute in attributes where tokens.has("@available", at: attribute) {
      if let call = CallSyntax(named: attribute, in: tokens) { read(availability: call, in: tokens) }
    }
  }

  /// Reads a type's documentation and availability, its initialisers, and the properties that a caller can set.
  init(ofTypeAt index: Int, named name: String, doc: DocComment, in file: SwiftFile) {
    let type = file.declarations[index]
    self.init(of: type, doc: doc, in: file)
    isDesignable = file.attribute("@IBDesignable", of: type) != nil
    let members = file.members(of: name)
    let stored = members.filter { Input.isStoredProperty($0, in: file.tokens) }
    signatures = Signature.initializers(among: members, in: file)
    if type.kind == .struct, !members.contains(where: { $0.kind == .initializer && $0.parent == index }) {
      signatures.insert(Signature(memberwise: stored, doc: doc, in: file), at: 0)
    }

    let inputs = stored.map { (declaration: $0, input: Input(property: $0, in: file)) }
    fillInComments(from: doc, and: inputs.map(\.input))

    let initializerInputs = Set(signatures.flatMap(\.inputs).map(\.name))
    let listed = inputs.filter { declaration, input in
      if input.comesFromEnvironment { return true }
      return Self.isSettable(declaration, in: file) && !input.isOwnState && !initializerInputs.contains(input.name)
    }
    let computedInspectables = members.filter {
      file.attribute("@IBInspectable", of: $0) != nil && !Input.isStoredProperty($0, in: file.tokens)
    }
    properties = listed.map(\.input) + computedInspectables.map { Input(property: $0, in: file) }
  }

  /// An initialiser's input that has no comment takes one from the type's doc comment, else from the property of the
  /// same name.
  private mutating func fillInComments(from doc: DocComment, and properties: [Input]) {
    let byName = Dictionary(properties.lazy.map { ($0.name, $0) }) { first, _ in first }
    for index in signatures.indices {
      signatures[index].inputs = signatures[index].inputs.map { input in
        var input = input
        input.comment = input.comment ?? doc.parameters[input.name] ?? byName[input.name]?.comment
        return input
      }
    }
  }

  private static func isSettable(_ property: Declaration, in file: SwiftFile) -> Bool {
    guard file.tokens.has("var", at: property.keyword),
      property.modifiers.isDisjoint(with: [.private, .lazy, .override])
    else { return false }
    return !file.isMarked("set", property)
  }

  /// Reads either form of the attribute: `@available(iOS 17, *)` or `@available(iOS, deprecated: 17, message: "…")`.
  private mutating func read(availability call: CallSyntax, in tokens: SourceTokens) {
    let words = call.arguments.filter { $0.label == nil }.map { tokens.inline($0.value) }
    let platform = words.first ?? "*"
    // Versions from 100000 on mean "at some future date".
    let deprecatedIn = call["deprecated"].map(tokens.inline).flatMap { $0.hasPrefix("100000") ? nil : $0 }
    let isDeprecated = words.contains("deprecated") || deprecatedIn != nil
    if isDeprecated, !["*", "iOS", "swift"].contains(platform) {
      availability.append("Deprecated on \(platform)")
    } else if isDeprecated {
      deprecation = call.string("message") ?? call.string("renamed").map { "Renamed to \($0)." } ?? ""
    }
    if words.contains("unavailable") {
      availability.append(platform == "*" ? "Unavailable" : "Unavailable on \(platform)")
    } else if let version = call["introduced"] {
      availability.append("\(platform) \(tokens.inline(version))")
    } else {
      availability += words.filter { $0.contains(text: " ") }
    }
  }
}
