import Catalog
import Configuration
import Edition
import JSON
import PlainText

extension Page {
  /// The front page of a repository with no stories.
  init(empty context: PageContext, guides: [JSON]) {
    let listing = context.reader.listing
    let configuration = context.reader.everything.configuration
    let isNarrowed = !configuration.include.isEmpty || !configuration.exclude.isEmpty
    self.init(
      template: "empty", title: nil,
      data: [
        "guides": guides, "hasGuides": !guides.isEmpty,
        "example": codeModel("#Preview(\"Greeting\") {\n  Text(\"Hello\")\n}"),
        "views": listing.storyless.isEmpty ? nil : listing.storyless.count.counting("view"),
        "images": listing.unclaimedFolders.isEmpty ? nil : listing.unclaimedImageCount.counting("image"),
        "narrowedBy": isNarrowed ? configuration.file?.string : nil,
      ])
  }
}
