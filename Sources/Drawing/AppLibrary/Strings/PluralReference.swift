import Catalog
import Localising

/// The format that `NSLocalizedString` gives for a text with plural forms.
///
/// On iOS it reads like `%#@count@`, and the string object carries the forms to `String(format:)`. A string here is
/// only its characters, so they say where to find the forms.
struct PluralReference {
  private static let opening = "%#@\u{1F}"
  private static let separator: Unicode.Scalar = "\u{1F}"

  let request: StringRequest

  init(_ request: StringRequest) { self.request = request }

  init?(format: String) {
    guard format.utf8.starts(with: Self.opening.utf8) else { return nil }
    let fields = format.unicodeScalars.split(separator: Self.separator, omittingEmptySubsequences: false).map(
      String.init)
    guard fields.count == 7, fields[6] == "@" else { return nil }
    let language = fields[3].isEmpty ? nil : fields[3]
    let asker = ResourceAsker(file: fields[4], bundleOwner: fields[5])
    request = StringRequest(key: fields[1], table: fields[2], language: language, for: asker)
  }

  var format: String {
    let asker = request.asker
    let fields = [request.key, request.table, request.language ?? "", asker.file.string, asker.bundleOwner, "@"]
    return Self.opening + fields.joined(separator: String(Self.separator))
  }
}
