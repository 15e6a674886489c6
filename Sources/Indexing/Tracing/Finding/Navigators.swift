import PlainText
import SwiftOutline

/// Tells whether a method with a name like `present` or `show` really takes a controller to another screen.
final class Navigators {
  private static let ofUIKit: Set = ["present", "pushViewController", "show", "showDetailViewController"]
  private static let embedding: [StaticString] = ["addChild", "addSubview", "addArrangedSubview", "insertSubview"]

  private let index: WordIndex
  private var known: [String: Bool] = [:]

  init(_ index: WordIndex) { self.index = index }

  /// UIKit's own do, unless the repository has a namesake that embeds a view. Any other must be seen to present.
  func leadsAway(_ name: String, label: String) -> Bool {
    let key = name + " " + label
    if let answer = known[key] { return answer }
    let bodies = bodies(ofFunctionsNamed: name, with: label)
    let embeds = bodies.contains { body in Self.embedding.contains(where: body.contains(text:)) }
    let presents = !bodies.isEmpty && bodies.allSatisfy { $0.contains(text: "present(") }
    let answer = !embeds && (Self.ofUIKit.contains(name) || presents)
    known[key] = answer
    return answer
  }

  private func bodies(ofFunctionsNamed name: String, with label: String) -> [String] {
    let files = index.files(with: Clue(word: name, kind: .member))
      .filter { !$0.isTest && $0.mayDeclare("func \(name)(") && $0.mayDeclare(label + ":") }
    return files.map(index.outline).flatMap { outline in
      outline.declarations.compactMap { declaration -> String? in
        guard declaration.kind == .function, declaration.name == name, let brace = declaration.body,
          declaration.head.contains(where: { outline.tokens.spelling(at: $0) == label })
        else { return nil }
        return outline.tokens.text.string(outline.tokens.bytes(of: brace..<declaration.tokens.upperBound))
      }
    }
  }
}
