import Testing

struct KeychainsTests {
  @Test func theKeychainStartsEmpty() {
    let story = #"Text(Keychain(service: "shop").accessibility(.afterFirstUnlock)["token"] ?? "none")"#
    expectTexts(["none"], in: story)
  }

  @Test func eachServiceKeepsItsOwnItems() {
    let story =
      """
      let _ = try? Keychain(service: "shop").set("abc", key: "token")
      Text((Keychain(service: "shop")["token"] ?? "none") + " " + (Keychain(service: "bank")["token"] ?? "none"))
      """
    expectTexts(["abc none"], in: story)
  }

  @Test func aPrefixIsPartOfTheKey() {
    let story =
      """
      let _ = KeychainSwift(keyPrefix: "my.").set(true, forKey: "seen")
      Text(KeychainSwift().getBool("my.seen") == true ? "seen" : "new")
      """
    expectTexts(["seen"], in: story)
  }
}
