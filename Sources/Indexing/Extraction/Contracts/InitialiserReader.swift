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
  private let branches: CompilationBranches
  private let flow: ControlFlow
  private let enumCases: Set<String>

  static let ownChecks = "its init(from:) has code that may refuse what it has decoded"
  private static let onlySometimes = "it is decoded only in some cases"
  private static let unreadForm = DataShape.unread("its init(from:) tries several forms, or reads no keys")

  private var tokens: SourceTokens { file.tokens }
  private var names: UnderstoodCode.Names { UnderstoodCode.Names(decoder: decoder, enumCases: enumCases) }
  private var understood: UnderstoodCode { UnderstoodCode(tokens: tokens, flow: flow, names: names) }

  /// Fails for any declaration but an `init(from:)` with a body.
  init?(_ declaration: Declaration, of name: String, in file: SwiftFile, branches: CompilationBranches) {
    guard declaration.isDecodingInitialiser(in: file.tokens), let open = declaration.parameters,
      let brace = declaration.body
    else { return nil }
    self.name = name
    self.file = file
    self.branches = branches
    body = file.tokens.inside(groupAt: brace)
    decoder = file.tokens.spelling(at: file.tokens.kind(at: open + 2) == .colon ? open + 1 : open + 2)
    flow = ControlFlow(body, in: file.tokens)
    enumCases = Set(file.members(of: name).filter { $0.kind == .enumCase }.map(\.name))
  }

  func read(into decoding: inout Decoding) {
    guard var model = decoding.model else { return }
    let mappings = MappingReader(body: body, tokens: tokens, flow: flow, names: names)
    decoding.isHandWritten = true
    decoding.mayRespell = has("switch") || has("==") || !tokens.onlyDecodes(in: body)
    decoding.mappingDoubt = mappings.doubt
    decoding.unfollowedBranches = mappings.unfollowedBranches
    if let opening = tokens.positions(of: "keyedBy", in: body).first {
      read(containerOpenedAt: opening, skipping: mappings.switches, into: &model)
    } else if let opening = tokens.positions(of: "unkeyedContainer", in: body).first {
      readList(openedAt: opening, into: &model)
    } else {
      readSingleValue(into: &model)
    }
    decoding.model = model
  }

  private func has(_ word: StaticString) -> Bool { !tokens.positions(of: word, in: body).isEmpty }

  /// The tokens that name a variable, among some tokens.
  private func mentions(of variable: String?, among indices: some Sequence<Int>) -> [Int] {
    indices.filter { index in
      tokens[index].kind == .identifier && tokens.kind(at: index - 1) != .dot && tokens.spelling(at: index) == variable
    }
  }

  private func readList(openedAt opening: Int, into model: inout DataModel) {
    guard let loop = ListLoop(openedAt: opening, in: body, of: tokens) else {
      model.form = .alias(Self.unreadForm)
      return
    }
    model.form = .alias(shape(of: loop, openedAt: opening))
    let readsMore = mentions(of: decoder, among: body).count > 1
    if readsMore || !understood.covers(body) { model.doubt = Self.ownChecks }
  }

  private func shape(of loop: ListLoop, openedAt call: Int) -> DataShape {
    if flow.isConditional(call) { return .presumed(loop.shape, Self.onlySometimes) }
    guard flow.isSwallowed(call) else { return loop.shape }
    return .presumed(loop.shape, "the code goes on when it is no list")
  }

  private func readSingleValue(into model: inout DataModel) {
    let reads = ValueRead.all(in: body, of: tokens)
    let decoderCount = mentions(of: decoder, among: body).count
    let isUnderstood = understood.covers(body)
    if decoderCount == 0, isUnderstood {
      model.form = .alias(.anything)
    } else if reads.count == 1, let read = reads.first, !flow.isConditional(read.index), !has("decodeNil") {
      let shape = read.shape(in: tokens)
      model.form = .alias(flow.isSwallowed(read.index) ? .lossy(shape, skippedAs: .anything) : shape)
      if decoderCount > 1 || !isUnderstood { model.doubt = Self.ownChecks }
    } else {
      model.form = .alias(Self.unreadForm)
    }
  }

  /// - Parameter switches: The insides of the switches on the type. Their calls are read with the mapping.
  private func read(containerOpenedAt opening: Int, skipping switches: [Range<Int>], into model: inout DataModel) {
    let call = opening - 2
    guard tokens.has("container", at: call), !flow.isConditional(call), !flow.isSwallowed(call) else {
      model.form = .alias(Self.unreadForm)
      return
    }
    let container = variable(assignedBefore: opening)
    var keys = KeyNames(typeWrittenAt: opening, of: name, in: file, branches: branches)
    if has("CodingKey") { keys.forgetStrings() }
    let own = Set(body).subtracting(switches.joined())
    var unexplained = own
    var fields: [DataModel.Field] = []
    for index in body where unexplained.contains(index) && tokens.kind(at: index - 1) == .dot {
      let receiver = index - 2
      let isOnContainer = tokens.spelling(at: receiver) == container
      if tokens.isOne(of: ["decode", "decodeIfPresent"], at: index) {
        guard isOnContainer, let field = field(decodedAt: index, keys: keys) else {
          model.doubt = "its init(from:) decodes something that cannot be followed"
          continue
        }
        fields.append(field)
        unexplained.remove(receiver)
      } else if isOnContainer, tokens.has("nestedUnkeyedContainer", at: index),
        let loop = ListLoop(openedAt: index, in: body, of: tokens), let key = key(ofCallAt: index)
      {
        let shape = shape(of: loop, openedAt: index)
        let type = "[\(loop.shape.writtenNames.last ?? "?")]"
        fields.append(keys.field(key, type: type, shape: shape, isRequired: shape == loop.shape))
        unexplained.subtract([loop.binding, loop.loop].joined())
      }
    }
    model.form = .object(Self.merging(fields))
    // Any other mention of the container or the decoder hands it to a helper.
    let later = unexplained.filter { $0 > opening }
    let isLent = [container, decoder].contains { !mentions(of: $0, among: later).isEmpty }
    if isLent || !understood.covers(own) { model.doubt = "its init(from:) does more than decode its keys" }
  }

  /// The variable of the last `let` or `var` that gets its value before a token.
  private func variable(assignedBefore index: Int) -> String? {
    guard let equals = (body.lowerBound..<index).last(where: { tokens.has("=", at: $0) }),
      let keyword = (body.lowerBound..<equals).last(where: { tokens.isOne(of: ["let", "var"], at: $0) })
    else { return nil }
    return tokens.spelling(at: keyword + 1)
  }

  /// Keeps one field for each key. A key that is decoded twice is tried as several types, and so is not checked.
  private static func merging(_ fields: [DataModel.Field]) -> [DataModel.Field] {
    let counts = Dictionary(fields.map { ($0.key, 1) }, uniquingKeysWith: +)
    return fields.distinct(by: \.key).map { field in
      guard counts[field.key] != 1 else { return field }
      var field = field
      field.shape = .unread(Self.onlySometimes)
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
    if flow.isConditional(index) || flow.isCaught(index) {
      shape = .presumed(shape, Self.onlySometimes)
      isRequired = false
    } else if flow.marker(at: index) == .optionalTry {
      shape = .lossy(.nullable(written), skippedAs: .anything)
      isRequired = false
    }
    let typeName = tokens.inline(type) + (isOptional && !written.isNullable ? "?" : "")
    return keys.field(key, type: typeName, shape: shape, isRequired: isRequired)
  }
}

extension Declaration {
  func isDecodingInitialiser(in tokens: SourceTokens) -> Bool {
    guard kind == .initializer, let open = parameters, tokens.has("from", at: open + 1) else { return false }
    return tokens.positions(of: "Decoder", in: tokens.inside(groupAt: open)).count == 1
  }
}
