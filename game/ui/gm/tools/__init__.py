"""The six tools of the GM's table."""
