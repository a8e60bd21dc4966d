"""The six tools of the GM's table, one in each file."""
