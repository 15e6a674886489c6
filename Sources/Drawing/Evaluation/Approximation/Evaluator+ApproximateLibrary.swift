import Foundation
import PlainText
import SwiftExpressions

/// Collections and texts, where a likely answer is enough.
extension Evaluator {
  /// A text in which each part that is not known stands as a marked name.
  func approximateText(_ texts: [String], _ parts: [[Argument]], in scope: Scope) throws -> Value {
    let filled = try parts.map { arguments -> String in
      guard let first = arguments.first?.value else { return "" }
      let value = try evaluate(first, in: scope).unwrapped
      if let format = try arguments.first(where: { $0.label == "specifier" }).flatMap({
        try evaluate($0.value, in: scope).string
      }) {
        return try formatted(format, [(value, placeholder(for: first, in: scope))], in: scope)
      }
      return try description(of: value, from: scope).string ?? placeholder(for: first, in: scope)
    }
    return .string(zip(texts, filled + [""]).map(+).joined())
  }

  /// `viewModel.orderTotal` gives a marked `Order total`.
  func placeholder(for expression: SwiftExpressions.Expression, in scope: Scope) -> String {
    let tokens = scope.unit.tokens
    let outer = sequence(first: expression.tokens.lowerBound, next: tokens.end(ofGroupAt:)).prefix(
      while: expression.tokens.contains)
    let dull = [
      "nil", "rawValue", "description", "string", "String", "formatted", "uppercased", "capitalized", "wrappedValue",
    ]
    let name = outer.filter { tokens[$0].kind == .identifier }.map(tokens.spelling).last {
      !dull.contains($0) && !$0.begins(with: "$")
    }
    let words = (name ?? "text").identifierWords.map(\.lowered).joined(separator: " ").uppercasingFirst
    return "\(Value.placeholderMarks.open)\(words)\(Value.placeholderMarks.close)"
  }

  /// A free function or an initialiser, or with `owner` a static function.
  func approximateFunction(_ name: String, _ call: Call, on owner: String?) throws -> Value? {
    guard let first = call.arguments.first else {
      return ["Set", "Array"].contains(name) && owner == nil ? .array([], of: nil) : nil
    }
    func value(_ position: Int) throws -> Value {
      try evaluate(call.arguments[position].value, in: call.scope).unwrapped
    }
    func translation(of key: Value, fallback: String) throws -> Value {
      let written = try call[fallback].flatMap { try evaluate($0, in: call.scope).unwrapped.string?.nonEmpty }
      return key.string.map { .string(approximation?.translate($0, call.file) ?? written ?? $0) } ?? key
    }
    switch (name, first.label) {
    case ("NSLocalizedString", nil), ("localizedString", "forKey"):
      return try translation(of: value(0), fallback: "value")
    case ("String", "localized"): return try translation(of: value(0), fallback: "defaultValue")
    case ("String", "format"), ("localizedStringWithFormat", nil):
      return try format(value(0), with: call.arguments.dropFirst(), call)
    // SwiftGen's look-up: a table, a key and the values.
    case ("tr", nil) where owner != nil && call.arguments.count > 1:
      return try format(translation(of: value(1), fallback: "fallback"), with: call.arguments.dropFirst(2), call)
    case ("Array", nil), ("Set", nil): return .array(try elements(of: value(0)), of: nil)
    case ("Array", "repeating") where call.arguments.count == 2:
      let count = try integer(call.arguments[1].value, call)
      try step(max(0, min(count, 1 << 30)))
      return .array(Array(repeating: try value(0), count: max(0, count)), of: nil)
    case ("zip", nil) where call.arguments.count == 2:
      return .array(
        try zip(elements(of: value(0)), elements(of: value(1))).map { .tuple([$0, $1], labels: []) }, of: nil)
    default: return nil
    }
  }

  func approximateProperty(_ name: String, of receiver: Value) throws -> Value? {
    switch (receiver, name) {
    case (.array(let values, _), "indices"): .range(.int(0), .int(values.count), isClosed: false)
    case (.dictionary(let pairs), "isEmpty"): .bool(pairs.isEmpty)
    case (.dictionary(let pairs), "keys"): .array(pairs.map(\.key), of: nil)
    case (.dictionary(let pairs), "values"): .array(pairs.map(\.value), of: nil)
    case (.string(let text), "capitalized"), (.string(let text), "localizedCapitalized"): .string(text.capitalized)
    case (.string(let text), "localizedUppercase"): .string(text.uppercased())
    case (.string, "string"): receiver
    case (.real(let number, _), "description"): .string(String(number))
    case (.colour(let colour, _), "cgColor"): .colour(colour, type: "CGColor")
    default: nil
    }
  }

