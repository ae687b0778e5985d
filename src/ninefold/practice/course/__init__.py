"""Learn's course: a path from the rules to chains, the other kinds of puzzle, and a reference."""

from ninefold.practice.course import basics, chains, killer, patterns, variants
from ninefold.practice.course.glossary import GLOSSARY, Term
from ninefold.practice.course.lesson import Chapter, Lesson
from ninefold.techniques.catalogue import CHAPTERS, VARIANT_CHAPTERS

__all__ = ["LESSONS", "PATH", "REFERENCE", "TAUGHT", "VARIANTS", "Chapter", "Lesson"]

PATH = (
    basics.FIRST_STEPS,
    basics.LOCKED_CANDIDATES,
    basics.SUBSETS,
    patterns.FISH,
    patterns.STRONG_LINKS,
    patterns.WINGS,
    patterns.UNIQUENESS,
    patterns.FINS_AND_COLOURS,
    chains.CHAINS,
    chains.BEYOND_CHAINS,
)
VARIANTS = (variants.SHAPES, variants.CHESS, killer.KILLER)

TAUGHT = tuple(lesson for chapter in (*PATH, *VARIANTS) for lesson in chapter.lessons)
"""The lessons that have a near miss and whole puzzles, in order."""


def _reference() -> tuple[Chapter, ...]:
    taught = {lesson.name for lesson in TAUGHT}
    chapters = (
        Chapter(title, "", tuple(Lesson.on(t.name) for t in techniques if t.name not in taught))
        for title, techniques in (CHAPTERS | VARIANT_CHAPTERS).items()
    )
    return tuple(chapter for chapter in chapters if chapter.lessons)


REFERENCE = _reference()
"""Every other technique, in the catalogue's chapters."""

LESSONS = {
    lesson.name: lesson for chapter in (*PATH, *VARIANTS, *REFERENCE) for lesson in chapter.lessons
}


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson on the path, or in the same chapter off it."""
    runs = [[each for chapter in PATH for each in chapter.lessons]]
    runs += [list(chapter.lessons) for chapter in (*VARIANTS, *REFERENCE)]
    run = next(run for run in runs if lesson in run)
    return next(iter(run[run.index(lesson) + 1 :]), None)


def new_terms(lesson: Lesson) -> list[Term]:
    """The words of a lesson's idea that no lesson before it has used."""
    before = TAUGHT[: TAUGHT.index(lesson)] if lesson in TAUGHT else TAUGHT
    said, idea = " ".join(text for each in before for text in each.idea), " ".join(lesson.idea)
    return [term for term in GLOSSARY if term.is_in(idea) and not term.is_in(said)]
