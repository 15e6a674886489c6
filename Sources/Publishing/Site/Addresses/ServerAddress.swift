/// The addresses at the site's root that the server answers by itself, with no `Route` and no page.
package enum ServerAddress: String, CaseIterable {
  case liveness = "healthz"
  case readiness = "readyz"
  case metrics
  case signOut = "sign-out"
}
