import Catalog
import PlainText
import SwiftOutline

/// What one file says of how a type decodes. The names of other types in it are as written.
package struct Decoding: Sendable {
  /// Nil where the file only extends the type, and has no `init(from:)` for it.
  package var model: DataModel?
  package var isHandWritten = false
  /// Whether an enum's `init(from:)` takes values that are none of its cases.
  package var isLenient = false
  /// Whether `init(from:)` has a `catch`, and so may take what its calls refuse.
  package var catches = false
  /// The cases of its enum of `CodingKey`, whatever that is called.
  package var keys: [DataModel.Case] = []
}

/// Reads `Decodable` as the compiler synthesises it, or from an `init(from:)` of plain calls.
struct DecodingReader {
  private let name: String
  private let file: SwiftFile
  private let members: [Declaration]

  private var tokens: Tokens { file.tokens }

  init(_ name: String, in file: SwiftFile) { (self.name, self.file, members) = (name, file, file.members(of: name)) }

  var decoding: Decoding {
    let type = file.declarations.indices.first { file.declarations[$0].isType && file.typeName(at: $0) == name }.map {
      file.declarations[$0]
    }
    let initialiser = members.first {
      $0.kind == .initializer
        && $0.parameters.map {
          tokens.has("from", at: $0 + 1) && tokens.positions(of: "Decoder", in: tokens.inside(groupAt: $0)).count == 1
        } == true
    }
    guard let anchor = type ?? initialiser else { return Decoding() }
    var model = DataModel(name: name, file: file.path, line: file.line(of: anchor), form: .alias(.anything))
    model.documentation = type.flatMap { file.doc(of: $0).markdown }
    var decoding = Decoding()
    let body = initialiser?.body.map { tokens.inside(groupAt: $0) }
    decoding.isHandWritten = body != nil
    decoding.catches = body.map { !tokens.positions(of: "catch", in: $0).isEmpty } ?? false
    decoding.keys = file.keyTypes(of: name).flatMap { cases(of: $0, areNumbers: false) }
    if let type, type.kind == .enum, let raw = type.inherited.first, raw == "String" || raw.contains(text: "Int") {
      model.form = .cases(cases(of: name, areNumbers: raw != "String"), areNumbers: raw != "String")
      decoding.isLenient = body.map { tokens.positions(of: "throw", in: $0).isEmpty } ?? false
    } else if let body {
      read(initialiser: body, into: &model)
    } else if let obstacle = type.flatMap(obstacle) {
      model.form = .alias(.unread(obstacle))
    } else {
      model.form = .object(synthesisedFields)
    }
    decoding.model = model
    return decoding
  }

  private func obstacle(_ type: Declaration) -> String? {
    if type.kind == .enum { return "it is an enum with no raw values" }
    if type.inherited.contains(where: ["RawRepresentable", "OptionSet"].contains) {
      return "it decodes as its raw value"
    }
    let known = ["@MainActor", "@available", "@frozen", "@objc", "@objcMembers", "@usableFromInline", "@Observable"]
    return type.attributes.map(tokens.spelling).first { !known.contains($0) }.map {
      "the macro \($0) may write its decoding"
    }
  }

  private var synthesisedFields: [DataModel.Field] {
    let keys = file.members(of: name + ".CodingKeys").isEmpty ? nil : cases(of: name + ".CodingKeys", areNumbers: false)
    return members.filter { Input.isStoredProperty($0, in: tokens) }.compactMap { property in
      let isFixed =
        tokens.has("let", at: property.keyword) && property.value != nil || property.modifiers.contains(.lazy)
      guard !isFixed, let key = keys.map({ $0.first { $0.name == property.name }?.value }) ?? property.name else {
        return nil
      }
      let input = Input(property: property, in: file)
      let written =
        property.type.map { DataShape(written: $0, in: tokens) } ?? input.type.map(DataShape.model)
        ?? .unread("its type is inferred")
      let shape = input.wrapper.map { DataShape.unread("the wrapper \($0) decodes it") } ?? written
      return DataModel.Field(
        name: property.name, key: key, type: input.type ?? "?", shape: shape,
        isRequired: input.wrapper == nil && !written.isNullable, comment: input.comment)
    }
  }

  private func cases(of type: String, areNumbers: Bool) -> [DataModel.Case] {
    var next = 0
    return file.members(of: type).filter { $0.kind == .enumCase }.map { member in
      let number = member.value.flatMap { Int(tokens.inline($0).replacing("_", with: "")) } ?? next
      next = number &+ 1
      let value = areNumbers ? String(number) : member.value.flatMap(tokens.string) ?? member.name
      return DataModel.Case(name: member.name, value: value, comment: file.doc(of: member).markdown)
    }
  }

