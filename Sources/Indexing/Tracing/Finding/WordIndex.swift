import Containers
import Extraction
import Hashing
import Machine
import Paths
import PlainText
import SwiftOutline

/// Finds the declarations whose code holds a word. It outlines only the files that have the word.
final class WordIndex {
  private let sources: [SourceFacts]
  private let filters: [WordFilter]
  private let byPath: [RepoPath: SourceFacts]
  private var outlines: [RepoPath: Outline] = [:]
  private var knownFiles: [String: [SourceFacts]] = [:]

  init(_ sources: [SourceFacts]) {
    self.sources = sources
    filters = sources.mapInParallel(\.words)
    byPath = Dictionary(sources.map { ($0.path, $0) }) { first, _ in first }
  }

  func source(at path: RepoPath) -> SourceFacts? { byPath[path] }

  func outline(of source: SourceFacts) -> Outline {
    let outline = outlines[source.path] ?? source.outline
    outlines[source.path] = outline
    return outline
  }

  /// The files that may hold a clue's word. Their order is fixed, so that each search takes the same course.
  func files(with clue: Clue) -> [SourceFacts] {
    switch clue.scope {
    case .file(let path): byPath[path].map { [$0] } ?? []
    case .tests: files(withWord: clue.word).filter(\.isTest)
    case .all: files(withWord: clue.word).filter { clue.furtherText.map($0.mayDeclare) ?? true }
    }
  }

  private func files(withWord word: String) -> [SourceFacts] {
    if let known = knownFiles[word] { return known }
    let hash = StableHash(word)
    let found = filters.indices.filter { filters[$0].mayContain(wordWith: hash) }.map { sources[$0] }
      .filter { $0.mayDeclare(word) }.sorted { $0.path < $1.path }
    knownFiles[word] = found
    return found
  }

  /// The tokens that hold a word. Comments hold no tokens.
  func mentions(of word: String, in source: SourceFacts) -> [Mention] {
    let offsets = Self.offsets(of: Array(word.utf8), in: source.text.bytes)
    guard !offsets.isEmpty else { return [] }
    let outline = outline(of: source)
    return offsets.compactMap { offset in
      let token = outline.tokens.partitionPoint { $0.end > offset }
      guard let found = outline.tokens.token(at: token), found.start <= offset else { return nil }
      return outline.declaration(holding: token).map { Mention(token, in: $0, of: outline) }
    }
  }

  private static func offsets(of word: [UInt8], in text: [UInt8]) -> [Int] {
    var offsets: [Int] = []
    var start = 0
    while !word.isEmpty, let offset = text.firstOffset(of: word, from: start) {
      start = offset + word.count
      let continuesWord = offset > 0 && text[offset - 1].isPartOfWord
      let isContinued = start < text.count && text[start].isPartOfWord
      if !continuesWord, !isContinued { offsets.append(offset) }
    }
    return offsets
  }
}

extension Outline {
  fileprivate func declaration(holding token: Int) -> Int? {
    let next = declarations.partitionPoint { $0.tokens.lowerBound > token }
    return next == 0 ? nil : lineage(of: next - 1).first { declarations[$0].tokens.contains(token) }
  }
}
