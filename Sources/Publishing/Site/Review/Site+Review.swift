import Catalog
import Changes
import Edition
import Foundation
import Git
import Hashing
import JSON
import Paths
import PlainText

// These pages depend on git as well as on the edition, so they are made for each request and never cached here.

extension Site {
  package func changesPage(_ findings: ReviewFindings, in edition: Edition) -> Resource {
    let root = ReviewRoute.changes.root
    let reader = reader(of: edition)
    let model = ChangesModel(
      reader: reader, imageURL: { root + findings.url(of: $0) },
      maskURL: { findings.maskURL(of: $0).map { root + $0 } },
      wireframeURL: { root + findings.url(ofFile: $0.name) }
    )
    return resource(
      Page(template: "changes", title: "Changes", data: model.data(for: findings)), at: .review(.changes), reader)
  }

  package func historyPage(_ history: Result<History, GitError>, in edition: Edition) -> Resource {
    let reader = reader(of: edition)
    let data: JSON =
      switch history {
      case .success(let history): history.model(reader)
      case .failure(let error): ["name": "History", "problem": messageModel(error.description)]
      }
    return resource(Page(template: "history", title: "History", data: data), at: .review(.history), reader)
  }

  /// The report of `diff`: one HTML file that needs no other. It has the built-in look, since a repository's theme may
  /// hold scripts.
  package func report(_ findings: ReviewFindings, in edition: Edition, bytes: @escaping (ImageVersion) -> [UInt8]?)
    -> [UInt8]
  {
    func inline(_ bytes: [UInt8], as type: String?) -> String {
      "data:\(type ?? "image/png");base64," + Data(bytes).base64EncodedString()
    }
    func text(of assets: [String]) -> String { String(utf8: assets.flatMap { builtInTheme.assets[$0]?.bytes ?? [] }) }
    let model = ChangesModel(
      reader: nil,
      imageURL: { version in
        bytes(version).flatMap { try? version.info.shown($0) }.map { inline($0, as: version.info.contentType) }
      },
      maskURL: { $0.difference.map { inline($0.mask, as: nil) } },
      wireframeURL: { [self] side in
        inline(wireframe(of: side, former: findings.formerImages, bytes: bytes).bytes, as: "image/svg+xml")
      })
    let shell: JSON = [
      "siteTitle": edition.title, "script": text(of: ["js/changes.js"]),
      "styles": text(of: ["base", "page", "code", "pictures", "changes"].map { "css/\($0).css" }),
    ]
    return builtInTheme.render("export/report", shell.merging(model.data(for: findings)))
  }
}

extension ReviewFindings {
  /// The address of one of the page's pictures. The base is part of it, so that any server can check that the image is
  /// one that it would list.
  func url(ofFile name: String) -> String { "\(ReviewRoute.changes.url)\(name)?base=\(ref.percentEncodedPath)" }

  func url(of version: ImageVersion) -> String { url(ofFile: version.id.description) }

  func maskURL(of change: SnapshotChange) -> String? { change.maskName.map(url(ofFile:)) }
}

extension SnapshotChange {
  /// The file name of the picture of changed pixels, which follows from that picture's content.
  var maskName: String? { difference.map { "mask-" + StableHash($0.mask).hex } }
}

extension RepoPath {
  var historyURL: String { ReviewRoute.history.url + "?path=" + string.percentEncodedPath }
}

extension History {
  func url(of version: ImageVersion) -> String {
    "\(ReviewRoute.history.url)\(version.id)?path=\(snapshot.path.string.percentEncodedPath)"
  }

  fileprivate func model(_ reader: EditionReader) -> JSON {
    let component = reader.component(story.component)
    let name = [component?.name, component?.stories.first { $0.id == story }?.name].compactMap(\.self).joined(
      separator: " › ")
    let models: [JSON] = versions.map { version in
      let image = version.image
      let picture = pictureModel(
        image.path, image.info, scale: snapshot.scale, description: version.commit?.subject ?? name)
      return [
        "commit": version.commit.map(commitModel), "oldName": image.path == snapshot.path ? nil : image.path.string,
        "picture": picture.merging(["url": image.info.size == nil ? nil : url(of: image)]),
        // A submodule's commit cannot be the base of the repository around it.
        "compareURL": (image.origin == .commit(repository: .root) ? version.commit : nil).map {
          "\(ReviewRoute.changes.url)?base=\($0.id)#_changed-\(story.component.string.percentEncodedPath)"
        },
      ]
    }
    return [
      "name": name, "storyURL": story.url, "path": snapshot.path.string, "count": versions.count.counting("version"),
      "versions": models, "isCut": isCut, "isDark": snapshot.isDark,
    ]
  }
}

func commitModel(_ commit: Commit) -> JSON {
  commitJSON(commit).merging(["short": commit.id.short, "day": String(commit.date.prefix("YYYY-MM-DD".count))])
}
