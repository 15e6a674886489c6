import Testing

struct SessionsTests {
  @Test func anAwaitedRequestFails() {
    let code =
      #"""
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text).task {
            do { _ = try await URLSession.shared.data(from: URL(string: "https://example.com/a.png")!) } catch {
              text = "\((error as? URLError)?.errorCode ?? 0)"
            }
          }
        }
      }
      """#
    let story = "Card()"
    expectTexts(["-1009"], in: story, below: code)
  }

  @Test func aTaskCallsItsHandlerOnceItIsResumed() {
    let code =
      """
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            URLSession(configuration: .ephemeral).dataTask(with: URL(string: "https://example.com/a.png")!) { data, _, error in
              text = data == nil && error != nil ? "Failed" : "Loaded"
            }.resume()
          }
        }
      }
      """
    let story = "Card()"
    expectTexts(["Failed"], in: story, below: code)
  }

  @Test func aTaskThatIsNotResumedDoesNothing() {
    let code =
      """
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            _ = URLSession.shared.dataTask(with: URL(string: "https://example.com/a.png")!) { _, _, _ in text = "Failed" }
          }
        }
      }
      """
    let story = "Card()"
    expectTexts(["Waiting"], in: story, below: code)
  }

  @Test func aPublisherOfARequestFails() {
    let code =
      #"""
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            _ = URLSession.shared.dataTaskPublisher(for: URL(string: "https://example.com/a.png")!)
              .map(\.data).map { "\($0.count)" }.replaceError(with: "Failed").sink { text = $0 }
          }
        }
      }
      """#
    let story = "Card()"
    expectTexts(["Failed"], in: story, below: code)
  }
}
