/// A mistake inside one string or number.
///
/// `JSONDecoder` objects to it only when it decodes that value, so it does not count as a syntax error.
package enum JSONFlaw: Hashable, Sendable {
  case controlCharacter, unknownEscape, loneSurrogate
  case malformedNumber, overflow, underflow

  /// The message names the cause and how to fix it.
  package var message: String {
    switch self {
    case .controlCharacter: #"a text cannot hold a tab, a line end or another control character; write \t or \n"#
    case .unknownEscape: #"a backslash starts an escape; write / in a path, or \\ for the backslash itself"#
    case .loneSurrogate: #"this text has half of a \u surrogate pair; write the whole character"#
    case .malformedNumber: "this is no JSON number; write it like 5, 0.5 or 5e3"
    case .overflow: "this number is too large to decode; write a smaller one"
    case .underflow: "this number is too near zero to decode; write 0"
    }
  }
}
