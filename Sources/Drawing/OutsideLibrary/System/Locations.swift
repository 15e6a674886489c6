import Interpreter

/// Core Location before the user has been asked for permission. No request is answered, and no place is
/// found.
enum Locations {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "CoreLocation",
      source:
        """
        typealias CLLocationDegrees = Double
        typealias CLLocationDistance = Double
        typealias CLLocationAccuracy = Double
        typealias CLLocationSpeed = Double
        typealias CLLocationDirection = Double
        let kCLDistanceFilterNone: Double = -1
        let kCLLocationAccuracyBestForNavigation: Double = -2
        let kCLLocationAccuracyBest: Double = -1
        let kCLLocationAccuracyNearestTenMeters: Double = 10
        let kCLLocationAccuracyHundredMeters: Double = 100
        let kCLLocationAccuracyKilometer: Double = 1000
        let kCLLocationAccuracyThreeKilometers: Double = 3000
        func CLLocationCoordinate2DMake(_ latitude: Double, _ longitude: Double) -> CLLocationCoordinate2D {
          CLLocationCoordinate2D(latitude: latitude, longitude: longitude)
        }
        func CLLocationCoordinate2DIsValid(_ coordinate: CLLocationCoordinate2D) -> Bool {
          abs(coordinate.latitude) <= 90 && abs(coordinate.longitude) <= 180
        }
        """),
    LibraryTable(
      "struct CLLocationCoordinate2D", of: "CoreLocation",
      """
      var latitude: Double = 0
      var longitude: Double = 0
      init() {}
      init(latitude: Double, longitude: Double) {
        self.latitude = latitude
        self.longitude = longitude
      }
      """),
    LibraryTable(
      "class CLLocation: NSObject", of: "CoreLocation",
      """
      let coordinate: CLLocationCoordinate2D
      let altitude: Double
      let horizontalAccuracy: Double
      let verticalAccuracy: Double
      let course: Double
      let speed: Double
      let timestamp: Date
      init(
        coordinate: CLLocationCoordinate2D, altitude: Double, horizontalAccuracy: Double, verticalAccuracy: Double,
        course: Double = -1, speed: Double = -1, timestamp: Date
      ) {
        self.coordinate = coordinate
        self.altitude = altitude
        self.horizontalAccuracy = horizontalAccuracy
        self.verticalAccuracy = verticalAccuracy
        self.course = course
        self.speed = speed
        self.timestamp = timestamp
        super.init()
      }
      convenience init(latitude: Double, longitude: Double) {
        self.init(
          coordinate: CLLocationCoordinate2D(latitude: latitude, longitude: longitude), altitude: 0,
          horizontalAccuracy: 0, verticalAccuracy: -1, timestamp: Date())
      }
      """),
    LibraryTable(
      "enum CLAuthorizationStatus: Int32", of: "CoreLocation",
      "case notDetermined, restricted, denied, authorizedAlways, authorizedWhenInUse"),
    LibraryTable("enum CLAccuracyAuthorization: Int", of: "CoreLocation", "case fullAccuracy, reducedAccuracy"),
    LibraryTable(
      "enum CLActivityType: Int", of: "CoreLocation",
      """
      case other = 1
      case automotiveNavigation, fitness, otherNavigation, airborne
      """),
    LibraryTable(
      "class CLLocationManager: NSObject", of: "CoreLocation",
      """
      weak var delegate: AnyObject? = nil
      var desiredAccuracy: Double = kCLLocationAccuracyBest
      var distanceFilter: Double = kCLDistanceFilterNone
      var activityType = CLActivityType.other
      var allowsBackgroundLocationUpdates = false
      var pausesLocationUpdatesAutomatically = true
      var showsBackgroundLocationIndicator = false
      var location: CLLocation? { nil }
      var authorizationStatus: CLAuthorizationStatus { .notDetermined }
      var accuracyAuthorization: CLAccuracyAuthorization { .fullAccuracy }
      static func authorizationStatus() -> CLAuthorizationStatus { .notDetermined }
      static func locationServicesEnabled() -> Bool { true }
      func requestWhenInUseAuthorization() {}
      func requestAlwaysAuthorization() {}
      func requestLocation() {}
      func startUpdatingLocation() {}
      func stopUpdatingLocation() {}
      func startUpdatingHeading() {}
      func stopUpdatingHeading() {}
      func startMonitoringSignificantLocationChanges() {}
      func stopMonitoringSignificantLocationChanges() {}
      """),
  ]
}
