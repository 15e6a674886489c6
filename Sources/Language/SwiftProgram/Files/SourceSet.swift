/// Swift files that stay the same for as long as a program reads them: one edition of a repository, or the library.
///
/// Every question goes through here, so whoever answers knows what a result depends on, misses included. An answer may
/// hold more files than are needed.
package protocol SourceSet {
  /// Two sets with the same stamp give the same answers, which spares a kept interpreter asking everything again.
  var stamp: AnyHashable? { get }

  /// The files that declare a type, a function, a variable, an operator or a precedence group at their top level.
  func files(declaring name: String) -> [SourceFile]
  /// The files with an extension that gives a type a member or a nested type.
  ///
  /// - Parameter type: The dotted name, as an extension would write it.
  func files(extending type: String, with member: String) -> [SourceFile]
  /// This is false only if no extension gives a type any member or nested type.
  func mayExtend(_ type: String) -> Bool
  /// The files with an extension that makes a type conform to something.
  func files(addingConformancesTo type: String) -> [SourceFile]
  /// The name under which a file's module is imported, or nil if that is not known.
  func module(of file: SourceFile) -> String?
  /// The top-level aliases that are written to stand for a type of this name. Others, such as an alias of an alias, are
  /// learnt of as they are used.
  func aliases(of type: String) -> [String]
  /// Hears of each declaration that a program parses, and again with `isBody` if it checks the code in its braces. A
  /// program does each only once.
  func note(readingDeclarationAt index: Int, of file: SourceFile, isBody: Bool)
  /// Hears of each top-level name that a file's code is found to use.
  func note(lookingUp name: String, from file: SourceFile)
}

extension SourceSet {
  package var stamp: AnyHashable? { nil }
  package func mayExtend(_ type: String) -> Bool { true }
  package func aliases(of type: String) -> [String] { [] }
  package func note(readingDeclarationAt index: Int, of file: SourceFile, isBody: Bool) {}
  package func note(lookingUp name: String, from file: SourceFile) {}
}

/// A few files that are all at hand, each with the name of its module.
package struct FileList: SourceSet {
  private let files: [SourceFile]
  private let modules: [SourceFile: String]

  package init(_ files: [(file: SourceFile, module: String)]) {
    self.files = files.map(\.file)
    modules = Dictionary(files.map { ($0.file, $0.module) }) { first, _ in first }
  }

  package func files(declaring name: String) -> [SourceFile] { files }
  package func files(extending type: String, with member: String) -> [SourceFile] { files }
  package func files(addingConformancesTo type: String) -> [SourceFile] { files }
  package func module(of file: SourceFile) -> String? { modules[file] }
}
