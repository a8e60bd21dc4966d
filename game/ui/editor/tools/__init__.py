"""The tools on the editor's toolbar, one to a file, and the brush that the painting tools share."""
