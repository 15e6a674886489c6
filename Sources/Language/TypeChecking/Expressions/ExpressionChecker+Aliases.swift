import SwiftExpressions
import SwiftProgram

extension ExpressionChecker {
  /// Leaves out the static members that a generic alias cannot have when it is written with no arguments.
  ///
  /// With `typealias Same<T> = Pair<T, T>`, `Same.first` is no member of an extension where the two types differ.
  func narrowing(_ referent: Referent, toAlias base: Expression, of receiver: TypedExpression, _ site: Site) -> Referent
  {
    guard case .overloads(let candidates) = referent, case .metatype(let open) = receiver.form, open.hasHoles,
      let name = base.plainName, let nominal = open.nominal, nominal.name != name,
      let shape = site.scope.type(named: name, arguments: Self.distinctTypes(count: open.arguments.count))
    else { return referent }
    let fitting = candidates.filter { candidate in
      var inference = Inference(
        [], known: candidate.substitution, requirements: candidate.requirements(in: program), in: site.context)
      let arguments = nominal.parameters.map { inference.open(.parameter($0)) }
      for (first, one) in zip(shape.arguments, arguments) {
        for (second, other) in zip(shape.arguments, arguments) where first == second {
          inference.learn(one, from: inference.resolve(other))
          if inference.resolve(one) != inference.resolve(other), !inference.isUnbound(other) { return false }
        }
      }
      return inference.requirementsHold
    }
    return fitting.isEmpty ? referent : .overloads(fitting)
  }

  /// With these for its arguments, an alias shows which places of its type are the same.
  private static func distinctTypes(count: Int) -> [TypeName] {
    Array(sequence(first: TypeName("Int"), next: TypeName.array).prefix(count))
  }
}