  func approximateMethod(_ name: String, ofCollection receiver: Value, _ call: Call, change: ((Value) throws -> Void)?)
    throws -> Value?
  {
    let (values, type): ([Value], ValueType?)
    switch receiver {
    case .array(let own, let element): (values, type) = (own, element)
    case .range where name != "contains": (values, type) = (try elements(of: receiver), .int)
    case .integer(let number, _) where name == "formatted" && call.arguments.isEmpty:
      return .string(Int(exactly: number)?.grouped ?? String(number))
    default: return nil
    }
    let argument = call.arguments.last?.value
    func results() throws -> [Value] {
      let function = try argument.map { try evaluate($0, in: call.scope) } ?? .void
      return try values.map { try result(of: function, given: [$0], from: call.scope) }
    }
    func passing() throws -> [Value] {
      try zip(values, results()).filter { $1.unwrapped.flag ?? argument.map { guess($0, in: call.scope) } ?? true }.map(
        \.0)
    }
    func count() throws -> Int { max(0, try argument.map { try integer($0, call) } ?? 1) }
    let takesFunction = call.arguments.last.map { $0.isTrailing || $0.label == "where" } ?? false
    switch name {
    case "map": return .array(try results(), of: nil)
    case "compactMap":
      return .array(try results().map(\.unwrapped).filter { if case .none = $0 { false } else { true } }, of: nil)
    case "flatMap": return .array(try results().flatMap(elements), of: nil)
    case "filter": return .array(try passing(), of: type)
    case "first" where takesFunction: return .optional(try passing().first, of: type)
    case "contains" where takesFunction: return .bool(try !passing().isEmpty)
    case "contains":
      let wanted = try argument.map { try evaluate($0, as: type, in: call.scope) } ?? .void
      let answers = values.map { $0.resembles(wanted) }
      return answers.contains(true) ? .bool(true) : answers.contains(nil) ? nil : .bool(false)
    case "allSatisfy": return .bool(try passing().count == values.count)
    case "enumerated":
      return .array(values.enumerated().map { .tuple([.int($0), $1], labels: ["offset", "element"]) }, of: nil)
    case "reversed": return .array(values.reversed(), of: type)
    case "prefix": return .array(Array(values.prefix(try count())), of: type)
    case "suffix": return .array(Array(values.suffix(try count())), of: type)
    case "dropFirst": return .array(Array(values.dropFirst(try count())), of: type)
    case "dropLast": return .array(Array(values.dropLast(try count())), of: type)
    case "sorted": return .array(try sorted(values, by: argument, call), of: type)
    case "reduce" where call.arguments.count == 2:
      guard case .closure(let closure) = try argument.map({ try evaluate($0, in: call.scope) }) else { return nil }
      return try values.reduce(evaluate(call.arguments[0].value, in: call.scope)) { total, next in
        guard call["into"] != nil else { return try apply(closure, to: [total, next]) }
        let (inner, kept) = (scope(inside: closure.scope), Scope.Variable(total, isMutable: true))
        for (name, variable) in zip(
          closure.function.parameters?.map(\.name) ?? ["$0", "$1"], [kept, Scope.Variable(next)])
        {
          inner.variables[name] = variable
        }
        _ = try yield(of: closure.function.body, as: .tuple([], labels: []), in: inner)
        return kept.value
      }
    case "append" where call.labels == "contentsOf:":
      try change?(
        .array(
          values + (try argument.map { try elements(of: evaluate($0, as: .array(type), in: call.scope)) } ?? []),
          of: type))
      return .void
    default: return nil
    }
  }

  /// Calls a closure, or follows a key path.
  func result(of function: Value, given values: [Value], from scope: Scope) throws -> Value {
    if case .closure(let closure) = function.unwrapped { return try apply(closure, to: values) }
    guard let path = function.term, path.name == Term.keyPath, let start = values.first else {
      return .unknown("a function is not known")
    }
    return try path.parts.compactMap(\.string).reduce(start) { try approximateMember($1, of: $0, from: scope) }
  }

  private func sorted(_ values: [Value], by test: SwiftExpressions.Expression?, _ call: Call) throws -> [Value] {
    let function = try test.map { try evaluate($0, in: call.scope) }
    var isKnown = true
    let ordered = try values.sorted { left, right in
      let answer =
        try function.map { try result(of: $0, given: [left, right], from: call.scope).flag }
        ?? left.compared("<", right)
      isKnown = isKnown && answer != nil
      return answer == true
    }
    if !isKnown { approximation?.note(guess: "a list is taken to be sorted already") }
    return isKnown ? ordered : values
  }

  private func format(_ pattern: Value, with arguments: ArraySlice<Argument>, _ call: Call) throws -> Value {
    guard let pattern = pattern.string else { return pattern }
    let values = try arguments.filter { $0.label == nil || $0.label == "arguments" }.flatMap {
      argument -> [(Value, String)] in
      let (value, name) = (
        try evaluate(argument.value, in: call.scope).unwrapped, placeholder(for: argument.value, in: call.scope)
      )
      if case .array(let items, _) = value { return items.map { ($0, name) } } else { return [(value, name)] }
    }
    return .string(try formatted(pattern, values, in: call.scope))
  }

  /// `%@`, `%d`, `%2$@` and `%.1f`. The pattern is the repository's, so it never reaches `printf`.
  func formatted(_ pattern: String, _ values: [(value: Value, placeholder: String)], in scope: Scope) throws
    -> String
  {
    var (text, rest, next) = ("", pattern[...], 0)
    while let mark = rest.firstIndex(of: "%") {
      text += rest[..<mark]
      let flags = rest[mark...].dropFirst().prefix { $0.isNumber || "$.lhzq+-".contains($0) }
      let conversion = rest[flags.endIndex...].first
      rest = rest[flags.endIndex...].dropFirst()
      guard conversion != "%" else {
        text += "%"
        continue
      }
      let position = flags.contains("$") ? (Int(flags.prefix { $0 != "$" }) ?? 1) - 1 : next
      next += 1
      guard values.indices.contains(position) else { continue }
      let (value, placeholder) = values[position]
      if conversion == "f", let number = value.number {
        let digits = flags.contains(".") ? Int(flags.drop { $0 != "." }.dropFirst().prefix(while: \.isNumber)) ?? 0 : 6
        text += String(format: "%.\(min(digits, 20))f", number)
      } else {
        text += try description(of: value, from: scope).string ?? placeholder
      }
    }
    return text + rest
  }
}
