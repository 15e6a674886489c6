import PlainText
import SwiftExpressions
import SwiftProgram

/// Writes Swift for a sample value of any type, from the declarations alone.
final class SampleWriter {
  /// What is asked for: a value for something of this name.
  private struct Need {
    let name: String
    /// The types that are being made around it, the outermost first.
    var around: [Nominal] = []
    /// The position in a list. Each row gets other values, so that its identifier is its own.
    var row = 0
    /// What is known of the generic parameters.
    let context: GenericContext

    func renamed(_ name: String) -> Need { Need(name: name, around: around, row: row, context: context) }
  }

  private static let deepest = 5
  /// A list gets rows only this near to the component. Further down it is empty.
  private static let deepestList = 2
  private static let rows = 2
  private static let mostValues = 600
  /// A static member that starts with one of these words is the app's own sample.
  private static let sampleWords = ["sample", "preview", "mock", "example", "stub", "fixture", "dummy", "demo", "test"]
  /// A case of such a name shows the least of a view.
  private static let dullWords: Set = [
    "none", "unknown", "loading", "idle", "empty", "initial", "hidden", "error", "failure", "failed", "undefined",
  ]

  private let program: Program
  private let file: SourceFile
  private let conformers: (String) -> [String]
  private var valuesLeft = SampleWriter.mostValues

  init(_ program: Program, writingIn file: SourceFile, conformers: @escaping (String) -> [String]) {
    self.program = program
    self.file = file
    self.conformers = conformers
  }

  /// A call of one of the type's initialisers: that of a written call, or else the one that asks for the least.
  func instance(of type: Nominal, following written: WrittenCall?) -> String? {
    let labels = written?.arguments.map(\.label) ?? []
    let fitting = initialisers(of: type).filter { labels.allSatisfy(program.signature(of: $0).labels.contains) }
    let need = Need(name: "", around: [type], context: program.plainContext)
    guard let initialiser = fitting.first else { return written == nil ? type.dottedName + "()" : nil }
    return call(type.dottedName, of: initialiser, need, given: written?.arguments ?? [])
  }

  func call(_ callee: String, of function: Member) -> String {
    call(callee, of: function, Need(name: "", context: program.plainContext))
  }

  /// A value that names its type, for a place that expects no particular one.
  func namedValue(of type: SwiftType, for name: String) -> String {
    let code = value(of: type, Need(name: name, context: program.plainContext))
    return code.begins(with: ".") ? (type.nominal?.dottedName ?? "") + code : code
  }

  private func call(_ callee: String, of member: Member, _ outer: Need, given: [(label: String?, code: String?)] = [])
    -> String
  {
    var given = given
    let arguments = program.signature(of: member).parameters.compactMap { parameter -> String? in
      let written = given.firstIndex { $0.label == parameter.label }.map { given.remove(at: $0) }
      guard written != nil || !parameter.hasDefault && parameter.defaultValue == nil else { return nil }
      let type = parameter.isAutoclosure ? parameter.type.parts.last ?? parameter.type : parameter.type
      let need = Need(
        name: parameter.name.nonEmpty ?? outer.name, around: outer.around, row: outer.row,
        context: program.context(of: member))
      return (parameter.label.map { $0 + ": " } ?? "") + (written?.code ?? value(of: type, need))
    }
    let isFailable = member.kind == .initializer && member.file.tokens.has("?", at: member.declaration.keyword + 1)
    let code = "\(callee)(\(arguments.asSwiftList))" + (isFailable ? "!" : "")
    return member.effects.canThrow ? "(try! \(code))" : code
  }

