"""Versus: forces bought from one budget, and the ground on which they meet."""
