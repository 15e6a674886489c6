// How the Swift that a reader is offered to copy is laid out.

extension String {
  var indented: String { "    " + replacing("\n", with: "\n    ") }
}

extension [String] {
  /// A list whose items are longer than this gets a line for each.
  private static let longestInline = 60

  /// What stands between the brackets of a call or an array.
  var asSwiftList: String {
    joined().count > Self.longestInline ? "\n" + joined(separator: ",\n").indented + "\n" : joined(separator: ", ")
  }
}
