"""Tiled maps: `loading` reads one, `writing` makes a new one, and `document` edits one in place.

`formats` turns a JSON file into XML and back, so that the rest know only XML.

Reading takes four steps. `normalising` checks the XML and copies it into a form that pytmx can read. pytmx reads the
copy. `tiled_map` adds the cells and corrects pytmx's mistakes. `ground` and `loading` work out what it all means.
"""
