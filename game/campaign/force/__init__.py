"""What a war and a GM's campaign share: the calendar, travel, the roster, the bases and purchases."""
