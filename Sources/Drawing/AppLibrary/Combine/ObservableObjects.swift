import Interpreter

/// The `objectWillChange` of an `ObservableObject`, which is made when it is first asked for.
enum ObservableObjects {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Combine",
      [
        .source("typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>"),
        .native("func _publishedProperties(of object: AnyObject) -> [AnyObject]") { call in
          .array(try call[0].asObject.publishedProperties.map(Value.object))
        },
        .native("func _tellViews(of object: AnyObject?)") { call in
          try call[0].asOptional?.asObject.announcements += 1
          return .void
        },
      ]),
    .combine("protocol _Announcing", "func _announce(through publisher: ObservableObjectPublisher)"),
    .combine(
      "extension Published: _Announcing",
      """
      func _announce(through publisher: ObservableObjectPublisher) {
        let earlier = _observer
        _observer = { value in
          publisher.send()
          earlier?(value)
        }
      }
      """),
    .combine(
      "enum _ObjectPublishers",
      """
      static var made: [ObjectIdentifier: ObservableObjectPublisher] = [:]
      static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
        if let known = made[ObjectIdentifier(object)] { return known }
        let publisher = ObservableObjectPublisher()
        made[ObjectIdentifier(object)] = publisher
        publisher._subscribe(_Sink<Void, Never>(value: { [weak object] _ in _tellViews(of: object) }, completion: { _ in }))
        for property in _publishedProperties(of: object) { (property as! any _Announcing)._announce(through: publisher) }
        return publisher
      }
      """),
    .combine(
      "extension ObservableObject",
      "var objectWillChange: ObservableObjectPublisher { _ObjectPublishers.publisher(of: self) }"),
  ]
}
