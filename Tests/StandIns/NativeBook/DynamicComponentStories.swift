import Foundation

open class DynamicComponentStories: NSObject {}
