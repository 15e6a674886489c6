import InterfaceBuilder
import XML

/// The outer shape of a scene's wireframe: its size, and what stands around its views.
struct SceneOutline {
  enum Form {
    case views(root: IBElement)
    /// For objects that have no frames, as those of WatchKit and menus have not.
    case tree
    /// A controller with no view of its own, or a storyboard reference.
    case card
  }

  static let treeRowHeight = 22.0
  /// A longer tree is cut. The list beside the wireframe has it all.
  static let mostTreeRows = 60
  private static let barHeight = 44.0
  private static let titleBarHeight = 28.0

  let object: IBElement
  let form: Form
  /// A navigation item or a window. Its bar is drawn above the views, since where they would meet it is not stored.
  private(set) var heading: IBElement?
  private(set) var content: Frame
  private(set) var toolbarItems: [IBElement] = []

  var bounds: Frame { Frame(width: content.width, height: content.maxY + (toolbarItems.isEmpty ? 0 : Self.barHeight)) }

  init(_ object: IBElement) {
    self.object = object
    let window = object.isNamed("window") ? object : object.child(key: "window")
    let views = [
      object, object.child(key: "view"), window?.child(key: "contentView"), object.child(key: "splitView"),
      object.child(key: "tabView"),
    ]
    let tree = object.platform == .watchOS || object.isNamed("menu") || object.isNamed("application")
    if !tree, let root = views.compactMap(\.self).first(where: { $0.frame?.isEmpty == false }), let frame = root.frame {
      form = .views(root: root)
      // A static table is shown to its last row.
      let cells = root.items(of: "sections").flatMap { $0.items(of: "cells") }
      content = Frame(
        width: max(1, frame.width),
        height: max(1, frame.height, cells.compactMap(\.frame).map { $0.maxY + 20 }.max() ?? 0))
    } else if tree, !object.isStoryboardReference {
      form = .tree
      content = Frame(
        width: 340, height: Double(min(object.hierarchy.count, Self.mostTreeRows + 1)) * Self.treeRowHeight + 20)
    } else {
      form = .card
      content = Self.cardSize(of: object, window: window)
    }
    let item = object.child(key: "navigationItem").flatMap { $0.string("title") != nil || !$0.parts.isEmpty ? $0 : nil }
    heading = window ?? item
    content.y = window != nil ? Self.titleBarHeight : item != nil ? Self.barHeight : 0
    toolbarItems = object.items(of: "toolbarItems")
  }

  /// A container is as large as the first screen of its storyboard.
  private static func cardSize(of object: IBElement, window: IBElement?) -> Frame {
    let small = Frame(width: 280, height: 96)
    guard !object.isStoryboardReference else { return small }
    let screens = object.tree.root.items(of: "scenes").prefix(20).lazy.compactMap {
      $0.items(of: "objects").first?.child(key: "view")?.frame
    }
    let size = Frame(window?.child(key: "contentRect")) ?? (object.platform == .iOS ? screens.first : nil)
    return size.map { Frame(width: max(small.width, $0.width), height: max(small.height, $0.height)) } ?? small
  }
}
