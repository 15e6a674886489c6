/// Server-driven UI and ComponentKit.
enum ContractSeeds {
  static let models = """
    import SwiftUI
    struct Screen: Decodable { let rows: [Row]; var count = 1 }
    enum Row: Decodable {
      case title(Title), list(List)
      enum CodingKeys: String, CodingKey { case type, data = "d" }
      init(from decoder: Decoder) throws {
        let c = try decoder.container(keyedBy: CodingKeys.self)
        switch try c.decode(String.self, forKey: .type) {
        case "title": self = .title(try c.decode(Title.self, forKey: .data))
        case "list": self = .list(try List(from: decoder))
        default: throw Failure()
        }
      }
    }
    enum Size: Int, Decodable { case small = 1, large }
    struct Title: Decodable { let text: String?; let size: Size; let sums: [String: [UInt8]] }
    struct List: Decodable { let rows: [Row] }
    struct TitleView: View { let model: Title }
    struct ListView: View { let model: List }
    func name(_ row: Row) { if row.type == "title" { a() } else if row.type == "list" { b(["x": { 1 }]) } }
    """

  static let payload = """
    {"count": 1.0, "rows": [{"type": "list", "rows": [{"type": "title", "d": {"size": 2, "sums": {"a": [1,]}}}]}]}
    """

  static let componentKit = """
    struct Options { /** Ink. */ UIColor *color = nil; std::map<int, int> m{}; void (^tap)(id); int f() { return 1; } };
    /** A @c badge. @param a One. */
    NS_SWIFT_NAME(Badge)
    @interface BadgeComponent : CKCompositeComponent
    #if CK_SWIFT
    - (instancetype)initWithA:(int)a;
    #else
    + (instancetype)newWithA:(const Options &)a;
    #endif
    @end
    @implementation BadgeComponent
    + (id)initialState { return @NO; }
    - (void)f { [self updateState:^(id a) { return [[Rule alloc] init]; }]; CK::InsetComponentBuilder().build(); }
    @end
    inline auto Rule(int a = 1) -> CKComponent * { return [BadgeComponent newWithA:{}]; }
    """

  static func files(replacing name: String, with bytes: [UInt8]) -> [String: [UInt8]] {
    ["Models.swift": Array(models.utf8), "home.json": Array(payload.utf8)].merging([name: bytes]) { $1 }
  }
}
