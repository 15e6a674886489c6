import Catalog
import DisplayList
import SwiftProgram
import SwiftUIBindings
import ViewLayout

extension Sketch.View {
  /// The tree is written and freed by recursion, on threads with little stack.
  private static let deepest = 100

  /// Views that lie too deep become children of the deepest one that is kept.
  init(_ node: ViewNode, depth: Int = 0) {
    self.init(alone: node)
    children = depth < Self.deepest ? node.children.map { Self($0, depth: depth + 1) } : Self.descendants(of: node)
  }

  private init(alone node: ViewNode) {
    self.init(type: node.origin.type, frame: Frame(node.frame))
    text = node.text
    label = node.accessibilityLabel
    colour = node.look.colour.map(RGBA.init)
    textColour = node.look.textColour.map(RGBA.init)
    textSize = node.look.textSize
    font = node.look.subject?.font
    imageName = node.look.subject?.imageName
    pictureKey = node.look.picture
    isMarked = node.origin.isMarked
    file = node.origin.file
    line = node.origin.line
  }

  private static func descendants(of node: ViewNode) -> [Self] {
    var found: [Self] = []
    var pending = Array(node.children.reversed())
    while let next = pending.popLast() {
      found.append(Self(alone: next))
      pending += next.children.reversed()
    }
    return found
  }
}

extension Sketch.Note {
  init(_ note: Drawing.Note) {
    let kind: Kind =
      switch note.kind {
      case .placeholder: .placeholder
      case .guess: .guess
      case .ignored: .ignored
      case .conflict: .conflict
      }
    self.init(kind: kind, message: note.message, file: note.location?.file, line: note.location?.line)
  }
}

extension RGBA {
  init(_ solid: SolidColour) { self.init(red: solid.red, green: solid.green, blue: solid.blue, alpha: solid.alpha) }
}
