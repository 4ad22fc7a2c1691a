"""Linkboy runs the dungeon crawl's bookkeeping for any client."""
