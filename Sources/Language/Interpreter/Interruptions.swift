import SwiftProgram

/// The error for code that cannot go on, because which way it goes depends on something unknown.
///
/// The nearest region that could not have been left early catches it, marks as unknown all that the region might have
/// changed, and carries on after that. A library call catches it too, and gives an unknown result.
package struct Abandon: Error {
  package let cause: Unknown

  package init(_ cause: Unknown) { self.cause = cause }

  /// The reason is a clause, such as "this format is not known".
  package init(_ reason: String) { cause = Unknown(reason) }
}

/// An error that the interpreted code threw. It is used on one thread at a time, like all values of a run.
package struct Thrown: Error, @unchecked Sendable {
  /// The value is an `any Error`.
  package let error: Value

  package init(_ error: Value) { self.error = error }
}

/// A `?` met nil.
struct EndOfChain: Error {}

/// A `self.init` or `super.init` gave nil.
struct FailedInitializer: Error {}

extension Error {
  /// Gives a place to a trap or a reason that arose in the library, which has none.
  func located(at location: @autoclosure () -> SourceLocation?) -> any Error {
    if var halt = self as? Halt, halt.location == nil {
      halt.location = location()
      return halt
    }
    guard let abandon = self as? Abandon, abandon.cause.location == nil else { return self }
    return Abandon(abandon.cause.located(at: location()))
  }
}
