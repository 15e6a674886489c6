import Catalog
import Extraction
import PlainText

/// What sort of component a type is: its framework, such as SwiftUI, and its role there, such as a view or a style.
struct FrameworkRole: Equatable {
  let kind: Component.Kind
  let role: Reference.Role

  static let modifier = FrameworkRole(kind: .swiftui, role: .modifier)

  var isViewOrController: Bool { role == .view || role == .viewController }

  var isStyleOrModifier: Bool { role == .style || role == .modifier }

  private static let swiftUIViews: Set = [
    "View", "Shape", "InsettableShape", "UIViewRepresentable", "UIViewControllerRepresentable", "NSViewRepresentable",
    "NSViewControllerRepresentable", "WKInterfaceObjectRepresentable", "Widget", "Layout", "ToolbarContent",
  ]
  private static let controllerEndings = [
    "ViewController", "HostingController", "NavigationController", "TabBarController", "WindowController",
    "AlertController",
  ]
  private static let viewEndings = [
    "View", "Cell", "Button", "Label", "Control", "TextField", "Switch", "Slider", "Stepper", "Picker", "Toolbar",
    "NavigationBar", "TabBar", "SearchBar",
  ]
}

extension FrameworkRole {
  /// Recognises one of Apple's own protocols or classes.
  init?(ofSystemType name: String) {
    if Self.swiftUIViews.contains(name) {
      self.init(kind: .swiftui, role: .view)
    } else if name == "ViewModifier" || name == "AnimatableModifier" {
      self = .modifier
    } else if Accessor.styleProtocols[name] != nil {
      self.init(kind: .swiftui, role: .style)
    } else {
      self.init(ofSystemClass: name)
    }
  }

  /// Recognises a view or a controller of UIKit or AppKit, by its prefix and its ending.
  init?(ofSystemClass name: String) {
    guard name.utf8.starts(with: "UI".utf8) || name.utf8.starts(with: "NS".utf8),
      name.utf8.dropFirst(2).first?.isUppercase == true
    else { return nil }
    self.init(ofForeignClass: name)
  }

  /// Guesses from the name of a superclass that is declared out of sight: in a dependency, or in Objective-C.
  init?(ofForeignClass name: String) {
    let isController = Self.controllerEndings.contains(where: name.ends)
    guard isController || Self.viewEndings.contains(where: name.ends) else { return nil }
    let isAppKit = name.utf8.starts(with: "NS".utf8)
    self.init(kind: isAppKit ? .appkit : .uikit, role: isController ? .viewController : .view)
  }
}
