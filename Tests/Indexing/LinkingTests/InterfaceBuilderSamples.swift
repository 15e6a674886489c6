/// A storyboard of these controllers, each on a line of its own from line 2. The entry point has the id `main`.
func storyboard(_ controllers: String...) -> String {
  let scenes = controllers.map { "\n<scene><objects>\($0)</objects></scene>" }.joined()
  return #"<document useAutolayout="YES" initialViewController="main"><scenes>\#(scenes)</scenes></document>"#
}

func controller(_ customClass: String?, id: String = "main", _ attributes: String = "", holding content: String = "")
  -> String
{
  let named = customClass.map { #"customClass="\#($0)""# } ?? ""
  return
    #"<viewController id="\#(id)" \#(named) \#(attributes) sceneMemberID="viewController">\#(content)</viewController>"#
}

func outlet(_ name: String) -> String {
  #"<connections><outlet id="to-\#(name)" property="\#(name)" destination="main"/></connections>"#
}

func action(_ selector: String) -> String {
  #"<button id="b"><connections><action id="a" selector="\#(selector)" destination="main"/></connections></button>"#
}

func box(_ id: String, _ attributes: String = "", holding content: String = "") -> String {
  #"<view id="\#(id)" \#(attributes)><rect key="frame" x="0" y="0" width="90" height="40"/>\#(content)</view>"#
}

func xib(_ objects: String) -> String { #"<document useAutolayout="YES"><objects>\#(objects)</objects></document>"# }

let inTarget = #"customModule="App" customModuleProvider="target""#
