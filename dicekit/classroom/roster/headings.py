"""What a column's heading says that it holds."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from dicekit.classroom.roster.words import EMAIL, vocabulary, words_of


class Holds(Enum):
    """Each kind of column, with its headings. A phrase is written with no spaces or filler."""

    FIRST = vocabulary("""first firstname firstnames fname firstnm given givenname givennames
        forename forenames christianname vorname vornamen rufname prénom prénoms nomepróprio
        voornaam voornamen roepnaam förnamn tilltalsnamn fornavn etunimi imię imiona křestníjméno
        keresztnév utónév prenume eesnimi имя імя 名
        الاسمالأول الاسمالشخصي""")
    LAST = vocabulary("""last lastname lname lastnm surname surnames family familyname secondname
        nachname familienname zuname nomfamille nomusage apellido apellidos apellidopaterno cognome
        cognom cognoms sobrenome apelido apelidos últimonome achternaam familienaam efternamn
        efternavn etternavn sukunimi nazwisko příjmení priezvisko priimek prezime vezetéknév
        családnév numefamilie soyad soyadi perekonnanimi pavardė uzvārds фамилия прізвище επώνυμο
        姓 姓氏 苗字 성
        اسمالعائلة العائلة اللقب النسب الاسمالأخير الاسمالعائلي""")
    FULL = vocabulary("""fullname fullnames displayname completename vollständigername anzeigename
        nomcomplet nombrecompleto nomecompleto nominativo volledigenaam fuldenavn fulltnavn kokonimi
        teljesnév фио піб ονοματεπώνυμο 姓名 氏名 성명 全名 你的姓名 您的姓名
        الاسمالكامل اسمالكامل الاسمالثلاثي الاسمالرباعي الاسمواللقب الاسموالنسب""")
    # The whole name, or whichever half the other column is not.
    NAME = vocabulary("""name names namen longname langname nom noms nombre nombres nome nomi nomes
        naam namn navn nimi jméno meno ime név nume numele ad adi isim vardas vārds όνομα име
        名前 名字 이름 你的名字
        الاسم اسم الأسماء""")
    NICKNAME = vocabulary("preferred preferredname prefname nickname knownas chosenname spitzname")
    LEARNER = vocabulary("""student students pupil pupils learner learners child children
        participant participants player players attendee attendees schüler schülerin schülerinnen
        schülers teilnehmer kind kindes élève élèves étudiant étudiants enfant alumno alumna alumnos
        alumnado estudiante estudiantes alunno alunna alunni studente studenti aluno aluna alunos
        estudante leerling leerlingen elev elever oppilas uczeń ucznia uczniowie žák žáka tanuló
        öğrenci ученик μαθητής 学生 生徒 학생 学员
        طالب الطالب طالبة الطالبة الطلاب الطالبات الطلبة تلميذ التلميذ التلميذة التلاميذ""")
    PREFIX = vocabulary("tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels")
    SECOND_LAST = vocabulary("segundoapellido apellidomaterno")
    ROLE = vocabulary("""role roles rolle rollen rôle rol ruolo papel função rola roll rooli type
        usertype typ tipo status statut estado enrollmenttype position funktion fonction 角色 身份
        الدور الصفة""")
    IDENTITY = vocabulary("""id sourcedid userid sisid sisuserid sisloginid loginid login username
        benutzername idnumber idnummer upn uln admissionnumber admissionno adno matrikelnummer ine
        identifiant dni nia matricola usuario gebruikersnaam leerlingnummer participantid
        学号 学籍号 用户名 账号 اسمالمستخدم الرقمالأكاديمي رقمالقيد""")
    NUMBER = vocabulary("no nr n num number nummer numéro lfdnr lp row index 序号 编号 الرقم رقم م")
    # For these three, one word anywhere in the heading is enough.
    PRIVATE = vocabulary("""email mail courriel correo emailadresse emailadres epost password pin
        passwort kennwort passe contraseña senha wachtwoord hasło phone telefon téléphone teléfono
        邮箱 电子邮箱 电子邮件 密码 电话 联系电话 手机 手机号
        البريد بريد المرور السر الهاتف هاتف الجوال جوال""")
    TIME = vocabulary("""timestamp time submitted join leave duration zeitstempel startzeit heure
        horodateur horodatage temporal hora cronologiche carimbo tijdstempel tidsstämpel aikaleima
        sygnatura 时间 提交时间 时间戳记 الوقت زمني الزمني""")
    OTHER = vocabulary("""class klasse classe clase klas klasa turma group gruppe groupe grupo
        section form reg year grade score marks points note notes comment comments date datum fecha
        dob birthday age gender sex geschlecht sexe house team parent guardian teacher tutor school
        room address city subject course boys girls 班级 年级 性别 年龄 出生日期 成绩 备注 家长
        家长姓名 الصف الفصل الشعبة الجنس العمر تاريخ الدرجة ملاحظات المدرسة ولي الأب الأم""")


NAMES = (Holds.FIRST, Holds.LAST, Holds.FULL, Holds.NAME, Holds.NICKNAME, Holds.LEARNER)
PREFERRED = vocabulary("preferred pref chosen usage usuel")
FAMILY_FIRST = vocabulary("vezetéknév családnév")
_LOOSE = (Holds.PRIVATE, Holds.TIME, Holds.OTHER)
_PHRASES = {phrase: kind for kind in Holds if kind not in _LOOSE for phrase in kind.value}
_HALVES = Holds.FIRST.value | Holds.LAST.value | Holds.NAME.value | {"vor", "middle"}
_FILLER = vocabulary("""what whats is your please enter type write the of s legal official and in
    innen dein ihr wie lautet ist und des der de du d l la et quel est votre ton del y e a o i tu
    cuál es do da dell dello il tuo seu en van je och og ja premier primer primeiro primo erster
    eerste""")


@lru_cache(maxsize=4096)
def holds(heading: str) -> Holds | None:
    """Both "Your first name?" and "Pupil's first name (required)" come down to "firstname"."""
    heading = re.sub(
        r"(?<=\S)\s*[(\[\uff08\u3010].*", "", "No." if heading == "#" else heading[:200]
    )
    said = () if EMAIL.search(heading) else words_of(heading)
    core = [word for word in said if word not in _FILLER and word not in Holds.LEARNER.value]
    phrase, of_learner = "".join(core), not Holds.LEARNER.value.isdisjoint(said)
    if of_learner and not core:  # "Player 1" is somebody
        return None if re.search(r"\d", heading) else Holds.LEARNER
    for start in ("", *Holds.LEARNER.value, *PREFERRED):  # Schülername, STUDENTID
        rest = phrase.removeprefix(start).removesuffix("usage") if start else phrase
        if kind := _PHRASES.get(rest):
            return Holds.IDENTITY if kind is Holds.NUMBER and (of_learner or start) else kind
    if len(core) > 1 and _HALVES.issuperset(core):
        return Holds.OTHER if phrase.startswith("middlename") else Holds.FULL
    return next((kind for kind in _LOOSE if kind.value.intersection(said)), None)


def heads_names(cells: Sequence[str]) -> bool:
    """Whether one of a row's cells could head a column of names."""
    return not EMAIL.search(" ".join(cells)) and any(holds(cell) in NAMES for cell in cells[:200])
