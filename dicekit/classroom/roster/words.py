"""The words that class lists use, in the main European languages."""

import re
import unicodedata
from functools import lru_cache

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words of a text, with no case, accents, digits or punctuation."""
    letters = unicodedata.normalize("NFKD", _CAMEL.sub(" ", text[:200]).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W\d_]+", bare.replace("ı", "i")))  # noqa: RUF001


def squashed(text: str) -> str:
    return "".join(words_of(text))


def _set(text: str) -> frozenset[str]:
    return frozenset(squashed(word) for word in text.split())


# In headings. Phrases are written with no spaces, as `squashed` gives them.
FIRST = _set("""
    first firstname firstnames fname given givenname givennames forename forenames christianname
    vorname vornamen rufname prénom prénoms primernombre primeironome nomepróprio voornaam
    voornamen roepnaam förnamn tilltalsnamn fornavn etunimi imię imiona křestníjméno keresztnév
    utónév prenume eesnimi имя імя 名""")
LAST = _set("""
    last lastname lname surname surnames family familyname secondname nachname familienname zuname
    nomfamille nomusage apellido apellidos primerapellido apellidopaterno cognome cognom cognoms
    sobrenome apelido apelidos últimonome achternaam familienaam efternamn efternavn etternavn
    sukunimi nazwisko příjmení priezvisko priimek prezime vezetéknév családnév numefamilie soyad
    soyadi perekonnanimi pavardė uzvārds фамилия прізвище επώνυμο 姓""")
PREFIX = _set("tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels")
SECOND_LAST = _set("segundoapellido apellidomaterno")
FULL = _set("""
    fullname fullnames displayname completename vollständigername anzeigename nomcomplet
    nombrecompleto nomecompleto nominativo volledigenaam fuldenavn fulltnavn kokonimi teljesnév
    фио піб ονοματεπώνυμο 姓名 氏名""")
# The whole name, or whichever half the other column is not.
NAME = _set("""
    name names namen nom noms nombre nombres nome nomi nomes naam namn navn nimi jméno meno ime
    név nume numele ad adi isim vardas vārds όνομα име""")
NICKNAME = _set("preferred preferredname nickname knownas chosenname spitzname")
LEARNER = _set("""
    student students pupil pupils learner learners child children participant participants player
    players attendee attendees schüler schülerin schülerinnen schülers teilnehmer kind kindes élève
    élèves étudiant étudiants enfant alumno alumna alumnos alumnado estudiante estudiantes alunno
    alunna alunni studente studenti aluno aluna alunos estudante leerling leerlingen elev elever
    oppilas uczeń ucznia uczniowie žák žáka tanuló öğrenci ученик μαθητής""")
FILLER = _set("""
    what whats is your please enter type write the of s legal official and in innen dein ihr wie
    lautet ist und des der de du d l la et quel est votre ton del y e a o i tu cuál es do da dell
    dello il tuo seu en van je och og ja""")
ROLE = _set("""
    role roles rolle rollen rôle rol ruolo papel função rola roll rooli type usertype typ tipo
    status statut estado enrollmenttype position funktion fonction""")
IDENTITY = _set("""
    id sourcedid userid sisid sisuserid sisloginid loginid login username benutzername idnumber
    idnummer upn uln admissionnumber admissionno adno matrikelnummer identifiant ine dni nia
    matricola matrícula usuario gebruikersnaam leerlingnummer participantid""")
NUMBER = _set("no nr n num number nummer numéro lfdnr lp row index")
TIME = _set("""
    timestamp time submitted join leave duration zeitstempel startzeit horodateur horodatage heure
    temporal hora cronologiche carimbo tijdstempel tidsstämpel aikaleima sygnatura""")
PRIVATE = _set("""
    email mail courriel correo emailadresse emailadres epost password passwort kennwort passe
    contraseña senha wachtwoord hasło pin phone telefon téléphone""")
OTHER = _set("""
    class klasse classe clase klas klasa turma group gruppe groupe grupo section form reg year
    grade score marks points note notes comment comments date datum fecha dob birthday age
    gender sex geschlecht sexe house team parent guardian teacher tutor school room address city
    subject course boys girls""")

# In rows.
STAFF = _set("""
    teacher classteacher coteacher editingteacher noneditingteacher teachingassistant ta aide
    instructor tutor staff faculty admin administrator manager designer observer proctor owner
    organizer organiser coorganizer host cohost parent guardian relative teacherenrollment lehrer
    lehrerin lehrkraft klassenlehrer klassenlehrerin trainer trainerin organisator enseignant
    enseignante professeur organisateur profesor profesora docente organizador insegnante
    organizzatore professor professora docent leraar leerkracht lärare lærer opettaja nauczyciel
    učitel учитель""")
STAFF_LIST = _set("""
    teachers staff parents lehrer lehrkräfte enseignants professeurs profesores docenti docenten""")
GONE = _set("tobedeleted deleted inactive withdrawn dropped")
HONORIFIC = _set("mr mrs ms miss mx dr prof herr frau mme monsieur madame sra señora dhr mevr")
TEST_ACCOUNT = _set("""
    test teststudent studenttest testuser usertest testaccount testpupil testlearner testtest
    demostudent demouser samplestudent previewuser testschüler testteilnehmer élèvetest étudianttest
    estudianteprueba estudiantedeprueba alumnodeprueba studentediprova testleerling""")
LABEL = _set("""
    date points pointspossible maxpoints maximum minimum outof duedate manualposting muted average
    mean median total totals sum count boys girls datum punkte möglichepunkte summe gesamt
    durchschnitt mittelwert moyenne promedio totale totaal gemiddelde none null true false
    notes name names""")
# A line with one of these is a title or a footer, and nobody's name.
TITLE = _set("""
    class classlist roster register report export exported generated printed created updated
    summary total average attendance students pupils participants school year grade period term
    maths math mathematics confidential sheet klasse klassenliste schülerliste teilnehmerliste
    schule liste classe lista listado clase curso elenco turma klas klassenlijst klasa""")
GROUP = _set("group table team set row gruppe tisch groupe équipe grupo equipo gruppo groep")
PARTICLE = _set("van von de der den del della di da dos du le la ter ten al el bin")
SUFFIX = _set("jr sr ii iii iv")
# Evidence of which column is which, where there are no headings.
COMMON_FIRST = _set("""
    adam ahmed aisha alex alexander ali alice amelia amir amy ana andrea anna anne antonio ava ben
    bob camille carlos carmen charlie charlotte chloe clara daniel david diego elena elias elif ella
    emily emma eva fatima felix finn francesco freya george giulia grace hannah harry hugo ines isla
    isabel isabella ivan jack jacob jakub james jan jane javier joão john jonas jose juan julia kai
    lara laura lea lena leo leon liam lily louis luca lucas lucia lucy luis lukas marco maria marie
    mark marta mary mateo max maya mehmet mei mia michael miguel mohammed muhammad nina noah nora
    olga oliver olivia omar oscar pablo paul paula pedro peter pierre piotr priya rosa ruby sam sara
    sarah sofia sophia sophie tim tom wei william yusuf zara zoe""")
