import Catalog
import DisplayList
import Styles
import SwiftUIBindings

extension Conditions {
  /// A fixed layout is kept within these lengths, in points.
  private static let lengths = 1.0...10_000

  /// Joins what the reader chose with what the story's traits ask for.
  ///
  /// - Parameter system: The repository's own, for when the reader chose none.
  package init(_ options: Sketch.Options, for story: StoryCode, system: Sketch.System) {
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
  }

  private init(_ story: StoryCode, width: Double) {
    let upright = Device(nearestTo: width)
    self.init(device: story.isLandscape ? upright.landscape : upright)
    switch story.layout {
    case .fixed(let width, let height) where Self.lengths.contains(width) && Self.lengths.contains(height):
      sizing = .fixed(Size(width: width, height: height))
    case .sizeThatFits: sizing = .fitting
    default: sizing = story.isLandscape ? .screen : .automatic
    }
  }

  /// The size counts for more than the device's name, since libraries record one device under the name of another.
  private init(_ recording: Sketch.Recording) {
    let size = Size(width: recording.width, height: recording.height)
    let named = recording.device.flatMap { Device(name: $0) }
    let screen = [named, named?.landscape].compactMap(\.self).first { $0.size == size } ?? Device(size: size)
    self.init(device: screen ?? named ?? Device(nearestTo: Double(Sketch.Options().width)))
    device.scale = recording.scale
    isSnapshot = true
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
