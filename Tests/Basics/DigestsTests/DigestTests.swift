import Digests
import Testing

/// The second test case of RFC 4231.
@Test func signingGivesThePublishedValue() {
  let digest = Digest(signing: "what do ya want for nothing?", key: "Jefe")
  #expect(digest.hex == "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843")
  #expect(digest == Digest(signing: "what do ya want for nothing?", key: "Jefe"))
  #expect(digest != Digest(signing: "what do ya want for nothing?", key: "jefe"))
}
