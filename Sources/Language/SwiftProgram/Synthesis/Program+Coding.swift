import PlainText
import SwiftExpressions
import SwiftOutline

// These write the code that the compiler synthesises for `Codable`, which is then read like any other.
extension Program {
  /// - Parameter written: The body and extensions that already declare something of this name.
  func synthesisedCoding(_ name: String, of nominal: Nominal, beside written: [Container]) -> Container? {
    let label = name == "init" ? "from" : name == "encode" ? "to" : nil
    guard name == "CodingKeys" || label != nil, nominal.kind != .protocol, !nominal.file.isLibrary else {
      return nil
    }
    let isWritten = written.contains { container in
      name == "CodingKeys"
        || members(in: container, named: name).contains { Self.takesOnlyCoder($0, labelled: label) }
    }
    let protocols = supertypes(of: nominal).protocols.filter(\.file.isLibrary).map(\.name)
    let wanted = name == "init" ? ["Decodable"] : name == "encode" ? ["Encodable"] : ["Decodable", "Encodable"]
    // The library codes a raw value in place of its type.
    let isRaw = protocols.contains("RawRepresentable")
    guard !isWritten, !isRaw, wanted.contains(where: protocols.contains) else { return nil }
    // The compiler synthesises nothing that an extension of one of the type's protocols supplies.
    let isSupplied = supertypes(of: nominal).protocols.contains { proto in
      name != "CodingKeys"
        && members(of: proto, named: name).contains {
          !$0.isRequirement && !$0.file.isLibrary && Self.takesOnlyCoder($0, labelled: label)
        }
    }
    guard !isSupplied else { return nil }
    return synthesisedContainers.value(for: Question(name, in: nominal), ifCircular: nil) {
      let coding = CodingSource(of: nominal, in: self)
      let code = name == "init" ? coding.decoder : name == "encode" ? coding.encoder : coding.keys
      let file = SourceFile(code: "extension _ {\n\(code)\n}", onLine: nominal.location?.line ?? 1, of: nominal.file)
      // The code may count on whatever the conformance demands, as in `extension Box: Codable where Content: Codable`.
      var syntax = DeclarationSyntax()
      let declarer = libraryProtocol(wanted[0]).flatMap { supertypes(of: nominal).declarers[$0]?.first }
      if let declarer, declarer.isExtension, name != "CodingKeys" {
        syntax.signature.generics = declarer.syntax.signature.generics
      }
      return Container(of: nominal, at: 0, of: file, syntax: syntax)
    }
  }

  /// A type may also have an `init(from:)` that makes it from something else.
  private static func takesOnlyCoder(_ member: Member, labelled label: String?) -> Bool {
    guard let parameters = member.syntax.signature.parameters, parameters.map(\.label) == [label] else { return false }
    var type = parameters[0].type
    if case .existential(let inner) = type { type = inner }
    if case .opaque(let inner) = type { type = inner }
    return type?.names.last == "Decoder" || type?.names.last == "Encoder"
  }
}

private struct CodingSource {
  private let nominal: Nominal
  private let program: Program

  init(of nominal: Nominal, in program: Program) {
    self.nominal = nominal
    self.program = program
  }

  var keys: String {
    let names = nominal.kind == .enum ? program.cases(of: nominal).map(\.name) : properties.map(\.key)
    return lines("enum CodingKeys: String, CodingKey {", names.map { "case `\($0)`" }, "}")
  }

  var decoder: String {
    guard nominal.kind != .enum else { return caseDecoder }
    // A constant with a value keeps it.
    let assignments = keyedProperties.filter { !$0.stored.isLet || $0.stored.declaration.value == nil }.map {
      let name = "`\($0.stored.name)`"
      let type = program.signature(of: $0.stored).result
      return "self.\(name) = " + decoding(type, readBy: "root.\(name)", from: "container", key: ".`\($0.key)`")
    }
    let head =
      "init(from decoder: any Swift.Decoder) throws {\nlet container = try decoder.container(keyedBy: CodingKeys.self)"
    return lines(head, assignments, "}")
  }

  var encoder: String {
    let head =
      "func encode(to encoder: any Swift.Encoder) throws {\nvar container = encoder.container(keyedBy: CodingKeys.self)"
    guard nominal.kind != .enum else { return lines(head + "\nswitch self {", caseEncodings, "}\n}") }
    let encodings = keyedProperties.map {
      let type = program.signature(of: $0.stored).result
      return encoding("self.`\($0.stored.name)`", of: type, into: "container", key: ".`\($0.key)`")
    }
    return lines(head, encodings, "}")
  }

