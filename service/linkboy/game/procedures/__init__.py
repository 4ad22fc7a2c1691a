"""What a client can ask a game to do: one function for each command, by topic.

A procedure reads its command, refuses it or spends its time, and has `rules` bring about the rest.
No topic imports another. They share `procedure`, `inputs`, `choosing`, `handing`
and `offering`.
"""
