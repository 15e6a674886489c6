import Catalog
import Containers
import Edition
import Extraction
import Paths
import PlainText
import SwiftOutline

/// Runs the design checks that draw, on one story: as it is, dark, at a large text size and in a long language.
package struct StoryInspector {
  /// Text is then more than twice its usual size, which is what Apple asks an app to bear.
  private static let largeSize = "ax3"
  /// The languages whose texts are mostly the longest, in that order.
  private static let longLanguages = ["de", "fi", "ru", "el", "fr", "nl", "pl", "es", "pt", "it"]

  private let story: Story
  private let title: String
  private let state: any RepositoryState
  private let draw: (Sketch.Options) -> Sketch

  package init(_ story: Story, title: String, in state: any RepositoryState, draw: @escaping (Sketch.Options) -> Sketch)
  {
    self.story = story
    self.title = title
    self.state = state
    self.draw = draw
  }

  package var findings: [Diagnostic] {
    // A sketch is of a phone, and a watch or a Mac has other sizes and colours.
    guard state.platform(of: story.file) == .iOS else { return [] }
    let usual = sketch { _ in }
    guard let plain = usual.inspection else { return [] }
    // What is cut off even as it is, as a long summary may be, is mostly meant to be.
    let meant = Set(plain.flaws.filter(\.flaw.isOfRoom).map(\.place))
    let judgesColours = !story.picksColours
    var found = diagnostics(
      plain.flaws.filter { !$0.flaw.isOfRoom && (judgesColours || !$0.flaw.isOfColour) }, under: "")
    guard plain.hasText else { return found }
    if judgesColours, !state.isAlwaysLight {
      let dark = sketch { $0.isDark = true }.inspection?.flaws ?? []
      found += diagnostics(dark.filter(\.flaw.isOfColour), under: "")
    }
    func addFlawsOfRoom(under words: String, _ change: (inout Sketch.Options) -> Void) {
      let flaws = sketch(change).inspection?.flaws ?? []
      found += diagnostics(flaws.filter { $0.flaw.isOfRoom && !meant.contains($0.place) }, under: words)
    }
    // A story that gives itself a size leaves no room to grow, which the app may well do. One that is too wide for a
    // phone is meant for a tablet.
    guard !story.fixesItsSize, !plain.isTooWide, !isWidget else { return found }
    addFlawsOfRoom(under: "at the text size \(Self.largeSize.uppercased())") { $0.textSize = Self.largeSize }
    let languages = Self.longLanguages.lazy.compactMap { long in
      usual.languages.first { $0.prefix { $0 != "-" } == long }
    }
    if let language = languages.first {
      addFlawsOfRoom(under: "in the language \(language)") { $0.language = language }
    }
    return found
  }

  /// The system gives a widget its size, and holds back its text sizes.
  private var isWidget: Bool {
    let text = state.text(at: story.file) ?? []
    // An app's own screen imports WidgetKit only to ask for a reload.
    return text.contains(text: "import ActivityKit")
      || text.contains(text: "import WidgetKit") && !text.contains(text: "WidgetCenter")
  }

  private func sketch(_ change: (inout Sketch.Options) -> Void) -> Sketch {
    var options = Sketch.Options()
    options.isInspected = true
    change(&options)
    return draw(options)
  }

  private func diagnostics(_ flaws: [(flaw: DesignFlaws.Flaw, place: DesignFlaws.Place)], under condition: String)
    -> [Diagnostic]
  {
    flaws.distinct { [$0.flaw, $0.place] as [AnyHashable] }.filter(isInApp).map { flaw, place in
      let (rule, message) = describe(flaw, under: condition)
      return Diagnostic(rule, file: RepoPath(place.file), line: place.line, message: message)
    }
  }

  /// A view that a preview or a test makes is in no app. Nor are the texts of a scene that code fills in.
  private func isInApp(_ flaw: DesignFlaws.Flaw, at place: DesignFlaws.Place) -> Bool {
    let file = RepoPath(place.file)
    guard !file.isInTestFolder else { return false }
    guard file.fileExtension == "swift" else {
      let isFilledIn = story.scene?.value.classes.isEmpty == false
      return !isFilledIn || !(flaw.isOfRoom || flaw.isOfColour)
    }
    // A story of another form is known only by its code, which starts within two lines of its heading.
    let ownLines = story.line...story.line + story.code.count(where: \.isNewline) + 2
    if ![.preview, .provider].contains(story.kind), file == story.file, ownLines.contains(place.line) { return false }
    return state.text(at: file).map { Outline(SourceText($0)).isForPreviews(line: place.line) } != true
  }

  private func describe(_ flaw: DesignFlaws.Flaw, under condition: String) -> (rule: Diagnostic.Rule, message: String) {
    switch flaw {
    case .lowContrast(let text, let background):
      let ratio = (text.contrast(with: background) * 10).rounded(.down) / 10
      return (
        .lowContrast,
        "text in \(text.written) on \(background.written) has a contrast of \(ratio), under 3; change one of the colours"
      )
    case .cutOff:
      return (.clippedText, "this text is cut off \(condition), in \(title); let it wrap, or give it room to grow")
    case .overlap(let other):
      let place = "\(RepoPath(other.file).name):\(other.line)"
      return (
        .overlappingText, "this text runs into that of \(place) \(condition), in \(title); give them room to grow"
      )
    case .smallTarget(let width, let height):
      return (.smallTapTarget, "this button is \(width) × \(height) pt in \(title); make it at least 44 × 44")
    case .unlabelledImage:
      return (
        .unlabeledImage, "this image has no label for VoiceOver, in \(title); give it one, or mark it as decorative"
      )
    case .unlabelledButton:
      return (.unlabeledImage, "this button has only an image, with no label for VoiceOver, in \(title); give it one")
    }
  }
}

extension DesignFlaws.Flaw {
  fileprivate var isOfRoom: Bool {
    switch self {
    case .cutOff, .overlap: true
    case .lowContrast, .smallTarget, .unlabelledImage, .unlabelledButton: false
    }
  }

  fileprivate var isOfColour: Bool { if case .lowContrast = self { true } else { false } }
}

extension Story {
  /// The colours that a story gives its view, or puts behind it, are only samples.
  fileprivate var picksColours: Bool {
    let signs: [StaticString] = ["Color(", "Color.", "olor: ", "tint", ".background(", ".foregroundStyle("]
    return scene == nil && signs.contains(where: code.contains(text:))
  }

  /// A test frames its view as it sees fit.
  fileprivate var fixesItsSize: Bool {
    let signs: [StaticString] = [".frame(", ".fixed(", "fixedLayout"]
    return kind == .test || signs.contains(where: (heading + code).contains(text:))
  }
}
