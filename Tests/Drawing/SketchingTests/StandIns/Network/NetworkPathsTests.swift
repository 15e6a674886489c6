import Testing

struct NetworkPathsTests {
  @Test func aMonitorDoesNotReport() {
    let code =
      """
      final class Model {
        var title = "Online"
        let monitor = NWPathMonitor()
        init() {
          monitor.pathUpdateHandler = { [weak self] in self?.title = $0.status == .satisfied ? "Online" : "Offline" }
          monitor.start(queue: .main)
        }
      }
      """
    let story = "Text(Model().title)"
    expectTexts(["Online"], in: story, below: code)
  }

  @Test func aMonitorHasNoQueueBeforeItStarts() {
    let story = #"Text(NWPathMonitor(requiredInterfaceType: .wifi).queue == nil ? "idle" : "started")"#
    expectTexts(["idle"], in: story)
  }

  @Test func theCurrentPathIsUnknown() {
    let story = #"Text(_isKnown(NWPathMonitor().currentPath) ? "known" : "unknown")"#
    expectTexts(["unknown"], in: story)
  }
}