  /// The usual methods are called, since an overload of them that the repository adds is meant to be chosen here.
  ///
  /// - Parameter read: Code that gives the value from a `root`. It never runs, and only stands for the value's type.
  private func decoding(_ type: SwiftType, readBy read: String, from container: String, key: String) -> String {
    let (method, label) = type.wrapped == nil ? ("decode", "of") : ("decodeIfPresent", "inside")
    return "try \(container).\(method)(_codedType(\(label): { (root: Self) in \(read) }), forKey: \(key))"
  }

  private func encoding(_ value: String, of type: SwiftType, into container: String, key: String) -> String {
    "try \(container).\(type.wrapped == nil ? "encode" : "encodeIfPresent")(\(value), forKey: \(key))"
  }

  /// A wrapped property is coded as its wrapper, under its own name.
  private var properties: [(stored: Member, key: String)] {
    program.storedProperties(of: nominal).filter { !$0.hasModifier("lazy") }.map { stored in
      guard case .wrapperStorage(let property) = stored.origin else { return (stored, stored.name) }
      return (stored, property.name)
    }
  }

  private var keyNames: Set<String> {
    Set(program.nestedType("CodingKeys", in: nominal)?.nominal.map(program.cases)?.map(\.name) ?? [])
  }

  private var keyedProperties: [(stored: Member, key: String)] {
    let names = keyNames
    return properties.filter { names.contains($0.key) }
  }

  private var keyedCases: [Member] {
    let names = keyNames
    return program.cases(of: nominal).filter { names.contains($0.name) }
  }

  private var caseDecoder: String {
    let cases = keyedCases.map { element in
      let arguments = payload(of: element).enumerated().map { position, value in
        let read = "guard case \(pattern(for: element)) = root else { _trap(\"\") }; return value\(position)"
        return (value.label.map { "`\($0)`: " } ?? "")
          + decoding(value.type, readBy: read, from: "values", key: value.key)
      }
      return """
        case .`\(element.name)`:
        let values = try container.nestedContainer(keyedBy: \(keyType(of: element)).self, forKey: .`\(element.name)`)
        self = .`\(element.name)`\(arguments.isEmpty ? "" : "(\(arguments.joined(separator: ", ")))")
        """
    }
    let head = """
      init(from decoder: any Swift.Decoder) throws {
      let container = try decoder.container(keyedBy: CodingKeys.self)
      switch try container._onlyKey(of: Self.self) {
      """
    return lines(head, cases, "}\n}")
  }

  private var caseEncodings: [String] {
    keyedCases.map { element in
      let head = """
        case \(pattern(for: element)):
        var values = container.nestedContainer(keyedBy: \(keyType(of: element)).self, forKey: .`\(element.name)`)
        """
      let encodings = payload(of: element).enumerated().map {
        encoding("value\($0)", of: $1.type, into: "values", key: $1.key)
      }
      return lines(head, encodings, "")
    }
  }

  /// The pattern binds `value0`, `value1` and so on.
  private func pattern(for element: Member) -> String {
    let names = program.signature(of: element).parameters.indices.map { "let value\($0)" }
    return ".`\(element.name)`" + (names.isEmpty ? "" : "(\(names.joined(separator: ", ")))")
  }

  /// The associated values of a case, each with the code for its key.
  private func payload(of element: Member) -> [(label: String?, type: SwiftType, key: String)] {
    let hasOwnKeys = keyType(of: element) != Self.anyKey
    return program.signature(of: element).parameters.enumerated().map { position, parameter in
      let name = parameter.label ?? "_\(position)"
      let anyKey = "\(Self.anyKey)(\(name.asSwiftLiteral), of: \(keyName(of: element).asSwiftLiteral))"
      return (parameter.label, parameter.type, hasOwnKeys ? ".`\(name)`" : anyKey)
    }
  }

  private static let anyKey = "_AnyCodingKey"

  /// The keys of `case photo(…)` are `PhotoCodingKeys`, if the enum has such a type.
  private func keyType(of element: Member) -> String {
    program.nestedType(keyName(of: element), in: nominal) == nil ? Self.anyKey : keyName(of: element)
  }

  private func keyName(of element: Member) -> String { element.name.uppercasingFirst + "CodingKeys" }

  private func lines(_ head: String, _ body: [String], _ tail: String) -> String {
    ([head] + body + [tail]).joined(separator: "\n")
  }
}
