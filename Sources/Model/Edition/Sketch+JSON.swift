import Catalog
import JSON

extension Sketch {
  /// The view tree and the notes, as both `storyshelf render` and the API give them.
  package func json(story: StoryID) -> JSON {
    [
      "story": story.string, "width": length(width), "height": length(height), "notes": notes.map(\.json),
      "missingPackages": missingPackages.map { ["module": $0.module, "command": $0.command] as JSON },
      "root": root?.json,
    ]
  }
}

extension Sketch.Note {
  fileprivate var json: JSON { ["kind": kind.rawValue, "message": message, "file": file, "line": line] }
}

extension Sketch.View {
  fileprivate var json: JSON {
    var members: [(String, JSON)] = [
      ("type", type.json), ("frame", [frame.x, frame.y, frame.width, frame.height].map(length).json),
    ]
    if let text { members.append(("text", text.json)) }
    if let label { members.append(("label", label.json)) }
    members.append(("marked", isMarked.json))
    members.append(("file", file.json))
    members.append(("line", line.json))
    members.append(("children", .array(children.map(\.json))))
    return .object(JSONObject(members))
  }
}

/// Rounds to hundredths of a point, which still tells the pixels of a 3x screen apart.
private func length(_ points: Double) -> JSON {
  let rounded = (points * 100).rounded() / 100
  guard rounded.isFinite else { return .int(0) }
  return Int(exactly: rounded).map(JSON.int) ?? .double(rounded)
}
