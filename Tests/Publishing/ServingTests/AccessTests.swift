import Foundation
import HTTP
import Testing

@testable import Serving

@Test func aCookieHoldsUntilItsDateAndOnlyUnderItsToken() {
  let token = AccessToken("correct horse")
  let start = Date(timeIntervalSince1970: 1_000_000)
  func admits(_ cookie: String, afterDays days: Double) -> Bool {
    let request = Request(target: "/", headers: [("Cookie", "theme=dark; \(token.cookieName)=\(cookie)")])
    return !token.validCookies(in: request, at: start + days * 24 * 60 * 60).isEmpty
  }
  let cookie = token.newCookie(at: start)
  #expect(admits(cookie, afterDays: 29))
  #expect(!admits(cookie, afterDays: 31))
  #expect(!admits("9" + cookie, afterDays: 31))
  #expect(!admits(AccessToken("battery staple").newCookie(at: start), afterDays: 0))
}

@Test(arguments: [
  ("https://Tools.Example.com:443/", "https://tools.example.com"), ("http://localhost:8080", "http://localhost:8080"),
  ("http://[::1]:80", "http://[::1]"), ("example.com", nil), ("*", nil), ("null", nil),
  ("https://example.com/app", nil),
])
func anOriginIsSpelledAsBrowsersDo(typed: String, expected: String?) {
  #expect(Origin(typed)?.text == expected)
}

@Test(arguments: [
  ("/", "/"), ("docs", "/docs/"), ("//team/ui kit/", "/team/ui%20kit/"), ("/a/../b", nil),
  ("https://example.com/a", nil),
])
func aBasePathHasOneSlashAtEachEnd(typed: String, expected: String?) {
  #expect(BasePath(typed)?.url == expected)
}

@Test func aClientOutOfGuessesIsNotToldOfTheRightToken() {
  let limiter = GuessLimiter()
  let start = ContinuousClock.now
  let verdicts = (1...11).map { limiter.judge([$0], from: 1, at: start) { false } }
  #expect(verdicts == Array(repeating: .wrong, count: 10) + [.wait(.seconds(2))])
  #expect(limiter.judge([99], from: 1, at: start) { true } == .wait(.seconds(2)))
  #expect(limiter.judge([99], from: 2, at: start) { true } == .right)
  #expect(limiter.judge([99], from: 1, at: start + .seconds(2)) { true } == .right)
}

@Test func guessesFromManyAddressesAreSlowedTogetherAndSpareThoseWhoHaveTheToken() {
  let limiter = GuessLimiter()
  let start = ContinuousClock.now
  #expect(limiter.judge([0], from: 0, at: start) { true } == .right)
  let verdicts = (1...1000).map { limiter.judge([$0], from: $0, at: start) { false } }
  #expect(verdicts.count { $0 == .wrong } == 100)
  #expect(limiter.judge([0], from: 0, at: start) { true } == .right)
}

@Test func oneRequestWithManyGuessesIsNotCheckedAndHoldsUpNobody() {
  let limiter = GuessLimiter()
  let start = ContinuousClock.now
  #expect(limiter.judge(Array(1...600), from: 1, at: start) { true } == .wrong)
  #expect(limiter.judge([0], from: 2, at: start) { true } == .right)
}
