import Catalog
import Paths
import PlainText
import XML

/// All that one storyboard or xib says, with no knowledge of any other file.
package final class InterfaceBuilderFile: Sendable, Equatable {
  package let path: RepoPath
  /// The `<document>` element, or nil when the file cannot be read.
  package let root: IBElement?
  /// The scenes, with the entry point first and the rest in the order that segues reach them.
  package let scenes: [SceneFacts]
  package let mentions: InterfaceBuilderNames
  package let diagnostics: [Diagnostic]
  /// This is false when the file is damaged, and so may define more than was read.
  package let isWhole: Bool

  package var isStoryboard: Bool { path.fileExtension == "storyboard" }

  /// The kind of device that the file was last shown on, which its frames are for.
  package var idiom: AssetTraits.Idiom {
    guard let root else { return .iphone }
    if root.platform == .macOS { return .mac }
    if root.platform == .watchOS { return .watch }
    if root.has("targetRuntime", "AppleTV") { return .tv }
    let isPad =
      root.has("targetRuntime", "iOS.CocoaTouch.iPad") || root.child(named: "device")?.id?.begins(with: "ipad") == true
    return isPad ? .ipad : .iphone
  }

  package init(_ raw: [UInt8], at path: RepoPath) {
    let document = Document(CleanText.bytes(from: raw), at: path)
    self.path = path
    root = document.root
    isWhole = document.problem == nil
    mentions = root.map(InterfaceBuilderNames.init) ?? InterfaceBuilderNames()
    scenes = root.map { [mentions] in SceneFacts.all(in: $0, classes: mentions.classes) } ?? []
    if let problem = document.problem {
      diagnostics = [problem]
    } else {
      diagnostics = root.map { InterfaceBuilderFileCheck($0, at: path).diagnostics } ?? []
    }
  }

  /// The view that a class loads from this xib: the one of that class, else the first if the class owns the file or
  /// bears its name.
  package func rootView(of className: String) -> IBElement? {
    let views = scenes.lazy.map(\.object).filter { $0.frame != nil }
    if let own = views.first(where: { $0.customClass == className }) { return own }
    let isOwner = root?.items(of: "objects").contains { $0.isFilesOwner && $0.customClass == className } == true
    return isOwner || path.stem.composed == className ? views.first : nil
  }

  /// Identity is enough, because an instance never changes and a file that is read again gets a new one.
  package static func == (left: InterfaceBuilderFile, right: InterfaceBuilderFile) -> Bool { left === right }
}

/// The XML of a file, or what is wrong with it.
private struct Document {
  private(set) var root: IBElement?
  private(set) var problem: Diagnostic?

  init(_ bytes: [UInt8], at path: RepoPath) {
    let conflict = MergeConflict(in: bytes)
    do {
      let element = try XMLTree(conflict?.ourSide ?? bytes).root
      if element.isNamed("document") {
        root = element
      } else {
        let message =
          element.isNamed("archive")
          ? "this is Xcode 4's format, which is not supported; open the file in a newer Xcode and save it"
          : "this is XML, but not Interface Builder's; restore the file from git, or rename it"
        problem = Diagnostic(.unsupportedFile, file: path, line: element.line, message: message)
      }
    } catch {
      problem = Diagnostic(error, in: path)
    }
    guard let conflict else { return }
    let message = "a merge left conflict marks here, and Xcode cannot open the file; resolve the conflict"
    problem = Diagnostic(.syntaxError, file: path, line: conflict.line, message: message)
  }
}

extension Diagnostic {
  fileprivate init(_ error: XMLError, in path: RepoPath) {
    let (rule, message): (Rule, String) =
      switch error.cause {
      case .empty: (.unreadableFile, "the file is empty; restore it from git, or delete it")
      case .cutOff: (.unreadableFile, "the file is cut off; restore it from git")
      case .malformed(let words):
        (.syntaxError, "the XML is broken here: \(words); mend it, or restore the file from git")
      case .declaresEntity:
        (.unsupportedFile, "the file has a DTD of its own, which is never loaded; remove its `DOCTYPE`")
      case .tooDeep(let limit):
        (
          .limitExceeded,
          "elements nest more than \(limit) deep; flatten them, or add the file to \"exclude\" in storyshelf.json"
        )
      }
    self.init(rule, file: path, line: error.line, message: message)
  }
}
