"""How each kind of rule draws itself: `units`, and a file for each rule that is not a unit."""
