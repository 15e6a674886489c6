import Paths

/// A Markdown file that is part of the site.
package struct Document: Hashable, Sendable {
  package let path: RepoPath
  package let markdown: String

  package init(path: RepoPath, markdown: String) {
    self.path = path
    self.markdown = markdown
  }
}

/// A guide is a Markdown file with a page of its own, such as `Docs/Welcome.md`. The configuration's `guides` names it.
package struct Guide: Hashable, Sendable {
  package let id: String
  package let title: String
  package let document: Document

  package init(id: String, title: String, document: Document) {
    self.id = id
    self.title = title
    self.document = document
  }
}
