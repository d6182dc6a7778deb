"""Each language's compiled catalogues, which a site's page fetches only if it needs them."""

from dicekit.curriculum.course import Course
from dicekit.language.catalogues import PACKAGE, built_in_catalogues
from dicekit.language.languages import TRANSLATED
from dicekit.language.po_files import compiled
from dicekit.printables.saving import zipped
from dicekit.serving.refusal import Refusal
from dicekit.serving.site.python_zip import OWN_LESSONS


def words_zips(course: Course) -> dict[str, bytes]:
    """They are unpacked over the site's Python, which has no PO files."""
    folders = {
        path: path.relative_to(PACKAGE.parent).as_posix() for path in built_in_catalogues().values()
    }
    folders |= {one.catalogue: f"{OWN_LESSONS}/{one.catalogue.name}" for one in course.own}
    try:
        return {
            f"words-{code}.zip": zipped(
                {
                    f"{place}/{code}.mo": compiled(source)
                    for folder, place in folders.items()
                    if (source := folder / f"{code}.po").is_file()
                }
            )
            for code in TRANSLATED
        }
    except ValueError as fault:
        raise Refusal(f"{fault} Nothing was written.") from None
