import PlainText

/// `@ViewAction(for: Feature.self)`, which lets a view send its own actions to its `store`.
struct ViewActionMacro: OutsideMacro {
  private let reducer: String
  let protocols: [String] = []

  init?(of nominal: Nominal) {
    guard let list = nominal.syntax.attributes.first(where: { $0.name.names.last == "ViewAction" })?.arguments,
      let reducer = nominal.file.code(in: nominal.file.tokens.inside(groupAt: list).dropFirst(2)).removingSuffix(
        ".self")
    else { return nil }
    self.reducer = reducer
  }

  func code(for name: String, isWritten: Bool) -> String? {
    guard name == "send", !isWritten else { return nil }
    return """
      @discardableResult func send(
        _ action: \(reducer).Action.ViewAction, animation: _Outside = 0, transaction: _Outside = 0
      ) -> StoreTask {
        store.send(.view(action))
      }
      """
  }
}
