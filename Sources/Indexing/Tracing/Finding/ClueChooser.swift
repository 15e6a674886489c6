import Containers
import Extraction
import Linking
import Paths
import PlainText
import SwiftOutline
import SwiftProgram

/// Lists the clues that lead to a declaration.
///
/// A member cannot be read without its own name, unless the library calls it, nor without the name of any type around
/// it. Each of those would do.
struct ClueChooser {
  let repository: FrozenRepository
  let library: LibraryWords

  /// UIKit calls the methods with these labels only after a touch, which no drawing has.
  private static let touchLabels: Set = [
    "didSelectRowAt", "didSelectItemAt", "didDeselectRowAt", "didDeselectItemAt", "accessoryButtonTappedForRowWith",
    "leadingSwipeActionsConfigurationForRowAt", "trailingSwipeActionsConfigurationForRowAt",
  ]

  /// For each choice, any drawing that reads the declaration has read code with one of its clues before. There may be
  /// no choice, as for a conformance to the library's protocol that is added to the library's type.
  func choices(for position: Int, of outline: Outline, in source: SourceFacts) -> [[Clue]] {
    let lineage = outline.lineage(of: position)
    let own = outline.declarations[position]
    let needsInstance = !own.modifiers.contains(.static) && [.function, .initializer, .variable].contains(own.kind)
    var clues: [Clue] = []
    for (depth, each) in lineage.enumerated() {
      let isPrivate = lineage[depth...].contains { outline.makesPrivate($0, isAround: $0 != each) }
      for var clue in self.clues(naming: each, of: outline) {
        let isOwner = depth == 1 && clue.word == SourceFile.lastName(ofExtended: outline.declarations[each].name)
        if isOwner, needsInstance, isMadeOnlyByName(clue.word, in: outline) { clue.kind = .instance }
        // A view's heading and its stored properties matter only to its instances.
        if depth == 0, own.kind == .struct, isMadeOnlyByName(clue.word, in: outline) { clue.kind = .instance }
        // The type that a test extends may be the product's.
        let isTestsOwn = source.isTest && outline.declarations[each].kind != .extension
        clue.scope = isPrivate ? .file(source.path) : isTestsOwn ? .tests : .all
        clues.append(clue)
      }
    }
    let ways = clues.map { clue -> [Clue] in
      // A method that is taken as a value is called later without its labels.
      guard case .touchLabel(let method, _) = clue.kind, let parent = own.parent else { return [clue] }
      let type = SourceFile.lastName(ofExtended: outline.declarations[parent].name)
      return [clue, Clue(word: method, kind: .methodAsValue(of: type), scope: clue.scope)]
    }
    return ways.nonEmpty ?? lastResort(for: position, of: outline).map { [$0] } ?? []
  }

  /// The forms of the repository's types of a name. A private one is known only to its file.
  private func forms(of name: String, in outline: Outline) -> Set<TypeFacts.Form> {
    let local = outline.declarations.filter { $0.isType && $0.name == name }.map { type -> TypeFacts.Form in
      type.kind == .class ? .class : type.kind == .protocol ? .protocol : .value
    }
    return Set(repository.forms(ofTypesNamed: name) + local)
  }

  /// A class and a view come from an initialiser or a factory. Any other value may also come from a literal or a case.
  private func isMadeOnlyByName(_ name: String, in outline: Outline) -> Bool {
    let isView = outline.declarations.contains { $0.kind == .struct && $0.name == name && $0.inherited == ["View"] }
    return forms(of: name, in: outline) == [isView ? .value : .class]
  }

  func isOwnType(_ name: String) -> Bool { !repository.forms(ofTypesNamed: name).isEmpty }

  private func isOwn(_ name: String, in outline: Outline) -> Bool { !forms(of: name, in: outline).isEmpty }

  private func clues(naming index: Int, of outline: Outline) -> [Clue] {
    let declaration = outline.declarations[index]
    if declaration.kind == .extension {
      // The repository may have a namesake of the library's type.
      let names = declaration.name.pieces(separatedBy: ".").drop { !isOwn($0, in: outline) || library.mayDeclare($0) }
      return names.reversed().map { Clue(word: $0, kind: .type) }
    }
    let labels = declaration.kind == .function ? declaration.parameters.map(outline.tokens.requiredLabels) : nil
    if let labels, let label = labels.first(where: Self.touchLabels.contains) {
      return [Clue(word: label, kind: .touchLabel(method: declaration.name, labels: labels))]
    }
    guard let word = declaration.name.firstWord, !isCalledUnnamed(index, of: outline) else { return [] }
    guard !declaration.isType else { return [Clue(word: word, kind: .type)] }
    guard declaration.parent != nil else { return [Clue(word: word, kind: .global)] }
    return [Clue(word: word, kind: labels.map(Clue.Kind.method) ?? .member)]
  }

