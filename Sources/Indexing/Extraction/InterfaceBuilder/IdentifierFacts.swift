import Containers
import PlainText
import SwiftOutline

/// The string literals by which a source file asks for something in a storyboard or xib, and those that it defines.
package struct IdentifierFacts: Sendable {
  package enum Kind: Sendable {
    case segue, storyboard, controller, cell
  }

  /// One place that asks for something by name, such as `performSegue(withIdentifier: "edit", sender: nil)`.
  package struct Request: Sendable {
    package let kind: Kind
    package let name: String
    package let line: Int
    /// For a controller, this is the storyboard that the same expression opens.
    package var storyboard: String?
  }

  package private(set) var requests: [Request] = []
  /// The strings under which the file may register a cell or make a segue.
  package private(set) var definitions: [String] = []

  init() {}

  init(_ tokens: SourceTokens) {
    let landmarks = Landmarks(tokens)
    for call in landmarks.storyboardCalls where call.isInMainBundle {
      guard let name = call.name else { continue }
      requests.append(Request(kind: .storyboard, name: name, line: tokens.line(at: call.start)))
    }
    for literal in landmarks.literals { read(literalAt: literal, landmarks, in: tokens) }
    requests += landmarks.switches.flatMap { Self.segues(ofSwitchAt: $0, in: tokens) }
    definitions = definitions.distinct(by: \.self)
  }

  private mutating func read(literalAt literal: Int, _ landmarks: Landmarks, in tokens: SourceTokens) {
    // Objective-C puts an `@` before the quote.
    let before = tokens.has("@", at: literal - 1) ? literal - 2 : literal - 1
    guard let kind = tokens.kindAsked(before: before, literal: literal) else {
      guard landmarks.registersComputedName || tokens.mayDefineIdentifier(before: before) else { return }
      if let name = tokens.literal(after: before, standsAlone: false) { definitions.append(name) }
      return
    }
    // In Swift the receiver ends at the dot of `.method(label:`, and in Objective-C at the `selector:`.
    let isSwift = tokens.kind(at: before - 2) == .openParen
    let receiverEnd = isSwift ? before - 4 : before - 1
    // The name may be defined where no check can see it: in a library's storyboard, or by code at run time.
    if kind == .controller, landmarks.opensOtherBundle || tokens.isMemberOfOtherType(endingAt: receiverEnd - 1) {
      return
    }
    if kind == .cell, landmarks.registersComputedName { return }
    guard let name = tokens.literal(after: before)?.nonEmpty else { return }
    let storyboard = landmarks.storyboardsByEnd[receiverEnd]
    requests.append(Request(kind: kind, name: name, line: tokens.line(at: literal), storyboard: storyboard))
  }

  /// The strings in the cases of `switch segue.identifier`.
  private static func segues(ofSwitchAt keyword: Int, in tokens: SourceTokens) -> [Request] {
    let subjectEnd = keyword + 3
    // A few tokens, such as `!` or `?? ""`, may stand before the brace.
    let placesOfBrace = subjectEnd + 1...subjectEnd + 5
    guard tokens.isSegueIdentifier(endingAt: subjectEnd),
      let brace = placesOfBrace.first(where: { tokens.kind(at: $0) == .openBrace })
    else { return [] }
    let cases = tokens.topLevel(of: tokens.inside(groupAt: brace)).filter { tokens.has("case", at: $0) }
    return cases.flatMap { start in
      let separators = sequence(first: start) { separator in
        let next = tokens.end(ofGroupAt: separator + 1)
        return tokens.kind(at: next) == .comma ? next : nil
      }
      let names = separators.compactMap { tokens.literal(after: $0)?.nonEmpty }
      return names.map { Request(kind: .segue, name: $0, line: tokens.line(at: start)) }
    }
  }
}

/// The places in a file that may concern an identifier, found in one pass over its tokens.
private struct Landmarks {
  private(set) var literals: [Int] = []
  private(set) var switches: [Int] = []
  private(set) var storyboardCalls: [StoryboardCall] = []
  /// The name of each storyboard of the main bundle that is opened, by the token after the call.
  private(set) var storyboardsByEnd: [Int: String] = [:]
  private(set) var opensOtherBundle = false
  /// Whether a cell is registered under a name that is not a literal. Any string of the file may then be that name.
  private(set) var registersComputedName = false

  init(_ tokens: SourceTokens) {
    for index in tokens.indices {
      switch tokens[index].kind {
      case .stringStart: literals.append(index)
      case .identifier:
        if tokens.isRegistration(at: index), tokens.literal(after: index + 1) == nil { registersComputedName = true }
        if tokens.has("switch", at: index) { switches.append(index) }
        if tokens.has("UIStoryboard", at: index) || tokens.has("NSStoryboard", at: index) {
          addStoryboardCall(at: index, in: tokens)
        }
      default: break
      }
    }
  }

  private mutating func addStoryboardCall(at index: Int, in tokens: SourceTokens) {
    guard let call = StoryboardCall(at: index, in: tokens) else { return }
    storyboardCalls.append(call)
    if !call.isInMainBundle {
      opensOtherBundle = true
    } else if let name = call.name {
      storyboardsByEnd[call.end] = name
    }
  }
}

/// A call of `UIStoryboard(name:bundle:)`, or of `[UIStoryboard storyboardWithName:bundle:]`.
private struct StoryboardCall {
  let name: String?
  let isInMainBundle: Bool
  /// The token of the type's name.
  let start: Int
  /// The token after the call.
  let end: Int

  /// These are the ways to write the main bundle, without their spaces.
  private static let mainBundles = ["nil", ".main", "Bundle.main", "[NSBundlemainBundle]", "NSBundle.mainBundle"]
  private static let mostArgumentTokens = 64

  init?(at type: Int, in tokens: SourceTokens) {
    let callee = tokens.has("init", at: type + 2) ? type + 2 : type
    let bracket: Int
    let nameLabel: Int
    if tokens.kind(at: callee + 1) == .openParen, tokens.has("name", at: callee + 2) {
      bracket = callee + 1
      nameLabel = callee + 2
    } else if tokens.has("storyboardWithName", at: callee + 1) {
      bracket = callee - 1
      nameLabel = callee + 1
    } else {
      return nil
    }
    start = type
    end = tokens.end(ofGroupAt: bracket)
    name = tokens.literal(after: nameLabel + 1)
    let arguments = tokens.inside(groupAt: bracket).prefix(Self.mostArgumentTokens)
    let bundleLabel = tokens.topLevel(of: arguments).last { tokens.has("bundle", at: $0) && tokens.isLabel(at: $0) }
    let bundle = bundleLabel.map { ($0 + 2..<max($0 + 2, arguments.upperBound)).map(tokens.spelling).joined() }
    isInMainBundle = bundle.map(Self.mainBundles.contains) ?? false
  }
}
