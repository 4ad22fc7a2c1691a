"""REST, GraphQL and the event stream, all derived from one list of operations."""
