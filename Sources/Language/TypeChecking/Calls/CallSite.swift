import SwiftExpressions
import SwiftProgram

/// The arguments of a call, a subscript or an operator, and where it stands.
struct CallSite {
  let arguments: [Argument]
  var site: Site
  /// An operand is passed as `inout` without a `&`.
  var isOperator = false

  init(_ arguments: [Argument], _ site: Site) {
    self.arguments = arguments
    self.site = site
  }

  /// This is false if a member lacks one of the labels. It rules out most overloads before their types are resolved.
  func mayFit(_ member: Member) -> Bool {
    guard let labels = member.writtenLabels else { return true }
    return arguments.allSatisfy { $0.isTrailing || labels.contains($0.label) }
  }

  /// Gives each parameter its arguments by their labels, or returns nil if the labels do not fit. A parameter gets none
  /// if it takes its default, and several if it is variadic.
  func assign(to parameters: [Signature.Parameter]) -> [[Expression]]? {
    var assigned: [[Expression]] = []
    var rest = arguments[...]
    for (position, parameter) in parameters.enumerated() {
      var taken: [Expression] = []
      if let next = rest.first, takes(next, parameter, before: parameters[(position + 1)...], rest: rest.dropFirst()) {
        taken.append(rest.removeFirst().value)
        while parameter.isVariadic, let more = rest.first, more.label == nil, !more.isTrailing {
          taken.append(rest.removeFirst().value)
        }
      }
      guard !taken.isEmpty || parameter.hasDefault || parameter.isVariadic else { return nil }
      assigned.append(taken)
    }
    return rest.isEmpty ? assigned : nil
  }

  /// A trailing closure goes to the first parameter that can take a function, unless a later one would then go without.
  private func takes(
    _ argument: Argument, _ parameter: Signature.Parameter, before later: ArraySlice<Signature.Parameter>,
    rest: ArraySlice<Argument>
  ) -> Bool {
    guard argument.isTrailing else { return argument.label == parameter.label }
    guard parameter.hasDefault || parameter.isVariadic else { return true }
    guard parameter.type.unwrapped.isFunction || parameter.type.unknown != nil, !parameter.isAutoclosure else {
      return false
    }
    let beforeNextClosure = later.prefix { other in rest.first.map { $0.label != other.label } ?? true }
    return beforeNextClosure.allSatisfy { $0.hasDefault || $0.isVariadic }
  }
}
