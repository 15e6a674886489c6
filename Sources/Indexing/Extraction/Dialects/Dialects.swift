/// The readers of story syntax in Swift files. A new dialect is one file in this folder and one line here.
let dialects: [@Sendable (SwiftFile) -> [StoryFacts]] = [
  NativeBookStories.read,
  PreviewMacros.read,
  PreviewProviders.read,
  PlaybookScenarios.read,
  BookPages.read,
  StorybookPages.read,
  SwiftBookPages.read,
  TestFunctions.read,
  QuickExamples.read,
]
