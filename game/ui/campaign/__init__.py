"""The screens of a GM's campaign. `campaign_list` is the way in."""
