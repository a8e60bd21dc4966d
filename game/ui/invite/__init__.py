"""Invite: the screens of a window that hosts its battle for other devices."""
