"""The tutorial's lessons, and the match that is taken through them."""
