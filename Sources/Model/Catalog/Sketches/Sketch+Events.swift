import Hashing

// A state of a sketch is its story and a list of events, and depends on nothing else.
extension Sketch {
  /// One thing that a reader does to a sketch.
  package enum Event: Hashable, Sendable {
    /// A state has no more events than this.
    package static let most = 100

    /// Taps the control with a text or a label. `Add#2` is the second one named `Add`.
    ///
    /// The place is where the control last stood. It finds one that a save has given another text.
    case tap(String, place: Target.Place? = nil)
    /// Gives a value to the control that was tapped last. A line break submits a field of one line.
    case set(String)
    /// Moves one of the screen's scroll views, counted from 1, to an offset in points.
    case scroll(to: Double, scroller: Int = 1)
  }

  /// Something in a sketch that answers to an event.
  package struct Target: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
      case button
      case toggle(isOn: Bool)
      /// It is one of a picker's options, or a tab.
      case option(isSelected: Bool)
      /// The text of a secure field is left out.
      case field(text: String, isSecure: Bool = false, isMultiline: Bool = false)
      case slider(value: Double, lower: Double, upper: Double, step: Double?)
      /// The value is written as in `2025-06-09T09:41`.
      case date(String)
      /// A list does not know where it ends until it comes near, so its limit may grow.
      case scroller(isVertical: Bool, offset: Double, limit: Double)
    }

    /// A control's position among those of its screen.
    package struct Place: Hashable, Sendable {
      package let position: Int
      package let count: Int
      /// A short hash of the name of the control before it, and of the one after it.
      package let neighbours: [Int]

      package init(position: Int, count: Int, neighbours: [Int] = []) {
        self.position = position
        self.count = count
        self.neighbours = neighbours
      }

      package init(_ position: Int, among names: [String]) {
        let beside = [position - 1, position + 1].filter(names.indices.contains)
        self.init(position: position, count: names.count, neighbours: beside.map { Self.hash(of: names[$0]) })
      }

      /// Whether a screen has as many controls as it had, and no former neighbour has moved into this place.
      package func holds(among names: [String]) -> Bool {
        names.count == count && names.indices.contains(position) && !neighbours.contains(Self.hash(of: names[position]))
      }

      private static func hash(of name: String) -> Int { Int(StableHash(name).value % 10_000) }
    }

    /// What an event calls it. That of a scroll view is its number.
    package let name: String
    /// It stays the same from one state to the next, also for a field whose name changes with its text.
    package let identity: String
    /// What a screen reader says for it.
    package let title: String
    package let kind: Kind
    /// The part of it that can be seen.
    package let frame: View.Frame
    package let place: Place

    package init(name: String, identity: String, title: String, kind: Kind, frame: View.Frame, place: Place) {
      self.name = name
      self.identity = identity
      self.title = title
      self.kind = kind
      self.frame = frame
      self.place = place
    }
  }

  /// What came of one event.
  package struct Step: Equatable, Sendable {
    /// A tap has the name and the place that its control has now.
    package var event: Event
    /// The title of the control that it went to.
    package var title: String?
    package var file: String?
    package var line: Int?
    /// The component's closures that were called, such as `onSave("Ann")`, and what was asked of the system.
    package var actions: [String] = []
    /// A clause that says why the event could not be played. None after it is.
    package var problem: String?

    package init(_ event: Event) { self.event = event }
  }
}
