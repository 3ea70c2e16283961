"""The maps on show, each read and drawn only when it is wanted."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace
from pygame import Surface

from game.art.city import thumbnail
from game.art.city.miniature import resized
from game.errors import InputError
from game.rules.hosting import shortfalls
from game.scenes.maps.layout import PICTURE, THUMBNAIL_SIZE
from game.storage.maps import Survey, random_city, survey
from game.tiled.report import Remark
from game.tiled.scenery import CityMap


@dataclass(frozen=True)
class Viewing:
    survey: Survey
    picture: Surface | None = None
    small: Surface | None = None
    unhosted: tuple[str, ...] = ()  # the titles of scenarios


@dataclass(eq=False)
class Exhibit:
    name: str
    source: Path | int  # a file, or the seed of a random city
    viewing: Viewing | None = None

    @property
    def title(self) -> str:
        draft = self.viewing and self.viewing.survey.draft
        return draft.city.title if draft else self.name

    @property
    def city_map(self) -> CityMap | None:
        return self.viewed().survey.city_map

    def viewed(self) -> Viewing:
        return self.viewing or self.read()

    def read(self) -> Viewing:
        kept = _kept(self.source)
        if not kept or kept[0].survey.is_stale():
            kept[:] = [_view(self.source)]
        self.viewing = kept[0]
        return self.viewing


@lru_cache(maxsize=32)
def _kept(source: Path | int) -> list[Viewing]:
    """Room for a map's last viewing, so that the browser opens at once the second time."""
    return []


def _view(source: Path | int) -> Viewing:
    found = survey(source) if isinstance(source, Path) else Survey(random_city(source), (), {})
    if found.draft is None:
        return Viewing(found)
    try:
        picture = thumbnail(found.draft, PICTURE.size)
    except InputError as error:
        return Viewing(replace(found, remarks=(Remark(str(error).removesuffix("."), True), *found.remarks)))
    city = picture.subsurface(picture.get_bounding_rect())
    # The small picture is cropped to fill its frame.
    frame = Surface(THUMBNAIL_SIZE).get_rect().fit(city.get_rect())
    small = resized(city.subsurface(frame), THUMBNAIL_SIZE) if frame else None
    return Viewing(found, picture, small, tuple(need.title for need in shortfalls(found.draft.city)))
