import Catalog
import Containers
import Edition
import Paths
import PlainText
import SwiftOutline

/// Finds the literals for which a design token that the code can see has the same value.
struct LiteralCheck {
  /// Many tokens are black or white by chance, and none of them is what such a literal means.
  private static let plainColours: Set<RGBA> = [0x0000_00FF, 0xFFFF_FFFF]

  private let state: any RepositoryState
  private let tokens: [DesignToken.Kind: [DesignToken]]
  /// The lines of each file on which a token is declared.
  private let declarations: [RepoPath: Set<Int>]
  /// The modules that each module passes on to whoever imports it.
  private let reexports: [String: Set<String>]

  init(_ state: any RepositoryState, tokens all: [DesignToken], reexports: [String: Set<String>]) {
    self.reexports = reexports
    self.state = state
    tokens = Dictionary(grouping: all, by: \.kind)
    declarations = Dictionary(grouping: all, by: \.file).mapValues { Set($0.map(\.line)) }
  }

  func findings(in code: ProductCode, at path: RepoPath) -> [Diagnostic] {
    code.literals.compactMap { literal, declarationName, declarationLine in
      guard declarations[path]?.contains(declarationLine) != true else { return nil }
      let visible = tokens(with: literal.value, for: path).filter { canSee($0, from: path, importing: code.imports) }
      // A property that switches over an enum's cases declares a token on the line of each case.
      guard !visible.contains(where: { $0.file == path && $0.name.ends(with: "." + declarationName) }) else {
        return nil
      }
      guard visible.isEmpty || !isIngredient(declarationName, in: path) else { return nil }
      // A constant is what code should name, and one that has the same value in both appearances is the closest.
      let ranked = visible.preferring { !$0.isAsset }.preferring(\.hasOneValue).preferring(\.isStepOfScale)
      guard let best = ranked.first else { return nil }
      let others = ranked.count > 1 ? ", as \((ranked.count - 1).counting("other token has", "other tokens have"))" : ""
      let (rule, subject) = literal.value.description
      return Diagnostic(
        rule, file: path, line: literal.line, message: "`\(best.call)` has \(subject)\(others); use the token")
    }
  }

  /// Whether a token is made by calling this function of its own file, so that the literal there is its value.
  private func isIngredient(_ function: String, in path: RepoPath) -> Bool {
    tokens.values.joined().contains { $0.file == path && $0.source?.contains(function + "(") == true }
  }

  private func tokens(with value: Literal.Value, for path: RepoPath) -> [DesignToken] {
    switch value {
    case .colour(let wanted):
      guard !Self.plainColours.contains(wanted), wanted.alpha > 0 else { return [] }
      return tokens[.color, default: []].filter { $0.colour?.light == wanted }
    case .font(let wanted, let isOfUIKit):
      return tokens[.font, default: []].filter { token in
        guard case .font(let font) = token.value, !font.isItalic else { return false }
        let isSame =
          (font.size, font.weight, font.name, font.design) == (wanted.size, wanted.weight, wanted.name, wanted.design)
        return isSame && self.isOfUIKit(token) == isOfUIKit
      }
    case .spacing(let points): return lengths(.spacing, of: points, for: path)
    case .radius(let points): return lengths(.radius, of: points, for: path)
    }
  }

  private func lengths(_ kind: DesignToken.Kind, of points: Double, for path: RepoPath) -> [DesignToken] {
    tokens[kind, default: []].filter { $0.value == .length(points) && $0.suits(path) }
  }

  /// SwiftUI and UIKit cannot take each other's fonts.
  private func isOfUIKit(_ token: DesignToken) -> Bool {
    let line = state.text(at: token.file)?.lines.dropFirst(token.line - 1).first
    return (token.name + (token.source ?? "") + String(utf8: line ?? [])).contains(text: "UIFont")
  }

  /// Where the modules are not known, everything is taken to be seen.
  private func canSee(_ token: DesignToken, from path: RepoPath, importing imports: Set<String>) -> Bool {
    guard let own = state.module(of: path), let theirs = state.module(of: token.file), own != theirs else {
      return true
    }
    let isImported = imports.contains(theirs) || ([own] + imports).contains { reexports[$0]?.contains(theirs) == true }
    return isImported && !token.isAsset && state.text(at: token.file)?.contains(text: "public") == true
  }
}

extension Literal.Value {
  fileprivate var description: (rule: Diagnostic.Rule, subject: String) {
    func points(_ length: Double) -> String { (Int(exactly: length).map(String.init) ?? String(length)) + " pt" }
    return switch self {
    case .colour(let colour): (.literalColor, "this colour, \(colour.written)")
    case .font(let font, _): (.literalFont, "this font, at \(points(font.size))")
    case .spacing(let length): (.literalSpacing, "this spacing, \(points(length))")
    case .radius(let length): (.literalSpacing, "this radius, \(points(length))")
    }
  }
}

extension DesignToken {
  var colour: AdaptiveColour? { if case .colour(let colour, _, _) = value { colour } else { nil } }

  /// Whether it is the same in both appearances, and at every text size.
  fileprivate var hasOneValue: Bool {
    if case .font(let font) = value { return font.textStyle == nil }
    return colour?.light == colour?.dark
  }
}
