import Catalog
import JSON
import PlainText

extension Page {
  init(unclaimed context: PageContext) {
    let folders: [JSON] = context.reader.listing.unclaimedFolders.map {
      [
        "name": $0.name, "url": $0.id.url, "count": $0.snapshotCount.counting("image"),
        "folder": $0.stories.first?.snapshots.first?.path.parent.string,
      ]
    }
    self.init(
      template: "unclaimed", title: "Unclaimed images", data: ["folders": folders, "hasFolders": !folders.isEmpty])
  }
}
