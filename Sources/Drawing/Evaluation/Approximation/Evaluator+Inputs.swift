import SwiftExpressions

/// Lets the approximation's subject see and change what it is made with.
extension Evaluator {
  /// For an initialiser, whose parameters are in `inner` already.
  func offerInputs(_ slots: [Slot], of type: ValueType?, _ call: Call, in inner: Scope) throws {
    guard case .declared(let home) = type, let adjust = adjustment(for: home, call) else { return }
    var inputs = slots.map { slot in
      let isBinding = slot.parameter.type?.names == ["Binding"]
      let value = inner.variables[slot.parameter.name]?.value ?? .void
      return Approximation.Input(
        name: slot.parameter.name, label: slot.parameter.label, source: slot.argument.map(call.source),
        defaultSource: slot.parameter.defaultValue.map(inner.unit.source),
        isLiteral: (slot.argument ?? slot.parameter.defaultValue)?.spells(value) == true,
        isTrailing: call.arguments.contains { $0.value === slot.argument && $0.isTrailing }, isBinding: isBinding,
        value: value)
    }
    adjust(&inputs)
    for input in inputs { inner.variables[input.name]?.value = input.value }
  }

  /// For the memberwise initialiser. Gives the fields, changed or not.
  func offerInputs(
    _ properties: [(Definition, Argument?)], of type: Definition, _ call: Call, to fields: [String: Value]
  ) -> [String: Value] {
    guard let adjust = adjustment(for: type, call) else { return fields }
    var inputs = properties.filter { $1 != nil || !$0.isPrivate && !$0.isWrapped }.map { property, argument in
      let name = property.declaration.name
      return Approximation.Input(
        name: name, label: name, source: argument.map { call.source(of: $0.value) },
        defaultSource: property.value.map(property.unit.source),
        isLiteral: (argument?.value ?? property.value)?.spells(fields[name] ?? .void) == true,
        isTrailing: argument?.isTrailing == true,
        isBinding: property.hasAttribute(startingWith: "@Binding"), value: fields[name] ?? .void)
    }
    adjust(&inputs)
    return fields.merging(inputs.map { ($0.name, $0.value) }) { $1 }
  }

  private func adjustment(for type: Definition, _ call: Call) -> ((inout [Approximation.Input]) -> Void)? {
    guard let approximation, let subject = approximation.subject, subject.name == type.name, trials == 0 else {
      return nil
    }
    let place = approximation.subjectPlace ?? (call.file, call.tokens)
    approximation.subjectPlace = place
    return place == (call.file, call.tokens) ? subject.adjust : nil
  }
}
