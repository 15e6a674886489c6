public struct VStack<Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    standInParts = [content()]
  }
}

public struct HStack<Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    standInParts = [content()]
  }
}

public struct ZStack<Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(@ViewBuilder content: () -> Content) { standInParts = [content()] }
}

public struct ScrollView<Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(@ViewBuilder content: () -> Content) { standInParts = [content()] }
}

public struct List<Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(@ViewBuilder content: () -> Content) { standInParts = [content()] }
}

public struct Section<Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) { standInParts = [title, content()] }
}

public struct Group<Content: View>: StandInPrimitive {
  public let standInParts: [Any]
}

extension Group {
  public init(@ViewBuilder content: () -> Content) { standInParts = [content()] }
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: StandInPrimitive {
  public let standInParts: [Any]

  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    standInParts = data.map(content)
  }
}

/// Shows its root, and then what `navigationDestination` gives for each step of its path.
public struct NavigationStack<Data: RandomAccessCollection, Root: View>: StandInPrimitive where Data.Element: Hashable {
  private let path: Data
  private let root: () -> Root

  public init(path: Binding<Data>, @ViewBuilder root: @escaping () -> Root) {
    (self.path, self.root) = (path.wrappedValue, root)
  }

  public var standInParts: [Any] {
    navigationPath = Array(path)
    defer { navigationPath = [] }
    return [root()]
  }
}

@MainActor var navigationPath: [Any] = []
