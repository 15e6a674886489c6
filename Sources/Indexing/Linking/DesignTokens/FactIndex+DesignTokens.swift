import Catalog
import Containers
import Evaluation
import Extraction
import Hashing
import Paths
import PlainText

/// Evaluates the declarations that look like design tokens.
extension FactIndex {
  /// A member of one of these types is usually written with no type before it, as in `.brand`.
  private static let inferredTypes: Set = [
    "Color", "UIColor", "NSColor", "CGColor", "ShapeStyle", "Font", "UIFont", "NSFont", "CGFloat", "Double",
  ]
  /// A length of this many points stands for infinity, as `.greatestFiniteMagnitude` does.
  private static let endlessLength = 1e9

  func designTokens(in source: SourceFacts) -> [DesignToken] {
    let program = IndexedProgram(self)
    return source.designTokens.candidates.compactMap { token(of: $0, in: source.unit, program) }.distinct(by: \.name)
  }

  private func token(of candidate: DesignTokenCandidate, in unit: SourceUnit, _ program: IndexedProgram) -> DesignToken?
  {
    let definition = Definition(unit: unit, index: candidate.index)
    guard definition.isActive else { return nil }
    let evaluator = Evaluator(program)
    let result = candidate.property.map { evaluator.value(of: $0, in: definition) } ?? evaluator.value(of: definition)
    // An instance's property is a token only if its value does not depend on the instance.
    if candidate.isOfInstance, result.unknownReason != nil { return nil }

    let name = Self.name(of: candidate, definition)
    let ownNames = [name, definition.name]
    guard let (kind, value) = interpret(result.unwrapped, as: candidate.kind, named: ownNames, near: unit.path) else {
      return nil
    }
    let line = unit.outline.tokens.line(at: definition.declaration.nameToken)
    var token = DesignToken(name: name, kind: kind, file: unit.path, line: line, value: value)
    token.documentation = candidate.documentation
    token.ingredients = evaluator.readings.subtracting([token.key])

    let member = definition.declaration.name
    if let property = candidate.property, definition.declaration.kind == .variable {
      // This is a theme's property, such as `Theme.night.ink`, which code reads from any theme as `theme.ink`.
      token.source = candidate.source
      token.owner = definition.name
      token.spellings = [DesignTokenSpelling(.value, property)]
    } else {
      token.source = candidate.property == nil ? candidate.source : nil
      token.owner = definition.name.removingSuffix("." + member)
      token.spellings = Self.qualifiers(of: candidate).map { DesignTokenSpelling($0, member) }
    }
    if candidate.isOfInstance { token.owner = candidate.owner + "()" }
    return token
  }

  /// Gives a name such as `Color.brand`, `Spacing.small.rawValue` or `Theme().ink`.
  private static func name(of candidate: DesignTokenCandidate, _ definition: Definition) -> String {
    if candidate.isOfInstance { return "\(candidate.owner)().\(definition.declaration.name)" }
    guard let property = candidate.property else { return definition.name }
    return definition.name + "." + property
  }

  /// Turns the evaluator's value into a token's, or gives nil if it is not one.
  ///
  /// - Parameter names: The token's own names, which are left out of the chain of names that leads to its colour.
  private func interpret(_ value: Value, as expected: DesignToken.Kind?, named names: [String], near file: RepoPath)
    -> (DesignToken.Kind, DesignToken.Value)?
  {
    switch value {
    case .colour(let colour, _):
      let lightChain = Array(colour.light.chain.drop(while: names.contains))
      let darkChain = Array(colour.dark.chain.drop(while: names.contains))
      return (.color, .colour(colour.value, lightChain: lightChain, darkChain: darkChain))
    case .font(var font, _) where Self.isDrawable(font.size):
      font.file = font.name.flatMap { fontFile(named: $0, near: file) }
      return (.font, .font(font))
    case .unknown(let reason): return expected.map { ($0, .unknown(reason)) }
    case .none: return expected.map { ($0, .unknown("it is nil")) }
    default:
      guard let expected, expected == .spacing || expected == .radius, let points = value.number else { return nil }
      return (expected, Self.isDrawable(points) ? .length(points) : .unknown("it is endless, or too large to draw"))
    }
  }

  private static func isDrawable(_ points: Double) -> Bool { abs(points) < endlessLength }

  /// What code may write before the token's name.
  private static func qualifiers(of candidate: DesignTokenCandidate) -> [DesignTokenSpelling.Qualifier] {
    guard let type = candidate.owner.pieces(separatedBy: ".").last else { return [] }
    guard !candidate.isOfInstance else { return [.value] }
    var qualifiers = [DesignTokenSpelling.Qualifier(type: StableHash(type))]
    if type == "ShapeStyle" { qualifiers.append(DesignTokenSpelling.Qualifier(type: StableHash("Color"))) }
    if candidate.property != nil || inferredTypes.contains(type) { qualifiers.append(.implicit) }
    return qualifiers
  }
}
