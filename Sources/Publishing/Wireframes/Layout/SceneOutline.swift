import InterfaceBuilder
import XML

/// The outer shape of a scene's wireframe: its size, and what stands around its views.
struct SceneOutline {
  /// How the scene is drawn.
  enum Form {
    /// The views are drawn at their frames.
    case views(root: IBElement)
    /// The objects are listed as a tree, because they have no frames. WatchKit's objects and menus are like that.
    case tree
    /// A card names a controller that has no view of its own, or a storyboard reference.
    case card
  }

  static let treeRowHeight = 22.0
  static let treeMargin = 10.0
  /// A longer tree is cut. The list beside the wireframe has it all.
  static let mostTreeRows = 60
  private static let barHeight = 44.0
  private static let titleBarHeight = 28.0

  let object: IBElement
  let form: Form
  /// The scene's navigation item or window. Its bar is drawn above the views, since the file does not say where the two
  /// would meet.
  private(set) var heading: IBElement?
  /// The area between the bars.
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
    let hasNoFrames = object.platform == .watchOS || object.isNamed("menu") || object.isNamed("application")
    let root = views.compactMap(\.self).first { $0.frame?.isEmpty == false }
    if !hasNoFrames, let root, let frame = root.frame {
      form = .views(root: root)
      // A static table is shown to its last row.
      let cells = root.items(of: "sections").flatMap { $0.items(of: "cells") }
      let lastRowEnd = cells.compactMap(\.frame).map { $0.maxY + 20 }.max() ?? 0
      content = Frame(width: max(1, frame.width), height: max(1, frame.height, lastRowEnd))
    } else if hasNoFrames, !object.isStoryboardReference {
      form = .tree
      // A tree that is cut has one more row, which says so.
      let rows = min(object.hierarchy.count, Self.mostTreeRows + 1)
      content = Frame(width: 340, height: Double(rows) * Self.treeRowHeight + 2 * Self.treeMargin)
    } else {
      form = .card
      content = Self.cardSize(of: object, window: window)
    }
    if let window {
      heading = window
      content.y = Self.titleBarHeight
    } else if let item = object.child(key: "navigationItem"), item.string("title") != nil || !item.parts.isEmpty {
      heading = item
      content.y = Self.barHeight
    }
    toolbarItems = object.items(of: "toolbarItems")
  }

  /// A container controller's card is as large as its window, or on iOS as the first screen of its storyboard.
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
