import PlainText
import SwiftExpressions
import SwiftOutline

// These write the code that the compiler synthesises for `Codable`, which is then read like any other.
extension Program {
  /// - Parameter written: The body and extensions that already declare something of this name.
  func synthesisedCoding(_ name: String, of nominal: Nominal, beside written: [Container]) -> Container? {
    let labels = ["init": "from", "encode": "to"]
    guard name == "CodingKeys" || labels[name] != nil, nominal.kind != .protocol, nominal.builtin == nil else {
      return nil
    }
    let isWritten = written.contains { container in
      name == "CodingKeys"
        || members(in: container, named: name).contains {
          $0.syntax.signature.parameters?.map(\.label) == [labels[name]]
        }
    }
    let protocols = supertypes(of: nominal).protocols.filter(\.file.isLibrary).map(\.name)
    let wanted = name == "init" ? ["Decodable"] : name == "encode" ? ["Encodable"] : ["Decodable", "Encodable"]
    // The library codes a raw value in place of its type.
    let isRaw = protocols.contains("RawRepresentable")
    guard !isWritten, !isRaw, wanted.contains(where: protocols.contains) else { return nil }
    return synthesisedContainers.value(for: Question(name, in: nominal), ifCircular: nil) {
      let coding = CodingSource(of: nominal, in: self)
      let code = name == "init" ? coding.decoder : name == "encode" ? coding.encoder : coding.keys
      let file = SourceFile(code: "extension _ {\n\(code)\n}", onLine: nominal.location?.line ?? 1, of: nominal.file)
      return Container(of: nominal, at: 0, of: file, syntax: DeclarationSyntax())
    }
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
      "self.`\($0.stored.name)` = try container._decoded(forKey: .`\($0.key)`)"
    }
    let head =
      "init(from decoder: any Swift.Decoder) throws {\nlet container = try decoder.container(keyedBy: CodingKeys.self)"
    return lines(head, assignments, "}")
  }

  var encoder: String {
    let head =
      "func encode(to encoder: any Swift.Encoder) throws {\nvar container = encoder.container(keyedBy: CodingKeys.self)"
    guard nominal.kind != .enum else { return lines(head + "\nswitch self {", caseEncodings, "}\n}") }
    return lines(
      head, keyedProperties.map { "try container._encode(self.`\($0.stored.name)`, forKey: .`\($0.key)`)" }, "}")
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
      let arguments = payload(of: element).map { value in
        (value.label.map { "`\($0)`: " } ?? "") + "try values._decoded(forKey: \(value.key))"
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
      let values = payload(of: element)
      let names = values.indices.map { "let value\($0)" }.joined(separator: ", ")
      let head = """
        case .`\(element.name)`\(values.isEmpty ? "" : "(\(names))"):
        var values = container.nestedContainer(keyedBy: \(keyType(of: element)).self, forKey: .`\(element.name)`)
        """
      return lines(head, values.enumerated().map { "try values._encode(value\($0), forKey: \($1.key))" }, "")
    }
  }

  /// The associated values of a case, each with the code for its key.
  private func payload(of element: Member) -> [(label: String?, key: String)] {
    let hasOwnKeys = keyType(of: element) != Self.anyKey
    return (element.syntax.signature.parameters ?? []).enumerated().map { position, parameter in
      let name = parameter.label ?? "_\(position)"
      return (parameter.label, hasOwnKeys ? ".`\(name)`" : "\(Self.anyKey)(\(name.asSwiftLiteral))")
    }
  }

  private static let anyKey = "_AnyCodingKey"

  /// The keys of `case photo(…)` are `PhotoCodingKeys`, if the enum has such a type.
  private func keyType(of element: Member) -> String {
    let name = element.name.uppercasingFirst + "CodingKeys"
    return program.nestedType(name, in: nominal) == nil ? Self.anyKey : name
  }

  private func lines(_ head: String, _ body: [String], _ tail: String) -> String {
    ([head] + body + [tail]).joined(separator: "\n")
  }
}
