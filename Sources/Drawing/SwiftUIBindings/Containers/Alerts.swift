import Interpreter
import SystemViews
import ViewLayout

/// Alerts and confirmation dialogs, in their present forms and as the older `Alert` and `ActionSheet`.
enum Alerts {
  static let tables: [LibraryTable] = [
    .swiftUI("struct Alert", source: oldAlert),
    .swiftUI("struct ActionSheet", source: oldActionSheet),
    .modifiers([
      .views(declarations("alert", extra: "")) { try $0.presenting(present) },
      .views(declarations("confirmationDialog", extra: "titleVisibility: Visibility = .automatic, ")) {
        try $0.presenting(present)
      },
      .views(
        """
        func alert(isPresented: Binding<Bool>, content: () -> Alert)
        func alert<Item>(item: Binding<Item?>, content: (Item) -> Alert)
        func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet)
        func actionSheet<Item>(item: Binding<Item?>, content: (Item) -> ActionSheet)
        """
      ) { try $0.presenting(presentOld) },
    ]),
  ]

  private static func declarations(_ name: String, extra: String) -> String {
    ["$Title", "Text"].map { title in
      let start = "(_ title: \(title), isPresented: Binding<Bool>, \(extra)"
      let data = "presenting data: Data?, @ViewBuilder actions: (Data) -> Any"
      return """
        func \(name)\(start)@ViewBuilder actions: () -> Any)
        func \(name)\(start)@ViewBuilder actions: () -> Any, @ViewBuilder message: () -> Any)
        func \(name)<Data>\(start)\(data))
        func \(name)<Data>\(start)\(data), @ViewBuilder message: (Data) -> Any)
        """
    }.joined(separator: "\n")
  }

  private static let oldAlert = """
    struct Button {
      let _label: Text
      let _role: String
      let _action: (() -> Void)?
      init(_label: Text, _role: String, _action: (() -> Void)?) {
        self._label = _label
        self._role = _role
        self._action = _action
      }
      static func `default`(_ label: Text, action: (() -> Void)? = nil) -> Alert.Button {
        Alert.Button(_label: label, _role: "", _action: action)
      }
      static func cancel(_ label: Text, action: (() -> Void)? = nil) -> Alert.Button {
        Alert.Button(_label: label, _role: "cancel", _action: action)
      }
      static func cancel(_ action: (() -> Void)? = nil) -> Alert.Button { cancel(Text("Cancel"), action: action) }
      static func destructive(_ label: Text, action: (() -> Void)? = nil) -> Alert.Button {
        Alert.Button(_label: label, _role: "destructive", _action: action)
      }
    }
    let _title: Text
    let _message: Text?
    let _buttons: [Alert.Button]
    init(title: Text, message: Text? = nil, dismissButton: Alert.Button? = nil) {
      _title = title
      _message = message
      _buttons = [dismissButton ?? .default(Text("OK"))]
    }
    init(title: Text, message: Text? = nil, primaryButton: Alert.Button, secondaryButton: Alert.Button) {
      _title = title
      _message = message
      _buttons = [primaryButton, secondaryButton]
    }
    """

  private static let oldActionSheet = """
    typealias Button = Alert.Button
    let _title: Text
    let _message: Text?
    let _buttons: [Alert.Button]
    init(title: Text, message: Text? = nil, buttons: [Alert.Button] = [.cancel()]) {
      _title = title
      _message = message
      _buttons = buttons
    }
    """

