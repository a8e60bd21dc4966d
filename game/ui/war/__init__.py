"""The screens of a tour of duty. `theatre_screen` is the one that is seen between battles."""
