import Catalog
import PlainText
import SwiftOutline

extension Reference {
  /// A declaration's documentation and availability.
  init(of declaration: Declaration, doc: DocComment, in file: SwiftFile) {
    self.init()
    documentation = doc.markdown
    let tokens = file.tokens
    let attributes = (declaration.parent.map { file.declarations[$0].attributes } ?? []) + declaration.attributes
    for attribute in attributes where tokens.has("@available", at: attribute) {
      CallSyntax(named: attribute, in: tokens).map { read(availability: $0, in: tokens) }
    }
  }

  /// A type's initialisers and inputs too.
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
    let byName = Dictionary(inputs.map { ($0.input.name, $0.input) }) { first, _ in first }
    for index in signatures.indices {
      signatures[index].inputs = signatures[index].inputs.map { input in
        var input = input
        input.comment = input.comment ?? doc.parameters[input.name] ?? byName[input.name]?.comment
        return input
      }
    }

    let taken = Set(signatures.flatMap(\.inputs).map(\.name))
    let inspectable = members.filter {
      file.attribute("@IBInspectable", of: $0) != nil && !Input.isStoredProperty($0, in: file.tokens)
    }
    properties =
      inputs.filter { declaration, input in
        let isSettable =
          file.tokens.has("var", at: declaration.keyword) && !declaration.modifiers.contains(.private)
          && !declaration.modifiers.contains(.lazy) && !declaration.modifiers.contains(.override)
          && !(declaration.tokens.lowerBound..<declaration.keyword).contains { file.tokens.has("set", at: $0) }
        return input.comesFromEnvironment || isSettable && !input.isOwnState && !taken.contains(input.name)
      }.map(\.input) + inspectable.map { Input(property: $0, in: file) }
  }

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