  private static func present(over screen: View, _ use: Use) throws -> View {
    let style = AlertStyle(use)
    func views(_ name: String, _ change: (inout Environment) -> Void) throws -> [View] {
      guard let data = use.call["data"] else { return try use.views(name, change) }
      guard let value = data.value.unknown == nil ? try data.value.asOptional : data.value else { return [] }
      return try use.views(name, given: value, change)
    }
    var panel = AlertPanel(use.containerLook)
    if try style.isAlert || use.visibility("titleVisibility") == true {
      panel.title = try use.label("title", style.title).first
    }
    panel.message = try views("message", style.message).first
    for action in try views("actions", style.actions) {
      let isField = ["TextField", "SecureField"].contains(action.origin?.type)
      if isField { panel.fields.append(action) } else { panel.add(action, role: action.buttonRole ?? "") }
    }
    if panel.cancel == nil, panel.buttons.isEmpty || !style.isAlert {
      let environment = use.changing { style.button(&$0, role: "cancel") }.environment
      panel.cancel = try use.builder.text(style.isAlert ? "OK" : "Cancel", in: environment)
        .touching(use.tap { try use.endPresentation() })
    }
    return style.show(panel, over: screen)
  }

  private static func presentOld(over screen: View, _ use: Use) throws -> View {
    let style = AlertStyle(use)
    func view(_ text: TypedValue, _ change: (inout Environment) -> Void) throws -> View? {
      try use.builder.views(of: text, in: use.changing(change).environment).first
    }
    let panel = try use.read("content") { content in
      let alert = try use.presentedItem.map { try content($0.value) } ?? content()
      var panel = AlertPanel(use.containerLook)
      panel.title = try view(alert.get("_title"), style.title)
      panel.message = try view(alert.get("_message"), style.message)
      for button in try alert.get("_buttons").elements() {
        let role = try button.get("_role").value.asString
        if let label = try view(button.get("_label"), { style.button(&$0, role: role) }) {
          let touch = use.tap {
            _ = try button.get("_action").content?()
            try use.endPresentation()
          }
          panel.add(label.touching(touch), role: role)
        }
      }
      return panel
    }
    return panel.map { style.show($0, over: screen) } ?? screen
  }
}

/// The fonts and colours in an alert or a dialog.
private struct AlertStyle {
  let use: Use

  init(_ use: Use) { self.use = use }

  var isAlert: Bool { use.name == "alert" }

  private var isRounded: Bool { use.containerLook.isRounded }

  func title(_ environment: inout Environment) {
    let isSmall = !isAlert && !isRounded
    environment.setSystemText(
      isSmall ? .init(.footnote, weight: 600) : .init(.headline), colour: isSmall ? "secondaryLabel" : "label",
      lineLimit: nil)
    if !isRounded { environment.text.alignment = .centre }
  }

  func message(_ environment: inout Environment) {
    environment.setSystemText(
      .init(isRounded ? .subheadline : .footnote), colour: isAlert && !isRounded ? "label" : "secondaryLabel",
      lineLimit: nil)
    if !isRounded { environment.text.alignment = .centre }
  }

  func button(_ environment: inout Environment, role: String) {
    let weight = isRounded ? 500 : role == "cancel" ? 600 : 400
    environment.setSystemText(.init(isAlert || isRounded ? .body : .title3, weight: weight))
    environment[ControlPlace.self] = .alert
    let usual = isRounded ? Fill(system: "label") : environment.tintOrAccent
    environment.foregrounds = [role == "destructive" ? Fill(system: "systemRed") : usual]
  }

  /// A `Button` takes its colour from the tint and from its role.
  func actions(_ environment: inout Environment) {
    button(&environment, role: "")
    environment[Closing.self] = Closing(close: use.endPresentation)
    environment.tint = environment.foreground
    environment.foregrounds = []
  }

  func show(_ panel: AlertPanel, over screen: View) -> View {
    let view = (isAlert ? panel.alert : panel.dialog).from(Origin(use.name, at: use.environment.location))
    let beside = isAlert ? nil : use.tap(named: "Dismiss", fillsArea: false, use.endPresentation)
    return screen.dimmed(under: view, beside: beside, look: use.containerLook)
  }
}

extension AlertPanel {
  fileprivate mutating func add(_ action: View, role: String) {
    if role == "cancel", cancel == nil {
      cancel = action
    } else {
      buttons.append(action)
    }
  }
}
