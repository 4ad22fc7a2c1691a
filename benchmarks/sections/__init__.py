"""Each module measures one thing. Its docstring is the method, and its `run` gives the figures."""
