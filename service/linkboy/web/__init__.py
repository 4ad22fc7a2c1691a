"""The start page, the referee's screen and the players' page. They are clients of the API."""
