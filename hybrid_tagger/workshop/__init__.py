"""The linguist's tools: start a pack, and check, test, measure, compare, suggest and try rules."""
