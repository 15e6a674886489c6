import Catalog
import Paths
import Search
import Testing

struct RankingTests {
  static let catalog = Catalog(
    [
      Component("PrimaryButton", stories: ["Loading": "ProgressView()", "Disabled": "", "Primary Button": ""]) {
        $0.summary = "The main action of a screen."
        $0.tags = ["cta"]
      },
      Component("PrimaryButtonStyle"),
      Component("ButtonRow", stories: [:]),
      Component("Card", stories: ["Disabled": "", "Raised 🎉": "Card().shadowRadius(4)"]) { $0.group = ["Surfaces"] },
      Component("CheckoutAddressRow") { $0.file = RepoPath("App/Payments/Rows.swift") },
      Component("Cart", stories: [:]),
      Component("CartBadge") { $0.reference.documentation = "Counts what is in the basket." },
      Component("URLField2"),
      Component("CaféMenu"),
      Component("Straße"),
      Component("NútĐăngNhập"),
      Component("Bàn"),
      Component("Bán"),
      Component("用户登录按钮") { $0.summary = "点击后打开SwiftUI页面。" },
      Component("ログインボタン"),
      Component("로그인버튼"),
      Component("КнопкаВхода"),
    ],
    guides: [Guide("Colour", markdown: "# Colour\nKeep enough contrast in a card.")])

  private func ids(_ query: String, limit: Int = 20) -> [String] {
    SearchIndex().search(query, limit: limit, in: Self.catalog).map { hit in
      switch hit.target {
      case .component(let id): id.string
      case .story(let id): id.string
      case .guide(let id): "guide:\(id)"
      case .designToken(let key): "token:\(key.name)"
      case .contractType, .payload: "\(hit.target)"
      }
    }
  }

  static let firstHits: [(String, String)] = [
    // Identifiers
    ("PrimaryButton", "primarybutton"), ("primarybutton", "primarybutton"), ("primary button", "primarybutton"),
    ("prim but", "primarybutton"), ("but prim", "primarybutton"), ("PrimBut", "primarybutton"),
    ("PB", "primarybutton"), ("pbs", "primarybuttonstyle"), ("buttonstyle", "primarybuttonstyle"),
    ("field", "urlfield2"), ("url 2", "urlfield2"),
    // Slips
    ("primry", "primarybutton"), ("pirmary", "primarybutton"), ("primmary", "primarybutton"),
    ("primarybuton", "primarybutton"), ("primry disabled", "primarybutton--disabled"),
    // Order
    ("cart", "cart"), ("car", "card"), ("button", "primarybutton"), ("loading", "primarybutton--loading"),
    ("card disabled", "card--disabled"),
    // Fields
    ("cta", "primarybutton"), ("surfaces", "card"), ("main action", "primarybutton"), ("basket", "cartbadge"),
    ("Payments/Rows.swift", "checkoutaddressrow"), ("ProgressView()", "primarybutton--loading"),
    (".shadow", "card--raised-🎉"), ("colour", "guide:colour"), ("contrast", "guide:colour"),
    // Accents and scripts
    ("cafe", "cafémenu"), ("CAFE\u{301}", "cafémenu"), ("strasse", "straße"), ("ＣＡＲＤ", "card"),
    ("dang nhap", "nútđăngnhập"), ("đăng nhập", "nútđăngnhập"), ("bán", "bán"), ("bàn", "bàn"),
    ("登录", "用户登录按钮"), ("钮", "用户登录按钮"), ("登录按钮", "用户登录按钮"), ("swiftui页面", "用户登录按钮"),
    ("ボタン", "ログインボタン"), ("ぼたん", "ログインボタン"), ("ﾎﾞﾀﾝ", "ログインボタン"), ("버튼", "로그인버튼"),
    ("входа", "кнопкавхода"), ("кнпка", "кнопкавхода"), ("🎉", "card--raised-🎉"),
  ]

  @Test(arguments: firstHits)
  func theFirstHitIsTheExpectedOne(query: String, id: String) {
    #expect(ids(query).first == id)
  }

  @Test func aComponentComesBeforeItsStoriesInTheirOrderAndThenMentions() {
    #expect(ids("card") == ["card", "card--disabled", "card--raised-🎉", "guide:colour"])
  }

  @Test func componentsWithStoriesComeBeforeThoseWithout() {
    #expect(ids("button", limit: 3) == ["primarybutton", "primarybuttonstyle", "buttonrow"])
  }

  @Test(arguments: ["", "  ", "=", "<>&", "zebra", "card zebra", "录登"])
  func aQueryThatMatchesNothingGivesNothing(query: String) {
    #expect(ids(query) == [])
  }

  @Test func anyLimitIsSafe() {
    #expect([Int.min, 0, 2, Int.max].map { ids("card", limit: $0).count } == [0, 0, 2, 4])
  }

  @Test func onlyTheStartOfAHugeQueryIsRead() {
    #expect(ids(String(repeating: "card ", count: 100_000) + "zebra") == ids("card"))
  }
}
