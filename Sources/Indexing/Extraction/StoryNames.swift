import PlainText
import SwiftOutline

/// Makes readable names for stories whose authors gave none.
package enum StoryNames {
  /// The name of a story that nothing sets apart.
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
    let traitsByCode = codes.map(traits)
    let codeCounts = Dictionary(traitsByCode.flatMap(Set.init).map { ($0, 1) }, uniquingKeysWith: +)
    var timesTaken: [String: Int] = [:]
    return traitsByCode.map { traits in
      // The rarest trait wins, then the one of the most telling kind.
      let telling = traits.filter { codeCounts[$0, default: 0] < codes.count }
      let best = telling.min { (codeCounts[$0, default: 0], $0.kind) < (codeCounts[$1, default: 0], $1.kind) }
      let name = best?.name ?? plain
      let number = timesTaken[name, default: 0] + 1
      timesTaken[name] = number
      return number == 1 ? name : "\(name) \(number)"
    }
  }

  /// `Card_DarkMode` gives `Dark mode` on the page of `Card`. Returns nil when the two names are the same.
  package static func name(ofProviderFor subject: String, on component: String) -> String? {
    guard let rest = subject.removingPrefix(component) else { return subject }
    return sentence(rest.identifierWords).nonEmpty
  }

  /// Something in a story's code that the story could be named after.
  private struct Trait: Hashable {
    /// The kinds that say most about a story come first.
    enum Kind: Hashable, Comparable {
      /// `style: .compact` gives `Compact`.
      case enumCase
      /// `isOn: true` gives `On`.
      case flag
      /// `false`, `nil`, `[]` or `""`. `items: []` gives `No items`.
      case absence
      case text
      /// A property or a modifier, such as `.redacted`.
      case member
      /// `count: 3` gives `Count 3`.
      case number
      case type
    }

    let name: String
    let kind: Kind
  }

  /// These words arrange or configure a preview, and say nothing of the state that it shows.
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
    return tokens.indices.compactMap { trait(at: $0, in: tokens) }.filter { !$0.name.isEmpty }
  }

  private static func trait(at index: Int, in tokens: SourceTokens) -> Trait? {
    let label = labelWords(ofValueAt: index, in: tokens)
    let word = tokens.spelling(at: index)
    switch tokens[index].kind {
    case .identifier where ["true", "false", "nil"].contains(word) && !label.isEmpty:
      return Trait(name: sentence(state(label, is: word)), kind: word == "true" ? .flag : .absence)
    case .identifier where tokens.kind(at: index - 1) == .dot && !layoutWords.contains(word):
      let startsArgument = [.colon, .openParen, .comma].contains(tokens.kind(at: index - 2))
      return Trait(name: sentence(word.identifierWords), kind: startsArgument ? .enumCase : .member)
    case .openBracket where tokens.kind(at: index + 1) == .closeBracket && !label.isEmpty:
      return Trait(name: sentence(["no"] + label), kind: .absence)
    case .identifier where tokens.isCapitalised(at: index) && !layoutWords.contains(word):
      return Trait(name: word, kind: .type)
    case .stringStart:
      guard let text = tokens.stringLiteral(at: index)?.value?.trimmed else { return nil }
      guard text.isEmpty else { return Trait(name: shortened(text), kind: .text) }
      return Trait(name: sentence(["empty"] + label.filter { $0.first?.isLowercase == true }), kind: .absence)
    case .number where tokens.kind(at: index - 1) == .colon:
      return Trait(name: sentence(label + [word]), kind: .number)
    default: return nil
    }
  }

  /// The words of the label or function that a value is given to: `isOn: true`, `disabled(true)`, and also
  /// `isOn: .constant(true)`.
  private static func labelWords(ofValueAt index: Int, in tokens: SourceTokens) -> [String] {
    let callee = index - 2
    let argument = tokens.has("constant", at: callee) ? callee - 1 : index
    let label = argument - 2
    return tokens.kind(at: label) == .identifier ? tokens.spelling(at: label).identifierWords : []
  }

  private static func shortened(_ text: String) -> String {
    let longest = 32
    let line = text.prefix { !$0.isNewline }
    return line.count > longest ? "\(String(line.prefix(longest)).trimmed)…" : String(line)
  }

  /// `isOn: false` gives `Not on`, and `showsIcon: true` gives `With icon`.
  private static func state(_ flag: [String], is value: String) -> [String] {
    if value == "nil" { return ["no"] + flag }
    let verb = flag.count > 1 ? flag[0] : ""
    if ["show", "shows", "has", "with"].contains(verb) {
      return [value == "true" ? "with" : "without"] + flag.dropFirst()
    }
    let adjective = verb == "is" ? Array(flag.dropFirst()) : flag
    return value == "true" ? adjective : ["not"] + adjective
  }

  /// Splitting an identifier into words breaks these names apart.
  private static let frameworkNames = [
    (split: "swift UI", whole: "SwiftUI"), (split: "UI kit", whole: "UIKit"), (split: "app kit", whole: "AppKit"),
    (split: "XC test", whole: "XCTest"),
  ]

  /// Joins words in sentence case, leaving acronyms as they are.
  private static func sentence(_ words: [String]) -> String {
    let cased = words.map { word in
      let isAcronym = word.utf8.dropFirst().contains(where: \.isUppercase)
      return isAcronym ? word : word.lowered
    }
    var text = cased.joined(separator: " ")
    // Replacing is slow, and few names need it.
    if text.contains(text: "UI") || text.contains(text: " kit") || text.contains(text: "XC") {
      for name in frameworkNames { text = text.replacing(name.split, with: name.whole) }
    }
    return text.uppercasingFirst
  }
}
