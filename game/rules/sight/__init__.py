"""What can be seen from where: lines of sight, cover and fields of view."""
