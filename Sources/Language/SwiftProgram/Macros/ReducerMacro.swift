import PlainText

/// `@Reducer`. On an enum of reducers it adds enums of their states, actions and stores, and a reducer that runs them.
struct ReducerMacro: OutsideMacro {
  private let nominal: Nominal

  init?(of nominal: Nominal) {
    guard nominal.hasAttribute("Reducer") else { return nil }
    self.nominal = nominal
  }

  var protocols: [String] { [nominal.kind == .enum ? "CaseReducer" : "Reducer"] }

  func code(for name: String, isWritten: Bool) -> String? {
    guard !isWritten else { return nil }
    switch (name, nominal.kind) {
    case ("State", .enum): return states
    case ("Action", .enum): return actions
    case ("CaseScope", .enum): return stores
    case ("body", .enum): return reducer
    case ("scope", .enum): return scoping
    case ("State", _): return missingType(name, at: 0, otherwise: "struct State: Hashable {}")
    case ("Action", _): return missingType(name, at: 1, otherwise: "enum Action: Hashable {}")
    default: return nil
    }
  }

  /// A generic parameter of that name, or the type of `body`, may say what the type is.
  private func missingType(_ name: String, at position: Int, otherwise empty: String) -> String? {
    guard !nominal.ownParameters.contains(where: { $0.name == name }) else { return nil }
    let body = nominal.file.members(in: nominal.index).first { $0.name == "body" }?.type.map(nominal.file.code)
    guard let types = body?.wholeMatch(of: /some Reducer<([\w.]+), *([\w.]+)>/) else { return empty }
    let written = [types.1, types.2][position]
    return written == name || written == "Self." + name ? empty : "typealias \(name) = \(written)"
  }

  private var cases: [WrittenCase] { WrittenCase.all(in: nominal.index, of: nominal.file) }

  private func lines(_ line: (WrittenCase) -> String?) -> String { cases.compactMap(line).joined(separator: "\n") }

  private var states: String {
    let declarations = lines { element in
      "case "
        + element.spelled { _, value in value.labelling(element.holdsReducer ? value.type + ".State" : value.type) }
    }
    return """
      enum State: \((["CaseReducerState"] + conformances(askedFor: "state")).joined(separator: ", ")) {
      typealias StateReducer = `\(nominal.name)`
      \(declarations)
      }
      """
  }

  private var actions: String {
    let declarations = lines { element in
      let type = element.holdsReducer ? element.values[0].type + ".Action" : element.alertAction ?? "Never"
      return "case \(element.name)(\(type))"
    }
    return """
      enum Action: \((["CasePathable"] + conformances(askedFor: "action")).joined(separator: ", ")) {
      \(declarations)
      }
      """
  }

  private var stores: String {
    let declarations = lines { element in
      "case " + element.spelled { _, value in store(of: element) ?? value.type }
    }
    return "@CasePathable @dynamicMemberLookup enum CaseScope {\n\(declarations)\n}"
  }

  private var scoping: String {
    let branches = lines { element in
      let pattern = element.spelled { position, _ in "let value\(position)" }
      let scoped = "store._child(in: \\.\(element.name), action: \\.\(element.name))"
      let made = element.spelled { position, _ in store(of: element) == nil ? "value\(position)" : scoped }
      return "case .\(pattern): return .\(made)"
    }
    return "static func scope(_ store: Store<State, Action>) -> CaseScope {\nswitch store.state {\n\(branches)\n}\n}"
  }

  /// Each case has a statement of its own, so that one whose reducer is not known leaves the others running.
  private var reducer: String {
    let branches = lines { element in
      guard element.holdsReducer else { return nil }
      let child = element.values[0].defaultValue ?? element.values[0].type + "()"
      return """
        if case .\(element.name) = action {
          let scope = _Scope<State, Action>(state: \\.\(element.name), action: \\.\(element.name)) { \(child) }
          return scope.reduce(into: &state, action: action)
        }
        """
    }
    return """
      static var body: _Reduce<State, Action> {
        _Reduce<State, Action> { state, action in
          \(branches)
          return .none
        }
      }
      """
  }

  /// A case that holds plain state has a store only if the enum spells out its `Action`.
  private func store(of element: WrittenCase) -> String? {
    if element.holdsReducer { return "StoreOf<\(element.values[0].type)>" }
    let written = nominal.file.declarations(in: nominal.index, named: "Action")
    let action = written.flatMap { WrittenCase.all(in: $0, of: nominal.file) }.first { $0.name == element.name }
    guard element.values.count == 1, let action, action.values.count == 1 else { return nil }
    return "Store<\(element.values[0].type), \(action.values[0].type)>"
  }

  /// The protocols that arguments such as `state: .equatable, .hashable` ask for.
  private func conformances(askedFor label: String) -> [String] {
    guard let list = nominal.syntax.attributes.first(where: { $0.name.names.last == "Reducer" })?.arguments else {
      return []
    }
    let words = nominal.file.tokens.identifiers(in: nominal.file.tokens.inside(groupAt: list))
    let asked = words.map(nominal.file.tokens.spelling).drop { $0 != label }.dropFirst().prefix { $0 != "action" }
    return asked.compactMap { ["equatable": "Equatable", "hashable": "Hashable"][$0] }
  }
}

extension WrittenCase {
  fileprivate var holdsReducer: Bool {
    guard values.count == 1, alertAction == nil else { return false }
    return !attributes.contains("@ReducerCaseIgnored") && !attributes.contains("@ReducerCaseEphemeral")
  }

  /// The `Action` of a case that holds an `AlertState<Action>` or the like.
  fileprivate var alertAction: String? {
    guard values.count == 1 else { return nil }
    let type = values[0].type
    return (type.removingPrefix("AlertState<") ?? type.removingPrefix("ConfirmationDialogState<"))?.removingSuffix(">")
  }
}
