"""The rules as pure functions, shared by previews, computer players and resolution."""
