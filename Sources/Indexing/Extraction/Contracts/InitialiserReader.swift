import Catalog
import Containers
import PlainText
import SwiftOutline

/// Reads a hand-written `init(from:)` from its calls on the decoder.
struct InitialiserReader {
  private let name: String
  private let file: SwiftFile
  private let body: Range<Int>
  /// The name of the initialiser's parameter.
  private let decoder: String
  private let blocks: BlockReader

  private var tokens: SourceTokens { file.tokens }

  /// Nil for any other declaration.
  init?(_ declaration: Declaration, of name: String, in file: SwiftFile) {
    guard declaration.isDecodingInitialiser(in: file.tokens), let open = declaration.parameters,
      let brace = declaration.body
    else { return nil }
    self.name = name
    self.file = file
    body = file.tokens.inside(groupAt: brace)
    decoder = file.tokens.spelling(at: file.tokens.kind(at: open + 2) == .colon ? open + 1 : open + 2)
    blocks = BlockReader(body, in: file.tokens)
  }

  func has(_ word: StaticString) -> Bool { !tokens.positions(of: word, in: body).isEmpty }

  var swallowsFailures: Bool {
    let reads = ValueRead.all(in: body, of: tokens)
    return !reads.isEmpty && reads.allSatisfy { blocks.isSwallowed($0.index) }
  }

  func read(into model: inout DataModel) {
    if let opening = tokens.positions(of: "keyedBy", in: body).first {
      read(containerOpenedAt: opening, into: &model)
    } else if let opening = tokens.positions(of: "unkeyedContainer", in: body).first {
      let loop = ListLoop(openedAt: opening, in: body, of: tokens)
      model.form = .alias(loop.map { shape(of: $0, openedAt: opening) } ?? Self.unreadForm)
      let rest = body.filter { loop?.loop.contains($0) != true }
      if loop != nil, rest.contains(where: isOwnCheck) { model.doubt = Self.ownChecks }
    } else {
      readSingleValue(into: &model)
    }
  }

  private static let unreadForm = DataShape.unread("its init(from:) tries several forms, or reads no keys")
  private static let ownChecks = "its init(from:) has checks of its own"

  /// Whether the code here may refuse a value that has decoded.
  private func isOwnCheck(_ index: Int) -> Bool {
    let words: [StaticString] = ["throw", "super", "fatalError", "preconditionFailure", "precondition"]
    let isForced = tokens.has("!", at: index) && !tokens[index].followsSpace && tokens.kind(at: index - 1) != .openParen
    return isForced || words.contains { tokens.has($0, at: index) }
  }

  private func shape(of loop: ListLoop, openedAt call: Int) -> DataShape {
    if blocks.isConditional(call) { return .presumed(loop.shape, "it is decoded only in some cases") }
    guard blocks.isSwallowed(call) else { return loop.shape }
    return .presumed(loop.shape, "the code goes on when it is no list")
  }

  private func readSingleValue(into model: inout DataModel) {
    let reads = ValueRead.all(in: body, of: tokens)
    let mentions = tokens.identifiers(in: body).filter {
      tokens.spelling(at: $0) == decoder && tokens.kind(at: $0 - 1) != .dot
    }
    if mentions.isEmpty, !body.contains(where: isOwnCheck) {
      model.form = .alias(.anything)
    } else if reads.count == 1, let read = reads.first, !blocks.isConditional(read.index), !has("decodeNil") {
      let shape = read.shape(in: tokens)
      model.form = .alias(blocks.isSwallowed(read.index) ? .lossy(shape, skippedAs: .anything) : shape)
      if mentions.count > 1 || body.contains(where: isOwnCheck) { model.doubt = Self.ownChecks }
    } else {
      model.form = .alias(Self.unreadForm)
    }
  }

