import Combine

@propertyWrapper public struct State<Value>: CustomStringConvertible {
  private let binding: Binding<Value>

  public init(wrappedValue: Value) { binding = .constant(wrappedValue) }

  public var wrappedValue: Value {
    get { binding.wrappedValue }
    nonmutating set {}
  }

  public var projectedValue: Binding<Value> { binding }
  public var description: String { "\(wrappedValue)" }
}

@propertyWrapper public struct Binding<Value> {
  private let value: Value

  public static func constant(_ value: Value) -> Binding<Value> { Binding(value: value) }

  public var wrappedValue: Value {
    get { value }
    nonmutating set {}
  }

  public var projectedValue: Binding<Value> { self }
}

@propertyWrapper @MainActor @preconcurrency public struct ObservedObject<ObjectType: ObservableObject> {
  @dynamicMemberLookup @MainActor public struct Wrapper {
    let object: ObjectType

    public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>) -> Binding<Subject>
    {
      .constant(object[keyPath: keyPath])
    }
  }

  public var wrappedValue: ObjectType

  public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }

  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }
}

@propertyWrapper @MainActor @preconcurrency public struct StateObject<ObjectType: ObservableObject> {
  public let wrappedValue: ObjectType

  public init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) { wrappedValue = thunk() }

  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }
}

@propertyWrapper public struct Environment<Value> {
  public let wrappedValue: Value

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { wrappedValue = EnvironmentValues()[keyPath: keyPath] }
}

public struct EnvironmentValues {
  public var isEnabled = true
  public var displayScale: CGFloat = 3
  public var colorScheme = ColorScheme.light
  public var dynamicTypeSize = DynamicTypeSize.large
  public var layoutDirection = LayoutDirection.leftToRight
  public var locale = Locale.current
}

public enum ColorScheme: Sendable { case light, dark }

public enum LayoutDirection: Sendable { case leftToRight, rightToLeft }

public enum DynamicTypeSize: CaseIterable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5
}
