"""Webhooks: the referee keeps them beside the tokens, and the worker sends each what it hears."""
