import Containers
import Paths
import XML

/// A scene is one screen of a storyboard, such as a `LoginViewController` with its views, or one top-level view of a
/// xib.
///
/// The file is a component, and each of its scenes is a story. A scene's picture is a wireframe, which is drawn on
/// request from the XML and the resources that are kept here.
package struct Scene: Hashable, Sendable {
  /// A transition from this scene to another.
  package struct Segue: Hashable, Sendable {
    /// The kind as the file spells it: `show`, `presentation`, `embed`, `relationship` or `unwind`.
    package let kind: String
    package let identifier: String?
    /// A relationship's name, or an unwind segue's action.
    package let detail: String?
    package let line: Int
    /// The destination is nil for an unwind segue, and for one that leads nowhere.
    package let destination: StoryID?

    package init(kind: String, identifier: String?, detail: String?, line: Int, destination: StoryID?) {
      self.kind = kind
      self.identifier = identifier
      self.detail = detail
      self.line = line
      self.destination = destination
    }
  }

  /// The controller, the storyboard reference, or a xib's top-level object.
  package let object: XMLTree.Element
  /// The colours, images, translations and xibs that the scene takes from other files.
  package let sceneResources: Shared<SceneResources>
  /// Whether this is the storyboard's initial view controller.
  package var isEntry = false
  package var segues: [Segue] = []
  /// Where a storyboard reference leads, when that is in the repository.
  package var target: StoryID?
  /// The objects that have custom classes. The scene's own class comes first.
  package var classes: [ClassUse] = []

  package init(object: XMLTree.Element, sceneResources: Shared<SceneResources>) {
    self.object = object
    self.sceneResources = sceneResources
  }
}

/// One object with a custom class, and what the file expects of that class.
package struct ClassUse: Hashable, Sendable {
  /// An outlet or an action that the class must declare.
  package struct Connection: Hashable, Sendable {
    package enum Kind: String, Sendable {
      case outlet, action
    }

    package let kind: Kind
    /// The outlet's property, or the action's selector.
    package let name: String
    /// The other end in words: what an outlet leads to, or what sends an action.
    package let peer: String
    package let line: Int
    /// Whether the class lacks the property or the method.
    package var isStale = false

    package init(_ kind: Kind, name: String, peer: String, line: Int) {
      self.kind = kind
      self.name = name
      self.peer = peer
      self.line = line
    }
  }

  package struct Source: Hashable, Sendable {
    package let file: RepoPath
    package let line: Int

    package init(file: RepoPath, line: Int) {
      self.file = file
      self.line = line
    }
  }

  package let name: String
  package let object: XMLTree.Element
  package var connections: [Connection] = []
  /// Where the class is declared, or nil for a class from outside the repository.
  package var source: Source?
  /// The class's component. It is nil for a class that has no page, such as one in Objective-C.
  package var page: ComponentID?

  package init(name: String, object: XMLTree.Element) {
    self.name = name
    self.object = object
  }
}
