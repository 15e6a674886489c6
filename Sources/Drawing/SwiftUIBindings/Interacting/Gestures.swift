import Interpreter
import ViewLayout

/// The modifiers that make any view answer to a tap, or keep it from answering.
enum Gestures {
  static let tables: [LibraryTable] = [
    .swiftUI("struct SubmitTriggers: OptionSet", source: GeometryTypes.optionSetMembers(["text": 1, "search": 2])),
    .modifiers([
      .modifier("func onTapGesture(count: Int = 1, perform action: @escaping () -> Void)") { view, use in
        view.touching(use.tap(fillsArea: false) { _ = try use["action"]?() })
      },
      // A still picture does not depend on the flag, so one that is not known is not noted.
      .modifier("func allowsHitTesting(_ isAllowed: Bool)") { view, use in
        (try? use["isAllowed"]?.value.asBool) == false ? view.touching(.ignored) : view
      },
      .setting("func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void)"),
    ]),
  ]
}
