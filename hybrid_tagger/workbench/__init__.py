"""The workbench: a local page and JSON API for trying a pack, and the drawings that it uses."""
