"""The rule language and its matcher: verb groups, hand-written rules and trees."""
