"""What a character's stats, skills and equipment cost, and how many points it has to spend."""

from game.model.character import Character, Handbook, Method, is_category

STARTING_POINTS = 60
FIELD_DISCOUNT = 20
"""The percentage off points that an Advanced character puts in every Area of a Field."""
CATEGORY_DISCOUNT = 40
"""The percentage off points that an Advanced character puts in every Area of a Category."""


def discounted_price(points: int, areas: int, discount: int) -> int:
    """The price of `points` in each of `areas` Areas, less `discount` percent. The discount is rounded down."""
    full_price = points * areas
    return full_price - full_price * discount // 100


def skill_cost(book: Handbook, character: Character) -> int:
    """The cost of all the character's skills.

    In Advanced, the points that every Area of a Category or Field shares are discounted.
    """
    if character.method is Method.BASIC:
        return sum(rating - 1 for rating in character.skills.values())
    cost = 0
    for category in filter(is_category, book.skills):
        category_rating = shared_rating(book, character, category)
        cost += discounted_price(category_rating - 1, len(book.areas(category)), CATEGORY_DISCOUNT)
        for field in book.fields(category):
            areas = book.areas(field)
            field_rating = shared_rating(book, character, field)
            cost += discounted_price(field_rating - category_rating, len(areas), FIELD_DISCOUNT)
            cost += sum(character.rating(area) - field_rating for area in areas)
    return cost


def shared_rating(book: Handbook, character: Character, number: int) -> int:
    """The character's own rating in a skill. In Advanced, a Category or Field has the rating of its weakest Area."""
    if character.method is Method.BASIC:
        return character.rating(number)
    return min(character.rating(area) for area in book.areas(number))


def equipment_price(book: Handbook, method: Method, equipment: str) -> int:
    """The cost of one piece of equipment, in the points of `method`."""
    return book.equipment[equipment].price * method.scale


def points_spent(book: Handbook, character: Character) -> int:
    """The cost of the character's stats, skills and equipment together."""
    equipment_cost = sum(equipment_price(book, character.method, key) for key in character.equipment)
    return sum(character.stats.values()) + skill_cost(book, character) + equipment_cost


def total_points(character: Character) -> int:
    """The character's starting points plus all that it has earned. This total decides its rank."""
    return STARTING_POINTS * character.method.scale + character.earned


def points_left(book: Handbook, character: Character) -> int:
    """The points that the character has not spent. Negative if it has overspent."""
    if character.typed_in:
        return character.reserve
    return total_points(character) + (character.converted or 0) - points_spent(book, character)
