// These stand in for types outside the repository that it extends, so that what its extensions declare can be run.
extension Program {
  /// Returns nil unless the repository extends an outside type of this dotted name with a member or a nested type.
  package func standIn(for name: String, declaring member: String, from file: SourceFile) -> SwiftType? {
    let extending = ([file.home] + sources.files(extending: name, with: member)).lazy.flatMap { other in
      other.extensions(ofTypesNamed: SourceFile.lastName(ofExtended: name))
        .filter { !other.declarations(in: $0, named: member).isEmpty }.map { (index: $0, file: other) }
    }
    let owners = extending.compactMap { self.container(at: $0.index, of: $0.file)?.nominal }
    return owners.first { $0.name == name }?.selfType
  }

  /// It is a struct that inherits from the outside type, so nothing is assumed of what else it has.
  func standIn(for name: String, from file: SourceFile) -> Nominal? {
    let code = SourceFile(code: "struct `\(name)`: `\(name)` { private init(_: Never) {} }", onLine: 1, of: file)
    guard code.outline.declarations.first?.kind == .struct else { return nil }
    return standIns.value(for: name) { nominal(at: Site(file: code, index: 0), in: TypeScope(topOf: file)) }
  }
}
