import Catalog
import Extraction
import Paths
import PlainText
import SwiftOutline

/// Decides what a use means, by what the compiler would go by: labels, the type that is expected, and imports.
extension FactIndex {
  private static let numberTypes = ["Int", "Double", "Float", "CGFloat"]
  /// The system's types that are written neither as a number nor as a string.
  private static let typesWithoutLiterals = ["Bool", "Color", "UIColor", "Font", "EdgeInsets", "Edge.Set", "CGSize"]

  /// The component that a file uses in this manner, if the file can see one that fits.
  func component(usedIn manner: SymbolUse.Manner, by file: RepoPath) -> ComponentKey? {
    if case .type(let name) = manner.symbol {
      guard let type = type(named: name, from: file), let subject = subject(type) else { return nil }
      return type.row.form == .objectiveC || sees(file, declarationIn: type.owner, isPublic: type.row.isPublic)
        ? subject.key : nil
    }
    let fitting = accessors[manner.symbol].filter { accessor in
      let isStyle = if case .style = manner.symbol { true } else { false }
      // Swift shows the members of a module's extensions to every file of a module in which any file imports it.
      return (isStyle || accepts(accessor, manner.call, in: file))
        && (accessor.row.isPublic || sees(file, declarationIn: accessor.owner, isPublic: false))
    }
    return nearest(among: fitting, to: file).flatMap { subject(of: manner.symbol, through: $0)?.key }
  }

  /// Whatever is in doubt is seen: a file of no known target or of several, and a module that another one passes on.
  private func sees(_ file: RepoPath, declarationIn owner: RepoPath, isPublic: Bool) -> Bool {
    guard file.parent != owner.parent, let other = module(of: owner), other.claim != nil else { return true }
    // The quick answers come first.
    if imports[file.composed]?.contains(other.importName) == true || !other.folder.isRoot && file.isWithin(other.folder)
    {
      return true
    }
    guard let home = module(of: file), home.claim != nil, home.name != other.name, soleModule(of: file) != nil,
      soleModule(of: owner) != nil
    else { return true }
    return isPublic && !reexports[other.importName].isEmpty
  }

  private func accepts(_ accessor: FileTable<Symbol, AccessorRow>.Entry, _ call: CallShape, in file: RepoPath) -> Bool {
    guard call.fits(accessor.row.parameters) else { return false }
    guard let clue = call.clue, let written = call.firstParameter(among: accessor.row.parameters)?.type else {
      return true
    }
    let name = written.removingSuffix("?") ?? written
    if case .value(let path) = clue {
      guard let given = typeName(ofValue: path, in: file).flatMap({ plainType(named: $0, from: file) }) else {
        return true
      }
      return plainType(named: name, from: accessor.owner).map { $0 == given } ?? true
    }
    if let type = type(named: name, from: accessor.owner) { return mayBe(type, clue) }
    return switch clue {
    case .number: name != "String" && !Self.typesWithoutLiterals.contains(name)
    case .text: !Self.numberTypes.contains(name) && !Self.typesWithoutLiterals.contains(name)
    case .member, .value: true
    }
  }

  /// Finds the type of `gap` in the file that names it, and that of `Layout.gap` there or in the files of `Layout`.
  private func typeName(ofValue path: String, in file: RepoPath) -> String? {
    let parts = path.pieces(separatedBy: ".")
    guard parts.count == 2, let owner = type(named: parts[0], from: file), owner.row.name == parts[0] else {
      return parts.count == 2 && parts[0] == "Color" ? parts[0] : sources[file]?.writtenType(ofArgument: parts)
    }
    if owner.row.cases.contains(parts[1]) { return parts[0] }
    let files = [owner.owner] + extensions[parts[0]].map(\.owner).filter { isSame(owner, asNamedIn: $0) }
    return files.lazy.compactMap { self.sources[$0]?.writtenType(ofMember: parts[1], in: parts[0]) }.first
  }

  /// Gives the full name of a type that no other converts to, with one name for all numbers. It is nil for any other.
  private func plainType(named name: String, from file: RepoPath) -> String? {
    if let type = type(named: name, from: file) { return type.row.form == .value ? type.row.name : nil }
    if Self.numberTypes.contains(name) { return "Double" }
    return name == "String" || Self.typesWithoutLiterals.contains(name) ? name : nil
  }

  /// Whether an argument that starts so can be of one of the repository's types.
  private func mayBe(_ type: TypeEntry, _ clue: CallShape.Clue) -> Bool {
    guard type.row.form == .value else { return true }
    guard case .member(let member) = clue else {
      return allSupertypes(of: type).contains { $0.begins(with: "ExpressibleBy") }
    }
    if type.row.cases.contains(member) || ["init", "none", "some"].contains(member) { return true }
    let files = [type.owner] + ([type.row.name] + allSupertypes(of: type)).flatMap { extensions[$0].map(\.owner) }
    return files.compactMap { sources[$0] }.filter { $0.mayDeclare(member) }.contains { source in
      source.file.outline.declarations.contains {
        $0.name == member && ($0.kind == .enumCase || $0.modifiers.contains(.static))
      }
    }
  }
}
