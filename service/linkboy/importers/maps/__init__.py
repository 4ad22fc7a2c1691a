"""Maps drawn on a square grid. Each tool's reader makes a `Plan`, and `layout` makes it areas."""
