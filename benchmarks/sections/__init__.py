"""Each module measures one thing. Its `run` gives the figures as Markdown."""