  private func value(of type: SwiftType, _ need: Need) -> String {
    valuesLeft -= 1
    let blank = SampleCode.blank(for: type.nominal?.name ?? need.name.uppercasingFirst)
    guard valuesLeft > 0, program.budget.admitsMore else { return blank }
    switch type {
    case .function(let parameters, let result):
      let head = parameters.isEmpty ? "" : " " + parameters.map { _ in "_" }.joined(separator: ", ") + " in"
      return "{" + head + (result.isVoid ? head.isEmpty ? "}" : " }" : " \(value(of: result, need)) }")
    case .tuple(let elements, let labels):
      let parts = zip(elements, labels).map { value(of: $0, need.renamed($1 ?? need.name)) }
      return "(" + parts.joined(separator: ", ") + ")"
    case .existential, .parameter, .opaque: return conformer(to: need.context.protocols(of: type), need) ?? blank
    case .nominal(let nominal, let arguments):
      guard nominal.file.isLibrary else { return made(nominal, need) ?? blank }
      return container(nominal, of: arguments, need) ?? LibrarySamples.value(
        of: nominal.dottedName, named: need.name, row: need.row)
        ?? plainly(nominal) ?? blank
    default: return blank
    }
  }

  private func container(_ type: Nominal, of parts: [SwiftType], _ need: Need) -> String? {
    guard let part = parts.first else { return nil }
    switch type.name {
    case "Optional":
      guard LibrarySamples.isWorthFilling(need.name), part.nominal?.kind != .class || need.around.count <= 1,
        part.nominal?.file.isLibrary != false || need.around.count <= Self.deepestList
      else { return "nil" }
      let code = value(of: part, need)
      return SampleCode.hasBlank(code) ? "nil" : code
    case "Array":
      guard need.around.count <= Self.deepestList else { return "[]" }
      let rows = (0..<Self.rows).map {
        value(of: part, Need(name: need.name.singular, around: need.around, row: $0, context: need.context))
      }
      guard !rows.contains(where: SampleCode.hasBlank) else { return "[]" }
      return "[\(rows.asSwiftList)]"
    case "Set": return "[]"
    case "Dictionary": return "[:]"
    case "Binding": return ".constant(\(value(of: part, need)))"
    case "ClosedRange": return "0...10"
    case "Range": return "0..<10"
    case "Result": return ".success(\(value(of: part, need)))"
    case "AnyPublisher": return "Empty().eraseToAnyPublisher()"
    case "CurrentValueSubject": return ".init(\(value(of: part, need)))"
    default: return nil
    }
  }

  /// A value of one of the repository's types.
  private func made(_ type: Nominal, _ outer: Need) -> String? {
    guard !outer.around.contains(type), outer.around.count < Self.deepest else { return nil }
    var need = outer
    need.around.append(type)
    if let sample = ownSample(of: type) { return sample }
    guard type.kind != .enum else { return enumCase(of: type, need) }
    let callee = isKnownByName(type) ? type.dottedName : ".init"
    let calls = initialisers(of: type).prefix(2).lazy.map { self.call(callee, of: $0, need) }
    return calls.first { !SampleCode.hasBlank($0) } ?? calls.first
      ?? staticValue(of: type, among: ["shared", "default"])
  }

  private func enumCase(of type: Nominal, _ need: Need) -> String? {
    let all = program.cases(of: type)
    let telling = all.filter { Self.dullWords.isDisjoint(with: $0.name.lowercaseWords) }.nonEmpty ?? all
    guard !telling.isEmpty else { return nil }
    let inTurn = telling.dropFirst(need.row % telling.count) + all
    let codes = inTurn.prefix(3).lazy.map { member in
      let hasPayload = !self.program.signature(of: member).parameters.isEmpty
      return hasPayload ? self.call("." + member.name, of: member, need) : "." + member.name
    }
    return codes.first { !SampleCode.hasBlank($0) } ?? codes.first
  }

  private func ownSample(of type: Nominal) -> String? {
    let inBody = program.membersInBody(of: type).map(\.name).filter {
      Self.sampleWords.contains($0.lowercaseWords.first ?? "")
    }
    return staticValue(of: type, among: Self.sampleWords + inBody)
  }

