import Hashing

/// What one class declaration, extension or category gives to the Objective-C runtime, where a nib looks for it.
package struct ClassFacts: Equatable, Sendable {
  package enum Part: Sendable {
    case swiftClass, interface, implementation
    /// Also a category.
    case `extension`
    /// A `typealias`, through which the class may be extended.
    case alias
  }

  package let name: String
  package let part: Part
  /// 0 for an extension, so that moving one changes nothing.
  package var line = 0
  package var superclass: String?
  /// From `@objc(Name)`, or a `typealias`.
  package var otherName: String?
  /// Those that key-value coding can set.
  package var properties: [String] = []
  package var selectors: [String] = []
  /// Those that an unwind segue or a segue action may call, on whichever controller has them.
  package var segueSelectors: [String] = []
  /// The hashes of the names of the Swift members that are not marked for the runtime.
  var unmarked: [UInt32] = []
  /// Whether `@objcMembers` exposes those all the same.
  package var exposesAll = false
  /// Whether it adopts a protocol, which if it is `@objc` exposes the methods that it asks for.
  package var adoptsProtocols = false
  /// Whether it may answer to any name: it handles unknown keys or messages, or its file does not parse.
  package var isOpen = false

  static let catchAlls: Set = [
    "setValue:forUndefinedKey:", "setValue:forKey:", "forwardInvocation:", "forwardingTargetForSelector:",
    "forwardingTargetFor:",
  ]

  package func hasUnmarkedMember(named name: String) -> Bool { unmarked.contains(Self.hash(name)) }

  static func hash(_ name: String) -> UInt32 { UInt32(truncatingIfNeeded: StableHash(name).value) }
}