  private func read(initialiser body: Range<Int>, into model: inout DataModel) {
    let plain = Set(tokens.topLevel(of: body))
    // The calls in a switch on the type are the mapping's, and are read with it.
    let mappings = tokens.positions(of: "switch", in: body).filter { Dispatch(switchAt: $0, in: tokens) != nil }
      .compactMap { tokens.topLevel(of: $0..<body.upperBound).first { tokens[$0].kind == .openBrace } }.map {
        tokens.inside(groupAt: $0)
      }
    let own = body.filter { index in !mappings.contains { $0.contains(index) } }
    let calls = own.filter { tokens.has("decode", at: $0) || tokens.has("decodeIfPresent", at: $0) }
    guard let opening = own.first(where: { tokens.has("keyedBy", at: $0) }), plain.contains(opening - 2),
      !isTried(opening - 2)
    else {
      let type =
        calls.count == 1 && plain.contains(calls[0]) && !isTried(calls[0])
          && own.contains { tokens.has("singleValueContainer", at: $0) }
        ? Call(named: calls[0], in: tokens)?[nil] : nil
      model.form = .alias(
        type.map { DataShape(written: $0.dropLast(2), in: tokens) }
          ?? .unread("its init(from:) tries several forms, or reads no keys"))
      if type != nil, own.contains(where: { tokens.has("throw", at: $0) }) {
        model.doubt = "its init(from:) has checks of its own"
      }
      return
    }
    let container = (body.lowerBound..<opening).last { tokens.has("=", at: $0) }.flatMap { equals in
      (body.lowerBound..<equals).last { tokens.has("let", at: $0) || tokens.has("var", at: $0) }.map {
        tokens.spelling(at: $0 + 1)
      }
    }
    let keyType =
      tokens.inline(tokens.inside(groupAt: opening - 1).dropFirst(2).dropLast(2)).pieces(separatedBy: ".").last ?? ""
    let keys = cases(of: name + "." + keyType, areNumbers: false).nonEmpty ?? cases(of: keyType, areNumbers: false)
    var fields: [DataModel.Field] = []
    for index in calls {
      guard tokens.spelling(at: index - 2) == container, let field = field(decodedAt: index, keys: keys) else {
        model.doubt = "its init(from:) decodes something that cannot be followed"
        continue
      }
      fields.append(field)
      let isConditional = own.contains {
        $0 < index && tokens[$0].kind == .openBrace && tokens.inside(groupAt: $0).contains(index)
      }
      guard isConditional || fields.count(where: { $0.key == field.key }) > 1 else { continue }
      for position in fields.indices where fields[position].key == field.key {
        (fields[position].shape, fields[position].isRequired) = (.unread("it is decoded only in some cases"), false)
      }
    }
    model.form = .object(fields.distinct(by: \.key))
    // The container, or the decoder, in the hands of a helper.
    let isLent = own.contains { index in
      index > opening && !calls.contains(index + 2) && tokens.kind(at: index - 1) != .dot
        && [container, "decoder"].contains(tokens.spelling(at: index))
    }
    if isLent
      || own.contains(where: {
        tokens.has("throw", at: $0) || tokens.has("super", at: $0) || tokens.spelling(at: $0).begins(with: "nested")
      })
    {
      model.doubt = "its init(from:) does more than decode its keys"
    }
  }

  private func field(decodedAt index: Int, keys: [DataModel.Case]) -> DataModel.Field? {
    guard let call = Call(named: index, in: tokens), let type = call[nil]?.dropLast(2), let written = call["forKey"],
      tokens.items(inGroupAt: index + 1).count == 2,
      tokens.kind(at: written.upperBound - 2) == .dot
    else { return nil }
    let name = tokens.spelling(at: written.upperBound - 1)
    let (shape, isOptional) = (DataShape(written: type, in: tokens), tokens.has("decodeIfPresent", at: index))
    return DataModel.Field(
      name: name, key: keys.first { $0.name == name }?.value ?? name,
      type: tokens.inline(type) + (isOptional && !shape.isNullable ? "?" : ""),
      shape: isTried(index) ? .anything : isOptional ? .nullable(shape) : shape,
      isRequired: !isOptional && !isTried(index),
      comment: members.first { $0.name == name && $0.kind == .variable }.flatMap { file.doc(of: $0).markdown })
  }

  /// Whether `try?` swallows the failure of the call whose name is here.
  private func isTried(_ call: Int) -> Bool { tokens.has("?", at: call - 3) && tokens.has("try", at: call - 4) }
}

extension SwiftFile {
  /// The enums of `CodingKey` in a type.
  func keyTypes(of type: String) -> [String] {
    members(of: type).filter { $0.kind == .enum && $0.inherited.contains("CodingKey") }.map { type + "." + $0.name }
  }
}
