"""The words in the rows of class lists, in the main European languages, Arabic and Chinese."""

import re
import unicodedata
from functools import lru_cache

EMAIL = re.compile(r"(?<![^\s<(,;])[^\s<(,;@]+@[^\s>),;]+")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words of a text, with no case, accents, digits or punctuation. camelCase is two words."""
    letters = unicodedata.normalize("NFKD", re.sub("([a-z])([A-Z])", r"\1 \2", text[:200]))
    bare = "".join(letter for letter in letters.casefold() if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W\d_]+", bare.replace("ı", "i")))  # noqa: RUF001


def squashed(text: str) -> str:
    return "".join(words_of(text))


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(map(squashed, text.split()))


STAFF = vocabulary("""teacher classteacher coteacher editingteacher noneditingteacher
    teachingassistant ta aide instructor tutor staff faculty admin administrator manager designer
    observer proctor owner organizer organiser coorganizer host cohost parent guardian relative
    teacherenrollment lehrer lehrerin lehrkraft klassenlehrer klassenlehrerin trainer trainerin
    organisator enseignant enseignante professeur organisateur profesor profesora docente
    organizador insegnante organizzatore professor professora docent leraar leerkracht lärare lærer
    opettaja nauczyciel učitel учитель 老师 教师 班主任 家长
    معلم المعلم معلمة المعلمة مدرس""")
STAFF_LIST = vocabulary("""teachers staff parents lehrer lehrkräfte enseignants professeurs
    profesores docenti docenten 教师名单 المعلمون المعلمات""")
GONE = vocabulary("tobedeleted deleted inactive withdrawn dropped")
HONORIFIC = vocabulary("""mr mrs ms miss mx dr prof herr frau mme monsieur madame sra señora dhr
    mevr""")
TEST_ACCOUNT = vocabulary("""test teststudent studenttest testuser usertest testaccount testpupil
    testlearner testtest demostudent demouser samplestudent previewuser testschüler testteilnehmer
    élèvetest étudianttest estudianteprueba estudiantedeprueba alumnodeprueba studentediprova
    testleerling""")
LABEL = vocabulary("""date points pointspossible maxpoints maximum minimum outof duedate
    manualposting muted average mean median total totals sum count boys girls datum punkte
    möglichepunkte summe gesamt durchschnitt mittelwert moyenne promedio totale totaal gemiddelde
    none null true false notes name names 合计 总计 平均分 المجموع المتوسط""")
# A line with one of these is a title or a footer, and nobody's name.
TITLE = vocabulary("""class classlist roster register report export exported generated printed
    created updated summary total average attendance students pupils participants school year grade
    period term maths math mathematics confidential sheet klasse klassenliste schülerliste
    teilnehmerliste schule liste classe lista listado clase curso elenco turma klas klassenlijst
    klasa 名单 学生名单 花名册 قائمة كشف الصف الفصل""")
GROUP = vocabulary("group table team set row gruppe tisch groupe équipe grupo equipo gruppo groep")
PARTICLE = vocabulary("van von de der den del della di da dos du le la ter ten al el bin")
SUFFIX = vocabulary("jr sr ii iii iv")
# Evidence of which column is which, where there are no headings.
COMMON_FIRST = vocabulary("""adam ahmed aisha alex alexander ali alice amelia amir amy ana andrea
    anna anne antonio ava ben bob camille carlos carmen charlie charlotte chloe clara daniel david
    diego elena elias elif ella emily emma eva fatima felix finn francesco freya george giulia grace
    hannah harry hugo ines isla isabel isabella ivan jack jacob jakub james jan jane javier joão
    john jonas jose juan julia kai lara laura lea lena leo leon liam lily louis luca lucas lucia
    lucy luis lukas marco maria marie mark marta mary mateo max maya mehmet mei mia michael miguel
    mohammed muhammad nina noah nora olga oliver olivia omar oscar pablo paul paula pedro peter
    pierre piotr priya rosa ruby sam sara sarah sofia sophia sophie tim tom wei william yusuf zara
    zoe""")
