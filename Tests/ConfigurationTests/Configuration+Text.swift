import Catalog
import Configuration

extension Configuration {
  init(_ text: String, file: String = "storyshelf.json") throws(ConfigurationError) {
    try self.init(parsing: Array(text.utf8), file: RepoPath(file))
  }
}
