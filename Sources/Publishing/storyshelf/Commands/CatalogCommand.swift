import Site
import Workspace

extension Command {
  static let catalog = Command(
    name: "catalog",
    summary: "Print the components, stories, snapshots and problems as JSON",
    ownFlags: [],
    examples: [
      ("catalog path/to/repo > catalog.json", "Save the catalog"),
      ("catalog | jq -r '.components[] | select(.stories == []) | .name'", "List the components that have no story"),
    ]
  ) { arguments in
    let workspace = try Workspace(root: arguments.folder, configurationFile: arguments.value(of: .config))
    try Console.print(bytes: catalogJSON(workspace.scan().edition))
    return .done
  }
}
