import Interpreter

/// DoorDash's PreviewSnapshots, which lists the states of one view for both previews and tests.
enum PreviewSnapshots {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol NamedPreviewState", of: "PreviewSnapshots", "var name: String { get }"),
    LibraryTable("struct PreviewSnapshots<State>", of: "PreviewSnapshots", members),
  ]

  private static let members = """
    struct Configuration {
      let name: String
      let state: State
      init(name: String, state: State) {
        self.name = name
        self.state = state
      }
    }
    let configurations: [Configuration]
    let configure: (State) -> AnyView
    init<V: View>(configurations: [Configuration], configure: @escaping (State) -> V) {
      self.configurations = configurations
      self.configure = { AnyView(configure($0)) }
    }
    init<V: View>(states: [State], configure: @escaping (State) -> V) {
      self.init(configurations: states.map { Configuration(name: ($0 as! any NamedPreviewState).name, state: $0) }, configure: configure)
    }
    init<V: View>(states: [State], name: KeyPath<State, String>, configure: @escaping (State) -> V) {
      self.init(configurations: states.map { Configuration(name: $0[keyPath: name], state: $0) }, configure: configure)
    }
    var previews: some View { ForEach(configurations, id: \\.name) { configure($0.state).previewDisplayName($0.name) } }
    """
}
