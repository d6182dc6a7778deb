"""Each lesson's own widgets: a package for each, whose `ACTIVITIES` names them."""
