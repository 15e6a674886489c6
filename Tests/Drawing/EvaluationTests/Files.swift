import Catalog
import Evaluation
import Paths
import SwiftOutline

/// A program of one module, with a colour set named `Brand`.
struct Files: Program {
  let all: [SourceUnit]

  init(_ texts: String...) {
    all = texts.enumerated().map { SourceUnit(Outline(SourceText($1)), at: RepoPath("File\($0).swift")) }
  }

  func units(declaring member: String, of type: String) -> [SourceUnit] { all }
  func units(declaringType name: String) -> [SourceUnit] { all }
  func addedConformances(of type: String) -> [String] { [] }
  func reach(from file: RepoPath, to other: RepoPath) -> Reach { .sameModule }

  func colourSet(_ name: String, isSymbol: Bool, near file: RepoPath) -> (
    name: String, file: RepoPath, value: AdaptiveColour?
  )? {
    name == (isSymbol ? "brand" : "Brand")
      ? ("Brand", RepoPath("Contents.json"), AdaptiveColour(0x1122_33FF, 0x4455_66FF)) : nil
  }

  /// A global's value as Swift would print it; nil when it is unknown.
  func text(of name: String = "value") -> String? {
    guard let definition = all.lazy.flatMap({ $0.members(named: name, of: "") }).first else { return "not declared" }
    switch Evaluator(self).value(of: definition).unwrapped {
    case .unknown: return nil
    case .bool(let value): return "\(value)"
    case .integer(let value, _): return "\(value)"
    case .real(let value, let type): return type == .float ? "\(Float(value))" : "\(value)"
    case .string(let value): return value
    case .colour(let colour, _): return "\(colour.value.light.hex) \(colour.value.dark.hex)"
    case .font(let font, _):
      return "\(font.name ?? "system") \(font.size) \(font.weight ?? 0) \(font.textStyle ?? "fixed")"
    case let other: return "\(other)"
    }
  }
}
