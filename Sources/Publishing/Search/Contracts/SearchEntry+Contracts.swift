import Catalog
import Containers
import Paths

extension SearchEntry {
  /// Makes an entry for each of a contract's type strings. The names of a type's fields also find it.
  static func all(of contract: Shared<Contract>) -> [SearchEntry] {
    contract.value.entries.map { type in
      let hit = Hit(target: .contractType(type.anchor, contract: contract.value.id), name: type.type)
      var entry = SearchEntry(hit, id: contract.value.id + "#" + type.anchor)
      let fields = type.model.flatMap(contract.value.model)?.fields ?? []
      entry.add(.tag, [type.model, type.component?.name] + fields.map(\.key))
      entry.add(.prose, [type.comment] + fields.map(\.comment))
      return entry
    }
  }

  init(payload file: RepoPath) {
    self.init(Hit(target: .payload(file), name: file.name), id: file.string)
    add(.path, [file.string])
  }

  private init(_ hit: Hit, id: String) {
    self.init(record: Record(hit: hit, standing: .componentWithoutStories, pageName: hit.name, pageID: id, position: 0))
  }
}
