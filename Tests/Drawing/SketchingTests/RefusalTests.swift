import Catalog
import Testing

private func refusal(ofBody body: String) -> String? {
  sketch("Card()", below: "struct Card: View { var body: some View {\n\(body)\n} }").refusal
}

@Test func aViewThatShowsNothingIsRefused() {
  #expect(refusal(ofBody: "EmptyView()") == "it shows nothing in its first state")
}

@Test func aViewIsRefusedWhenAThirdOfItWouldBeStandIns() {
  #expect(refusal(ofBody: #"VStack { Text("A"); Remote(); Remote() }"#)?.contains("stand-ins") == true)
  #expect(refusal(ofBody: #"VStack { Text("A"); Text("B"); Text("C"); Remote() }"#) == nil)
}

@Test func aViewIsRefusedWhenMostOfItWouldBeGuessed() {
  let body = #"VStack { if Outside.isReady { ForEach(0..<30) { Text("\($0)") } } else { Text("A") } }"#
  #expect(refusal(ofBody: body) == "most of it would be guessed")
}

@Test func aCrashIsRefusedWithItsPlace() {
  let expected = "`Card` cannot be evaluated: it would crash: an index is out of range (Card.swift:2)"
  #expect(refusal(ofBody: #"Text(["A"][1])"#) == expected)
}

@Test func anEndlessLoopIsRefused() {
  #expect(refusal(ofBody: #"while true {}; return Text("A")"#) == "it takes too much time or memory")
}
