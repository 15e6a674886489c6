import Interpreter

/// Foundation and CoreGraphics, as far as apps use them, under the rules of `SwiftLibrary`.
package enum FoundationLibrary {
  package static let tables: [LibraryTable] = [
    FoundationTextTables.all,
    DataTables.all, FoundationCoding.tables,
    MathFunctions.tables, FloatingPointBits.tables,
    Points.tables, Rectangles.tables, AffineTransforms.tables,
    Dates.tables,
  ].flatMap(\.self)
}
