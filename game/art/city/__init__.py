"""The picture of a city: its ground, its buildings and the small things in its streets."""

from game.art.city.miniature import thumbnail
from game.art.city.picture import CityPicture
from game.art.city.structures import COLLAPSE_SECONDS

__all__ = ["COLLAPSE_SECONDS", "CityPicture", "thumbnail"]
