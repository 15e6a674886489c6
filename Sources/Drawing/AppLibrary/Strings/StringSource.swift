import Foundation
import FoundationLibrary
import Interpreter
import Localising

/// What an interpreter's host must be for strings to be translated. It gives `stringTables` and `language`.
package protocol StringSource: LanguageSource {
  var stringTables: StringTables { get }
}

extension StringSource {
  package func text(ofFormat format: String, arguments: [Value], locale: Locale?, in interpreter: Interpreter) throws
    -> String
  {
    let plural = PluralReference(format: format).flatMap { stringTables.format(for: $0.request) }
    let filled = try arguments.map { try TextArgument($0, in: interpreter) }
    let text = try LocalisedText(plural ?? LocalisedFormat(format), arguments: filled, locale: locale, in: interpreter)
    let showsArgument = text.pieces.contains { if case .literal = $0 { false } else { true } }
    guard showsArgument || plural != nil || arguments.isEmpty || !format.contains("%") else {
      throw Abandon("a format does not fit its arguments")
    }
    return try text.string
  }
}

extension Interpreter {
  var stringSource: (any StringSource)? { host as? any StringSource }

  /// Looks a key up in the host's tables. A request without a language takes the host's.
  func format(for request: StringRequest) throws -> LocalisedFormat? {
    try budget.charge(50 + request.key.utf8.count)
    guard let source = stringSource else { return nil }
    var request = request
    request.language = request.language ?? source.language
    let format = source.stringTables.format(for: request)
    try budget.charge(format?.text.utf8.count ?? 0)
    return format
  }
}