  /// A static member that gives a value of the type, and needs no argument.
  private func staticValue(of type: Nominal, among names: [String]) -> String? {
    let members = names.lazy.flatMap { self.program.members(of: type, named: $0) }
    let found = members.first { member in
      let signature = program.signature(of: member)
      return member.isStatic && isReachable(member) && signature.result.nominal === type && !member.effects.isAsync
        && !member.effects.canThrow && signature.parameters.allSatisfy { $0.defaultValue != nil }
    }
    return found.map { "." + $0.name + ($0.kind == .function ? "()" : "") }
  }

  /// A value of a library type that there is no sample for.
  private func plainly(_ type: Nominal) -> String? {
    let hasEmptyInitialiser = initialisers(of: type).contains { program.signature(of: $0).parameters.isEmpty }
    if hasEmptyInitialiser { return type.dottedName + "()" }
    return staticValue(of: type, among: ["zero", "default", "current", "main", "standard", "shared"])
      ?? program.cases(of: type).first { program.signature(of: $0).parameters.isEmpty }.map { "." + $0.name }
  }

  /// A value of some type that conforms to protocols. One that is made for previews or tests does the least by itself.
  private func conformer(to protocols: [Nominal], _ need: Need) -> String? {
    guard let own = protocols.first(where: { !$0.file.isLibrary }) else {
      return LibrarySamples.value(conformingTo: protocols.map(\.name), named: need.name, row: need.row)
    }
    let types = conformers(own.name).compactMap(type(named:)).filter(isKnownByName)
    let samples = types.filter { !Set($0.name.lowercaseWords).isDisjoint(with: Self.sampleWords + ["fake"]) }
    let codes = (samples + types).prefix(3).lazy.compactMap { type in
      self.made(type, need).map { $0.begins(with: ".") ? type.dottedName + $0 : $0 }
    }
    return codes.first { !SampleCode.hasBlank($0) } ?? codes.first
  }

  /// The initialisers that can be called from here, those that ask for the least first. A class may inherit them.
  private func initialisers(of type: Nominal) -> [Member] {
    let lineage = program.plainContext.lineage(of: type.selfType).compactMap(\.nominal)
    let all = lineage.lazy.map { self.program.members(of: $0, named: "init") }.first { !$0.isEmpty } ?? []
    func burden(_ member: Member) -> Int {
      let parameters = program.signature(of: member).parameters.filter { !$0.hasDefault && $0.defaultValue == nil }
      // An initialiser that converts from another type is mostly harder to feed than one that takes plain values.
      return parameters.reduce(0) {
        $0 + ($1.type.unwrapped.nominal?.file.isLibrary == true || $1.type.isFunction ? 1 : 12)
      }
    }
    let usable = all.filter { member in
      let first = program.signature(of: member).parameters.first
      let isDecoding =
        first?.label == "coder" || first?.name == "decoder" || first?.label?.ends(with: "Literal") == true
      return isReachable(member) && !isDecoding && !member.effects.isAsync && !member.hasAttribute("available")
    }
    return usable.map { ($0, burden($0)) }.sorted { $0.1 < $1.1 }.map(\.0)
  }

  private func isReachable(_ member: Member) -> Bool {
    if case .memberwise = member.origin { return true }
    let isHidden = member.hasModifier("private") && !member.file.isLibrary
    return !isHidden && program.reach(of: member, from: file) != nil
  }

  private func type(named dottedName: String) -> Nominal? {
    let names = dottedName.pieces(separatedBy: ".")
    let outermost = program.topLevelType(names[0], arguments: [], inModule: nil, from: file)
    return names.dropFirst().reduce(outermost) { outer, name in
      outer.flatMap { program.lookUp(name, arguments: [], inside: $0) }
    }?.nominal
  }

  /// Whether the type's name means that type here, and not a namesake of another module.
  private func isKnownByName(_ type: Nominal) -> Bool { self.type(named: type.dottedName) === type }
}

extension String {
  fileprivate var singular: String { removingSuffix("s") ?? self }
}
