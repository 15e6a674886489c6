import Testing

struct TaggedValuesTests {
  @Test func aTaggedValueIsMadeFromALiteralAndCompared() {
    let code =
      """
      struct User { var id: Tagged<User, Int>; var name: Tagged<User, String> }
      """
    let story =
      """
      let user = User(id: 1, name: "Ada")
      Text(user.id == 1 ? user.name.rawValue : "other")
      """
    expectTexts(["Ada"], in: story, below: code)
  }
}
