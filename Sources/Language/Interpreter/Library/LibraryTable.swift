/// One type or extension of the library, or some of its globals: declarations in Swift, each with what it does.
package struct LibraryTable: Sendable {
  package typealias Implementation = @Sendable (NativeCall) throws -> Value

  package struct Entry: Sendable {
    let code: String
    let native: NativeMember?
    var meaning: (any Sendable)?

    /// Declarations with their bodies, which the interpreter runs like any other code.
    package static func source(_ code: String) -> Entry { Entry(code: code, native: nil) }

    /// One function, initialiser, or read-only property or subscript, without a body.
    ///
    /// The implementation is not called if the receiver or an argument is unknown. Then, and if it throws `Abandon`,
    /// the result is unknown, and so is all that the call could change. It must not trap, whatever its arguments are.
    package static func native(_ declaration: String, _ traits: Traits = [], _ run: @escaping Implementation) -> Entry {
      let code = hasAccessors(declaration) ? declaration + " { get }" : declaration
      return Entry(code: code, native: NativeMember(traits: traits, run: run, set: nil))
    }

    /// One property or subscript that can be assigned to. The setter's last argument is the new value.
    package static func native(
      _ declaration: String, _ traits: Traits = [], get: @escaping Implementation,
      set: @escaping @Sendable (NativeCall) throws -> Void
    ) -> Entry {
      Entry(code: declaration + " { get set }", native: NativeMember(traits: traits, run: get, set: set))
    }

    /// One function, initialiser or read-only property whose value is a `RecordedCall` with this meaning. Its receiver
    /// and its arguments may be unknown.
    package static func recorded(_ declaration: String, meaning: any Sendable) -> Entry {
      Entry(code: hasAccessors(declaration) ? declaration + " { get }" : declaration, native: nil, meaning: meaning)
    }

    private static func hasAccessors(_ declaration: String) -> Bool {
      let words = declaration.utf8.prefix { $0 != UInt8(ascii: "(") && $0 != UInt8(ascii: "<") }.split(
        separator: UInt8(ascii: " "))
      return words.contains { $0.elementsEqual("var".utf8) || $0.elementsEqual("subscript".utf8) }
    }
  }

  package struct Traits: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    /// Its work does not grow with its arguments, or it charges for that itself. Any other call is charged for the
    /// length of each string, array and table that it takes or gives.
    package static let constantTime = Traits(rawValue: 1)
    /// It only stores or passes on its arguments, so they may be unknown. Its receiver still may not.
    package static let storesArguments = Traits(rawValue: 2)
  }

  package let module: String
  /// This is nil for globals.
  let header: String?
  let entries: [Entry]

  /// - Parameter header: All of a type's or an extension's declaration before its brace.
  package init(_ header: String, module: String = "Swift", _ entries: [Entry] = []) {
    self.module = module
    self.header = header
    self.entries = entries
  }

  /// Makes a table that is all in Swift.
  package init(_ header: String, of module: String, _ source: String = "") {
    self.init(header, module: module, [.source(source)])
  }

  package init(globalsOf module: String, source: String) { self.init(globalsOf: module, [.source(source)]) }

  /// Makes a table of global functions, operators, variables and type aliases.
  package init(globalsOf module: String, _ entries: [Entry]) {
    self.module = module
    header = nil
    self.entries = entries
  }
}

struct NativeMember: Sendable {
  let traits: LibraryTable.Traits
  let run: LibraryTable.Implementation
  let set: (@Sendable (NativeCall) throws -> Void)?
}
