import Hashing

/// What one class declaration, extension or category exposes to Objective-C, which is where a storyboard or xib looks
/// for its outlets and actions.
package struct ClassFacts: Equatable, Sendable {
  package enum Part: Sendable {
    case swiftClass, objectiveCInterface, objectiveCImplementation
    /// A Swift extension or an Objective-C category.
    case `extension`
    /// A `typealias`, through which the class may be extended.
    case alias
  }

  package let name: String
  package let part: Part
  /// This is 0 for an extension, so that moving one changes nothing.
  package var line = 0
  package var superclass: String?
  /// The name that `@objc(Name)` or a `typealias` gives the class.
  package var otherName: String?
  /// The properties that key-value coding can set.
  package var properties: [String] = []
  package var selectors: [String] = []
  /// The selectors that an unwind segue or a segue action may call, on whichever controller has them.
  package var segueSelectors: [String] = []
  /// The hashes of the names of the Swift members that have no attribute such as `@objc` or `@IBOutlet`.
  var unmarked: [UInt32] = []
  /// Whether `@objcMembers` exposes the unmarked members all the same.
  package var exposesAll = false
  /// Whether it adopts a protocol. An `@objc` protocol exposes the methods that it asks for.
  package var adoptsProtocols = false
  /// Whether it may answer to any name, because it handles unknown keys or messages, or its file does not parse.
  package var mayHaveAnyMember = false

  private static let catchAlls: Set = [
    "setValue:forUndefinedKey:", "setValue:forKey:", "forwardInvocation:", "forwardingTargetForSelector:",
    "forwardingTargetFor:",
  ]

  /// Whether it has a method that handles unknown keys or messages.
  var hasCatchAll: Bool { selectors.contains(where: Self.catchAlls.contains) }

  package func hasUnmarkedMember(named name: String) -> Bool { unmarked.contains(Self.hash(name)) }

  static func hash(_ name: String) -> UInt32 { UInt32(truncatingIfNeeded: StableHash(name).value) }
}
