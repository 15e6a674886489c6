import Interpreter

/// Foundation and CoreGraphics, as far as apps use them, under the rules of `SwiftLibrary`.
package enum FoundationLibrary {
  package static let tables: [LibraryTable] = [
    FoundationTextTables.all,
    DataTables.all, FoundationCoding.tables,
    MathFunctions.tables, FloatingPointBits.tables, Decimals.tables, NumberObjects.tables, Measurements.tables,
    Points.tables, Rectangles.tables, AffineTransforms.tables,
    Dates.tables, DateIntervals.tables, DateComponentsTable.tables, Locales.tables, TimeZones.tables,
    Calendars.tables, CalendarArithmetic.tables,
    DateFormatters.tables, NumberFormatters.tables, ByteCountFormatters.tables,
    FormatStyles.tables, NumberStyles.tables, DateStyles.tables,
    CStrings.tables, Bundles.tables, IndexCollections.tables,
  ].flatMap(\.self)
}
