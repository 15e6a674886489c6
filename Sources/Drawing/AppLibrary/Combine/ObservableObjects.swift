import Interpreter

/// The `objectWillChange` of an `ObservableObject`, which is made when it is first asked for.
enum ObservableObjects {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Combine",
      [
        .source("typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>"),
        .native("func _announceProperties(of object: AnyObject, through publisher: ObservableObjectPublisher)") {
          call in
          let object = try call.type(of: 0).opened(call[0])
          for (field, type) in zip(try object.value.asObject.values, object.type.fieldTypes)
          where type.conforms(to: "_Announcing") && field.unknown == nil {
            _ = try type.call("_announce(through:)", on: field, call[1])
          }
          return .void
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
      /// The objects whose publishers tell their views.
      static var relayed: Set<ObjectIdentifier> = []
      static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
        if let known = made[ObjectIdentifier(object)] { return known }
        let publisher = ObservableObjectPublisher()
        made[ObjectIdentifier(object)] = publisher
        publisher._relay(toViewsOf: object)
        _announceProperties(of: object, through: publisher)
        return publisher
      }
      """),
    .combine(
      "extension Publisher",
      """
      func _relay(toViewsOf object: AnyObject) {
        guard _ObjectPublishers.relayed.insert(ObjectIdentifier(object)).inserted else { return }
        _subscribe(_Sink<Output, Failure>(value: { [weak object] _ in _tellViews(of: object) }, completion: { _ in }))
      }
      """),
    .combine(
      "extension ObservableObject",
      "var objectWillChange: ObservableObjectPublisher { _ObjectPublishers.publisher(of: self) }"),
  ]
}
