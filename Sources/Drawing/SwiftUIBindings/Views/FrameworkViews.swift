import Catalog
import DisplayList
import Interpreter
import ViewLayout

/// The few views of Apple's other frameworks that ordinary screens hold.
enum FrameworkViews {
  static let tables: [LibraryTable] = [
    // A tip shows only once the app has configured TipKit, which a preview seldom does.
    .swiftUI(
      "struct TipView: View", [.views("init(_ tip: Any?, arrowEdge: Edge? = nil, action: Any? = nil)") { _ in [] }]),
    .swiftUI(
      "struct SignInWithAppleButton: View",
      [
        .source("enum Label { case signIn, signUp, `continue` }\nenum Style { case black, white, whiteOutline }"),
        .view("init(_ label: Label = .signIn, onRequest: _Callback, onCompletion: _Callback)", signInButton),
      ]),
    LibraryTable(globalsOf: "SwiftUI", [.source("typealias _Callback = (Any) -> Void")]),
    .modifiers([.setting("func signInWithAppleButtonStyle(_ style: SignInWithAppleButton.Style)")]),
  ]

  private static func signInButton(_ use: Use) throws -> View {
    let titles: [String?: String] = ["signUp": "Sign up with Apple", "continue": "Continue with Apple"]
    let title = titles[try use.caseName("label")] ?? "Sign in with Apple"
    let style = try use.setting("signInWithAppleButtonStyle")?.caseName("style") ?? "black"
    var inner = use.environment
    inner.foregrounds = [Fill(system: style == "black" ? "white" : "black")]
    inner.text = TextSettings()
    inner.text.font = DesignToken.Font(size: 19)
    inner.text.weight = 500
    let outline = Outline.rounded(CornerRadii(all: 6))
    let pane = outline.filled(with: Fill(system: style == "black" ? "black" : "white"), in: inner)
    let border = outline.inset(by: 0.5).stroked(Stroke(width: 1), with: Fill(system: "black"), in: inner)
    return try use.builder.text(title, in: inner).frame(maxWidth: .infinity, minHeight: 30, maxHeight: .infinity)
      .background(style == "whiteOutline" ? pane.overlay(border) : pane)
  }
}
