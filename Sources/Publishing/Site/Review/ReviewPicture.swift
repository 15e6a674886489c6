import Catalog
import Changes
import Paths

/// Something that the Changes or the History page shows in an `<img>`. Its name follows from its content.
package enum ReviewPicture: Sendable {
  case image(ImageVersion)
  /// A PNG of the pixels that changed.
  case mask([UInt8])
  case wireframe(SceneSide, formerImages: [RepoPath: ImageVersion])
}

extension ReviewFindings {
  /// The pictures of the Changes page, by the last part of their addresses.
  package var pictures: [String: ReviewPicture] {
    var pictures: [String: ReviewPicture] = [:]
    for change in images {
      for version in [change.old, change.new].compactMap(\.self) { pictures[version.id.description] = .image(version) }
      if let name = change.maskName, let mask = change.difference?.mask { pictures[name] = .mask(mask) }
    }
    let former = formerImages
    for side in components.flatMap(\.stories).compactMap(\.scene).flatMap(\.sides) {
      pictures[side.name] = .wireframe(side, formerImages: former)
    }
    return pictures
  }
}

extension History {
  /// The pictures of the History page, by the last part of their addresses.
  package var pictures: [String: ReviewPicture] {
    Dictionary(versions.map { ($0.image.id.description, .image($0.image)) }) { newer, _ in newer }
  }
}