  private func read(containerOpenedAt opening: Int, into model: inout DataModel) {
    let call = opening - 2
    guard tokens.has("container", at: call), !blocks.isConditional(call), !blocks.isSwallowed(call) else {
      model.form = .alias(Self.unreadForm)
      return
    }
    let container = (body.lowerBound..<opening).last { tokens.has("=", at: $0) }.flatMap { equals in
      (body.lowerBound..<equals).last { tokens.has("let", at: $0) || tokens.has("var", at: $0) }.map {
        tokens.spelling(at: $0 + 1)
      }
    }
    let keys = KeyNames(typeWrittenAt: opening, of: name, in: file)
    var own = Set(body).subtracting(mappings.joined())
    var fields: [DataModel.Field] = []
    for index in body where own.contains(index) && tokens.kind(at: index - 1) == .dot {
      let isOnContainer = tokens.spelling(at: index - 2) == container
      if tokens.has("decode", at: index) || tokens.has("decodeIfPresent", at: index) {
        guard isOnContainer, let field = field(decodedAt: index, keys: keys) else {
          model.doubt = "its init(from:) decodes something that cannot be followed"
          continue
        }
        fields.append(field)
        own.remove(index - 2)
      } else if isOnContainer, tokens.has("nestedUnkeyedContainer", at: index),
        let loop = ListLoop(openedAt: index, in: body, of: tokens), let key = key(ofCallAt: index)
      {
        let shape = shape(of: loop, openedAt: index)
        let type = "[\(loop.shape.writtenNames.last ?? "?")]"
        fields.append(keys.field(key, type: type, shape: shape, isRequired: shape == loop.shape))
        own.subtract([loop.binding, loop.loop].joined())
      }
    }
    model.form = .object(Self.merging(fields))
    // What is left of the container or the decoder is in the hands of a helper.
    let isLent = own.contains { index in
      index > opening && tokens.kind(at: index - 1) != .dot
        && [container, decoder].contains(tokens.spelling(at: index))
    }
    if isLent || own.contains(where: isOwnCheck) { model.doubt = "its init(from:) does more than decode its keys" }
  }

  /// The calls in a switch on the type are the mapping's, and are read with it.
  private var mappings: [Range<Int>] {
    tokens.positions(of: "switch", in: body).filter { Dispatch(switchAt: $0, in: tokens) != nil }
      .compactMap { tokens.topLevel(of: $0..<body.upperBound).first { tokens[$0].kind == .openBrace } }
      .map { tokens.inside(groupAt: $0) }
  }

  /// A key that is decoded twice is tried as several types.
  private static func merging(_ fields: [DataModel.Field]) -> [DataModel.Field] {
    let counts = Dictionary(fields.map { ($0.key, 1) }, uniquingKeysWith: +)
    return fields.distinct(by: \.key).map { field in
      guard counts[field.key] != 1 else { return field }
      var field = field
      field.shape = .unread("it is decoded only in some cases")
      field.isRequired = false
      return field
    }
  }

  /// The case in the call's `forKey: .case`.
  private func key(ofCallAt index: Int) -> String? {
    guard let written = CallSyntax(named: index, in: tokens)?["forKey"], tokens.kind(at: written.upperBound - 2) == .dot
    else {
      return nil
    }
    return tokens.spelling(at: written.upperBound - 1)
  }

  private func field(decodedAt index: Int, keys: KeyNames) -> DataModel.Field? {
    guard let type = CallSyntax(named: index, in: tokens)?[nil]?.dropLast(2), let key = key(ofCallAt: index),
      tokens.items(inGroupAt: index + 1).count == 2
    else { return nil }
    let written = DataShape(written: type, in: tokens)
    let isOptional = tokens.has("decodeIfPresent", at: index)
    var shape = isOptional ? .nullable(written) : written
    var isRequired = !isOptional
    if blocks.isConditional(index) || blocks.isCaught(index) {
      shape = .presumed(shape, "it is decoded only in some cases")
      isRequired = false
    } else if blocks.isTried(index) {
      shape = .lossy(.nullable(written), skippedAs: .anything)
      isRequired = false
    }
    let typeName = tokens.inline(type) + (isOptional && !written.isNullable ? "?" : "")
    return keys.field(key, type: typeName, shape: shape, isRequired: isRequired)
  }
}

/// The keys that a container was opened with, and the comments of the properties that are named like them.
private struct KeyNames {
  private let values: [String: String]
  private let comments: [String: String?]

  /// - Parameter label: The token of `keyedBy`.
  init(typeWrittenAt label: Int, of owner: String, in file: SwiftFile) {
    let written = file.tokens.inline(file.tokens.inside(groupAt: label - 1).dropFirst(2).dropLast(2))
    let keyType = written.pieces(separatedBy: ".").last ?? ""
    let cases = file.cases(of: owner + "." + keyType).nonEmpty ?? file.cases(of: keyType)
    values = Dictionary(cases.map { ($0.name, $0.value) }) { first, _ in first }
    let properties = file.members(of: owner).filter { $0.kind == .variable }
    comments = Dictionary(properties.map { ($0.name, file.doc(of: $0).markdown) }) { first, _ in first }
  }

  func field(_ name: String, type: String, shape: DataShape, isRequired: Bool) -> DataModel.Field {
    DataModel.Field(
      name: name, key: values[name] ?? name, type: type, shape: shape, isRequired: isRequired,
      comment: comments[name] ?? nil)
  }
}

extension Declaration {
  func isDecodingInitialiser(in tokens: SourceTokens) -> Bool {
    guard kind == .initializer, let open = parameters, tokens.has("from", at: open + 1) else { return false }
    return tokens.positions(of: "Decoder", in: tokens.inside(groupAt: open)).count == 1
  }
}
