"""Numbers as learners type them in each language."""

from fractions import Fraction

import pytest

from dicekit.language.languages import language_called, speaking
from dicekit.teaching import judge

TYPED = {
    "es": {
        "1/6": [
            "un sexto",
            "Un Sexto.",
            "una sexta parte",
            "1 de 6",
            "uno de cada seis",
            "1 entre 6",
        ],
        "5/6": ["cinco sextos", "5 sextos", "5 sobre 6"],
        "1/2": ["un medio", "la mitad", "0,5", "cero coma cinco", "50 %", "cincuenta por ciento"],
        "1/7": ["un séptimo", "un septimo"],
        "5/36": ["cinco treintaiseisavos", "cinco treinta y seisavos"],
        "7/12": ["siete doceavos"],
        "7/2": ["tres y medio", "3,5"],
        "11": ["once", "11 veces"],
        "16": ["dieciséis", "16 puntos", "unos 16"],
        "21": ["veintiuno", "veintiún puntos"],
        "36": ["treinta y seis"],
        "1200": ["1.200", "1 200"],
    },
    "fr": {
        "1/6": ["un sixième", "1 sur 6", "une chance sur six", "1 chance sur 6", "16,7 %"],
        "1/5": ["un cinquième"],
        "2/9": ["deux neuvièmes"],
        "1/2": ["un demi", "la moitié", "zéro virgule cinq", "cinquante pour cent"],
        "2/3": ["deux tiers"],
        "1/36": ["un trente-sixième"],
        "11/36": ["onze trente-sixièmes"],
        "1/50": ["un cinquantième"],
        "7/2": ["trois et demi"],
        "21": ["vingt et un", "vingt-et-un"],
        "71": ["soixante et onze", "septante et un"],
        "80": ["quatre-vingts", "environ 80", "80 dés"],
        "97": ["quatre-vingt-dix-sept"],
        "1200": ["1\u202f200"],
    },
    "ar": {
        "1/6": ["سدس", "السدس", "سُدُس", "١/٦", "1 من 6", "واحد على ستة", "\u20661/6\u2069"],
        "5/6": ["خمسة أسداس", "5 اسداس"],
        "2/3": ["ثلثان", "ثلثين"],
        "1/2": ["نصف", "٠٫٥", "0،5", "٥٠٪", "خمسون بالمئة", "50 في المائة", "صفر فاصلة خمسة"],
        "1/5": ["خمس", "خُمس"],
        "3/4": ["ثلاثة أرباع"],
        "7/2": ["ثلاثة ونصف", "3 و نصف"],
        "5": ["خمس", "خمسة", "5 مرات"],
        "12": ["اثنا عشر", "إثنتي عشرة"],
        "15": ["خمسة عشر"],
        "36": ["ستة وثلاثون", "ستة و ثلاثين"],
        "100": ["مئة", "مائة"],
    },
    "zh": {
        "1/6": ["六分之一", "6分之1", "１／６", "六分之一。"],
        "11/36": ["三十六分之十一"],
        "1/2": ["一半", "零点五", "百分之五十", "五成", "５０％"],
        "1/8": ["百分之十二点五", "零点一二五"],
        "3/2": ["一又二分之一"],
        "2": ["两", "二", "2个", "两次"],
        "6": ["六点", "大约6"],
        "10": ["十"],
        "105": ["一百零五"],
        "120": ["一百二", "一百二十"],
        "1200": ["一千二百"],
    },
}
CASES = [
    (code, Fraction(value), text)
    for code, values in TYPED.items()
    for value, texts in values.items()
    for text in texts
]


@pytest.mark.parametrize(("code", "value", "text"), CASES)
def test_it_is_right_for_its_own_number_and_wrong_for_another(code, value, text):
    with speaking(language_called(code)):
        assert judge(text, value).right
        other = judge(text, value + 7)
    assert (other.right, other.counts) == (False, True)


@pytest.mark.parametrize("text", ["un sexto", "1 sur 6", "六分之一", "سدس", "one sixth"])
@pytest.mark.parametrize("code", ["en", *TYPED])
def test_it_is_understood_whatever_the_pages_language(code, text):
    with speaking(language_called(code)):
        assert judge(text, Fraction(1, 6)).right


@pytest.mark.parametrize(
    ("code", "text", "not_its_value"),
    [
        ("en", "once", 11),
        ("es", "dos tres", 5),
        ("es", "3 mil", 3),
        ("es", "1 docena", 1),
        ("fr", "3 mille", 3),
        ("fr", "2 ou pas", 2),
        ("ar", "3 آلاف", 3),
        ("zh", "3万", 3),
        ("zh", "十十", 20),
        ("zh", "3个半", 3),
    ],
)
def test_what_changes_a_number_is_not_taken_for_its_unit(code, text, not_its_value):
    with speaking(language_called(code)):
        assert not judge(text, not_its_value, question=f"{text}?").right
