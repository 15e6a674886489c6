extension Sketch {
  /// What a sketch is drawn from.
  package enum Source: Sendable {
    /// The string is the name of the story's component.
    case story(Story, of: String)
    /// It is the part that a component takes up in the drawing of another's story.
    case part(Component, of: Story)
    /// It is a call of a component in the app. Samples stand in for the arguments that only the caller knows.
    case call(Component, at: Usage.CallSite)
    /// It is a component with sample inputs, or a style or a modifier on a sample view.
    case sample(Component)
  }
}
