"""Phones and browsers as seats: the server, what each seat is sent, and the page."""
