import Interpreter

/// SwiftData's contexts. What one inserts or deletes reaches the others when it saves.
///
/// A model is the same object in every context. So a fetch is marked while another context may have changed a model and
/// not saved it.
enum ModelContexts {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "SwiftData",
      [.native("func _writeCount(of model: AnyObject) -> Int") { .int(try $0[0].asObject.writeCount) }]),
    LibraryTable("final class ModelContext", of: "SwiftData", context),
  ]

  private static let context = """
    static var _owners: [PersistentIdentifier: ModelContext] = [:]
    let container: ModelContainer
    var autosaveEnabled = false
    var _inserted: [any PersistentModel] = []
    var _deleted: [any PersistentModel] = []
    /// Each model that it has handed out, with how often that had been written to at the time, or at the last save.
    var _seen: [PersistentIdentifier: (model: any PersistentModel, writes: Int)] = [:]
    var _willAutosave = false
    var _hasEdits: Bool { _seen.values.contains { _writeCount(of: $0.model) != $0.writes } }
    var hasChanges: Bool { !_inserted.isEmpty || !_deleted.isEmpty || _hasEdits }
    var _visible: [any PersistentModel] {
      container._saved.filter { model in !_deleted.contains { $0 === model } } + _inserted
    }
    init(_ container: ModelContainer) {
      self.container = container
      container._contexts.append(self)
    }
    func insert(_ model: any PersistentModel) {
      guard model.modelContext?.container !== container else { return }
      ModelContext._owners[model.persistentModelID] = self
      for other in _visible where _isDuplicate(model, of: other) { _remove(other) }
      _inserted.append(model)
      _settle(model)
      ModelContext._hasNews.value = true
      _noteChange()
    }
    func delete(_ model: any PersistentModel) {
      guard _visible.contains(where: { $0 === model }) else { return }
      _remove(model)
      _followDeletion(of: model)
      _noteChange()
    }
    func delete<T: PersistentModel>(model: T.Type, where predicate: Predicate<T>? = nil) throws {
      for found in try fetch(FetchDescriptor<T>(predicate: predicate)) { delete(found) }
    }
    func _remove(_ model: any PersistentModel) {
      _inserted.removeAll { $0 === model }
      _deleted.append(model)
    }
    func _noteChange() {
      container._revision.value += 1
      guard autosaveEnabled, !_willAutosave else { return }
      _willAutosave = true
      DispatchQueue.main.async {
        self._willAutosave = false
        if self.autosaveEnabled { self._commit() }
      }
    }
    func fetch<T: PersistentModel>(_ descriptor: FetchDescriptor<T>) throws -> [T] {
      ModelContext._admitWaiting()
      if container._contexts.contains(where: { $0 !== self && !$0.autosaveEnabled && $0._hasEdits }) {
        _passOver("a model may have changes that another context has not saved")
      }
      let all = _visible.compactMap { $0 as? T }
      let matching = try all.filter { try descriptor.predicate?.evaluate($0) ?? true }
      for model in matching where _seen[model.persistentModelID] == nil { _see(model) }
      let page = matching.sorted(using: descriptor.sortBy).dropFirst(descriptor.fetchOffset ?? 0)
      guard let limit = descriptor.fetchLimit, limit > 0 else { return Array(page) }
      return Array(page.prefix(limit))
    }
    func _see(_ model: any PersistentModel) { _seen[model.persistentModelID] = (model, _writeCount(of: model)) }
    func fetchCount<T: PersistentModel>(_ descriptor: FetchDescriptor<T>) throws -> Int {
      try fetch(descriptor).count
    }
    func save() throws {
      _commit()
      container._revision.value += 1
    }
    func _commit() {
      ModelContext._admitWaiting()
      let models = _inserted + _seen.values.map { $0.model }
      container._saved = _visible
      _inserted = []
      _deleted = []
      for model in models {
        for context in container._contexts where context === self || context._seen[model.persistentModelID] != nil {
          context._see(model)
        }
      }
    }
    func processPendingChanges() {}
    func transaction(block: () throws -> Void) throws {
      try block()
      try save()
    }
    """
}
