import Testing

struct SelectorsTests {
  @Test func aSelectorDoesNotCallItsMethod() {
    let code =
      """
      final class Model: NSObject {
        var title = "Inbox"
        @objc func reload(_ sender: Any) { title = "Changed" }
        func watched() -> Model {
          _ = #selector(reload)
          return self
        }
      }
      """
    let story = "Text(Model().watched().title)"
    expectTexts(["Inbox"], in: story, below: code)
  }

  @Test func aSelectorMayNameAMethodOfUIKit() {
    let code =
      """
      final class Model: NSObject {
        var title = "Inbox"
        @objc func reload(_ sender: Any) { title = "Changed" }
        func watched() -> Model {
          _ = #selector(UIResponder.resignFirstResponder)
          return self
        }
      }
      """
    let story = "Text(Model().watched().title)"
    expectTexts(["Inbox"], in: story, below: code)
  }

  @Test func aSelectorCanBeMadeFromAName() {
    let code =
      """
      final class Model: NSObject {
        var title = "Inbox"
        @objc func reload(_ sender: Any) { title = "Changed" }
        func watched() -> Model {
          _ = NSSelectorFromString("reload:")
          return self
        }
      }
      """
    let story = "Text(Model().watched().title)"
    expectTexts(["Inbox"], in: story, below: code)
  }
}
