import PlainText
import SwiftOutline
import SwiftProgram
import Synchronization

/// The types and functions that interpreted code finds without declaring them. One library serves every interpreter.
///
/// Each table is read as a Swift file when its type is first asked for, so a run pays only for what it uses.
package final class Library: SourceSet, Sendable {
  private struct Page: Sendable {
    let file: SourceFile
    /// The natives, by the index of their declarations.
    let natives: [Int: NativeMember]
  }

  private let tables: [LibraryTable]
  private let declaring: [String: [Int]]
  private let extending: [String: [Int]]
  private let globals: [Int]
  private let pages = Mutex<[Int: Page]>([:])

  package init(_ tables: [LibraryTable]) {
    self.tables = tables
    var declaring: [String: [Int]] = [:]
    var extending: [String: [Int]] = [:]
    for (number, table) in tables.enumerated() {
      guard let (keyword, name) = table.header.flatMap(Self.subject) else { continue }
      if keyword == "extension" {
        extending[name, default: []].append(number)
      } else {
        declaring[name, default: []].append(number)
      }
    }
    self.declaring = declaring
    self.extending = extending
    globals = tables.indices.filter { tables[$0].header == nil }
  }

  /// Every table as a file, for tests that check them all.
  package var allFiles: [SourceFile] { tables.indices.map { page($0).file } }

  package func files(declaring name: String) -> [SourceFile] {
    (declaring[name] ?? []).map { page($0).file } + globalFiles(declaring: name)
  }

  package func files(extending type: String, with member: String) -> [SourceFile] { files(addingConformancesTo: type) }

  package func files(addingConformancesTo type: String) -> [SourceFile] {
    (extending[type] ?? []).map { page($0).file }
  }

  package func module(of file: SourceFile) -> String? { file.libraryModule }

  func native(for member: Member) -> NativeMember? {
    guard member.file.isLibrary, member.file === member.file.home, let number = Int(member.file.path) else {
      return nil
    }
    return page(number).natives[member.index]
  }

  private let globalIndex = Mutex<[String: [SourceFile]]?>(nil)

  private func globalFiles(declaring name: String) -> [SourceFile] {
    globalIndex.withLock { index in
      if index == nil {
        let pairs = globals.map(page).flatMap { page in
          Set(page.file.outline.declarations.filter { $0.parent == nil }.map(\.name)).map { ($0, [page.file]) }
        }
        index = Dictionary(pairs, uniquingKeysWith: +)
      }
      return index?[name] ?? []
    }
  }

  private func page(_ number: Int) -> Page {
    pages.withLock { pages in
      let page = pages[number] ?? Self.read(tables[number], number: number)
      pages[number] = page
      return page
    }
  }

  private static func read(_ table: LibraryTable, number: Int) -> Page {
    var text = table.header.map { $0 + " {\n" } ?? ""
    var nativesByOffset: [Int: NativeMember] = [:]
    for entry in table.entries {
      nativesByOffset[text.utf8.count] = entry.native
      text += entry.code + "\n"
    }
    let outline = Outline(SourceText(table.header == nil ? text : text + "}"))
    var natives: [Int: NativeMember] = [:]
    for (index, declaration) in outline.declarations.enumerated() {
      natives[index] = nativesByOffset[outline.tokens[declaration.tokens.lowerBound].start]
    }
    return Page(file: SourceFile(path: "\(number)", outline: outline, libraryModule: table.module), natives: natives)
  }

  /// `struct Array<Element>: Sequence` gives `struct` and `Array`.
  private static func subject(of header: String) -> (keyword: String, name: String)? {
    let words = header.pieces(separatedBy: " ")
    guard
      let position = words.firstIndex(where: ["struct", "class", "enum", "actor", "protocol", "extension"].contains),
      position + 1 < words.count
    else { return nil }
    let name = words[position + 1].utf8.prefix { $0 != UInt8(ascii: "<") && $0 != UInt8(ascii: ":") }
    return (words[position], String(utf8: name))
  }
}
