import Interpreter

/// Swift's standard library, as far as apps use it.
///
/// A declaration here has the same name, labels and types as Swift's, or it is left out. What is left out makes the code
/// that uses it unknown, but a declaration that differs can make a result wrong. Names that start with `_` are our own.
package enum SwiftLibrary {
  package static let tables: [LibraryTable] = [
    BasicProtocols.tables, LiteralProtocols.tables, Synthesis.tables, Hashing.tables, Booleans.tables, Optionals.tables,
    Tuples.tables, KeyPaths.tables, LocalVariables.tables, Observing.tables, GlobalFunctions.tables,
    NumericProtocols.tables, Integers.tables, FloatingPoints.tables,
    CollectionTables.all,
    TextTables.all,
    ConcurrencyTables.all, StandardCoding.tables,
  ].flatMap(\.self)
}
