import Catalog
import Containers
import Paths

extension Component {
  /// Each story is a name and its code.
  init(
    _ name: String, stories: KeyValuePairs<String, String> = ["Default": ""],
    adjust: (inout Component) -> Void = { _ in }
  ) {
    self.init(id: ComponentID(name.slug), name: name, kind: .swiftui, file: RepoPath("Kit/\(name).swift"), line: 1)
    self.stories = stories.map { [id, file] name, code in
      let id = StoryID(component: id, anchor: name.slug)
      return Story(id: id, name: name, kind: .preview, declaration: "#Preview", file: file, line: 1, code: code)
    }
    adjust(&self)
  }
}

extension Catalog {
  init(_ components: [Component], guides: [Guide] = []) {
    self.init()
    for component in components { self.components[component.id] = Shared(component) }
    self.guides = guides
  }
}

extension Guide {
  init(_ title: String, markdown: String) {
    self.init(id: title.slug, title: title, document: Document(path: RepoPath("Docs/guide.md"), markdown: markdown))
  }
}
