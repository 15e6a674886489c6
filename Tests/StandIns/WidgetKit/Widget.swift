import SwiftUI

public enum WidgetFamily: Sendable {
  case systemSmall, systemMedium
}

extension EnvironmentValues {
  public var widgetFamily: WidgetFamily { .systemMedium }
}

public protocol TimelineEntry {
  var date: Date { get }
}

public protocol TimelineProvider {
  associatedtype Entry: TimelineEntry
}

public protocol WidgetConfiguration {}

public struct StaticConfiguration<Content: View>: WidgetConfiguration {
  public init<Provider: TimelineProvider>(
    kind: String, provider: Provider, @ViewBuilder content: @escaping @MainActor (Provider.Entry) -> Content
  ) {}
}

@MainActor @preconcurrency public protocol Widget {
  associatedtype Body: WidgetConfiguration
  var body: Body { get }
}

public struct WidgetPreviewContext {
  public init(family: WidgetFamily) {}
}

extension View {
  public func previewContext(_ value: WidgetPreviewContext) -> some View { self }
}

@resultBuilder public struct PreviewTimelineBuilder {
  public static func buildBlock(_ entries: any TimelineEntry...) -> [any TimelineEntry] { entries }
}

@freestanding(declaration)
public macro Preview<Made: Widget>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Made,
  @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
) = #externalMacro(module: "PreviewMacros", type: "Nothing")
