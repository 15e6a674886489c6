import Catalog
import Interpreter
import Paths

/// Hears of each image that a run of tests asks for.
final class Recorder {
  /// No test of a real app comes near this, while a loop whose end is guessed may.
  private static let mostImages = 5000
  /// A file system refuses a longer name.
  private static let longestName = 1024

  private(set) var images: [RecordedImage] = []
  var example: RecordedImage.Place?
  var configuration: RecordedImage.Configuration?
  /// Says whether an image's subject is to be worked out, and handed to `show`.
  var wants: (RecordedImage) -> Bool = { _ in false }
  var show: (Result<Shot, any Error>) throws -> Void = { _ in }
  private var counters: [RecordedImage: Int] = [:]

  /// These are the library's ways to reach its host.
  static let table = LibraryTable(
    "enum _Recorder", module: "XCTest",
    [
      .source(
        """
        enum Ending { case nothing, counter, settings, identifier, anything }
        static var gap: String { "\(RecordedImage.gap)" }
        /// The test in hand: the names of its type and of its function.
        static var suite = ""
        static var function = ""
        /// Joins the parts that are not nil or empty. One that is not known gives a gap.
        static func join(_ parts: [String?], with separator: String) -> String {
          parts.map { text($0) }.filter { !$0.isEmpty }.joined(separator: separator)
        }
        """),
      .native("static func text(_ part: String?) -> String", .storesArguments) { .string($0[0].textOrGap) },
      .native("static func names(_ list: [String]) -> [String]", .storesArguments) { call in
        call[0].unknown == nil ? call[0] : .array([call[0]])
      },
      // The result is whether the image's subject is wanted.
      .native("static func record(_ name: String, _ ending: Ending, in folder: String) -> Bool", .storesArguments) {
        call in
        guard case .enumCase(let position, _) = call[1], let ending = RecordedImage.Ending(rawValue: position) else {
          throw call[1].unexpected
        }
        return .bool(call.recorder?.record(call[0].textOrGap, ending, in: call[2].textOrGap) == true)
      },
      .native("@discardableResult static func record(path: String) -> Bool", .storesArguments) { call in
        .bool(call.recorder?.record(path: call[0].textOrGap) == true)
      },
      .native("static func enter(exampleIn file: String, line: Int)") { call in
        call.recorder?.example = RecordedImage.Place(file: try call[0].asString, line: try call[1].asInt)
        return .void
      },
      .native("static func enter(configuration name: String, in file: String, line: Int)") { call in
        let place = RecordedImage.Place(file: try call[1].asString, line: try call[2].asInt)
        call.recorder?.configuration = RecordedImage.Configuration(name: try call[0].asString, place: place)
        return .void
      },
      .native("static func leaveConfiguration()") { call in
        call.recorder?.configuration = nil
        return .void
      },
    ])

  /// Takes note of a path if it is an image's, and says whether that is wanted.
  @discardableResult func record(path: String) -> Bool {
    let file = RepoPath(String(path.drop { $0 == "/" }))
    guard RepoPath.snapshotExtensions.contains(file.fileExtension) else { return false }
    return record(file.stem, .nothing, in: file.parent.string)
  }

  private func record(_ name: String, _ ending: RecordedImage.Ending, in folder: String) -> Bool {
    guard images.count < Self.mostImages, name.utf8.count <= Self.longestName else { return false }
    var image = RecordedImage(
      name: name, ending: ending, folder: folder, example: example, configuration: configuration)
    images.append(image)
    guard ending == .counter else { return wants(image) }
    counters[image, default: 0] += 1
    image.name += ".\(counters[image] ?? 1)"
    image.ending = .nothing
    return wants(image)
  }
}

extension NativeCall {
  var recorder: Recorder? { interpreter[state: Recorder.self] }
}

extension Value {
  /// The text of a `String?`. Nil gives an empty one, and a value that is not known gives a gap.
  var textOrGap: String {
    switch self {
    case .string(let text): text
    case .none: ""
    default: String(RecordedImage.gap)
    }
  }
}
