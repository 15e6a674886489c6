import Catalog
import Containers
import Extraction
import Hashing
import Paths
import PlainText

/// The outcome of linking one image: the story that it shows, and what is wrong with it.
struct ImageLink {
  /// This is nil for an orphan, which no story claims, and for an image that several stories fit equally.
  let story: StoryRef?
  let snapshot: Snapshot
  let diagnostics: [Diagnostic]

  /// A story's images mostly have the same reason, so they share one copy of its text.
  private static let reasons = Memo<StableHash, String>()

  /// Fails when the image is not a snapshot.
  init?(_ search: ImageSearch, image: ImageInfo, index: FactIndex) {
    guard let claims = search.claims else { return nil }
    let name = search.image
    let path = name.path
    let winner = claims.count == 1 ? claims.first : nil
    let complaint = winner == nil ? Self.complaint(about: path, claimedBy: claims, index: index) : nil
    let leftover = winner?.variant ?? [name.words.textWithoutFirstCounter(from: name.words.endOfUnknownName)]
    let reason = winner?.reason ?? complaint.map { $0.message.uppercasingFirst + "." } ?? ""
    story = winner?.story
    snapshot = Snapshot(
      name, image: image, variant: Variant.of(parts: name.folder.settings + leftover),
      reason: Self.reasons.value(for: StableHash(reason)) { String(utf8: reason.utf8) },
      configuredScale: index.configuration.scale)
    diagnostics = [complaint, Self.damage(to: image, at: path)].compactMap { $0 }
  }

  private static func complaint(about path: RepoPath, claimedBy claims: [Claim], index: FactIndex) -> Diagnostic {
    guard !claims.isEmpty else {
      return Diagnostic(
        .orphanSnapshot, file: path,
        message: "no story or test fits this image's name; delete it if its source is gone, "
          + "or describe the name under \"snapshotPatterns\" in storyshelf.json")
    }
    let mostListed = 4
    let places = claims.prefix(mostListed).map { "\($0.story.file):\(index.story($0.story)?.line ?? 1)" }
    let others = claims.count > mostListed ? " and \(claims.count - mostListed) more" : ""
    return Diagnostic(
      .ambiguousSnapshot, file: path,
      message: "this image fits \(places.joined(separator: " and "))\(others) equally; "
        + "give the stories different names and record again")
  }

  private static func damage(to image: ImageInfo, at path: RepoPath) -> Diagnostic? {
    switch image.content {
    case .picture: nil
    case .lfsPointer:
      Diagnostic(.lfsPointer, file: path, message: "this is a Git LFS pointer, not the image; run `git lfs pull`")
    case .unreadable(let cause): Diagnostic(.unreadableFile, file: path, message: cause)
    case .oversized(let cause): Diagnostic(.limitExceeded, file: path, message: cause)
    }
  }
}
