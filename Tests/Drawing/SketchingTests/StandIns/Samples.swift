/// Declarations that the tests of several stand-ins share.
enum Samples {
  static let row =
    """
    @Reducer struct Row {
      @ObservableState struct State: Identifiable { let id: Int; var count = 0 }
      enum Action { case appeared }
      var body: some ReducerOf<Self> {
        Reduce { state, _ in
          state.count = state.id * 10
          return .none
        }
      }
    }
    """

  static let rowView =
    #"""
    struct RowView: View {
      let store: StoreOf<Row>
      var body: some View { Text("\(store.count)").onAppear { store.send(.appeared) } }
    }
    """#

  static let trip =
    """
    @Model final class Trip {
      @Attribute(.unique) var name: String
      var days: Int
      init(_ name: String, days: Int) {
        self.name = name
        self.days = days
      }
    }
    """

  static let containerOfTrips =
    """
    @MainActor let container: ModelContainer = {
      let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
      let container = try! ModelContainer(for: Trip.self, configurations: configuration)
      for trip in [Trip("Rome", days: 3), Trip("Oslo", days: 9), Trip("Bern", days: 5)] {
        container.mainContext.insert(trip)
      }
      return container
    }()
    """
}
