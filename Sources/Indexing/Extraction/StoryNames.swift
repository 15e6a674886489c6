import PlainText
import SwiftOutline

/// Readable names for stories whose authors gave none.
package enum StoryNames {
  package static let plain = "Default"

  /// `testEmptyStateSnapshot` gives `Empty state`.
  package static func name(ofTest function: String) -> String {
    var words = function.identifierWords[...]
    if words.first?.lowered == "test" { words.removeFirst() }
    if ["snapshot", "snapshots"].contains(words.last?.lowered) { words.removeLast() }
    return sentence(Array(words)).nonEmpty ?? plain
  }

  /// Names each piece of code for what the others lack: `Disabled`, `Compact`, `Loading`. The names are distinct.
  package static func names(settingApart codes: [String]) -> [String] {
    guard codes.count > 1 else { return codes.map { _ in plain } }
    let traits = codes.map(traits)
    let counts = Dictionary(traits.flatMap(Set.init).map { ($0, 1) }, uniquingKeysWith: +)
    var taken: [String: Int] = [:]
    return traits.map { traits in
      let telling = traits.filter { counts[$0, default: 0] < codes.count }
      let name =
        telling.min { (counts[$0, default: 0], $0.weakness) < (counts[$1, default: 0], $1.weakness) }?.name ?? plain
      taken[name, default: 0] += 1
      return taken[name] == 1 ? name : "\(name) \(taken[name, default: 0])"
    }
  }

  /// `Card_DarkMode` gives `Dark mode` on the page of `Card`; nil when the two are the same.
  package static func name(ofProviderFor subject: String, on component: String) -> String? {
    subject.removingPrefix(component).map { sentence($0.identifierWords).nonEmpty } ?? subject
  }

  private struct Trait: Hashable {
    let name: String
    /// An enum case says more than a flag, a flag more than a text, and a text more than a number.
    let weakness: Int
  }

  private static let layoutWords: Set = [
    "init", "constant", "self", "padding", "frame", "background", "previewLayout", "sizeThatFits", "infinity", "fixed",
    "environment", "environmentObject", "horizontal", "vertical", "leading", "trailing", "center", "top", "bottom",
    "preferredColorScheme", "colorScheme", "dynamicTypeSize", "sizeCategory", "layoutDirection", "locale", "shared",
    "sizeThatFitsLayout", "fixedLayout", "zero", "previewDisplayName", "snapshot", "previewDevice",
    "previewContext", "Group", "ForEach", "VStack", "HStack", "ZStack", "List", "ScrollView", "NavigationStack",
    "NavigationView", "Spacer",
  ]

  private static func traits(of code: String) -> [Trait] {
    let tokens = SourceTokens(SourceText(code))
    return tokens.indices.compactMap { index in
      // The label or function that the value is given to, seen through `.constant(`.
      let holder = tokens.has("constant", at: index - 2) ? index - 5 : index - 2
      let subject = tokens.kind(at: holder) == .identifier ? tokens.spelling(at: holder).identifierWords : []
      let word = tokens.spelling(at: index)
      switch tokens[index].kind {
      case .identifier where ["true", "false", "nil"].contains(word) && !subject.isEmpty:
        return Trait(name: sentence(state(subject, is: word)), weakness: word == "true" ? 1 : 2)
      case .identifier where tokens.kind(at: index - 1) == .dot && !layoutWords.contains(word):
        let isCase = [.colon, .openParen, .comma].contains(tokens.kind(at: index - 2))
        return Trait(name: sentence(word.identifierWords), weakness: isCase ? 0 : 4)
      case .openBracket where tokens.kind(at: index + 1) == .closeBracket && !subject.isEmpty:
        return Trait(name: sentence(["no"] + subject), weakness: 2)
      case .identifier where tokens.isCapitalised(at: index) && !layoutWords.contains(word):
        return Trait(name: word, weakness: 6)
      case .stringStart:
        let longest = 32
        guard let text = tokens.stringLiteral(at: index)?.value?.trimmed else { return nil }
        if text.isEmpty {
          return Trait(name: sentence(["empty"] + subject.filter { $0.first?.isLowercase == true }), weakness: 2)
        }
        let line = text.prefix { !$0.isNewline }
        return Trait(
          name: line.count > longest ? "\(String(line.prefix(longest)).trimmed)…" : String(line), weakness: 3)
      case .number where tokens.kind(at: index - 1) == .colon:
        return Trait(name: sentence(subject + [word]), weakness: 5)
      default: return nil
      }
    }.filter { !$0.name.isEmpty }
  }

  /// `isOn: false` gives `Not on`, and `showsIcon: true` gives `With icon`.
  private static func state(_ flag: [String], is value: String) -> [String] {
    if value == "nil" { return ["no"] + flag }
    let verb = flag.count > 1 ? flag[0] : ""
    if ["show", "shows", "has", "with"].contains(verb) {
      return [value == "true" ? "with" : "without"] + flag.dropFirst()
    }
    return (value == "true" ? [] : ["not"]) + flag.dropFirst(verb == "is" ? 1 : 0)
  }

  /// Joins words in sentence case, leaving acronyms as they are.
  private static func sentence(_ words: [String]) -> String {
    let text = words.map { $0.utf8.dropFirst().contains(where: \.isUppercase) ? $0 : $0.lowered }.joined(
      separator: " ")
    return [("swift UI", "SwiftUI"), ("UI kit", "UIKit"), ("app kit", "AppKit"), ("XC test", "XCTest")].reduce(text) {
      text, term in
      text.contains(text: "UI") || text.contains(text: " kit") || text.contains(text: "XC")
        ? text.replacing(term.0, with: term.1) : text
    }.uppercasingFirst
  }
}
