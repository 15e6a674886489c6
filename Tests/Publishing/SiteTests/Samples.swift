import Catalog
import Configuration
import Containers
import Edition
import Paths
import Site

func component(_ name: String, group: [String] = [], documentation: String? = nil, snapshots: [Snapshot] = [])
  -> Component
{
  let id = ComponentID(name.slug)
  let file = RepoPath(name + ".swift")
  var story = Story(
    id: StoryID(component: id, anchor: "plain"), name: "Plain", kind: .preview, declaration: "#Preview", file: file,
    line: 9, code: name + "()")
  story.snapshots = snapshots
  var component = Component(id: id, name: name, kind: .swiftui, file: file, line: 1)
  component.group = group
  component.reference.documentation = documentation
  component.stories = [story]
  return component
}

func snapshot(_ path: String, axes: [Variant.Axis: String] = [:], label: String? = nil) -> Snapshot {
  Snapshot(
    path: RepoPath(path),
    image: ImageInfo(content: .picture(.png, width: 600, height: 132, density: nil), fingerprint: 255),
    variant: Variant(name: "default", axes: axes, label: label), scale: (3, .assumed), reason: "It is named for it.")
}

func edition(_ components: Component..., revision: Int = 1) -> Edition {
  var catalog = Catalog()
  for component in components {
    catalog.components[component.id] = Shared(component)
    catalog.symbols[component.name] = [component.id]
  }
  return Edition(revision: revision, catalog: catalog, configuration: Configuration(), repositoryName: "Kit")
}

func html(_ route: Route, in edition: Edition) throws -> String? {
  try Site(theme: Theme()).resource(at: route, in: edition).map { String(decoding: $0.bytes, as: UTF8.self) }
}

let cardPage = Route.page(.component(ComponentID("card")))
