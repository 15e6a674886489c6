import Interpreter

/// Alerts and dialogs that are described as state, as swift-navigation has them.
enum AlertStates {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct TextState: Equatable", of: "SwiftNavigation",
      """
      let _text: Text
      init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil) {
        _text = Text(key, tableName: tableName, bundle: bundle)
      }
      @_disfavoredOverload init<S: StringProtocol>(_ content: S) { _text = Text(content) }
      init(verbatim content: String) { _text = Text(verbatim: content) }
      static func == (lhs: TextState, rhs: TextState) -> Bool { lhs._text == rhs._text }
      """),
    LibraryTable(
      "extension Text", of: "SwiftNavigation", "@_disfavoredOverload init(_ state: TextState) { self = state._text }"),
    LibraryTable("protocol _Ephemeral", of: "SwiftNavigation", "var _identity: NSObject { get }"),
    LibraryTable(
      "struct ButtonState<Action>", of: "SwiftNavigation",
      """
      let role: ButtonRole?
      let label: TextState
      init(role: ButtonRole? = nil, action: _Outside = 0, label: () -> TextState) {
        self.role = role
        self.label = label()
      }
      """),
    LibraryTable(
      "@resultBuilder enum ButtonStateBuilder<Action>", of: "SwiftNavigation",
      """
      typealias Buttons = [ButtonState<Action>]
      static func buildExpression(_ button: ButtonState<Action>) -> Buttons { [button] }
      static func buildBlock(_ parts: Buttons...) -> Buttons { buildArray(parts) }
      static func buildArray(_ parts: [Buttons]) -> Buttons { parts.flatMap { $0 } }
      static func buildOptional(_ part: Buttons?) -> Buttons { part ?? [] }
      static func buildEither(first part: Buttons) -> Buttons { part }
      static func buildEither(second part: Buttons) -> Buttons { part }
      """),
    LibraryTable(
      "struct AlertState<Action>: _Ephemeral", of: "SwiftNavigation",
      """
      let _identity = NSObject()
      let title: TextState
      let message: TextState?
      let buttons: [ButtonState<Action>]
      init(
        title: () -> TextState,
        @ButtonStateBuilder<Action> actions: () -> [ButtonState<Action>] = { [] }, message: (() -> TextState)? = nil
      ) {
        self.title = title()
        self.message = message?()
        buttons = actions()
      }
      """),
    LibraryTable(
      "struct ConfirmationDialogState<Action>: _Ephemeral", of: "SwiftNavigation",
      """
      let _identity = NSObject()
      let title: TextState
      let message: TextState?
      let buttons: [ButtonState<Action>]
      let titleVisibility: Visibility
      init(
        titleVisibility: Visibility = .automatic, title: () -> TextState,
        @ButtonStateBuilder<Action> actions: () -> [ButtonState<Action>] = { [] }, message: (() -> TextState)? = nil
      ) {
        self.titleVisibility = titleVisibility
        self.title = title()
        self.message = message?()
        buttons = actions()
      }
      """),
    LibraryTable(
      "struct _StateButtons<Action>: View", of: "SwiftNavigation",
      #"""
      let buttons: [ButtonState<Action>]
      var body: some View {
        ForEach(buttons.indices, id: \.self) { position in
          Button(role: buttons[position].role, action: {}) { buttons[position].label._text }
        }
      }
      """#),
    LibraryTable(
      "extension View", of: "SwiftNavigation",
      """
      func alert<Action>(_ item: Binding<Store<AlertState<Action>, Action>?>) -> some View {
        _alert(item.wrappedValue?.state)
      }
      func alert<Action>(_ store: Store<AlertState<Action>?, Action>, dismiss: Action) -> some View {
        _alert(store.state)
      }
      func alert<Action>(
        store: Store<PresentationState<AlertState<Action>>, PresentationAction<Action>>
      ) -> some View {
        _alert(store.state.wrappedValue)
      }
      func alert<Whole, Outer, Action>(
        store: Store<PresentationState<Whole>, PresentationAction<Outer>>, state: (Whole) -> AlertState<Action>?,
        action: _Outside
      ) -> some View {
        _alert(store.state.wrappedValue.flatMap(state))
      }
      func alert<Action>(_ item: Binding<AlertState<Action>?>, action: _Outside = 0) -> some View {
        _alert(item.wrappedValue)
      }
      @ViewBuilder func _alert<Action>(_ state: AlertState<Action>?) -> some View {
        let title = state?.title._text ?? Text(verbatim: "")
        alert(title, isPresented: .constant(state != nil)) {
          _StateButtons<Action>(buttons: state?.buttons ?? [])
        } message: {
          if let message = state?.message { message._text }
        }
      }
      func confirmationDialog<Action>(
        _ item: Binding<Store<ConfirmationDialogState<Action>, Action>?>
      ) -> some View {
        _confirmationDialog(item.wrappedValue?.state)
      }
      func confirmationDialog<Action>(
        _ store: Store<ConfirmationDialogState<Action>?, Action>, dismiss: Action
      ) -> some View {
        _confirmationDialog(store.state)
      }
      func confirmationDialog<Action>(
        store: Store<PresentationState<ConfirmationDialogState<Action>>, PresentationAction<Action>>
      ) -> some View {
        _confirmationDialog(store.state.wrappedValue)
      }
      func confirmationDialog<Action>(_ item: Binding<ConfirmationDialogState<Action>?>, action: _Outside = 0) -> some View {
        _confirmationDialog(item.wrappedValue)
      }
      @ViewBuilder func _confirmationDialog<Action>(_ state: ConfirmationDialogState<Action>?) -> some View {
        let title = state?.title._text ?? Text(verbatim: "")
        let visibility = state?.titleVisibility ?? .automatic
        confirmationDialog(title, isPresented: .constant(state != nil), titleVisibility: visibility) {
          _StateButtons<Action>(buttons: state?.buttons ?? [])
        } message: {
          if let message = state?.message { message._text }
        }
      }
      """),
  ]
}
