/// The readers of stories in Swift files. A dialect is one library's way of writing a story, such as `#Preview { }`.
///
/// To add a dialect:
///
/// 1. Write a file in this folder with an enum that has `static func read(_ file: SwiftFile) -> [StoryFacts]`, and
///    open it with an example of what it reads. `BookPages.swift` is a short one to copy. A reader finds calls with
///    `file.tokens.calls(of:in:)`, and types and members in `file.declarations`. It runs on every Swift file, so it
///    should give up quickly on one that has nothing for it.
/// 2. Give each story a `StoryFacts.Origin`. `.book` serves for a catalog library that records no images. If the
///    library does record them, add a case that holds what their names are made from, and a scheme that reads those
///    names: see `NamingScheme.swift` in `Linking`.
/// 3. Add the reader to this list. Stories are sorted by line afterwards, so its place matters only within a line.
/// 4. Add a test to `Tests/Indexing/LinkingTests`, and a row to the table of stories in `docs/recognised.md`.
///
/// Two files in this folder are not listed: `PreviewProviders` calls `PreviewConfigurations`, and `ObjectiveCTests`
/// reads files that are not Swift.
let dialects: [@Sendable (SwiftFile) -> [StoryFacts]] = [
  NativeBookStories.read,
  PreviewMacros.read,
  PreviewProviders.read,
  PlaybookScenarios.read,
  BookPages.read,
  StorybookPages.read,
  SwiftBookPages.read,
  TestFunctions.read,
  SnapshotTestFunctions.read,
  QuickExamples.read,
]
