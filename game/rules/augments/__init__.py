"""The pure rules of augments: what they cost, what a body can take, and what a unit has fitted."""
