import Paths

extension Sketch {
  /// The settings that a reader has chosen for a sketch.
  package struct Options: Hashable, Sendable {
    package static let widths = 200...1400

    package var isDark = false
    package var isRightToLeft = false
    /// The text size is one of `Variant.textSizes`.
    package var textSize = "l"
    /// The language is nil for the one that the repository is developed in.
    package var language: String?
    /// The width of the screen, in points.
    package var width = 390
    /// The values of controls, by their names.
    package var inputs: [String: String] = [:]
    /// What the reader has done to the story, in order.
    package var events: [Event] = []
    /// The system is nil for the one that the repository is built for.
    package var system: System?
    /// One of the story's snapshots. With it, the sketch is drawn as that was recorded, and no other option counts.
    package var like: RepoPath?
    /// When this is set, it decides the size of the picture, whatever `width` and the story's own traits say.
    package var recording: Recording?

    /// Whether to inspect the drawing, in place of making its picture and its tree.
    package var isInspected = false

    package init() {}

    package static var dark: Self {
      var options = Self()
      options.isDark = true
      return options
    }
  }

  /// A look of iOS, by its major version.
  package enum System: Int, CaseIterable, Sendable {
    case iOS18 = 18
    case iOS26 = 26

    /// Finds the look that a version of iOS has. All before 26 look like 18.
    package init(majorVersion: Int) { self = majorVersion >= Self.iOS26.rawValue ? .iOS26 : .iOS18 }
  }

  /// How a snapshot library framed a story, for a sketch that is to be laid over its snapshot.
  package struct Recording: Hashable, Sendable {
    /// The width of the picture, in points.
    package var width: Double
    /// The height of the picture, in points.
    package var height: Double
    /// The number of pixels to a point.
    package var scale: Double
    /// The name of the device, if the snapshot's own name tells it.
    package var device: String?
    /// The snapshot's file. The settings above it tell more of how it was recorded.
    package var image: RepoPath?
    /// Which of a provider's unnamed previews it shows, if its name has a number for that.
    package var previewPosition: Int?
    /// Whether it is from SnapshotPreviews, which draws the app's window, and makes that as tall as a scroll view's content.
    package var isOfWindow = false
    /// Whether a picture with the size of a device's screen has that device's safe area.
    package var hasSafeArea = true

    package init(width: Double, height: Double, scale: Double) {
      self.width = width
      self.height = height
      self.scale = scale
    }
  }
}
