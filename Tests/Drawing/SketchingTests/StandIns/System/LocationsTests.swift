import Testing

struct LocationsTests {
  @Test func permissionForTheLocationHasNotBeenAskedFor() {
    let story = #"Text(CLLocationManager().authorizationStatus == .notDetermined ? "Ask" : "Asked")"#
    expectTexts(["Ask"], in: story)
  }

  @Test func aManagerFindsNoPlace() {
    let code =
      """
      final class Finder: NSObject, CLLocationManagerDelegate {
        let manager = CLLocationManager()
        override init() {
          super.init()
          manager.delegate = self
          manager.startUpdatingLocation()
        }
      }
      """
    let story = #"Text(Finder().manager.location == nil ? "Nowhere" : "Here")"#
    expectTexts(["Nowhere"], in: story, below: code)
  }

  @Test func aLocationKeepsItsCoordinate() {
    let story = "Text(String(CLLocation(latitude: 1.5, longitude: 2).coordinate.latitude))"
    expectTexts(["1.5"], in: story)
  }
}
