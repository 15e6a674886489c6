import Interpreter

/// The services of a device on which nothing is allowed, paired, joined or copied yet. Nobody answers a
/// request for permission.
enum DeviceServices {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum UNAuthorizationStatus: Int", of: "UserNotifications",
      "case notDetermined, denied, authorized, provisional, ephemeral"),
    LibraryTable(
      "class UNNotificationSettings: NSObject", of: "UserNotifications",
      "var authorizationStatus: UNAuthorizationStatus { .notDetermined }"),
    LibraryTable(
      "class UNUserNotificationCenter: NSObject", of: "UserNotifications",
      """
      static let _current = UNUserNotificationCenter()
      static func current() -> UNUserNotificationCenter { _current }
      weak var delegate: AnyObject? = nil
      func notificationSettings() async -> UNNotificationSettings { UNNotificationSettings() }
      func getNotificationSettings(completionHandler: @escaping (UNNotificationSettings) -> Void) {
        DispatchQueue.main.async { completionHandler(UNNotificationSettings()) }
      }
      func pendingNotificationRequests() async -> [_Outside] { [] }
      func getPendingNotificationRequests(completionHandler: @escaping ([_Outside]) -> Void) {
        DispatchQueue.main.async { completionHandler([]) }
      }
      func deliveredNotifications() async -> [_Outside] { [] }
      func getDeliveredNotifications(completionHandler: @escaping ([_Outside]) -> Void) {
        DispatchQueue.main.async { completionHandler([]) }
      }
      func requestAuthorization(options: _Outside = 0, completionHandler: @escaping (Bool, (any Error)?) -> Void) {}
      func requestAuthorization(options: _Outside = 0) async throws -> Bool {
        _unknown("the user's answer to a request for permission is not known")
      }
      func add(_ request: _Outside, withCompletionHandler handler: _Outside = 0) {}
      func setBadgeCount(_ count: Int, withCompletionHandler handler: _Outside = 0) {}
      func setNotificationCategories(_ categories: _Outside) {}
      func removePendingNotificationRequests(withIdentifiers identifiers: [String]) {}
      func removeDeliveredNotifications(withIdentifiers identifiers: [String]) {}
      func removeAllPendingNotificationRequests() {}
      func removeAllDeliveredNotifications() {}
      """),
    LibraryTable(
      "enum WCSessionActivationState: Int", of: "WatchConnectivity", "case notActivated, inactive, activated"),
    LibraryTable(
      "class WCSession: NSObject", of: "WatchConnectivity",
      """
      static let `default` = WCSession()
      static func isSupported() -> Bool { UIDevice.current.userInterfaceIdiom != .pad }
      weak var delegate: AnyObject? = nil
      var activationState = WCSessionActivationState.notActivated
      var isPaired: Bool { false }
      var isReachable: Bool { false }
      var isWatchAppInstalled: Bool { false }
      var isCompanionAppInstalled: Bool { false }
      var isComplicationEnabled: Bool { false }
      var hasContentPending: Bool { false }
      var applicationContext: [String: Any] { [:] }
      var receivedApplicationContext: [String: Any] { [:] }
      func activate() { activationState = .activated }
      """),
    LibraryTable(
      "class NEHotspotNetwork: NSObject", of: "NetworkExtension",
      """
      var ssid: String { _unknown("no network is joined") }
      var bssid: String { _unknown("no network is joined") }
      static func fetchCurrent() async -> NEHotspotNetwork? { nil }
      static func fetchCurrent(completionHandler: @escaping (NEHotspotNetwork?) -> Void) {
        DispatchQueue.main.async { completionHandler(nil) }
      }
      """),
    LibraryTable(
      "class UIPasteboard: NSObject", of: "UIKit",
      """
      static let general = UIPasteboard()
      var string: String? = nil
      var url: URL? = nil
      var image: UIImage? = nil
      var hasStrings: Bool { string != nil }
      var hasURLs: Bool { url != nil }
      var hasImages: Bool { image != nil }
      """),
    LibraryTable("class UIFeedbackGenerator: NSObject", of: "UIKit", "func prepare() {}"),
    LibraryTable(
      "class UIImpactFeedbackGenerator: UIFeedbackGenerator", of: "UIKit",
      """
      enum FeedbackStyle: Int { case light, medium, heavy, soft, rigid }
      init(style: FeedbackStyle = .medium) { super.init() }
      func impactOccurred(intensity: CGFloat = 1) {}
      """),
    LibraryTable(
      "class UINotificationFeedbackGenerator: UIFeedbackGenerator", of: "UIKit",
      """
      enum FeedbackType: Int { case success, warning, error }
      func notificationOccurred(_ type: FeedbackType) {}
      """),
    LibraryTable("class UISelectionFeedbackGenerator: UIFeedbackGenerator", of: "UIKit", "func selectionChanged() {}"),
  ]
}
