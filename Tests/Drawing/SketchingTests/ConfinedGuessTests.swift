import Testing

/// A guess inside a method that gives no result marks a sketch only if the sketch reads what it may have changed.
struct ConfinedGuessTests {
  private static let code = """
    enum Theme {
      static var name = "plain"
      static let motto = Server.isOpen ? "open" : "shut"
    }
    final class Account {
      static let shared = Account()
      var plan = "free"
      func close() { plan = "none" }
    }
    final class Tracker {
      var state = "idle"
      func track() { if Server.isListening { print("sent") } }
      func restyle() { if Server.isReady { Theme.name = "festive" } }
      func upgrade(_ account: Account) { if Server.hasFailed { account.plan = "paid" } }
      func warn() { if Server.hasFailed { Theme.name = "red" } }
      func signOut() { if Server.hasFailed { Account.shared.close() } }
      func restore() { Server.restore { Account.shared.plan = $0 } }
      func log() { print(Theme.motto) }
      func alarm() { if Server.hasFailed { paintRed() } }
      func expire() { if Server.hasFailed { world.account.close() } }
    }
    func paintRed() { Theme.name = "red" }
    final class World {
      static let only = World()
      let account = Account()
      var year = "2000"
    }
    var world: World { World.only }
    """

  @Test func aGuessThatNothingReadsLeavesNoMark() {
    expectTexts(["plain"], in: "let _ = Tracker().track()\nText(Theme.name)", below: Self.code)
  }

  @Test func aMethodThatIsReachedThroughAComputedGlobalLeavesTheRestOfItAlone() {
    expectTexts(["2000"], in: "let _ = Tracker().expire()\nText(world.year)", below: Self.code)
  }

  @Test func outsideCodeIsTakenToChangeOnlyWhatItIsHanded() {
    let story = "let tracker = Tracker()\nlet _ = Server.register(tracker, as: Theme.name)\nText(Theme.name)"
    expectTexts(["plain"], in: story, below: Self.code)
  }

  @Test func aBundleStillGivesTextsAfterItsIdentifierWasAskedFor() {
    let story = "let _ = Bundle.main.bundleIdentifier\nText(NSLocalizedString(\"Hello\", comment: \"\"))"
    expectTexts(["Hello"], in: story)
  }

  @Test func codeThatCannotBeRunAndAssignsMarksTheGlobals() {
    let drawn = sketch("let _ = Server.run { Theme.name = \"other\" }\nText(Theme.name)", below: Self.code)
    #expect(drawn.notes.map(\.kind) == [.guess])
  }

  @Test(arguments: [
    ("tracker.track()", "tracker.state", "Server.isListening"),
    ("tracker.restyle()", "Theme.name", "Server.isReady"),
    ("tracker.upgrade(account)", "account.plan", "Server.hasFailed"),
    ("tracker.warn()", "Theme.name", "Server.hasFailed"),
    ("tracker.signOut()", "Account.shared.plan", "Server.hasFailed"),
    ("tracker.restore()", "Account.shared.plan", "Server"),
    ("tracker.alarm()", "Theme.name", "Server.hasFailed"),
    ("tracker.expire()", "world.account.plan", "Server.hasFailed"),
    ("tracker.log()", "Theme.motto", "Server.isOpen"),
  ])
  func aGuessMarksWhatItMayHaveChanged(call: String, text: String, condition: String) {
    let story = "let tracker = Tracker()\nlet account = Account()\nlet _ = \(call)\nText(\(text))"
    let notes = sketch(story, below: Self.code).notes
    #expect(notes.contains { $0.kind == .guess && $0.message.contains(condition) })
  }

  @Test(arguments: [("Nowhere-Bold", 1), ("Georgia", 0)])
  func aFontThatCannotBeFoundIsAGuess(name: String, count: Int) {
    let notes = sketch(#"Text(UIFont(name: "\#(name)", size: 12) == nil ? "no" : "yes")"#, below: "").notes
    #expect(notes.count == count)
  }
}
