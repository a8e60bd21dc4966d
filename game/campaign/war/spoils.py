"""What a won mission brings, in the same words before the battle and after it."""

from dataclasses import replace

from game.campaign.force.bases import benefit
from game.campaign.war.alerts import leads_needed
from game.model.war import Alert, Hive, Reward, War
from game.text.numbers import count


def spoils_of(war: War, alert: Alert) -> Reward:
    """An alert's reward, with the spare parts and samples that the staff and the bases add to every win."""
    parts = alert.reward.parts + benefit(war.force, "parts")
    samples = alert.reward.samples + benefit(war.force, "samples")
    return replace(alert.reward, parts=parts, samples=samples)


def spoils_phrases(spoils: Reward) -> list[str]:
    """A phrase for each of the credits, spare parts and samples that there are."""
    phrases = [f"{spoils.credits:,} credits"] if spoils.credits else []
    if spoils.parts:
        phrases.append(count(spoils.parts, "spare part"))
    if spoils.samples:
        phrases.append(count(spoils.samples, "sample"))
    return phrases


def next_lead_phrase(hive: Hive) -> str:
    """What one more lead on a hive is worth, such as "lead 1 of 2 on Pale Hive"."""
    if hive.leads >= leads_needed(hive):
        return f"a weaker guard at {hive.name}"
    return f"lead {hive.leads + 1} of {leads_needed(hive)} on {hive.name}"
