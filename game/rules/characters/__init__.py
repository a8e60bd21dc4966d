"""Character creation and advancement: what things cost, the limits on spending, and the stats that result."""
