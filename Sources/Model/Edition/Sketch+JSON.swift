import Catalog
import JSON

extension Sketch {
  /// The view tree and the notes, as both `storyshelf render` and the API give them.
  ///
  /// - Parameter story: It is nil for a component that is drawn from no story.
  package func json(story: StoryID?) -> JSON {
    [
      "story": story?.string, "width": length(width), "height": length(height), "notes": notes.map(\.json),
      "missingPackages": missingPackages.map { ["module": $0.module, "command": $0.command] as JSON },
      "targets": targets.map(\.json), "steps": steps.map(\.json), "root": root?.json,
    ]
  }
}

extension Sketch.Note {
  fileprivate var json: JSON { ["kind": kind.rawValue, "message": message, "file": file, "line": line] }
}

extension Sketch.View.Frame {
  package var json: JSON { [x, y, width, height].map(length).json }
}

extension Sketch.Target {
  fileprivate var json: JSON {
    let own: JSON =
      switch kind {
      case .button: ["kind": "button"]
      case .toggle(let isOn): ["kind": "toggle", "value": isOn]
      case .option(let isSelected): ["kind": "option", "value": isSelected]
      case .field(let text, _, _): ["kind": "field", "value": text]
      case .slider(let value, _, _, _): ["kind": "slider", "value": value.isFinite ? value : 0]
      case .date(let stamp): ["kind": "date", "value": stamp]
      case .scroller(_, let offset, _): ["kind": "scroller", "value": length(offset)]
      }
    return (["name": name, "frame": frame.json] as JSON).merging(own)
  }
}

extension Sketch.Step {
  fileprivate var json: JSON { ["control": title, "file": file, "line": line, "actions": actions] }
}

extension Sketch.View {
  fileprivate var json: JSON {
    var members: [(String, JSON)] = [
      ("type", type.json), ("frame", frame.json),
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
