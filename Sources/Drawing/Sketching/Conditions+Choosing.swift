import Catalog
import DisplayList
import Styles
import SwiftUIBindings
import TestRunning

extension Conditions {
  /// A fixed layout is kept within these lengths, in points.
  private static let lengths = 1.0...10_000
  /// Mock services mostly answer within this many seconds, and what goes away by itself mostly stays for longer.
  private static let timeToSettle = 2.0
  /// A screen on which longer texts are inspected is this many times taller. A preview that ran out of height would
  /// squeeze them, where the app may well put the view in a scroll view.
  private static let roomToGrow = 4.0

  /// Joins what the reader chose with what the story's traits ask for.
  ///
  /// - Parameter system: The repository's own, for when the reader chose none.
  package init(_ options: Sketch.Options, for story: StoryCode?, system: Sketch.System) {
    if let recording = options.recording {
      self.init(recording)
    } else {
      self.init(story, width: Double(options.width))
    }
    self.system = (options.system ?? system) == .iOS18 ? .iOS18 : .iOS26
    isDark = options.isDark
    isRightToLeft = options.isRightToLeft
    textSize = TextSize(name: options.textSize) ?? .large
    language = options.language
    events = options.events
    isInspected = options.isInspected
    if isInspected, textSize != .large || language != nil {
      device.size.height *= Self.roomToGrow
      sizing = .screen
    }
    // SnapshotPreviews takes its picture one turn of the main queue after the view has appeared.
    timeOnScreen = options.recording.map { $0.isOfWindow ? 0 : nil } ?? Self.timeToSettle
  }

  /// Lays what a test asks for over these conditions. A reader's choice of something unusual still counts, and a
  /// recording's size does.
  func framing(_ shot: Shot, options: Sketch.Options) -> Conditions {
    let usual = Sketch.Options()
    let isReading = options.recording == nil
    var framed = self
    framed.isSnapshot = true
    framed.showsGlass = shot.isInKeyWindow
    framed.timeOnScreen = shot.timeOnScreen
    if !(isReading && options.isDark) { framed.isDark = shot.isDark ?? isDark }
    if !(isReading && options.isRightToLeft) { framed.isRightToLeft = shot.isRightToLeft ?? isRightToLeft }
    let keepsTextSize = isReading && options.textSize != usual.textSize
    switch shot.frame {
    case .unknown:
      if !keepsTextSize { framed.textSize = shot.textSize ?? textSize }
      return framed
    case .smallest:
      framed.sizing = options.recording.map { .fixed(Size(width: $0.width, height: $0.height)) } ?? .smallest
    case .fixed(let width, let height, let asked):
      let safeArea = safeArea(for: shot, asking: asked, isUpright: height > width)
      guard Self.lengths.contains(width), Self.lengths.contains(height) else { break }
      // A picture that records no scale was given one by a guess, which the test's frame can correct.
      let pixelsPerPoint = options.recording.map { $0.width * $0.scale / width }
      let isRescaled = pixelsPerPoint.map { [1, 2, 3].contains($0) && $0 != device.scale } ?? false
      if isRescaled, let pixelsPerPoint { framed.device.scale = pixelsPerPoint }
      let recorded = isRescaled ? nil : options.recording
      let chosenWidth = options.width == usual.width ? width : Double(options.width)
      let size = Size(
        width: recorded?.width ?? chosenWidth,
        height: options.recording.map { $0.height * $0.scale / framed.device.scale } ?? height)
      let isScreen = safeArea != Device.SafeArea() || shot.isPad
      framed.sizing = isScreen ? .screen : .fixed(size)
      if isScreen {
        framed.device = Device(
          name: shot.isPad ? "iPad" : "iPhone", size: size, scale: framed.device.scale, safeArea: safeArea)
      }
    }
    if !keepsTextSize { framed.textSize = shot.textSize ?? .large }
    return framed
  }

  /// The simulator is taken to be the newest iPhone Pro of its system. A view in its key window has its safe area, and
  /// one in any other window of an app still keeps clear of its status bar.
  private func safeArea(for shot: Shot, asking asked: Device.SafeArea, isUpright: Bool) -> Device.SafeArea {
    guard asked != Device.SafeArea(), isUpright, !shot.isPad else { return asked }
    if shot.isInKeyWindow, let simulator = Device(name: system == .iOS26 ? "iPhone 17 Pro" : "iPhone 15 Pro") {
      return simulator.safeArea
    }
    var safeArea = asked
    if isInsideApp { safeArea.top = max(asked.top, Device.statusBarHeight) }
    return safeArea
  }

  private init(_ story: StoryCode?, width: Double) {
    let upright = Device(nearestTo: width)
    let isLandscape = story?.isLandscape == true
    self.init(device: isLandscape ? upright.landscape : upright)
    switch story?.layout {
    case .fixed(let width, let height) where Self.lengths.contains(width) && Self.lengths.contains(height):
      sizing = .fixed(Size(width: width, height: height))
    case .sizeThatFits: sizing = .fitting
    default: sizing = isLandscape ? .screen : .automatic
    }
  }

  /// The size counts for more than the device's name, since libraries record one device under the name of another.
  private init(_ recording: Sketch.Recording) {
    let size = Size(width: recording.width, height: recording.height)
    let named = recording.device.flatMap { Device(name: $0) }
    var screen = [named, named?.landscape].compactMap(\.self).first { $0.size == size } ?? Device(size: size)
    if screen == nil, recording.isOfWindow {
      screen = Device.all.first { $0.size.width == size.width && $0.size.height < size.height }
      screen?.size = size
    }
    // Of the iPhones with two pixels to a point, tests mostly run on those that are 375 by 667 points.
    let simulator = recording.scale == 2 ? Device(size: Size(width: 375, height: 667)) : nil
    self.init(device: screen ?? named ?? simulator ?? Device(nearestTo: Double(Sketch.Options().width)))
    device.scale = recording.scale
    isSnapshot = true
    showsGlass = recording.isOfWindow
    previewPosition = recording.previewPosition
    sizing = screen != nil && recording.hasSafeArea ? .screen : .fixed(size)
  }
}

extension Device {
  /// The device whose screen is closest to a width, with its screen made just that wide.
  fileprivate init(nearestTo width: Double) {
    self = Self.all.reduce(Self.all[0]) { abs($1.size.width - width) < abs($0.size.width - width) ? $1 : $0 }
    size = Size(width: width, height: size.height)
  }
}
