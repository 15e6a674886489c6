import Catalog

/// What a source file says of ComponentKit, beyond the types that it declares.
package struct ComponentKitFacts: Sendable {
  /// The state and source of each Objective-C++ component that the file implements, by the component's name.
  package var implementations: [String: ComponentKitReference] = [:]

  /// An implementation counts as an extension of its class, which is how linking gets from the header to it.
  var extensions: [ExtensionFacts] {
    implementations.keys.sorted().map { ExtensionFacts(type: $0, supertypes: [], initializers: [], addsMembers: true) }
  }
}
