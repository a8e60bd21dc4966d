"""What entities are made of: frozen dataclasses with no behaviour."""
