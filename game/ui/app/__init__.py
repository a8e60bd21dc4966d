"""The running program, above every screen: its launch, its windows and the navigator."""
