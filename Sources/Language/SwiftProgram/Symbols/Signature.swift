import Hashing
import SwiftExpressions

/// The resolved types of a function, an initialiser, a subscript or an enum's case. A variable has only a result.
package final class Signature {
  package struct Parameter {
    package var label: String?
    package var name: String
    /// For a variadic parameter this is the type of one element, and for an autoclosure the function type.
    package var type: SwiftType
    package var defaultValue: Expression?
    package var hasDefault = false
    package var isInout = false
    package var isAutoclosure = false
    package var isVariadic = false
    package var isImplicitlyUnwrapped = false
    /// The result builder that transforms a closure that is passed for it.
    package var builder: SwiftType?

    package init(label: String?, name: String, type: SwiftType) {
      self.label = label
      self.name = name
      self.type = type
    }
  }

  /// Its own generic parameters, with one more for each `some` among its parameters.
  package let generics: [GenericParameter]
  /// What it demands of those. Its extension may demand more.
  package let requirements: [Requirement]
  package let parameters: [Parameter]
  package let result: SwiftType
  package let isImplicitlyUnwrapped: Bool
  /// The scope that its body stands in.
  package let scope: TypeScope

  package init(
    generics: [GenericParameter] = [], requirements: [Requirement] = [], parameters: [Parameter] = [],
    result: SwiftType, isImplicitlyUnwrapped: Bool = false, scope: TypeScope
  ) {
    self.generics = generics
    self.requirements = requirements
    self.parameters = parameters
    self.result = result
    self.isImplicitlyUnwrapped = isImplicitlyUnwrapped
    self.scope = scope
  }

  package var labels: [String?] { parameters.map(\.label) }
}

/// One demand on generic parameters.
package enum Requirement: QuickHashable {
  /// The bound is a protocol or a class as a nominal type, or unknown.
  case bound(SwiftType, by: SwiftType)
  case same(SwiftType, SwiftType)

  package var quickHash: UInt64 {
    switch self {
    case .bound(let left, let right), .same(let left, let right): left.quickHash &* 31 &+ right.quickHash
    }
  }

  package func mapTypes(_ transform: (SwiftType) -> SwiftType) -> Requirement {
    switch self {
    case .bound(let subject, let bound): .bound(transform(subject), by: transform(bound))
    case .same(let left, let right): .same(transform(left), transform(right))
    }
  }
}
