import Containers
import Paths
import XML

/// What a story from a storyboard or a xib is drawn from, and what it is joined to.
package struct Scene: Hashable, Sendable {
  package struct Segue: Hashable, Sendable {
    /// As the file spells it: `show`, `presentation`, `embed`, `relationship`, `unwind`.
    package let kind: String
    package let identifier: String?
    /// A relationship's name, or an unwind segue's action.
    package let detail: String?
    package let line: Int
    /// Nil for an unwind segue, and for one that leads nowhere.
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
  package let materials: Shared<SceneResources>
  package var isEntry = false
  package var segues: [Segue] = []
  /// Where a storyboard reference leads, when that is in the repository.
  package var target: StoryID?
  /// The scene's own class comes first.
  package var classes: [ClassUse] = []

  package init(object: XMLTree.Element, materials: Shared<SceneResources>) {
    self.object = object
    self.materials = materials
  }
}

/// One object with a custom class, and what the file expects of that class.
package struct ClassUse: Hashable, Sendable {
  package struct Connection: Hashable, Sendable {
    package enum Kind: String, Sendable {
      case outlet, action
    }

    package let kind: Kind
    /// A property, or a selector.
    package let name: String
    /// In words: what an outlet leads to, or what sends an action.
    package let peer: String
    package let line: Int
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
  /// Nil for a class from outside the repository.
  package var source: Source?
  /// Nil for a class that has no page, as one in Objective-C has not.
  package var page: ComponentID?

  package init(name: String, object: XMLTree.Element) {
    self.name = name
    self.object = object
  }
}
