"""Giving orders, apart from any screen: the selection, each choice on offer, and the words and marks for a plan.

The window and the page on another device both show what is here.
"""
