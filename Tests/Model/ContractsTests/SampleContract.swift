import Catalog
import Contracts
import Paths

func field(_ key: String, _ shape: DataShape, isRequired: Bool = true) -> DataModel.Field {
  DataModel.Field(name: key, key: key, type: "", shape: shape, isRequired: isRequired, comment: nil)
}

/// A contract whose screen is a list of tiles. Its one type is `note`, whose data has one field.
func contract(noteField: DataModel.Field, element: DataShape = .model("Tile")) -> Contract {
  let file = RepoPath("Tile.swift")
  var entry = Contract.Entry(type: "note")
  entry.model = "Note"
  entry.dataField = field("data", .model("Note"))
  var contract = Contract(declaration: Contract.Part(name: "Tile", file: file, line: 1))
  contract.typeKey = "type"
  contract.entries = [entry]
  contract.screens = [.list(element)]
  contract.fallback = .failsScreen
  contract.throwsOnUnknownType = true
  contract.models = [
    DataModel(name: "Tile", file: file, line: 1, form: .object([field("type", .text)])),
    DataModel(name: "Note", file: file, line: 2, form: .object([noteField])),
  ]
  return contract
}

extension Contract {
  func read(_ text: String) -> Payload { PayloadText(Array(text.utf8)).payload(as: .screen, under: self) }

  /// Reads a screen of one note with this data.
  func read(note data: String) -> Payload { read(#"[{"type": "note", "data": \#(data)}]"#) }
}
