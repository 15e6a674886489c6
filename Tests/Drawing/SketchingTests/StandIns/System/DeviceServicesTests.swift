import Testing

struct DeviceServicesTests {
  @Test func permissionForNotificationsHasNotBeenAskedFor() {
    let code =
      """
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text).task {
            let settings = await UNUserNotificationCenter.current().notificationSettings()
            text = settings.authorizationStatus == .notDetermined ? "Ask" : "Asked"
          }
        }
      }
      """
    let story = "Card()"
    expectTexts(["Ask"], in: story, below: code)
  }

  @Test func noWatchIsPaired() {
    let story = #"Text(WCSession.isSupported() && !WCSession.default.isPaired ? "Alone" : "Paired")"#
    expectTexts(["Alone"], in: story)
  }

  @Test func noNetworkIsJoined() {
    let code =
      """
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            NEHotspotNetwork.fetchCurrent { text = $0?.ssid ?? "Offline" }
          }
        }
      }
      """
    let story = "Card()"
    expectTexts(["Offline"], in: story, below: code)
  }

  @Test func thePasteboardKeepsWhatIsCopied() {
    let code =
      """
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            UIImpactFeedbackGenerator(style: .light).impactOccurred()
            UINotificationFeedbackGenerator().notificationOccurred(.success)
            if !UIPasteboard.general.hasStrings { UIPasteboard.general.string = "Copied" }
            text = UIPasteboard.general.string ?? ""
          }
        }
      }
      """
    let story = "Card()"
    expectTexts(["Copied"], in: story, below: code)
  }
}
