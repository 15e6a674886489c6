import Interpreter
import SwiftProgram

/// The relationships between SwiftData's models. Once a model is in a context, those that it refers to are too, and
/// they refer back to it.
enum ModelRelationships {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "SwiftData",
      [
        .native("func _relationships(of model: AnyObject) -> [(name: String, inverse: String?, cascades: Bool)]") {
          call in
          let all = try call.model.type.nominal.map(call.interpreter.program.relationships) ?? []
          return .array(
            all.map {
              .record(Record.make([.string($0.name), .optional($0.inverse.map(Value.string)), .bool($0.cascades)]))
            })
        },
        .native("func _isDuplicate(_ model: AnyObject, of other: AnyObject) -> Bool") { call in
          let model = try call.model
          let other = try call.type(of: 1).opened(call[1])
          guard model.type === other.type, let nominal = model.type.nominal else { return .bool(false) }
          func isShared(_ name: String) throws -> Bool {
            let own = try model.get(name)
            return try own.content != nil && own.type.areEqual(own.value, other.type.get(name, of: other.value))
          }
          return .bool(try call.interpreter.program.uniqueKeys(of: nominal).contains { try $0.allSatisfy(isShared) })
        },
        .native("func _models(of model: AnyObject, in name: String) -> [AnyObject]") { call in
          switch try call.model.get(call[1].asString).content?.value {
          case .array(let models): .array(models)
          case .uninitialized: .array([])
          case let model: .array(model.map { [$0] } ?? [])
          }
        },
        .native("func _setModels(of model: AnyObject, in name: String, to models: [AnyObject])", .storesArguments) {
          call in
          var model = try call.model
          let name = try call[1].asString
          let type = try model.get(name).type
          let isList = (type.wrapped ?? type).builtin == .array
          // A property that must hold a model keeps its last one.
          guard let value = try isList ? call[2] : call[2].asArray.last ?? (type.wrapped == nil ? nil : .null) else {
            return .void
          }
          try model.type.set(name, of: &model.value, to: value)
          return .void
        },
      ]),
    LibraryTable(
      "extension PersistentModel", of: "SwiftData",
      """
      func _related(in name: String) -> [any PersistentModel] { _models(of: self, in: name).map { $0 as! any PersistentModel } }
      func _relationshipDidChange() {
        if let modelContext { modelContext._settle(self) } else { _joinRelated() }
      }
      /// The model may not be whole yet, so it joins its context only when somebody looks.
      func _relationshipWasInitialized() {
        if ModelContext._waiting.last !== self { ModelContext._waiting.append(self) }
        ModelContext._hasNews.value = true
      }
      func _relationshipWillBeRead() { ModelContext._admitWaiting() }
      func _joinRelated() {
        let related = _relationships(of: self).flatMap { _related(in: $0.name) }
        related.compactMap { $0.modelContext }.first?.insert(self)
      }
      """),
    LibraryTable(
      "extension ModelContext", of: "SwiftData",
      """
      static var _waiting: [any PersistentModel] = []
      /// Whether a model has been made or inserted since the waiting ones were last looked at.
      static let _hasNews = _Storage(false)
      static func _admitWaiting() {
        guard _hasNews.value else { return }
        _hasNews.value = false
        let waiting = _waiting
        _waiting = []
        for model in waiting where model.modelContext == nil { model._joinRelated() }
        _waiting += waiting.filter { $0.modelContext == nil }
      }
      /// Changes the other side of each relationship that has changed since the last call.
      func _settle(_ model: any PersistentModel) {
        for (name, inverse, _) in _relationships(of: model) {
          let before = container._settled[model.persistentModelID]?[name] ?? []
          let now = model._related(in: name)
          container._settled[model.persistentModelID, default: [:]][name] = now
          for other in before where !now.contains(where: { $0 === other }) { _part(model, from: other, in: inverse) }
          for other in now where !before.contains(where: { $0 === other }) {
            insert(other)
            guard let inverse, case let held = _models(of: other, in: inverse), !held.contains(where: { $0 === model })
            else { continue }
            _setModels(of: other, in: inverse, to: held + [model])
          }
        }
      }
      func _part(_ model: any PersistentModel, from other: any PersistentModel, in name: String?) {
        guard let name, case let held = _models(of: other, in: name), held.contains(where: { $0 === model }) else { return }
        _setModels(of: other, in: name, to: held.filter { $0 !== model })
      }
      func _followDeletion(of model: any PersistentModel) {
        for (name, inverse, cascades) in _relationships(of: model) {
          for other in model._related(in: name) {
            if cascades { delete(other) } else { _part(model, from: other, in: inverse) }
          }
        }
      }
      """),
  ]
}

extension NativeCall {
  fileprivate var model: TypedValue {
    get throws {
      let opened = try type(of: 0).opened(self[0])
      return TypedValue(opened.value, opened.type)
    }
  }
}
