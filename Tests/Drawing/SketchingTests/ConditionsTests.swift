import Catalog
import DisplayList
import Sketching
import Styles
import SwiftUIBindings
import Testing

private func conditions(_ change: (inout Sketch.Options) -> Void) -> Conditions {
  var options = Sketch.Options()
  change(&options)
  return Conditions(options, for: StoryCode(statements: 0..<0), system: .iOS18)
}

@Test func aWidthTakesTheNearestDevice() {
  #expect(conditions { $0.width = 800 }.device.isPad)
  #expect(conditions { $0.width = 391 }.device.size == Size(width: 391, height: 844))
}

@Test func theReadersSystemComesBeforeTheRepositorys() {
  #expect(conditions { _ in }.system == .iOS18)
  #expect(conditions { $0.system = .iOS26 }.system == .iOS26)
}

@Test(arguments: [("iPhone 13 mini", 50.0), ("iPhone 16", 44)])
func aRecordingsDeviceCountsOnlyIfItHasThatScreen(name: String, top: Double) {
  var recording = Sketch.Recording(width: 375, height: 812, scale: 2)
  recording.device = name
  let device = conditions { $0.recording = recording }.device
  #expect(device.safeArea.top == top)
  #expect(device.scale == 2)
}
