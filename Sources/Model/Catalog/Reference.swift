import Containers
import Paths

/// A component's API reference: what its declaration says about how to use it.
package struct Reference: Hashable, Sendable {
  package enum Role: String, Sendable {
    case view, viewController, style, modifier
  }

  /// The role is nil when the component is only a label, with no declaration in the repository.
  package var role: Role?
  /// The doc comment as Markdown, without its parameter list. Symbol links keep their double backticks.
  package var documentation: String?
  /// Code that uses the component, such as `PrimaryButton(title: <#String#>)` or `.buttonStyle(.primary)`. The first is
  /// the usual way.
  package var calls: [String] = []
  /// Initialisers, explicit or memberwise, and the functions that apply a style or modifier.
  package var signatures: [Signature] = []
  /// Inputs that no signature takes: environment values, inspectable and other settable properties.
  package var properties: [Input] = []
  /// The repository's structs and classes that its inputs are of.
  package var models: [InputModel] = []
  /// The versions from `@available`, such as `iOS 17`.
  package var availability: [String] = []
  /// The author's message, which may be empty, when the component is deprecated.
  package var deprecation: String?
  /// Whether the class is marked `@IBDesignable`.
  package var isDesignable = false
  /// What only a ComponentKit component has.
  package var componentKit: Shared<ComponentKitReference>?

  package init() {}
}

/// A type that a component takes as an input, such as its view model.
package struct InputModel: Hashable, Sendable {
  package let name: String
  /// The stored properties that a view can read. Their first values are left out, since one might be a secret.
  package let fields: [Input]

  package init(name: String, fields: [Input]) {
    self.name = name
    self.fields = fields
  }
}

/// One initialiser or function that makes or applies a component.
package struct Signature: Hashable, Sendable {
  /// The name with its argument labels, such as `init(_:role:action:)`.
  package var name: String
  package var inputs: [Input]
  package var documentation: String?
  package var isMemberwise: Bool
  /// The one language that can call it, when `#if CK_SWIFT` or its like hides it from the other.
  package var language: String?

  package init(name: String, inputs: [Input], documentation: String? = nil, isMemberwise: Bool = false) {
    self.name = name
    self.inputs = inputs
    self.documentation = documentation
    self.isMemberwise = isMemberwise
  }
}

/// One value that a component takes: a parameter such as `title: String`, or a property.
package struct Input: Hashable, Sendable {
  package var name: String
  /// The argument label, or nil for `_`.
  package var label: String?
  package var type: String?
  package var defaultValue: String?
  /// The property wrapper, such as `@Binding` or `@Environment(\.isEnabled)`.
  package var wrapper: String?
  /// The input's doc comment as Markdown.
  package var comment: String?
  /// The cases, when the type is one of the repository's enums.
  package var cases: [String] = []

  package init(name: String, label: String?, type: String?, defaultValue: String?) {
    self.name = name
    self.label = label
    self.type = type
    self.defaultValue = defaultValue
  }
}
