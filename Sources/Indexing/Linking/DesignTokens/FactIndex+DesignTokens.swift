import Catalog
import Containers
import Evaluation
import Extraction
import Hashing
import Paths
import PlainText

extension FactIndex {
  /// Nil when the file has nothing that could be one.
  func tokens(in path: RepoPath) -> [DesignToken]? {
    guard let facts = facts[path], facts.mayHoldTokens(at: path) else { return nil }
    if case .asset(let asset) = facts { return [token(of: asset.content, at: path)].compactMap(\.self) }
    let program = IndexedProgram(self)
    return facts.source.map { source in
      source.tokenCandidates.compactMap { token(of: $0, in: source.unit, program) }.distinct(by: \.name)
    }
  }

  private func token(of candidate: DesignTokenCandidate, in unit: SourceUnit, _ program: IndexedProgram) -> DesignToken?
  {
    let definition = Definition(unit: unit, index: candidate.index)
    guard definition.isActive else { return nil }
    let evaluator = Evaluator(program)
    let result =
      candidate.property.map { evaluator.value(of: $0, in: definition) } ?? evaluator.value(of: definition)
    guard !candidate.isOfInstance || result.unknownReason == nil else { return nil }
    let member = definition.declaration.name
    let name =
      candidate.isOfInstance
      ? "\(candidate.owner)().\(member)" : definition.name + (candidate.property.map { "." + $0 } ?? "")
    guard
      let (kind, value) = interpret(
        result.unwrapped, as: candidate.kind, named: [name, definition.name], near: unit.path)
    else { return nil }
    var token = DesignToken(
      name: name, kind: kind, file: unit.path, line: unit.outline.tokens.line(at: definition.declaration.nameToken),
      value: value)
    let isOfTheme = candidate.property != nil && definition.declaration.kind == .variable
    token.source = candidate.property == nil || isOfTheme ? candidate.source : nil
    token.documentation = candidate.documentation
    token.ingredients = evaluator.readings.subtracting([
      token.key
    ])
    token.owner =
      candidate.isOfInstance
      ? candidate.owner + "()" : isOfTheme ? definition.name : definition.name.removingSuffix("." + member)
    token.spellings =
      isOfTheme
      ? [Spelling(.value, candidate.property ?? "")] : Self.qualifiers(of: candidate).map { Spelling($0, member) }
    return token
  }

  private func interpret(_ value: Value, as expected: DesignToken.Kind?, named names: [String], near file: RepoPath)
    -> (DesignToken.Kind, DesignToken.Value)?
  {
    switch value {
    case .colour(let colour, _):
      let chains = [colour.light, colour.dark].map { Array($0.chain.drop(while: names.contains)) }
      return (.color, .colour(colour.value, lightChain: chains[0], darkChain: chains[1]))
    case .font(var font, _) where Self.isDrawable(font.size):
      font.file = font.name.flatMap { fontFile(named: $0, near: file) }
      return (.font, .font(font))
    case .unknown(let reason): return expected.map { ($0, .unknown(reason)) }
    case .none: return expected.map { ($0, .unknown("it is nil")) }
    default:
      guard let expected, expected == .spacing || expected == .radius else { return nil }
      return value.number.map {
        (expected, Self.isDrawable($0) ? .length($0) : .unknown("it is endless, or too large to draw"))
      }
    }
  }

  private static func isDrawable(_ points: Double) -> Bool { abs(points) < 1e9 }

  /// A family's name stands for its regular face.
  private func fontFile(named name: String, near file: RepoPath) -> FontFile? {
    interfaces.fonts[name.lowered].map(\.row).preferring { $0.names.prefix(2).contains { $0.lowered == name.lowered } }
      .preferring { $0.names[0].ends(with: "Regular") }.best { $0.path.nearness(to: file) }.first
  }

  private static func qualifiers(of candidate: DesignTokenCandidate) -> [Spelling.Qualifier] {
    guard let type = candidate.owner.pieces(separatedBy: ".").last else { return [] }
    guard !candidate.isOfInstance else { return [.value] }
    let isInferred =
      candidate.property != nil
      || ["Color", "UIColor", "NSColor", "CGColor", "ShapeStyle", "Font", "UIFont", "NSFont", "CGFloat", "Double"]
        .contains(type)
    return ([type] + (type == "ShapeStyle" ? ["Color"] : [])).map { .init(type: StableHash($0)) }
      + (isInferred ? [.implicit] : [])
  }
}

extension FileFacts {
  func mayHoldTokens(at path: RepoPath) -> Bool {
    guard case .asset = self else { return source?.tokenCandidates.isEmpty == false }
    return ["colorset", "imageset"].contains(path.parent.fileExtension) && !path.isInTestFolder
  }
}

extension DesignToken {
  var imageFiles: [RepoPath] {
    guard case .image(let image) = value else { return [] }
    return ([image.shown] + image.alternatives).flatMap { [$0.light, $0.dark] }.compactMap { $0?.path }
  }
}
