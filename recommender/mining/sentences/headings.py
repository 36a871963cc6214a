"""Which phrases are an advert's headings, and the section that each one opens."""

import re
from functools import lru_cache

# The first match decides: "Skills for the role" is about skills, not about the role.
_CUES = {
    "legal": r"equal (?:employment )?opportunit|\beeoc?\b|disclaimer|legal notice|privacy notice"
    r"|diversity (?:and |& )?(?:inclusion|statement)|accommodations?$|affirmative action",
    "benefits": r"benefits|perks|compensation|(?<!you )\boffers?\b|in it for you|in return"
    r"|^rewards$|expect from us"
    r"|why (?:join|work|you)|you ?(?:will|ll)? (?:get|receive|love)$",
    "": r"^(?:physical|travel|clearance|working conditions|work environment)"
    r"|^(?!what skills).*to apply(?!.* you)"
    r"|(?:additional|further|other) (?:information|details)|experience level",
    "requirements": r"skill|qualifications?|requirements?|competenc|\babilities|about you$"
    r"|who you are|you ?(?:will|ll|should|must)? (?:have|need|bring)|your (?:profile|background)"
    r"|looking for$|must have|(?:nice|good) to have|person specification|(?:ideal|successful)"
    r" candidate|bonus points|what it takes|we (?:need|require|expect)$|education|experience"
    r"|^knowledge|^(?:required|preferred|desired|desirable|essential)(?: criteria)?$"
    r"|^(?:the person|the essentials|preferences|pluses|mandatory|what you offer)$|need from you"
    r"|following criteria|preferred attributes|^to (?:apply|join).* you (?:will|must)$",
    "duties": r"responsibilit|duties|functions|accountabilit|\btasks|day to day|typical day"
    r"|you ?(?:will|ll)(?: do| be doing| work on)?$|\brole\b|your impact|the (?:job|position)$"
    r"|(?:job|position) (?:purpose|summary|overview)"
    r"|will (?:you|i) (?:do|be doing)$|responsible for$|post holder will$",
    "about": r"^about\b|who we are|who are we|what we do"
    r"|^(?:our|the) (?:company|team|mission|culture|values)"
    r"|^company (?:overview|description|information|profile)",
}
_PATTERNS = [(section, re.compile(cue)) for section, cue in _CUES.items()]
_NEUTRAL = re.compile(r"(?:description|summary|overview)$")

# A heading holds no other words. That keeps "Communication skills" and "SQL experience" as text.
WORDS = frozenset(
    """a abilities about accommodation accommodations accountabilities action additional
    affirmative an and applicants apply are areas as at attributes background basic be
    benefits bonus bring but can candidate candidates certifications company
    compensation competencies conditions core criteria culture daily day demands
    description desirable desired details disclaimer diversity do doing duties education
    educational eeo eeoc employer employment environment equal essential essentials
    expect experience experiences following for from functions further general get good
    have haves here holder how i ideal impact in include includes including inclusion
    information is it job join key knowledge legal level limited ll looking love main
    major mandatory meet minimum mission must necessary need needed nice not notice of
    offer offers on opportunities opportunity or other our overview perks person
    personal physical pluses points position possess post preferences preferred primary
    principal privacy professional profile purpose qualification qualifications re
    receive related relevant require required requirement requirements responsibilities
    responsibility responsible return rewards role roles s salary set should skill
    skills skillset special specific specification statement succeed successful summary
    takes tasks team technical the this to training travel typical us values we were
    what whats who why will with work working you youll your""".split()
)
_FIELD = re.compile(
    r"(?:(?:job|work|primary) )?(?:locations?|schedule)|(?:job|position|contract|employment) types?"
    r"|job (?:id|category|details)|(?:pay|salary)(?: range)?|closing date|work authori[sz]ation"
    r"|(?:work )?hours|work remotely|reports to|what (?:s )?next|apply now|interested"
)
_WORD = re.compile(r"[^\W_]+|&")
_ABOUT_SOMEONE = re.compile(
    r"(?:About|ABOUT|More [Aa]bout|Who [Aa]re|Why(?: [Ww]ork (?:for|at|with)| [Jj]oin| choose)?)"
    r"(?: [A-Z][\w&.'’-]*){1,4}[:?]?$"
)
_STATEMENT = re.compile(r"(?:experience|education|degree|travel) (?:is |not )?(?:preferred|a)")
LONGEST = 90


@lru_cache(maxsize=8192)
def section_of(phrase: str) -> str | None:
    """The section that this heading opens ("" if none of ours), or None if it is no heading."""
    words = _WORD.findall(phrase.lower())
    plain = " ".join(words).replace("youll", "you ll")
    if _FIELD.fullmatch(plain):  # the particulars that often follow the last section
        return ""
    if not all(word in WORDS or word == "&" for word in words):
        return "about" if _ABOUT_SOMEONE.match(phrase) else None
    if _STATEMENT.match(plain) and not plain.startswith(("experience and", "education and")):
        return None
    for section, cue in _PATTERNS:
        if cue.search(plain):
            return section
    return "" if _NEUTRAL.search(plain) else None
