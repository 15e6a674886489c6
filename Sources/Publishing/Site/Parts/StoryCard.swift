import Catalog
import Edition
import JSON
import PlainText

/// The data for `parts/story`: code beside pictures.
func storyModel(_ story: Story, of component: Component, _ context: PageContext) -> JSON {
  if let scene = story.scene { return sceneCardModel(story, scene.value, of: component, context.reader) }
  let variants = Variants(story.snapshots)
  let pictures: [JSON] = variants.pictures.map { renderings in
    // The plainest rendering decides, so that all are framed alike.
    let points = renderings.first?.points
    let isSmall = points.map { isSizeOfControl(width: Double($0.width), height: Double($0.height)) } ?? false
    let models = renderings.enumerated().map { index, snapshot in
      renderingModel(snapshot, subject: "\(component.name), \(story.name)").merging([
        "isShown": index == 0, "isSmall": isSmall,
        "historyURL": context.isLive ? snapshot.path.historyURL : nil,
      ])
    }
    return ["renderings": models]
  }
  // `story.css` shows this many pictures until the reader unfolds the rest.
  let picturesBeforeFold = 12
  let sketch = sketchPlaceModel(story, of: component)
  return [
    "sketch": sketch, "storyID": story.id.string, "isTest": story.kind == .test,
    "pictureCount": pictures.count > picturesBeforeFold ? pictures.count.grouped : nil,
    "code": story.code.nonEmpty.map { codeModel($0) },
    "place": story.kind == .orphan ? nil : placeModel(story.file, line: story.line, context.reader),
    "pictures": pictures, "hasPictures": !pictures.isEmpty,
    "isStacked": story.code.isEmpty || needsFullWidth(variants),
  ]
}

/// A control, which is narrower than any screen, gets a margin of backdrop. The size is in points.
func isSizeOfControl(width: Double, height: Double) -> Bool { width < 300 && height < 80 }

private func renderingModel(_ snapshot: Snapshot, subject: String) -> JSON {
  let setting = Variants.title(of: snapshot.variant.axes)
  let description = [subject, snapshot.variant.label, setting].compactMap(\.self).joined(separator: ", ")
  let origin =
    switch snapshot.scaleSource {
    case .name: "from the file’s name"
    case .density: "from the density that the file records"
    case .device: "from the device"
    case .assumed: "assumed"
    }
  return [
    "picture": pictureModel(snapshot.path, snapshot.image, scale: snapshot.scale, description: description),
    "axes": Variants.query(snapshot.variant.axes), "label": snapshot.variant.label, "setting": setting,
    "isDark": snapshot.isDark, "path": snapshot.path.string, "reason": messageModel(snapshot.reason),
    "isLarge": snapshot.points.map { PhoneSize.isExceeded(width: $0.width, height: $0.height) } ?? false,
    // A picture that is longer than any iPad is scrolling content, and is cut until the reader unfolds it.
    "isTall": snapshot.points.map { $0.height > 1400 && $0.height / 2 > $0.width } ?? false,
    "scale": snapshot.scale,
    "points": snapshot.points.map { "\($0.width) × \($0.height) pt" },
    "pixels": snapshot.image.size.map { "\($0.width) × \($0.height) px at \(snapshot.scale)×, \(origin)" },
  ]
}

/// Whether the pictures need the whole card, with the code below them.
private func needsFullWidth(_ variants: Variants) -> Bool {
  let placeholder = (width: 300, height: 200)
  let sizes = variants.pictures.map { $0.first?.points ?? placeholder }
  if sizes.contains(where: { $0.width > PhoneSize.widest }) { return true }
  // A column of several pictures that is taller than one iPhone reads better as rows.
  let columnHeight = sizes.reduce(0) { $0 + Double($1.height) }
  return sizes.count > 1 && columnHeight > Double(PhoneSize.tallest)
}
