public enum PreviewTrait {
  case sizeThatFitsLayout
  case fixedLayout(width: CGFloat, height: CGFloat)
}

@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "PreviewMacros", type: "Nothing")

@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait...,
  @PreviewMacroBodyBuilder<UIView> body: @escaping @MainActor () -> UIView
) =
  #externalMacro(module: "PreviewMacros", type: "Nothing")

@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait...,
  @PreviewMacroBodyBuilder<UIViewController> body: @escaping @MainActor () -> UIViewController
) =
  #externalMacro(module: "PreviewMacros", type: "Nothing")

@attached(peer) public macro Previewable() = #externalMacro(module: "PreviewMacros", type: "Nothing")

@resultBuilder public struct PreviewMacroBodyBuilder<Content> {
  public static func buildBlock(_ content: Content) -> Content { content }
}
