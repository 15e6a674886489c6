import Catalog
import Configuration
import Paths

extension Configuration {
  init(_ text: String, file: String = "storyshelf.json") throws(ConfigurationError) {
    try self.init(parsing: Array(text.utf8), file: RepoPath(file))
  }
}
