import Catalog
import Changes
import Configuration
import Edition
import Extraction
import Foundation
import Images
import Linking
import Paths
import Site

private let site = (try? Theme()).map { Site(theme: $0) }

/// Takes files all the way to their pages, since odd facts may trap long after they were parsed.
func publish(
  _ files: [String: [UInt8]], images: [String] = Seeds.imagePaths.map { $0 + ".png" },
  configuration: Configuration = Configuration()
) -> Catalog {
  var facts: [RepoPath: FileFacts?] = [:]
  for (name, bytes) in files {
    let path = RepoPath(name)
    facts[path] = FileKind(path).map { FileFacts($0, path: path, bytes: bytes) }
  }
  let picture = ImageInfo(content: .picture(.png, width: 60, height: 30, density: nil), fingerprint: 1)
  for name in images { facts[RepoPath(name)] = .image(picture) }
  let linker = Linker(configuration: configuration)
  linker.apply(facts)
  let edition = Edition(revision: 1, catalog: linker.catalog, configuration: configuration, repositoryName: "App")
  for (id, component) in edition.catalog.components {
    let scenes = component.value.stories.filter { $0.scene != nil }
    let wireframes = scenes.flatMap { story in
      ["light.svg", "dark.de.svg"].compactMap { Route(path: "wireframes/\(id)/\(story.id.anchor)/\($0)") }
    }
    for route in [Route.page(.component(id)), .text(.component(id))] + wireframes
      + scenes.map({ Route.api(.story($0.id)) })
    {
      _ = site?.resource(at: route, in: edition)
    }
  }
  for route in edition.catalog.designTokens.isEmpty
    ? [] : DesignTokenSection.allCases.map(DesignTokenRoute.page) + [.api, .export(.dark)]
  {
    _ = site?.resource(at: .designTokens(route), in: edition)
  }
  for route in edition.catalog.contracts.flatMap({ $0.value.routes(in: edition.catalog) }) {
    _ = site?.resource(at: route, in: edition)
  }
  _ = linker.generated(edition.catalog.components.flatMap(\.value.value.stories))
  return edition.catalog
}

/// The header, the metadata, the colour profile and, for a picture small enough to be quick, the pixels.
@Sendable func readImage(_ bytes: [UInt8]) -> Bool {
  guard let file = tmpfile() else { return false }
  defer { fclose(file) }
  let descriptor = fileno(file)
  guard write(descriptor, bytes, bytes.count) == bytes.count,
    let size = ImageInfo(fileAt: descriptor, size: bytes.count, fileExtension: "png").size
  else { return false }
  guard size.width < 500, size.height < 500 else { return true }
  if let reader = try? RowReader(descriptor: descriptor, size: bytes.count) {
    _ = try? Bitmap(shrinking: reader, width: 1, height: 1).encoded(as: reader.format)
  }
  _ = try? PixelDifference(from: Seeds.images[0], to: bytes, tolerance: 0)
  return true
}
