extension String {
  private static let systemModules: Set = [
    "Accelerate", "Accessibility", "AccessorySetupKit", "ActivityKit", "AdServices", "AdSupport", "AlarmKit",
    "AppClip", "AppIntents", "AppKit", "AppTrackingTransparency", "ARKit", "AudioToolbox", "AuthenticationServices",
    "AVFAudio", "AVFoundation", "AVKit", "BackgroundTasks", "CallKit", "CarPlay", "Charts", "ClockKit", "CloudKit",
    "Cocoa", "Combine", "CommonCrypto", "Compression", "Contacts", "ContactsUI", "CoreAnimation", "CoreAudio",
    "CoreBluetooth", "CoreData", "CoreFoundation", "CoreGraphics", "CoreHaptics", "CoreImage", "CoreLocation",
    "CoreMedia", "CoreML", "CoreMotion", "CoreNFC", "CoreServices", "CoreSpotlight", "CoreTelephony", "CoreText",
    "CoreTransferable", "CoreVideo", "CryptoKit", "Darwin", "DeveloperToolsSupport", "DeviceActivity", "DeviceCheck",
    "Dispatch", "EventKit", "EventKitUI", "FamilyControls", "FileProvider", "Foundation", "FoundationModels",
    "GameController", "GameKit", "HealthKit", "HomeKit", "ImageIO", "ImagePlayground", "Intents", "IntentsUI",
    "JavaScriptCore", "LinkPresentation", "LocalAuthentication", "MapKit", "Matter", "MediaPlayer", "Messages",
    "MessageUI", "Metal", "MetalKit", "MetricKit", "MobileCoreServices", "MultipeerConnectivity", "MusicKit",
    "NaturalLanguage", "Network", "NetworkExtension", "ObjectiveC", "Observation", "os", "OSLog", "PassKit", "PDFKit",
    "PencilKit", "Photos", "PhotosUI", "ProximityReader", "PushKit", "QuartzCore", "QuickLook", "RealityKit",
    "RegexBuilder", "ReplayKit", "SafariServices", "SceneKit", "Security", "Social", "Speech", "SpriteKit",
    "StoreKit", "Swift", "SwiftData", "SwiftUI", "SwiftUICore", "Symbols", "Synchronization", "SystemConfiguration",
    "Testing", "TipKit", "Translation", "UIKit", "UniformTypeIdentifiers", "UserNotifications", "UserNotificationsUI",
    "Vision", "VisionKit", "WatchConnectivity", "WatchKit", "WeatherKit", "WebKit", "WidgetKit", "XCTest",
  ]

  /// Whether this is a module that comes with iOS or with Xcode, and so is in no package.
  var isSystemModule: Bool { Self.systemModules.contains(self) }
}