  private func isCalledUnnamed(_ index: Int, of outline: Outline) -> Bool {
    let declaration = outline.declarations[index]
    guard let parent = declaration.parent.map({ outline.declarations[$0] }) else { return false }
    if declaration.kind == .initializer || ["subscript", "deinit"].contains(declaration.name) { return true }
    if outline.isPartOfLayout(declarationAt: index) { return !declaration.modifiers.contains(.lazy) }
    if declaration.modifiers.contains(.override) || LibraryWords.calledByCompiler.contains(declaration.name) {
      return true
    }
    let tokens = outline.tokens
    let labels =
      declaration.parameters.map { tokens.items(inGroupAt: $0).map { tokens.spelling(at: $0.lowerBound) } } ?? []
    guard ([declaration.name] + labels).allSatisfy({ $0 == "_" || library.mayCall($0) }) else { return false }
    let isPrivate =
      declaration.modifiers.contains(.private) && tokens.positions(of: "fileprivate", in: declaration.head).isEmpty
    let extendsLibrary = parent.kind == .extension && !isOwn(SourceFile.lastName(ofExtended: parent.name), in: outline)
    return !isPrivate && (!extendsLibrary || !parent.inherited.allSatisfy { isOwn($0, in: outline) })
  }

  /// These are for what has no name of its own, and stands outside the repository's types.
  private func lastResort(for index: Int, of outline: Outline) -> [Clue]? {
    let declaration = outline.declarations[index]
    let outermost = outline.declarations[outline.lineage(of: index).last ?? index]
    let type = SourceFile.lastName(ofExtended: outermost.name)
    let parameters = declaration.parameters.map(outline.tokens.inside(groupAt:)) ?? 0..<0
    // A literal names no initialiser, and a type may be made under another name than the alias that is extended.
    let firstLabel = declaration.parameters.map { outline.tokens.spelling(at: $0 + 1) } ?? ""
    if firstLabel.ends(with: "Literal") || firstLabel == "stringInterpolation" { return nil }
    if declaration.kind == .initializer,
      let label = declaration.parameters.flatMap({ outline.tokens.requiredLabels(inGroupAt: $0).last })
    {
      return [Clue(word: label, kind: .label)]
    }
    if outermost.kind == .extension, isOwn(type, in: outline) {
      let ownName = index == outline.lineage(of: index).last ? nil : declaration.name.firstWord
      return [Clue(word: type, kind: .type)] + (ownName.map { [Clue(word: $0, kind: .member)] } ?? [])
    }
    if declaration.kind == .initializer {
      return repository.hasGlobal(named: type)
        ? nil : [Clue(word: type, kind: .member), Clue(word: "init", kind: .member)]
    }
    guard declaration.kind == .function, declaration.name.firstWord == nil else { return nil }
    // One of an operator's operands must have been given its type elsewhere.
    let types = outline.tokens.identifiers(in: parameters).map(outline.tokens.spelling).filter {
      isOwn($0, in: outline)
    }
    return types.map { Clue(word: $0, kind: .type) }.nonEmpty
  }
}

extension Declaration {
  var isType: Bool { kind.hasMembers && kind != .extension }
}

extension Outline {
  /// A private extension hides its members, but not the type that it extends.
  fileprivate func makesPrivate(_ index: Int, isAround: Bool) -> Bool {
    declarations[index].modifiers.contains(.private) && (isAround || declarations[index].kind != .extension)
  }
}

extension SourceTokens {
  /// The labels of the parameters that no call can leave out. The last may be given as a closure, with no label, and
  /// so counts only if its type shows that it is none.
  fileprivate func requiredLabels(inGroupAt open: Int) -> [String] {
    let parameters = items(inGroupAt: open)
    let signs: [StaticString] = ["=", "->", "...", "@escaping"]
    return parameters.filter { parameter in
      let name = spelling(at: parameter.upperBound - (has("?", at: parameter.upperBound - 1) ? 2 : 1))
      let mayBeClosure = parameter == parameters.last && !Self.valueTypes.contains(name)
      return kind(at: parameter.lowerBound) == .identifier && !has("_", at: parameter.lowerBound) && !mayBeClosure
        && signs.allSatisfy { positions(of: $0, in: parameter).isEmpty }
    }.compactMap { spelling(at: $0.lowerBound).firstWord }
  }

  private static let valueTypes: Set = [
    "String", "Int", "Int64", "UInt", "UInt32", "Double", "CGFloat", "Bool", "IndexPath", "URL", "Data", "Date",
    "Color",
    "UIColor", "]",
  ]
}

extension String {
  /// The word that a name starts with. An operator has none.
  var firstWord: String? {
    guard let first,
      first.isLetter || first.isNumber || first == "_"
        || first.unicodeScalars.first?.properties.isEmojiPresentation == true
    else { return nil }
    return String(utf8: utf8.prefix(while: \.isPartOfWord))
  }
}
