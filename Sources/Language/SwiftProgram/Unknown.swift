/// A line of a source file.
package struct SourceLocation: Hashable, Sendable, CustomStringConvertible {
  package let file: String
  package let line: Int

  package init(file: String, line: Int) {
    self.file = file
    self.line = line
  }

  package var description: String { "\(file):\(line)" }
}

/// Why a type or a value is not known, and where that began.
package final class Unknown: Hashable, Sendable, CustomStringConvertible {
  /// This is a clause, such as "`Kit.spacing` is not known".
  package let reason: String
  /// This is nil inside the library, until the user's code that called it is known.
  package let location: SourceLocation?
  /// Whether it began with a name that is declared nowhere, and so belongs to outside code.
  package let isOutside: Bool

  /// This is the type `_Outside`, which a table gives to a parameter that does not matter.
  package static let unused = Unknown("a stand-in for outside code lacks it", isOutside: true)

  package init(_ reason: String, at location: SourceLocation? = nil, isOutside: Bool = false) {
    self.isOutside = isOutside
    self.reason = reason
    self.location = location
  }

  package func located(at place: SourceLocation?) -> Unknown {
    location == nil ? Unknown(reason, at: place, isOutside: isOutside) : self
  }

  package var description: String { location.map { "\($0): \(reason)" } ?? reason }

  package static func == (left: Unknown, right: Unknown) -> Bool { left.reason == right.reason }

  package func hash(into hasher: inout Hasher) { hasher.combine(reason) }
}
