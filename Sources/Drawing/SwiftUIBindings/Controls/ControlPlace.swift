/// Where a control stands, if that gives it another look. A container sets this in the environment of its content.
enum ControlPlace {
  case listRow, toolbar, menu, alert
}
