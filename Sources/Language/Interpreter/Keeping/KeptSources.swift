import PlainText
import SwiftOutline
import SwiftProgram

/// Shows one program a series of editions, in such a way that it never asks for an answer that a save has outdated.
///
/// A program keeps its answers by the identity of files and of their symbols. So nothing is removed from its tables: a
/// changed file is a new object, and its old answers are never asked for again. A file whose checked code names
/// something which has changed is replaced too, by a copy, and so on outwards. The library's types cannot be replaced,
/// so a change to what extends them calls for a new program, and so does one to an operator, which code may use without
/// naming it.
final class KeptSources: SourceSet {
  private enum Question: Hashable {
    case declarers(of: String)
    case extenders(of: String, member: String)
    case conformances(of: String)
  }

  private static let noEdition = FileList([])

  private var edition: any SourceSet
  /// The edition's own files for each question that the program has asked.
  private var answers: [Question: [SourceFile]] = [:]
  private var extendedTypes: [String: Bool] = [:]
  private var knownAliases: [String: [String]] = [:]
  /// The paths of the files whose code has used each top-level name.
  private var users: [String: Set<String>] = [:]
  private var modules: [String: (file: SourceFile, name: String?)] = [:]
  /// What the program was given for each of the edition's files.
  private var standIns: [SourceFile: SourceFile] = [:]
  /// The files that the program must not be given again.
  private var retired: Set<SourceFile> = []
  private var lastStamp: AnyHashable?
  /// The paths of the files that the next move replaces, whether they have changed or not.
  var unwantedPaths: Set<String> = []

  init(_ edition: any SourceSet) {
    self.edition = edition
    lastStamp = edition.stamp
  }

  func files(declaring name: String) -> [SourceFile] { ask(.declarers(of: name)) }

  func files(extending type: String, with member: String) -> [SourceFile] { ask(.extenders(of: type, member: member)) }

  func files(addingConformancesTo type: String) -> [SourceFile] { ask(.conformances(of: type)) }

  func mayExtend(_ type: String) -> Bool {
    let answer = edition.mayExtend(type)
    extendedTypes[type] = answer
    return answer
  }

  func module(of file: SourceFile) -> String? {
    let name = edition.module(of: file)
    modules[file.path] = (file, name)
    return name
  }

  func aliases(of type: String) -> [String] {
    let answer = edition.aliases(of: type)
    knownAliases[type] = answer
    return answer
  }

  func note(lookingUp name: String, from file: SourceFile) { users[name, default: []].insert(file.path) }

  func note(readingDeclarationAt index: Int, of file: SourceFile, isBody: Bool) {
    edition.note(readingDeclarationAt: index, of: file, isBody: isBody)
  }

  /// The object under which the program knows one of the edition's files.
  func standIn(for file: SourceFile) -> SourceFile {
    if let known = standIns[file] { return known }
    let standIn = retired.contains(file) ? file.copy : file
    standIns[file] = standIn
    return standIn
  }

  /// An edition holds the whole repository, so it is not kept between runs.
  func letGoOfEdition() { edition = Self.noEdition }

  /// Returns false if the program cannot go on with this edition. Neither it nor this object is of use then.
  func move(to next: any SourceSet) -> Bool {
    edition = next
    let isSame = lastStamp != nil && lastStamp == next.stamp
    lastStamp = next.stamp
    if isSame, unwantedPaths.isEmpty { return true }
    guard extendedTypes.allSatisfy({ next.mayExtend($0.key) == $0.value }),
      knownAliases.allSatisfy({ next.aliases(of: $0.key) == $0.value }),
      modules.values.allSatisfy({ next.module(of: $0.file) == $0.name })
    else { return false }
    let before = answers
    if !isSame {
      for question in before.keys { answers[question] = answer(question) }
    }
    guard let replaced = outdatedFiles(since: before) else { return false }
    unwantedPaths = []
    guard before.allSatisfy({ extendersAreHarmless($0.key, were: $0.value, replaced: replaced) }) else { return false }
    for file in replaced { standIns[file] = nil }
    retired.formUnion(replaced)
    return true
  }

  /// The files that name something which has changed, and so on outwards. Returns nil if an operator has changed.
  private func outdatedFiles(since before: [Question: [SourceFile]]) -> Set<SourceFile>? {
    var outdated = unwantedPaths
    var declaredNames: [String: [String]] = [:]
    var changedNames: [String] = []
    for case (.declarers(let name), let files) in before {
      for file in files { declaredNames[file.path, default: []].append(name) }
      if files != answers[.declarers(of: name)] { changedNames.append(name) }
    }
    changedNames += unwantedPaths.flatMap { declaredNames[$0] ?? [] }
    while let name = changedNames.popLast() {
      guard name.isWord else { return nil }
      for path in users[name] ?? [] where outdated.insert(path).inserted { changedNames += declaredNames[path] ?? [] }
    }
    return Set(standIns.keys.filter { outdated.contains($0.path) })
  }

  /// An extension beside its type is replaced with that type. Any other would change a type that stays.
  private func extendersAreHarmless(_ question: Question, were old: [SourceFile], replaced: Set<SourceFile>) -> Bool {
    switch question {
    case .declarers: return true
    case .extenders(let type, _), .conformances(let type):
      let new = answers[question] ?? []
      let changed = old.filter { replaced.contains($0) || !new.contains($0) } + new.filter { !old.contains($0) }
      return changed.allSatisfy { $0.extendsOnlyItsOwnTypes(namedLike: type) }
    }
  }

  private func ask(_ question: Question) -> [SourceFile] {
    let files = answers[question] ?? answer(question)
    answers[question] = files
    return files.map(standIn)
  }

  private func answer(_ question: Question) -> [SourceFile] {
    switch question {
    case .declarers(let name): edition.files(declaring: name)
    case .extenders(let type, let member): edition.files(extending: type, with: member)
    case .conformances(let type): edition.files(addingConformancesTo: type)
    }
  }
}

extension SourceFile {
  fileprivate func extendsOnlyItsOwnTypes(namedLike type: String) -> Bool {
    let topLevel = outline.children(of: nil).filter(isCompiled).map { outline.declarations[$0] }
    let ownNames = topLevel.filter { $0.kind.hasMembers && $0.kind != .extension }.map(\.name)
    let lastName = Self.lastName(ofExtended: type)
    return topLevel.filter { $0.kind == .extension && Self.lastName(ofExtended: $0.name) == lastName }
      .allSatisfy { ownNames.contains($0.name.pieces(separatedBy: ".")[0]) }
  }
}

extension String {
  fileprivate var isWord: Bool { first.map { $0.isLetter || $0 == "_" } == true }
}
